"""Splitting a book by its headings, whatever file it came from."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.prose import Mark, Prose
from game.quest.limits import MAX_BOOK_CHAPTERS, MAX_CHAPTER, MAX_MARKS, MAX_TITLE
from game.quest.reading.books import split_book
from game.quest.reading.passages import Passage
from game.text import Refusal
from tests.effort import effort

STORY = "Дождь шёл всю ночь, и паром не пришёл."


def typed(text):
    return split_book([Passage(Prose(text.replace("~", STORY)))])


def styled(*lines, title=""):
    """`## Шторм` is a heading of the second level."""
    passages = []
    for line in lines:
        level = len(line) - len(line.lstrip("#"))
        text = Prose(line.lstrip("# ").replace("~", STORY) + "\n")
        passages.append(Passage(text, "heading", level) if level else Passage(text))
    return split_book(passages, title)


def titles(book):
    return [chapter.title for chapter in book.chapters]


def texts(book):
    return [chapter.text.text.replace(STORY, "~") for chapter in book.chapters]


def warnings(book):
    return [warning.key.removeprefix("files-book-") for warning in book.warnings]


@pytest.mark.parametrize(
    ("title", "number"),
    {
        "Глава 12": 12,
        "ГЛАВА №12: Шторм": 12,
        "Chapter XII": 12,
        "Глава ХII. Шторм": 12,
        "Глава двенадцатая": 12,
        "Сорок первая глава": 41,
        "Глава сто двадцать третья. Пять минут": 123,
        "Глава двадцать. Один в поле": 20,
        "Chapter Twenty-One": 21,
        "Chapter One Hundred and Five": 105,
        "12. Storm": 12,
        "3-я глава": 3,
        "Часть 2": 2,
        "Том 2. Глава 5": 5,
        "7. Chapter 5": 5,
        "Глава 0": 0,
        "Глава 3.5": None,
        "Интерлюдия 2": None,
        "12 стульев": None,
        "Первая кровь": None,
        "Глава семьи": None,
        "I Am Legend": None,
    }.items(),
)
def test_the_number_that_a_title_states(title, number):
    (chapter,) = styled(f"# {title}", "~").chapters
    assert (chapter.title, chapter.number) == (title, number)


@pytest.mark.parametrize(
    "line", ["Пролог", "  Глава 3", "глава 3 — Шторм", "**Часть вторая**", "===== Шторм =====", "# Шторм"]
)
def test_a_line_that_is_evidently_a_heading(line):
    assert titles(typed(f"Глава 1\n~\n\n{line}\n~")) == ["Глава 1", line.strip(" *=#")]


@pytest.mark.parametrize(
    "line",
    [
        "Глава 3 была длинной.",
        "Глава семьи вошёл.",
        "Часть меня",
        "Пролог был скучным",
        "— Глава 2!",
        "2. Идти",
    ],
)
def test_a_line_that_only_begins_like_a_heading(line):
    assert texts(typed(f"Глава 1\n~\n{line}\n~")) == [f"~\n{line}\n~"]


def test_numbered_lines_are_headings_and_options_are_not():
    book = typed("1. Причал\n~\n1. Ждать\n2. Идти\n~\n\n2. Шторм\n~\n1. Плыть — 40%")
    assert titles(book) == ["1. Причал", "2. Шторм"]


def test_bold_lines_are_headings_when_there_are_no_others():
    text = f"Причал\n{STORY}\nШторм\n{STORY}"
    marks = tuple(
        Mark("bold", text.index(word), text.index(word) + len(word)) for word in ("Причал", "Шторм")
    )
    assert titles(split_book([Passage(Prose(text, marks))])) == ["Причал", "Шторм"]


def test_a_heading_that_lacks_its_style():
    book = styled("# Глава 1", "~\nГлава 2\n~\nГлава 9", "# Глава 3", "~")
    assert titles(book) == ["Глава 1", "Глава 2", "Глава 3"]
    book = styled("# Часть 1", "Глава 1\n~", "# Часть 2", "Глава 2\n~")
    assert titles(book) == ["Глава 1", "Глава 2"]


def test_parts_keep_their_titles_and_their_own_text():
    book = styled("~", "# Часть 1", "## Глава 1", "~", "# Часть 2", "Вступление.", "## Глава 1", "~")
    assert titles(book) == ["", "Глава 1", "Часть 2", "Глава 1"]
    assert texts(book) == ["~", "Часть 1\n~", "Вступление.", "~"]
    assert [chapter.number for chapter in book.chapters] == [None, 1, None, 1]
    assert warnings(book) == ["opening"]


def test_subheadings_stay_in_their_chapter():
    book = styled("# Глава 1", "## Утро", "~", "# Шторм", "Да.", "## Что делать?", "1. ~\n2. ~")
    assert texts(book) == ["Утро\n~", "Да.\nЧто делать?\n1. ~\n2. ~"]
    assert book.chapters[0].text.marks == (Mark("bold", 0, 4),)


def test_the_one_heading_above_all_others_is_the_title():
    book = styled("# Паром", "## Причал", "~", "## Шторм", "~")
    assert (book.title, titles(book), warnings(book)) == ("Паром", ["Причал", "Шторм"], ["title-page"])


def test_a_chapter_may_have_the_name_of_the_book():
    book = styled("# Паром", "Мастер: Аня", "# Паром", "~", "# Шторм", "~", title="Паром")
    assert titles(book) == ["Паром", "Шторм"]


def test_a_title_is_not_repeated_and_may_take_two_headings():
    book = styled("# Глава 1", "ГЛАВА 1.\n~", "# Глава 2", "# Шторм", "~")
    assert (titles(book), texts(book)) == (["Глава 1", "Глава 2. Шторм"], ["~", "~"])


@pytest.mark.parametrize(
    "contents",
    [
        "Содержание\nПролог\nГлава 1. Причал\nОт автора\nГлава 2",
        "Пролог\nГлава 1. Причал\nГлава 2",
        "ОГЛАВЛЕНИЕ:\n\nПролог\t2\nГлава 1. Причал ..... 3\nГлава 2 17",
        "1. Пролог\n2. Глава 1. Причал\n3. Глава 2",
        "• Пролог\n• Глава 1. Причал\n  ◦ Сцена\n• Глава 2",
    ],
)
def test_a_typed_title_page_and_table_of_contents(contents):
    book = typed(f"Паром\nИван Петров\n\n{contents}\n\nПролог\n~\nГлава 1. Причал\n~\nГлава 2\n~")
    assert (book.title, texts(book), warnings(book)) == ("Паром", ["~"] * 3, ["title-page", "contents"])


def test_contents_at_the_end_and_a_chapter_of_that_name():
    book = styled("# Причал", "~", "# Содержание", "~", "# Оглавление", "Причал\nСодержание")
    assert (titles(book), texts(book)) == (["Причал", "Содержание"], ["~", "~"])


def test_the_header_of_a_fan_fiction_site():
    header = "Паром\nНаправленность: Джен\nАвтор: Аня\nФэндом: Worm\n\nОписание:\nО пароме.\n"
    book = typed(header + "\n========== Часть 1 ==========\n~\n========== Шторм ==========\n~")
    assert (book.title, titles(book), warnings(book)) == ("Паром", ["Часть 1", "Шторм"], ["title-page"])


def test_a_long_title_keeps_its_words_in_the_text():
    title = "Глава 1, " + "в которой " * 20 + "всё тонет"
    (chapter,) = styled(f"# {title}", "~").chapters
    assert len(chapter.title) <= MAX_TITLE and chapter.text.text == f"{title}\n{STORY}"


@pytest.mark.parametrize("gap", ["\n", " ", ""])
def test_a_long_chapter_is_split(gap):
    book = styled("# Глава 1", ("я" * 999 + gap) * 450)
    assert titles(book) == ["Глава 1", "Глава 1 (2)", "Глава 1 (3)"] and warnings(book) == ["split"]
    assert [chapter.number for chapter in book.chapters] == [1, None, None]
    assert all(len(text) <= MAX_CHAPTER for text in texts(book))
    assert "".join(texts(book)).count("я") == 999 * 450
    assert not gap or {len(word) for text in texts(book) for word in text.split()} == {999}


def test_a_chapter_of_many_marks_is_split():
    marks = tuple(Mark("italic", 4 * line, 4 * line + 1) for line in range(MAX_MARKS + 1))
    book = split_book([Passage(Prose("аб.\n" * (MAX_MARKS + 1), marks))])
    counts = [len(chapter.text.marks) for chapter in book.chapters]
    assert len(counts) == 2 and sum(counts) == len(marks) and max(counts) <= MAX_MARKS


def test_the_most_chapters():
    assert len(typed("Глава 1\n~\n" * MAX_BOOK_CHAPTERS).chapters) == MAX_BOOK_CHAPTERS
    with pytest.raises(Refusal, match="files-book-too-many-chapters"):
        typed("Глава 1\n~\n" * (MAX_BOOK_CHAPTERS + 1))


NAMES = st.sampled_from(["Глава 1", "Глава 2", "Часть 1", "Том 1", "Пролог", "Шторм", "Паром", "3. Берег"])
OUTLINES = st.lists(st.tuples(st.integers(0, 4), NAMES, st.booleans()), max_size=12)


@effort(1000)
@given(OUTLINES, st.booleans())
def test_no_outline_loses_a_line_or_a_title(outline, has_opening):
    """Level 0 is a heading with no style."""
    lines = ["Строка 0."] * has_opening
    for number, (level, name, has_text) in enumerate([*outline, (1, "Финал", True)], 1):
        lines += [f"{'#' * level} {name} z{number}".strip(), *[f"Строка {number}."] * has_text]
    book = styled(*lines)
    kept = "\n".join(f"{chapter.title}\n{chapter.text.text}" for chapter in book.chapters)
    assert re.findall(r"Строка \d+", kept) == re.findall(r"Строка \d+", "\n".join(lines))
    named = " ".join(warning.args.get("quote", "") for warning in book.warnings)
    assert sorted(re.findall(r"z\d+", f"{named} {kept}")) == sorted(re.findall(r"z\d+", " ".join(lines)))


@effort(700)
@given(st.lists(st.tuples(st.integers(1, 3), NAMES), min_size=1, max_size=10))
def test_repeated_titles_lose_nothing(outline):
    lines = [line for n, (level, name) in enumerate(outline) for line in (f"{'#' * level} {name}", f"Я {n}.")]
    kept = [line for each in styled(*lines).chapters for line in (each.title, *each.text.text.split("\n"))]
    assert kept == [line.lstrip("# ") for line in lines]


def test_a_long_first_line_is_not_taken_for_a_title():
    assert texts(typed(text := f"Да{' ' * 1_000}нет\nВсё.")) == [text]
