"""Reads an uploaded chapter. The content decides what a file is; the name only tells Markdown from text."""

import re

from bot.files.text import check_size, decode_text
from bot.files.writer import check_length
from game.prose import Prose
from game.text import Refusal

_FOREIGN = {b"%PDF-": "PDF", b"{\\rtf": "RTF", b"\xd0\xcf\x11\xe0": "DOC"}
_MARKUP_PAGE = re.compile(r"\s*<(?:(!doctype html|html)|\?xml)\b", re.IGNORECASE)


def read_document(name: str, data: bytes) -> Prose:
    check_size(data)
    for signature, kind in _FOREIGN.items():
        if data.startswith(signature):
            raise Refusal("files-foreign", kind=kind)
    prose = _read_archive(data) if data.startswith(b"PK\x03\x04") else _read_text(name, decode_text(data))
    if not prose.text.strip():
        raise Refusal("files-empty")
    return prose


def _read_text(name: str, text: str) -> Prose:
    if page := _MARKUP_PAGE.match(text):
        raise Refusal("files-foreign", kind="HTML" if page[1] else "XML")
    check_length(len(text))
    if not name.lower().endswith((".md", ".markdown", ".md.txt")):
        return Prose(text)
    from bot.files.markdown import read_markdown

    return read_markdown(text)


def _read_archive(data: bytes) -> Prose:
    from bot.files.archive import Archive
    from bot.files.word import read_word

    archive = Archive(data)
    parts = archive.names
    if main := next((name for name in parts if re.fullmatch(r"word/document[0-9]*\.xml", name)), None):
        return read_word(archive, main)
    kinds = {"content.xml": "OpenDocument", "xl/workbook.xml": "Excel", "META-INF/container.xml": "EPUB"}
    raise Refusal("files-foreign", kind=next((kind for part, kind in kinds.items() if part in parts), "ZIP"))
