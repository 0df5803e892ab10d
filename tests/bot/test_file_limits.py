"""However a file is built, it is read or refused after a bounded amount of work."""

import struct
from datetime import date, timedelta
from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from benchmarks import worst_files
from benchmarks.worst_files import archive, docx, text_cells, xlsx, xlsx_parts
from bot.files import markup
from bot.files.archive import Archive
from bot.files.balances import read_balances_file
from bot.files.documents import read_document
from bot.files.workbook import workbook_grids
from game.prose import Mark
from game.quest.limits import MAX_MARKS
from game.text import Refusal
from locales import LANGUAGES, Translator

WORD = "<p><r><t>я</t></r></p>"
BOLD = "<r><rPr><b/></rPr><t>ж</t></r>"
TABLE = f"<row>{text_cells(['Ник', 'Бонус'])}</row><row>{text_cells(['Лиса', '5'])}</row>"
ROWS = [("Лиса", 5)]


def read(kind, data):
    return read_balances_file(data) if kind in ("xlsx", "csv") else read_document(f"a.{kind}", data)


def assert_refused(kind, data, key):
    with pytest.raises(Refusal) as caught:
        read(kind, data)
    text = caught.value.text
    assert text.key == key
    for language in LANGUAGES if key != "files-damaged" else ():
        assert str(text.args["limit"]) in Translator(language).plain(text)


def cases(table):
    """Each file is built only when its test runs."""
    return pytest.mark.parametrize(("build", "key"), table.values(), ids=table)


def attributes(count):
    return " ".join(f'a{n}=""' for n in range(count))


def numbered(pattern):
    """The parts that make every paragraph an item of one list."""
    return {
        "numbering": f'<abstractNum abstractNumId="0"><lvl ilvl="0"><lvlText val="{pattern}"/></lvl>'
        '</abstractNum><num numId="1"><abstractNumId val="0"/></num>',
        "styles": '<style styleId=""><pPr><numPr><numId val="1"/></numPr></pPr></style>',
    }


@pytest.fixture
def small_markup(monkeypatch):
    """Reaching the real limits takes a second each time."""
    for name in ("MAX_TAGS", "MAX_ATTRIBUTES", "MAX_KEPT"):
        monkeypatch.setattr(markup, name, getattr(markup, name) // 20)


def overlapping_parts():
    data = bytearray(docx(WORD))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 20, len(data) + 1)  # its packed size
    return bytes(data)


@cases(
    {
        "parts": (lambda: archive(dict.fromkeys(map(str, range(2_001)), "")), "files-too-many-parts"),
        "list of parts": (lambda: archive({f"{n:060000}": "" for n in range(20)}), "files-too-many-parts"),
        "overlapping parts": (overlapping_parts, "files-damaged"),
        "depth": (lambda: docx("<x>" * 200), "files-too-complex-depth"),
        "one tag": (lambda: docx(f"<p {attributes(150_000)}/>"), "files-long-tag"),
        "tag names": (lambda: docx("".join(f"<a{n}/>" for n in range(6_000))), "files-too-many-names"),
        "attribute names": (lambda: xlsx(f"<row {attributes(6_000)}/>"), "files-too-many-names"),
        "text": (lambda: docx(f"<t>😀{'a' * 6_000_000}</t>"), "files-too-much-text"),
        "paragraphs": (lambda: docx("<p/>" * 20_001), "files-too-complex-paragraphs"),
        "list numbers": (lambda: docx(WORD * 3_000, **numbered("%1" * 20)), "files-too-many-numerals"),
        "default attributes": (
            lambda: archive({"word/document.xml": f'<!DOCTYPE d [<!ATTLIST p a CDATA "b">]><d>{WORD}</d>'}),
            "files-damaged",
        ),
    }
)
def test_an_office_file_past_a_limit(build, key):
    data = build()
    assert_refused("xlsx" if b"xl/workbook.xml" in data else "docx", data, key)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    ("kind", "part"),
    [("docx", f"word/{name}.xml") for name in ("document", "styles", "numbering", "footnotes")]
    + [("docx", "word/_rels/document.xml.rels")]
    + [("xlsx", name) for name in xlsx_parts(TABLE)],
)
def test_every_part_is_counted_in_any_encoding(small_markup, kind, part, encoding):
    parts = xlsx_parts(TABLE) if kind == "xlsx" else {"word/document.xml": WORD}
    tags = f"<a>{'<r/>' * 21_000}</a>".encode(encoding)
    assert_refused(kind, archive(parts | {part: tags}), "files-too-many-tags")
    wordy = f"<a>{f'<r {attributes(100)}/>' * 410}</a>".encode(encoding)
    assert_refused(kind, archive(parts | {part: wordy}), "files-too-many-attributes")


