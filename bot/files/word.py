"""Reads a .docx as its author sees it: tracked changes accepted, hidden text left out, lists numbered."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from bot.files.word_numbering import Numbering, value
from bot.files.writer import ProseWriter
from game.quest.prose import Prose, Style, Tag
from game.text import Refusal

_MAX_TAGS = 500_000
_MAX_STYLE_ANCESTORS = 10
_STYLES: dict[str, Style] = {
    "b": "bold",
    "i": "italic",
    "u": "underline",
    "strike": "strike",
    "dstrike": "strike",
}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "rPr")
_FIELD_LINK = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')


@dataclass(frozen=True)
class _Look:
    """What a style or a piece of direct formatting sets."""

    switches: dict[str, bool]
    list_id: str = ""
    depth: str = ""

    def over(self, base: "_Look") -> "_Look":
        return _Look(base.switches | self.switches, self.list_id or base.list_id, self.depth or base.depth)


def read_word(parts: dict[str, bytes], main: str) -> Prose:
    if sum(part.count(b"<") for name, part in parts.items() if name.endswith((".xml", ".rels"))) > _MAX_TAGS:
        raise Refusal("files-too-complex")
    try:
        return _Document(parts, main).read()
    except (ParseError, ValueError, LookupError, RecursionError):
        raise Refusal("files-damaged") from None


def _parse(part: bytes | None) -> Element:
    """Without namespaces, which differ between the strict and the usual flavour of the format."""
    root: Element = fromstring(part or b"<missing/>")
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: words for name, words in element.attrib.items()}
    return root


def _look(element: Element) -> _Look:
    switches = {
        switch.tag: switch.get("val") not in ("0", "false", "off", "none")
        for switch in element.iterfind("rPr/*")
        if switch.tag in _STYLES or switch.tag == "vanish"
    }
    # Word has no spoilers; people black the text out instead.
    if value(element, "rPr/highlight") == "black" and value(element, "rPr/color") in ("", "auto", "000000"):
        switches["spoiler"] = True
    return _Look(switches, value(element, "pPr/numPr/numId"), value(element, "pPr/numPr/ilvl"))


def _find(element: Element, *tags: str) -> Iterator[Element]:
    """The nearest visible descendants of these kinds, through whatever wraps them."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _find(child, *tags)


class _Document:
    def __init__(self, parts: dict[str, bytes], main: str) -> None:
        folder, name = posixpath.split(main)
        self._body = _parse(parts[main])
        self._numbering = Numbering(_parse(parts.get(f"{folder}/numbering.xml")))
        styles = _parse(parts.get(f"{folder}/styles.xml")).iterfind("style")
        self._styles = {style.get("styleId"): (_look(style), value(style, "basedOn")) for style in styles}
        relations = _parse(parts.get(f"{folder}/_rels/{name}.rels"))
        self._addresses = {relation.get("Id"): relation.get("Target") for relation in relations}
        notes = _parse(parts.get(f"{folder}/footnotes.xml"))
        self._footnotes = {note.get("id"): note for note in notes}
        self._field_link: str | None = None
        self._writer = ProseWriter()

    def read(self) -> Prose:
        self._blocks(self._body, "\n")
        return self._writer.finish()

    def _blocks(self, container: Element, separator: str) -> None:
        for position, block in enumerate(_find(container, "p", "tr")):
            self._writer.write(separator if position else "")
            if block.tag == "p":
                self._paragraph(block)
                continue
            cells = list(_find(block, "tc"))
            for column, cell in enumerate(cells):
                self._writer.write(" | " if column else "")
                self._blocks(cell, " " if len(cells) > 1 else "\n")

    def _paragraph(self, paragraph: Element) -> None:
        look = _look(paragraph).over(self._style(value(paragraph, "pPr/pStyle")))
        marker = self._numbering.next_marker(look.list_id, int(look.depth or 0))
        if any(words.text for words in _find(paragraph, "t")):
            self._writer.write(marker)
        self._runs(paragraph, look, None)

    def _runs(self, container: Element, look: _Look, link: str | None) -> None:
        for child in _find(container, "r", "hyperlink", "fldSimple"):
            if child.tag == "r":
                self._run(child, _look(child).over(self._style(value(child, "rPr/rStyle"))).over(look), link)
            else:
                field = _FIELD_LINK.match(child.get("instr", ""))
                self._runs(child, look, field[1] if field else self._addresses.get(child.get("id")))

    def _run(self, run: Element, look: _Look, link: str | None) -> None:
        if look.switches.get("vanish"):
            return
        link = link or self._field_link
        styles = (_STYLES.get(name, "spoiler") for name, is_on in look.switches.items() if is_on)
        tags = [Tag(style) for style in styles if not (link and style == "underline")]
        tags += [Tag("link", link)] if link else []
        for piece in run:
            if piece.tag == "t" or piece.tag in _CHARACTERS:
                self._writer.write(_CHARACTERS.get(piece.tag) or piece.text or "", tags)
            elif piece.tag == "instrText" and (field := _FIELD_LINK.match(piece.text or "")):
                self._field_link = field[1]
            elif piece.get("fldCharType") == "end":
                self._field_link = None
            elif piece.tag == "footnoteReference" and piece.get("id") in self._footnotes:
                note = self._footnotes.pop(piece.get("id"))
                self._writer.write(f" [{''.join(words.text or '' for words in _find(note, 't')).strip()}]")
            for box in _find(piece, "txbxContent"):
                self._writer.write("\n")
                self._blocks(box, "\n")
                self._writer.write("\n")

    def _style(self, style_id: str) -> _Look:
        look = _Look({})
        for _ in range(_MAX_STYLE_ANCESTORS):
            if style_id not in self._styles:
                break
            inherited, style_id = self._styles[style_id]
            look = look.over(inherited)
        return look
