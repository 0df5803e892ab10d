"""Keeps tokens, passwords and the Mini App's launch data out of whatever is printed."""

import re
from collections.abc import Iterable

HIDDEN = "<hidden>"
_TOKEN = re.compile(r"(?<=bot)\d+(?::|%3A)[\w-]+|\b\d{5,}:[\w-]{30,}")
_CREDENTIALS = re.compile(r"(?<=://)[^\s/]+(?=@)")
_WORD = re.compile(r"[^\s'\"]+")
_LAUNCH_DATA = re.compile(r"tgWebAppData|(?:auth_date|hash)(?:=|%3D)[0-9a-f]{9}|user(?:=%|%3D%25)7B")


def redact(text: str, secrets: Iterable[str] = ()) -> str:
    text = _CREDENTIALS.sub(HIDDEN, _TOKEN.sub(HIDDEN, text))
    for secret in secrets:
        text = text.replace(secret, HIDDEN)
    return _WORD.sub(lambda word: HIDDEN if _LAUNCH_DATA.search(word[0]) else word[0], text)