def test_the_parts_share_the_limits_whatever_their_names(small_markup):
    parts = xlsx_parts("<row/>" * 11_000, "<row/>" * 11_000)
    renamed = {
        name.replace("t2.xml", "t2.png"): xml.replace("t2.xml", "t2.png") for name, xml in parts.items()
    }
    assert_refused("xlsx", archive(renamed), "files-too-many-tags")
    assert_refused("docx", docx("<r/>" * 7_000, footnotes="<r/>" * 7_000), "files-too-complex-elements")


def test_what_is_not_read_does_not_count(small_markup):
    fonts = '<r><rPr><rFonts/><sz val="24"/><szCs val="24"/><lang val="ru"/></rPr><t>я</t></r>'
    parts = {"word/document.xml": f"<d><p>{fonts * 2_500}</p></d>", "word/comments.xml": "<r/>" * 50_000}
    assert read("docx", archive(parts)).text == "я" * 2_500


def test_word_parts_that_point_at_themselves():
    note = '<r><footnoteReference id="1"/></r>'
    body = f'<p><pPr><pStyle val="a"/></pPr><r><t>я</t></r>{note * 1_000}</p>'
    styles = '<style styleId="a"><basedOn val="a"/><rPr><b/></rPr></style>'
    prose = read("docx", docx(body, styles=styles, footnotes=f'<note id="1">{WORD}{note}</note>'))
    assert (prose.text, prose.marks) == ("я [я]", (Mark("bold", 0, 1),))


def test_nested_text_boxes_are_numbered():
    body = "<p><r><pict><txbxContent>" * 20 + WORD + "</txbxContent></pict></r></p>" * 20
    assert read("docx", docx(body, **numbered("%1"))).text.split() == [*map(str, range(1, 22)), "я"]


def test_the_limit_on_formatted_spans():
    assert len(read("md", ("*ж* я " * MAX_MARKS).encode()).marks) == MAX_MARKS
    assert_refused("docx", docx(f"<p>{(BOLD + '<r><t>я</t></r>') * 5_001}</p>"), "files-too-many-marks")


@pytest.mark.parametrize(
    "body",
    [f"<p>{BOLD * 5_001}</p>", f"<p>{BOLD}</p>" * 5_001, f"<p>{(BOLD + '<r><t> </t></r>') * 5_001}</p>"],
    ids=["runs", "paragraphs", "words"],
)
def test_what_looks_like_one_span_is_one(body):
    prose = read("docx", docx(body))
    assert prose.marks == (Mark("bold", 0, len(prose.text)),)


def test_an_underline_is_not_drawn_over_spaces_to_save_spans():
    assert_refused("md", ("<u>ж</u> " * 5_001).encode(), "files-too-many-marks")


def test_an_address_too_long_to_show_is_not_kept():
    prose = read("md", f"[a] [a]\n\n[a]: https://a.example/{'a' * 3_000}".encode())
    assert (prose.text, prose.marks) == ("a a", ())


@pytest.mark.parametrize(
    "source",
    [
        "**a* " * 40_000,
        "~" * 200_000,
        "-\n" * 100_000,
        ">" * 30 + "a\n" * 95_000,
        ("[" * 30 + "!" * 1_500 + "]" * 30) * 120,
        "[a](" * 32 + "a" * 199_000,
        f"<http://{'я' * 60}.рф>" * 2_000,
    ],
    ids=["emphasis", "tildes", "items", "lazy quote", "brackets", "open links", "punycode"],
)
def test_markdown_that_is_slow_to_parse(source, monkeypatch):
    monkeypatch.setattr("bot.files.markdown_steps.MAX_STEPS", 20_000)
    assert_refused("md", source.encode(), "files-too-complex")


def test_a_long_markdown_chapter_of_short_lines():
    prose = read("md", ("— Да, **сэр**!\n\n— Нет: кто-то идёт.\n\n" * MAX_MARKS).encode())
    assert len(prose.marks) == MAX_MARKS


def sheets_of_one_part():
    parts = xlsx_parts(TABLE, TABLE)
    return archive({name: xml.replace("sheet2.xml", "sheet1.xml") for name, xml in parts.items()})


def many_formats():
    formats = "".join(f'<numFmt numFmtId="{n}" formatCode="0 {n}"/>' for n in range(1_001))
    styles = "".join(f'<xf numFmtId="{n}"/>' for n in range(1_001))
    cells = "".join(f'<c s="{n}"><v>1</v></c>' for n in range(1_001))
    return xlsx(f"<row>{cells}</row>", styles=f"<numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs>")


