"""A book as Markdown."""

import re
from typing import IO
from urllib.parse import quote

from bot.exports.book import Block, Book, printable
from game.prose import Run, Tag, render

_PREFIXES = {"text": "", "quote": "> ", "subtitle": "### ", "item": "- "}
_SIGNS = {"bold": ("**", "b"), "italic": ("*", "i"), "strike": ("~~", "s")}
_ELEMENTS = {"underline": "u", "code": "code"}


def write_markdown(book: Book, out: IO[bytes]) -> None:
    for index, section in enumerate(book.sections):
        heading = ("\n## " if index else "# ") + _escape(section.title)
        out.write("\n\n".join([heading, *map(_block, section.blocks)]).encode() + b"\n")


def _block(block: Block) -> str:
    # Asterisks are markup only between spaces or punctuation; a style that starts inside a word needs HTML.
    use_signs = all(map(_stand_apart, block.runs, block.runs[1:]))
    text = render(block.runs, _escape, lambda tag, inner: _wrap(tag, inner, use_signs)).strip()
    # What would start a list, or a rule, is the author's own dash or number.
    return _PREFIXES[block.kind] + re.sub(r"^([0-9]+(?=[.)])|(?=[-+=]))", r"\1\\", text)


def _stand_apart(left: Run, right: Run) -> bool:
    if left.tags and right.tags:
        return False
    outside = right.text[0] if left.tags else left.text[-1]
    return outside.isspace() or outside in ".,;:!?()«»“”…—"


def _escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>#~|&]", r"\\\g<0>", printable(text))


def _wrap(tag: Tag, inner: str, use_signs: bool) -> str:
    if not (words := inner.strip()):
        return inner
    sign, element = _SIGNS.get(tag.style, ("", _ELEMENTS.get(tag.style, "")))
    if tag.url:
        marked = f"[{words}]({quote(tag.url, safe='/?&=%+:@,;~#')})"
    elif sign and use_signs:
        marked = f"{sign}{words}{sign}"
    else:
        marked = f"<{element}>{words}</{element}>" if element else words
    return inner.replace(words, marked, 1)
