"""Keeps tokens, passwords and the Mini App's launch data out of whatever is printed."""

import re
from collections.abc import Iterable

HIDDEN = "<hidden>"
_TOKEN = re.compile(
    r"""
      (?<=bot) \d+ (?: : | %3A ) [\w-]+   # in an address: `/bot123:abc/getMe`
    | \b \d{5,} : [\w-]{30,}              # anywhere: `12345:abcdefghijklmnopqrstuvwxyz0123`
    """,
    re.VERBOSE,
)
_CREDENTIALS = re.compile(r"(?<=://)[^\s/]+(?=@)")
_WORD = re.compile(r"[^\s'\"]+")
_LAUNCH_DATA = re.compile(
    r"""
      tgWebAppData
    | (?:auth_date|hash) (?: = | %3D ) [0-9a-f]{9}   # `auth_date=1700000000`, `hash%3D0123abcde`
    | user (?: =% | %3D%25 ) 7B                      # JSON, encoded once or twice: `user=%7B`, `user%3D%257B`
    """,
    re.VERBOSE,
)


def redact(text: str, secrets: Iterable[str] = ()) -> str:
    text = _CREDENTIALS.sub(HIDDEN, _TOKEN.sub(HIDDEN, text))
    for secret in secrets:
        text = text.replace(secret, HIDDEN)
    return _WORD.sub(lambda word: HIDDEN if _LAUNCH_DATA.search(word[0]) else word[0], text)