@cases(
    {
        "one part for many sheets": (sheets_of_one_part, "files-damaged"),
        "last row": (lambda: xlsx('<row r="999999999999"><c><v>1</v></c></row>'), "files-damaged"),
        "rows out of order": (lambda: xlsx(TABLE + '<row r="1"><c><v>1</v></c></row>'), "files-damaged"),
        "no such column": (lambda: xlsx('<row><c r="ZZZZZZ1"><v>1</v></c></row>'), "files-damaged"),
        "last column": (lambda: xlsx('<row><c r="XFD1"><v>1</v></c></row>' * 200), "balances-too-wide"),
        "rows": (lambda: xlsx(*["<row><c><v>1</v></c></row>" * 8_000] * 4), "balances-too-many-filled-rows"),
        "formats": (many_formats, "balances-too-many-formats"),
        "one string in every cell": (
            lambda: xlsx('<row><c t="s"><v>0</v></c></row>' * 200, strings=f"<si><t>{'я' * 30_000}</t></si>"),
            "files-too-much-text",
        ),
    }
)
def test_a_workbook_past_a_limit(build, key):
    assert_refused("xlsx", build(), key)


def test_formatted_columns_and_merged_cells_cost_nothing(small_markup):
    blank = '<row r="{0}" ht="12.8"><c r="A{0}" s="1"/><c r="B{0}" s="1"/><c r="C{0}" s="1"></c></row>'
    merged = '<mergeCell ref="A3:XFD1048576"/>' * 100
    rows = TABLE + "".join(map(blank.format, range(3, 30_000)))
    assert read("xlsx", xlsx(rows + merged)).rows == ROWS


def test_an_empty_cell_still_places_one_that_has_no_address():
    rows = '<row r="4"/><row><c r="A5"/><c r="B5"/><c><v>1</v></c><c r="D5"/><c r="E5"/></row>'
    assert workbook_grids(Archive(xlsx(rows)), "xl/workbook.xml") == {"Sheet1": [(5, ("", "", "1", "", ""))]}


def test_shared_strings_are_read_without_phonetic_hints():
    strings = "<si><t>Сова</t></si><si><r><t>Ли</t></r><r><t>са</t></r><rPh><t>ri</t></rPh></si>"
    rows = '<row><c t="s"><v>1</v></c><c><f>2+3</f><v>5</v></c></row>'
    assert read("xlsx", xlsx(rows, strings=strings)).rows == ROWS


def test_each_kind_of_cell_and_a_hidden_sheet():
    book = Workbook()
    rich = CellRichText("Ли", TextBlock(InlineFont(b=True), "са"))
    book.active.append([rich, 0.5, True, date(2024, 5, 3), timedelta(hours=30), "#N/A"])
    book.create_sheet("Old").sheet_state = "hidden"
    book.save(saved := BytesIO())
    cells = ("Лиса", "0.5", "True", "2024-05-03 00:00:00", "1 day, 6:00:00", "#N/A")
    assert workbook_grids(Archive(saved.getvalue()), "xl/workbook.xml") == {"Sheet": [(1, cells)]}


@cases(
    {
        "letters": (lambda: "a\n" * 2_500_000, "balances-too-many-lines"),
        "rules": (lambda: "-;-\n" * 1_000_000, "balances-too-many-lines"),
        "quotes": (lambda: '"\n";' * 1_000_000, "balances-too-many"),
        "cells": (lambda: "a;1\n" * 30 + ("a;1;" * 2_000 + "\n") * 50, "balances-too-many-cells"),
        "empty cells": (lambda: ("a;1" + ";" * 9_000 + "\n") * 400, "balances-too-wide"),
        "titles": (lambda: ("a;1;" * 2_000 + "\n") * 30, "balances-too-many-titles"),
        "long cells": (lambda: ("a;1;" + "a" * 9_000 + "\n") * 400, "files-too-much-text"),
        "typed": (lambda: ("a" * 400 + " 1\n") * 2_000, "balances-long-list"),
    }
)
def test_a_text_table_past_a_limit(build, key):
    assert_refused("csv", build().encode(), key)


@pytest.mark.parametrize("empty", [";;\r\n", "\n", '"";""\n'])
def test_empty_rows_to_the_end_of_the_sheet_are_no_obstacle(empty):
    assert read("csv", ("Ник;Бонус\nЛиса;5\n" + empty * 800_000).encode()).rows == ROWS


@pytest.mark.parametrize("kind", ["docx", "xlsx", "md", "csv"])
@pytest.mark.slow
def test_the_worst_accepted_file_is_accepted(kind):
    """Else the benchmark would time a refusal."""
    reading = read(kind, getattr(worst_files, f"accepted_{kind}")())
    assert len(reading.rows) == 10_000 if kind in ("xlsx", "csv") else len(reading.marks) == MAX_MARKS
