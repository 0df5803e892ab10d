"""A book as EPUB 3, with an EPUB 2 table of contents for older readers."""

import re
from typing import IO
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from bot.exports.book import Block, Book, xml, xml_runs

_PROLOG = '<?xml version="1.0" encoding="utf-8"?>\n'
_CONTAINER = (
    '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book/content.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>"
)
_STYLE = "p{margin:0 0 .5em}.item{margin-left:1.5em;text-indent:-1em}"
_TAGS = {"bold": "strong", "italic": "em", "underline": "u", "strike": "s", "code": "code"}
_BLOCKS = {
    "text": "<p>{}</p>",
    "quote": "<blockquote><p>{}</p></blockquote>",
    "subtitle": "<h2>{}</h2>",
    "item": '<p class="item">{}</p>',
}
_WEB = re.compile(
    r"""
    (https?://)
    (
        (?: [^\W_]+ (?:-+[^\W_]+)* \. )+   # the host up to its last dot: `my-site.`
        [^\W\d_]{2,}                       # the top-level domain: `com`, `рф`
    )
    (:[0-9]{1,4})?                         # the port: `:8080`
    ([/?\#].*)?                            # the rest: `/quest?page=2`
    """,
    re.IGNORECASE | re.VERBOSE,
)


def write_epub(book: Book, out: IO[bytes]) -> None:
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:

        def add(name: str, text: str) -> None:
            archive.writestr(name, _PROLOG + text)

        archive.writestr("mimetype", "application/epub+zip", ZIP_STORED)
        add("META-INF/container.xml", _CONTAINER)
        titles = {}
        for index, section in enumerate(book.sections):
            titles[f"s{index}"] = section.title
            body = "\n".join([f"<h1>{xml(section.title)}</h1>", *map(_block, section.blocks)])
            add(f"book/s{index}.xhtml", _page(book, section.title, body))
        add("book/content.opf", _package(book, list(titles)))
        add("book/nav.xhtml", _page(book, book.title, _navigation(titles)))
        add("book/toc.ncx", _ncx(book, titles))


def _block(block: Block) -> str:
    return _BLOCKS[block.kind].format(xml_runs(block, _TAGS, _link))


def _link(url: str, inner: str) -> str:
    """One malformed address makes the whole book invalid, so all but plain web links become text."""
    if not (web := _WEB.fullmatch(url)):
        return inner
    try:
        host = web[2].encode("idna").decode()
    except UnicodeError:
        return inner
    path, _, fragment = re.sub(r"%(?![0-9A-Fa-f]{2})", "%25", web[4] or "").partition("#")
    rest = "#".join(quote(part, safe="/?&=%+:@,;~") for part in ((path, fragment) if fragment else (path,)))
    return f'<a href="{xml(web[1].lower() + host + (web[3] or "") + rest)}">{inner}</a>'


def _page(book: Book, title: str, body: str) -> str:
    return (
        '<!DOCTYPE html>\n<html xmlns="http://www.w3.org/1999/xhtml" '
        'xmlns:epub="http://www.idpf.org/2007/ops" '
        f'xml:lang="{book.language}" lang="{book.language}">'
        f"<head><title>{xml(title)}</title><style>{_STYLE}</style></head>\n<body>\n{body}\n</body></html>"
    )


def _navigation(titles: dict[str, str]) -> str:
    links = "\n".join(f'<li><a href="{name}.xhtml">{xml(title)}</a></li>' for name, title in titles.items())
    return f'<nav epub:type="toc"><ol>{links}</ol></nav>'


def _ncx(book: Book, titles: dict[str, str]) -> str:
    points = "\n".join(
        f'<navPoint id="{name}"><navLabel><text>{xml(title)}</text></navLabel>'
        f'<content src="{name}.xhtml"/></navPoint>'
        for name, title in titles.items()
    )
    return (
        '<ncx xmlns="http://www.daisy.org/z3986/2005/ncx/" version="2005-1">'
        f'<head><meta name="dtb:uid" content="urn:uuid:{book.id}"/></head>'
        f"<docTitle><text>{xml(book.title)}</text></docTitle><navMap>{points}</navMap></ncx>"
    )


def _package(book: Book, names: list[str]) -> str:
    creators = "".join(f"<dc:creator>{xml(author)}</dc:creator>" for author in book.authors)
    items = "\n".join(f'<item id="{n}" href="{n}.xhtml" media-type="application/xhtml+xml"/>' for n in names)
    spine = "".join(f'<itemref idref="{name}"/>' for name in names)
    return f"""<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:uuid:{book.id}</dc:identifier>
<dc:title>{xml(book.title)}</dc:title>{creators}
<dc:language>{book.language}</dc:language>
<meta property="dcterms:modified">{book.date:%Y-%m-%dT%H:%M:%SZ}</meta>
</metadata>
<manifest>
<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>
{items}
</manifest>
<spine toc="ncx">{spine}</spine>
</package>"""
