"""The composer's Markdown-like text as the blocks of a rich message."""

import re
from itertools import groupby

from bot.sandbox.errors import Json

_LINE = re.compile(
    r"""
    (?:
        (?P<heading> \#{1,6} )         # `## Chapter`
      | (?P<list> \d{1,9}\. | [-*] )   # `1. Run`, `- Run`
      | (?P<blockquote> > )            # `> Run`
    ) [ ]+
    """,
    re.VERBOSE,
)
_INLINE = re.compile(
    r"""
      \*\* (?P<bold> .+? ) \*\*                               # `**bold**`
    | \* (?P<italic> \S.*? ) \*                               # `*italic*`
    | __ (?P<underline> .+? ) __                              # `__underline__`
    | ~~ (?P<strikethrough> .+? ) ~~                          # `~~struck~~`
    | \|\| (?P<spoiler> .+? ) \|\|                            # `||spoiler||`
    | ` (?P<code> .+? ) `                                     # code in backticks
    | \[ (?P<label> [^][]+ ) ] \( (?P<url> [^\s()]+ ) \)      # `[map](https://example.com)`
    | (?<!\S) (?P<bot_command> /\w{1,64} (?:@\w+)? ) (?!\S)   # `/roll@quest_bot`
    """,
    re.ASCII | re.VERBOSE,
)


def to_blocks(source: str) -> list[Json]:
    blocks: list[Json] = []
    for kind, group in groupby(source.splitlines(), _kind):
        lines = [_split(line) for line in group if line.strip()]
        if kind == "list":
            blocks.append({"type": kind, "items": [_item(*line) for line in lines]})
        elif kind == "blockquote":
            blocks.append({"type": kind, "blocks": [_paragraph(text) for _, text in lines]})
        elif kind == "heading":
            blocks += [{"type": kind, "size": len(mark), "text": _styled(text)} for mark, text in lines]
        else:
            blocks += [_paragraph(text) for _, text in lines]
    return blocks


def _kind(line: str) -> str | None:
    start = _LINE.match(line)
    return start.lastgroup if start else None


def _split(line: str) -> tuple[str, str]:
    start = _LINE.match(line)
    return (start[0].strip(), line[start.end() :]) if start else ("", line)


def _item(mark: str, text: str) -> Json:
    label = {"label": mark, "value": int(mark[:-1]), "type": "1"} if mark.endswith(".") else {"label": "•"}
    return {**label, "blocks": [_paragraph(text)]}


def _paragraph(text: str) -> Json:
    return {"type": "paragraph", "text": _styled(text)}


def _styled(text: str) -> list[str | Json]:
    parts: list[str | Json] = []
    position = 0
    for found in _INLINE.finditer(text):
        parts += [text[position : found.start()], _style(found)]
        position = found.end()
    return [part for part in (*parts, text[position:]) if part]


def _style(found: re.Match[str]) -> Json:
    kind = str(found.lastgroup)
    if kind == "url":
        return {"type": kind, "text": _styled(found["label"]), "url": found[kind]}
    if kind == "bot_command":
        return {"type": kind, "text": found[kind], "bot_command": found[kind]}
    return {"type": kind, "text": found[kind] if kind == "code" else _styled(found[kind])}
