from types import SimpleNamespace
from typing import get_args
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.telegram.formatting import from_entities, split_messages, utf16_length
from game.prose import Mark, Prose, Style
from locales import to_plain
from tests.effort import effort


def entity(kind, offset, length, url=None):
    return SimpleNamespace(type=kind, offset=offset, length=length, url=url, user=None)


def test_entities_count_an_emoji_as_two():
    entities = [
        entity("bold", 3, 3),
        entity("hashtag", 0, 2),
        entity("text_link", 7, 99, "https://a.example"),
    ]
    assert from_entities("🌊 шум моря", entities).marks == (
        Mark("bold", 2, 5),
        Mark("link", 6, 10, "https://a.example"),
    )


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ((Mark("italic", 0, 2), Mark("bold", 1, 3)), "<i>a</i><b><i>&lt;</i>c</b>"),
        ((Mark("bold", 0, 1), Mark("bold", 1, 9)), "<b>a&lt;c</b>"),
        ((Mark("code", 0, 3), Mark("spoiler", 2, 3)), "<code>a&lt;</code><tg-spoiler>c</tg-spoiler>"),
        (
            (Mark("link", 0, 1, 'https://a.example/?"&'),),
            '<a href="https://a.example/?&quot;&amp;">a</a>&lt;c',
        ),
        ((Mark("link", 0, 1, "javascript:alert(1)"), Mark("link", 1, 2)), "a&lt;c"),
    ],
)
def test_marks_become_nested_tags(marks, expected):
    assert split_messages(Prose("a<c", marks)) == [expected]


def test_messages_break_at_paragraphs_then_sentences():
    paragraph = ("Волны бьют в борт. " * 150).strip()
    assert split_messages(Prose(f"{paragraph}\n\n{paragraph}")) == [paragraph, paragraph]
    assert [message[-5:] for message in split_messages(Prose(f"{paragraph} {paragraph}"))] == ["борт."] * 2


def test_a_spoiler_continues_in_the_next_message():
    messages = split_messages(Prose("я" * 4097, (Mark("spoiler", 0, 4097),)))
    assert messages == [f"<tg-spoiler>{'я' * 4096}</tg-spoiler>", "<tg-spoiler>я</tg-spoiler>"]


def test_blank_text_is_no_message():
    assert split_messages(Prose(" \n\u200b")) == []


@effort(60)
@given(
    st.lists(st.tuples(st.text("я&<🌊 .\n", min_size=1, max_size=6), st.integers(1, 1500)), max_size=4),
    st.lists(
        st.tuples(st.sampled_from(get_args(Style)), st.integers(1, 40), st.integers(5, 400)), max_size=4
    ),
    st.integers(0, 1900),
)
def test_every_message_is_within_the_limits_and_nothing_is_lost(pieces, stripes, url_length):
    text = "".join(piece * times for piece, times in pieces)
    url = "https://a.example/" + "я" * url_length
    marks = [
        Mark(style, at, at + width, url) for style, width, step in stripes for at in range(0, len(text), step)
    ]
    messages = split_messages(Prose(text, tuple(marks)))
    for message in messages:
        elements = list(fromstring(f"<m>{message}</m>").iter())[1:]
        assert 0 < utf16_length(to_plain(message).strip()) <= 4096
        assert len(message.encode()) <= 32_768
        assert len(elements) <= 100
        assert sum(len(element.get("href", "").encode()) for element in elements) < 9_500
    assert "".join("".join(map(to_plain, messages)).split()) == "".join(text.split())
