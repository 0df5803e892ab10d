"""The visible sheets of an .xlsx workbook as grids.

Not through openpyxl's loader, which builds every style, name, range and chart, whatever that costs.
"""

import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from bot.files.archive import Archive
from bot.files.markup import Markup, Outline
from bot.files.workbook_numbers import STYLES, Numbers
from bot.files.workbook_sheet import Room, SharedStrings, Sheet, without_blanks
from game.quest.reading.cells import Line
from game.text import Refusal

_WORKBOOK = Outline({"name", "state", "id", "date1904"}, children={"workbook": {"workbookPr", "sheets"}})
_RELATIONS = Outline({"Id", "Type", "Target"})


def workbook_grids(archive: Archive, main: str) -> dict[str, list[Line]]:
    try:
        return dict(_sheets(archive, main))
    except (ValueError, LookupError, OverflowError):
        raise Refusal("files-damaged") from None


def _sheets(archive: Archive, main: str) -> Iterator[tuple[str, list[Line]]]:
    markup, parts = Markup(), set(archive.names)
    workbook = markup.tree(archive.chunks(main), _WORKBOOK)
    relations = markup.tree(archive.chunks(f"xl/_rels/{posixpath.basename(main)}.rels"), _RELATIONS)
    targets = {relation.get("Id"): _part(relation) for relation in relations}

    strings = SharedStrings(markup.characters)
    if (name := _strings_part(relations)) in parts:
        markup.parse(archive.chunks(name), strings)
    has_styles = "xl/styles.xml" in parts
    styles = markup.tree(archive.chunks("xl/styles.xml"), STYLES) if has_styles else Element("missing")
    is_1904 = any(each.get("date1904") in ("1", "true") for each in workbook.findall("workbookPr"))
    numbers = Numbers(styles, is_1904)

    room = Room(markup.characters)
    for entry in workbook.iterfind("sheets/sheet"):
        if entry.get("state", "visible") != "visible" or not entry.get("id"):
            continue
        if (name := targets[entry.get("id")]) in parts:
            sheet = Sheet(strings.strings, numbers, room)
            markup.parse(map(without_blanks, archive.chunks(name)), sheet)
            yield entry.get("name", ""), sheet.grid


def _strings_part(relations: Element) -> str:
    named = (_part(each) for each in relations if each.get("Type", "").endswith("/sharedStrings"))
    return next(named, "xl/sharedStrings.xml")


def _part(relation: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", relation.get("Target", ""))).lstrip("/")
