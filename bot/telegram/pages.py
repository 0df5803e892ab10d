"""Keeps the bot's own HTML within one message's limits."""

import re

from bot.telegram.formatting import MAX_MESSAGE, split_messages, utf16_length
from game.prose import Prose
from locales import to_plain
from storage.posts import Keyboard, View

_MAX_TAGS = 95
_MAX_BYTES = 32_768
_OPENING = re.compile(r"<[a-z]")


def fits(html: str) -> bool:
    return (
        utf16_length(to_plain(html)) <= MAX_MESSAGE
        and html.count("</") <= _MAX_TAGS
        and len(html.encode(errors="replace")) <= _MAX_BYTES
    )


def paginate(html: str) -> list[str]:
    """Breaks between lines, never inside a tag. A block too long for a message loses its formatting."""
    if fits(html):
        return [str(html)]
    pages: list[str] = []
    for block in _blocks(str(html)):
        if pages and fits(joined := f"{pages[-1]}\n{block}"):
            pages[-1] = joined
        else:
            pages += [block] if fits(block) else map(str, split_messages(Prose(to_plain(block))))
    return [page for page in pages if to_plain(page).strip()]


def views(html: str, keyboard: Keyboard | None = None) -> list[View]:
    """A message for each page; the buttons go under the last."""
    *first, last = paginate(html)
    return [*map(View, first), View(last, keyboard or None)]


def _blocks(html: str) -> list[str]:
    blocks: list[str] = []
    depth = 0
    for line in html.split("\n"):
        if depth:
            blocks[-1] += f"\n{line}"
        else:
            blocks.append(line)
        depth += len(_OPENING.findall(line)) - line.count("</")
    return blocks
