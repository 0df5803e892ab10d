"""The rulebook's patterns, and the rulings."""

import pytest

from game.pool.rules import arithmetic
from game.pool.ruleset import RULESET
from tests.game.cliche.playing import refusal
from tests.table import FOX, GM, OWL, Game

FIVE_DICE = "бросок Воровка (взлом) + прыжок и долг против"
"""Two of them from the pool."""


@pytest.fixture
def game():
    game = Game(RULESET)
    game.play(FOX, "новый Лиса: Воровка (взлом, тихий шаг), Акробатка (прыжок, канаты); флаги: долг")
    game.play(OWL, "новый Сова: Учёная (книги)")
    return game


def pools(game):
    return [each.pool for each in game.state.characters]


@pytest.mark.parametrize(
    ("faces", "hits"),
    [("12345", 2), ("53142", 2), ("23456", 3), ("44412", 3), ("44144", 4), ("55555", 5), ("11144", 2)],
)
def test_a_series_spends_no_pool(game, faces, hits):
    played = game.play(FOX, f"{FIVE_DICE} 2", *map(int, faces))
    played = game.play(FOX, "оставить") if "6" in faces else played
    assert f"Успех: хитов {hits}" in played
    assert "Халява" in played
    assert pools(game)[0] == 7


@pytest.mark.parametrize("faces", [[1, 2, 2, 4, 5, 2], [4, 4, 5, 5, 1], [4, 4, 4, 4], [1, 3, 4, 5, 6]])
def test_what_is_no_series(faces):
    assert not arithmetic.is_series(faces)


@pytest.mark.parametrize(
    ("rerolls", "hits"),
    [("1", 0), ("2", 1), ("3", 1), ("4", 2), ("5", 2), ("6", 2), ("63", 2), ("64", 3), ("661", 0)],
)
def test_exploding_a_six(game, rerolls, hits):
    game.play(FOX, "бросок Воровка взлом против 2", 6, 1, 2)
    for face in rerolls:
        played = game.play(FOX, "взорвать", int(face))
    if rerolls == "6":
        assert "не откладывают" in refusal(game, FOX, "в запас")
        played = game.play(FOX, "оставить")
    assert f": хитов {hits}, нужно 2" in played


@pytest.mark.parametrize(
    ("button", "words", "pool"),
    [
        ("Оставить: успех, запас 5", "Запас: 7 − 2 потрачено = 5", 5),
        ("В запас: провал, запас 9", "Запас: 7 + 1 за провал + 1 за шестёрки = 9", 9),
    ],
)
def test_a_six_is_a_hit_or_a_pool_die(game, button, words, pool):
    asked = game.play(FOX, f"{FIVE_DICE} 3", 4, 5, 6, 1, 1)
    assert words in game.play(FOX, asked.choices[button])
    assert pools(game)[0] == pool


def test_the_pool_is_capped_and_a_rest_never_lowers_it(game):
    game.play(GM, "задать Лиса запас 9")
    game.play(GM, "задать Сова запас 2")
    game.play(FOX, "бросок Воровка взлом", 6, 6, 1)
    assert "→ 10, это предел" in game.play(FOX, "в запас все")
    game.play(GM, "отдых всем")
    assert pools(game) == [10, 7]


@pytest.mark.parametrize("line", ["бросок Воровка против 2", "бросок долг против 2"])
def test_too_few_dice_or_no_trait_fails_unrolled_after_a_warning(game, line):
    game.play(FOX, line)
    if "долг" in line:
        assert "3 куба" in game.play(OWL, "помочь Лисе")
    warned = game.play(FOX, "бросок")
    assert "не меньше трёх кубов" in warned
    assert "Провал без броска" in game.play(FOX, warned.choices["❌ Принять провал"])
    assert pools(game) == [7, 7]


@pytest.mark.parametrize(
    ("faces", "after"), [("44512", [6, 6]), ("11224", [8, 7]), ("44412", [7, 7]), ("11124", [8, 7])]
)
def test_a_helpers_die_is_lost_only_on_a_success_with_no_series(game, faces, after):
    game.play(FOX, "проверка Воровка взлом Акробатка против 3")
    game.play(OWL, "помочь")
    assert "один куб" in refusal(game, OWL, "помочь")
    game.play(FOX, "бросок", *map(int, faces))
    assert pools(game) == after


def test_a_die_cannot_be_both_lent_and_spent(game):
    game.play(GM, "задать Лиса запас 1")
    game.play(OWL, "проверка Учёная")
    game.play(FOX, "помочь Сове")
    assert "нужно 1, свободно 0" in refusal(game, FOX, "бросок Воровка долг")


def test_a_pool_die_needs_an_extra_behind_it(game):
    assert "нужен аспект другого качества" in refusal(game, FOX, "бросок Воровка взлом запас 1")
    game.play(GM, "дополнительные бесплатно")
    assert "нужен аспект" in refusal(game, FOX, "бросок Воровка прыжок запас 2")
    asked = game.play(FOX, "проверка Воровка прыжок против 2")
    assert "3 куба" in asked
    assert "1 бесплатно (прыжок) + 1 из запаса" in game.play(FOX, asked.choices["+1 из запаса"])
    game.play(FOX, "бросок", 4, 4, 1, 1)
    assert pools(game)[0] == 6


def test_five_alike_anywhere_give_an_aspect_or_a_trait_but_no_seventh(game):
    game.play(FOX, "новый Лиса: Воровка (а, б, в, г, д, е)")
    assert "за пять одинаковых" in refusal(game, FOX, "изучить Певица")
    assert "Пять одинаковых" in game.play(FOX, "бросок а б в г", 1, 2, 2, 2, 2, 2)
    assert "только за пять шестёрок" in refusal(game, FOX, "изучить Воровка: ж")
    assert "\nПевица\n" in game.play(FOX, "изучить Певица")
    assert "за пять одинаковых" in refusal(game, FOX, "изучить Певица: арии")


def test_five_sixes_allow_a_seventh_aspect_and_never_an_eighth(game):
    assert "их до 6" in refusal(game, FOX, "новый Лиса: Воровка (а, б, в, г, д, е, ж)")
    game.play(FOX, "новый Лиса: Воровка (а, б, в, г, д, е)")
    for _ in range(2):
        game.play(FOX, "бросок а б в", *[6] * 5)
        assert "Пять шестёрок" in game.play(FOX, "в запас все")
    assert "е, ж)" in game.play(FOX, "изучить Воровка: ж")
    assert "слишком много" in refusal(game, FOX, "изучить Воровка: з")


def test_six_unused_aspects_are_replaced_in_a_game(game):
    game.play(FOX, "бросок взлом", 1, 2, 3)
    assert "уже использован" in refusal(game, FOX, "заменить взлом на обман")
    for old, new in zip(["канаты", *"абвгд"], "абвгде", strict=True):
        game.play(FOX, f"заменить {old} на {new}")
    assert "Все 6 замен" in refusal(game, FOX, "заменить е на ж")
    game.play(GM, "новая игра")
    assert "Осталось замен: 5" in game.play(FOX, "заменить взлом на обман")


def test_conditions_are_labels(game):
    game.play(GM, "состояние Лиса усталость")
    game.play(GM, "состояние Лиса рана")
    assert "Не понял" in refusal(game, GM, "снять Лиса насморк")
    game.play(GM, "снять Лиса рану")
    assert "Состояния: усталость\n" in game.play(FOX, "лист")
