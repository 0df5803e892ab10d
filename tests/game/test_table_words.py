from types import SimpleNamespace

import pytest

from game.language.names import pick, pick_by_part
from game.language.words import Words
from game.table.dispatch import MAX_LINE


def test_a_look_ahead_reads_nothing():
    words = Words("Мира, подвиг 2: прыгает")
    ahead = words.ahead()
    assert (ahead.flag("подвиг"), ahead.take("мира"), ahead.number(), ahead.rest()) == (
        True,
        True,
        2,
        "прыгает",
    )
    assert words.peek(2) == ("мира", "подвиг")
    assert words.rest() == "Мира, подвиг 2: прыгает"


@pytest.mark.parametrize("read", [Words.pick, pick])
def test_the_longest_line_is_read_among_many_names(read):
    names = {f"Злой волк {number}": number for number in range(1, 201)}
    words = Words("Злой волк 7, " * (MAX_LINE // 13))
    assert not words.flag(*(f"Добрый {name}" for name in names))
    while words:
        assert read(words, names) == 7


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Фродо Бэггинса", "Фродо Бэггинс"), ("Фродо бежит", "Фродо"), ("мир", "Мир"), ("мира", "Мира")],
)
def test_the_longest_name_wins_and_then_the_exact_one(typed, meant):
    assert pick(Words(typed), {name: name for name in ("Фродо", "Фродо Бэггинс", "Мира", "Мир")}) == meant


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Волчок", "Волчка"),
        ("Лев", "Льву"),
        ("Серый пёс", "Серым псом"),
        ("Павел", "Павлу"),
        ("Боец", "бойца"),
        ("Заяц", "зайцем"),
        ("Уголёк", "Уголька"),
        ("Огонь", "огня"),
        ("Воробей", "Воробья"),
        ("Игрок", "Игрока"),
    ],
)
def test_a_name_may_lose_its_last_vowel(name, typed):
    assert pick(Words(typed), {name: name}) == name


@pytest.mark.parametrize(("name", "typed"), [("Кот", "кто"), ("Марек", "Марк"), ("Волчок", "волка")])
def test_a_word_that_only_resembles_a_name_is_not_it(name, typed):
    assert pick(Words(typed), {name: name}) is None


@pytest.mark.parametrize(("typed", "index"), [("волка", 0), ("орком", 1), ("злой", None), ("из", None)])
def test_a_part_of_a_name_must_be_nobody_elses(typed, index):
    among = [SimpleNamespace(name=name) for name in ("Злой волк", "Злой орк из Мории")]
    assert pick_by_part(Words(typed), among) is (None if index is None else among[index])
