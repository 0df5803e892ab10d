"""A book as FictionBook 2."""

from typing import IO

from bot.exports.book import Block, Book, Section, xml, xml_runs

_TAGS = {"bold": "strong", "italic": "emphasis", "strike": "strikethrough", "code": "code"}
_BLOCKS = {"quote": "<cite><p>{}</p></cite>", "subtitle": "<subtitle>{}</subtitle>"}


def write_fb2(book: Book, out: IO[bytes]) -> None:
    out.write(_opening(book).encode())
    for section in book.sections:
        out.write(f"{_section(section)}\n".encode())
    out.write(b"</body>\n</FictionBook>\n")


def _opening(book: Book) -> str:
    authors = "".join(f"<author><nickname>{xml(author)}</nickname></author>" for author in book.authors)
    return f"""<?xml version="1.0" encoding="utf-8"?>
<FictionBook xmlns="http://www.gribuser.ru/xml/fictionbook/2.0" xmlns:l="http://www.w3.org/1999/xlink">
<description>
<title-info><genre>adventure</genre>{authors}
<book-title>{xml(book.title)}</book-title><lang>{book.language}</lang></title-info>
<document-info>{authors}<program-used>questbot</program-used>
<date value="{book.date:%Y-%m-%d}">{book.date:%Y-%m-%d}</date><id>{book.id}</id><version>1.0</version>
</document-info>
</description>
<body>
"""


def _section(section: Section) -> str:
    blocks = "\n".join(map(_block, section.blocks))
    return f"<section><title><p>{xml(section.title)}</p></title>\n{blocks}\n</section>"


def _block(block: Block) -> str:
    inner = xml_runs(block, _TAGS, lambda url, text: f'<a l:href="{xml(url)}">{text}</a>')
    return _BLOCKS.get(block.kind, "<p>{}</p>").format(inner)
