from io import BytesIO

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.worst_files import archive
from bot.files.archive import MAX_UNPACKED
from bot.files.documents import read_document
from bot.files.text import MAX_FILE, decode_text
from bot.telegram.formatting import split_messages
from game.text import Refusal

STORY = "Море стонало, и старая лодка неслась на север.\n1. Плыть - 45%"


def word(body, numbering=""):
    return archive(
        {
            "word/document.xml": f"<document><body>{body}</body></document>",
            "word/numbering.xml": f"<numbering>{numbering}</numbering>",
            "word/_rels/document.xml.rels": '<all><one Id="7" Target="https://a.example"/></all>',
        }
    )


def shown(name, data):
    return "".join(split_messages(read_document(name, data)))


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "koi8-r", "cp866"],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings(encoding, line_end):
    assert decode_text(STORY.replace("\n", line_end).encode(encoding)) == STORY


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Да", "cp1251"), (STORY.upper(), "cp1251"), ("A “café” — 5%", "cp1252"), ("Да", "utf-16-le")],
)
def test_text_with_few_clues(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_terminal_colours_are_dropped():
    assert decode_text(b"\x1b[1;31mred\x1b[0m") == "red"


def test_plain_text_is_taken_literally():
    assert shown("глава.txt", b"*a* <b>") == "*a* &lt;b&gt;"


def test_markdown():
    source = "# Шторм\n\n**Гром** и ||*мрак*||, <Система>\n[карта](https://a.example)\n\n- Эй!\n\n* раз"
    assert shown("глава.MD", source.encode()) == (
        "<b>Шторм</b>\n\n<b>Гром</b> и <tg-spoiler><i>мрак</i></tg-spoiler>, &lt;Система&gt;\n"
        '<a href="https://a.example">карта</a>\n\n- Эй!\n\n• раз'
    )


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("1. a\n1. b", "1. a\n2. b"),
        ("3) a\n7) b", "3) a\n7) b"),
        ("1. a\n   + b\n2. c || d", "1. a\n  • b\n2. c || d"),
    ],
)
def test_markdown_lists(source, text):
    assert read_document("a.md", source.encode()).text == text


def test_a_word_file_is_read_whatever_its_name():
    document = docx.Document()
    document.add_heading("Шторм")
    document.add_paragraph("Гром и ").add_run("мрак").italic = True
    for words, style in (("Плыть", "List Number"), ("Нырнуть", "List Number"), ("Спать", "List Bullet")):
        document.add_paragraph(words, style)
    for cell, words in zip(document.add_table(1, 2).rows[0].cells, ("Ждать", "5%"), strict=True):
        cell.text = words
    document.save(saved := BytesIO())
    assert shown("a.txt", saved.getvalue()) == (
        "<b>Шторм</b>\nГром и <i>мрак</i>\n1. Плыть\n2. Нырнуть\n• Спать\nЖдать | 5%"
    )


def test_word_numbering_nests_and_restarts():
    numbering = (
        '<abstractNum abstractNumId="0"><lvl ilvl="0"><start val="3"/><lvlText val="%1)"/></lvl>'
        '<lvl ilvl="1"><numFmt val="russianLower"/><lvlText val="%2."/></lvl></abstractNum>'
        '<num numId="1"><abstractNumId val="0"/></num><num numId="2"><abstractNumId val="0"/>'
        '<lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num>'
    )
    body = "".join(
        f'<p><pPr><numPr><ilvl val="{depth}"/><numId val="{listing}"/></numPr></pPr><r><t>я</t></r></p>'
        for listing, depth in ((1, 0), (1, 1), (1, 1), (1, 0), (1, 1), (2, 0), (2, 0), (0, 0))
    )
    assert shown("a.docx", word(body, numbering)) == "3) я\n  а. я\n  б. я\n4) я\n  а. я\n1) я\n2) я\nя"


@pytest.mark.parametrize(("pattern", "title"), [("%1", "Шторм"), ("Глава%1", "Глава Шторм")])
def test_a_word_list_with_no_number_format_shows_no_number(pattern, title):
    """LibreOffice puts every heading in such a list."""
    numbering = (
        '<abstractNum abstractNumId="1"><lvl ilvl="0"><start val="1"/><numFmt val="none"/>'
        f'<lvlText val="{pattern}"/></lvl></abstractNum><num numId="1"><abstractNumId val="1"/></num>'
    )
    body = '<p><pPr><numPr><numId val="1"/></numPr></pPr><r><t>Шторм</t></r></p>'
    assert shown("a.docx", word(body, numbering)) == title


def test_word_links_changes_and_hidden_text():
    body = (
        '<p><hyperlink id="7"><r><t>a</t></r></hyperlink><ins><r><t>b</t></r></ins>'
        "<del><r><t>old</t></r></del>"
        "<r><rPr><vanish/></rPr><t>secret</t></r>"
        '<r><rPr><b val="0"/><highlight val="black"/></rPr><t>c</t></r></p>'
    )
    assert shown("a.docx", word(body)) == '<a href="https://a.example">a</a>b<tg-spoiler>c</tg-spoiler>'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"a" * (MAX_FILE + 1), "too-big"),
        (b"a" * 200_001, "too-long"),
        (b"[" * 6_000, "too-complex-brackets"),
        (b">" * 50 + b" a", "too-complex-depth"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not-text"),
        (STORY.encode() + b"\xff", "bad-encoding"),
        (b"%PDF-1.7", "foreign"),
        (b"{\\rtf1 a}", "foreign"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "foreign"),
        (b"<!DOCTYPE html><p>a", "foreign"),
        (archive({"content.xml": "<a/>"}), "foreign"),
        (word("<p/>")[:-30], "damaged"),
        (word("<p>"), "damaged"),
        (archive({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
        (word(" " * MAX_UNPACKED), "unpacks-too-big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, cause):
    with pytest.raises(Refusal, match=f"files-{cause}"):
        read_document("a.md", data)


SOUND = word("<p><r><t>a</t></r></p>")


@given(
    st.binary()
    | st.text("*_[]()|<>b/-1. \n#`").map(str.encode)
    | st.builds(
        lambda at, junk: SOUND[:at] + junk + SOUND[at + len(junk) :], st.integers(4, len(SOUND)), st.binary()
    )
)
def test_any_file_is_read_or_refused(data):
    try:
        prose = read_document("a.md", data)
    except Refusal as refusal:
        assert refusal.text.key.startswith("files-")
    else:
        assert all(0 <= mark.start < mark.end <= len(prose.text) for mark in prose.marks)
