import re

import pytest

from bot.sandbox import ApiError
from bot.sandbox.markup import read_text


def read(html):
    text = read_text(html, "HTML")
    return text.plain, [tuple(entity.values()) for entity in text.entities()]


@pytest.mark.parametrize(
    ("html", "plain", "entities"),
    [
        (" 🎲 <B>a<i>б</i></b>\r\n", "🎲 aб", [("bold", 3, 2), ("italic", 4, 1)]),
        ("&lt;&#65;&#x42;&nbsp; & >\t&amp;lt;", "<AB&nbsp; & > &lt;", []),
        ('<a href="https://a.test/?b&amp;c">a</a>', "a", [("text_link", 0, 1, "https://a.test/?b&c")]),
        ('<a href="javascript:alert(1)">a</a>', "a", []),
        ("<blockquote expandable>a</blockquote>", "a", [("expandable_blockquote", 0, 1)]),
        ("<span class='tg-spoiler' id=x>a</span>", "a", [("spoiler", 0, 1)]),
        ('<tg-time unix="5" format="wDt">a</tg-time>', "a", [("date_time", 0, 1, 5, "wDt")]),
        (
            "/vote /бросок 1/2 <code>/x</code>",
            "/vote /бросок 1/2 /x",
            [("bot_command", 0, 5), ("code", 18, 2)],
        ),
    ],
)
def test_html_becomes_text_and_entities(html, plain, entities):
    assert read(html) == (plain, entities)


@pytest.mark.parametrize(
    ("html", "detail"),
    [
        ("я<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("a<b", "Unclosed start tag at byte offset 1"),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</b", "Unclosed end tag at byte offset 4"),
        ("<b>a</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
        ('<tg-time unix="5" format="rt">a</tg-time>', "Invalid date format used"),
    ],
)
def test_bad_html_is_refused_in_telegrams_words(html, detail):
    with pytest.raises(ApiError, match=re.escape(f"Bad Request: can't parse entities: {detail}")):
        read(html)


def test_formatting_past_a_hundred_entities_is_lost():
    _, entities = read("<b>a</b> " * 101)
    assert len(entities) == 100
