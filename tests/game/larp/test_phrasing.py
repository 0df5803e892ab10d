"""Lines as people type them: read rightly, or refused."""

import pytest

from game.larp.rules.terms import Good, Timer
from tests.game.larp.polygon import BLANK, ELK, Polygon, refused
from tests.table import FOX, OWL


@pytest.fixture
def game():
    return Polygon(
        "Клео: 3 грани, 10 драхм, 5 соли",
        "Тинкус Великий: 5 граней, мне пора, 4 драхмы",
        "Острый Меч: 2 грани",
    )


@pytest.mark.parametrize(
    "line", ["дать Тинкусу 5 драхм", "дать Тинкусу Великому 5 драхм", "дать 5 драхм Тинкусу"]
)
def test_one_word_of_a_name_is_enough(game, line):
    game.play(FOX, line)
    assert game["Тинкус Великий"].goods == {Good.DRACHMAS: 9}


def test_a_thing_is_not_taken_for_part_of_a_name(game):
    game.gm("выдать Клео предмет Меч")
    game.play(FOX, "дать Тинкусу Меч")
    assert [item.name for item in game["Тинкус Великий"].items] == ["Меч"]


def test_a_form_of_two_names_strikes_neither():
    game = Polygon("Клео: 1 грань", "Александр: 1 грань", "Александра: 1 грань")
    with refused("table-which-name"):
        game.covertly(FOX, "оглушить Александру")
    game.covertly(FOX, "оглушить Александр")
    assert Timer.STUNNED in game["Александр"].timers


def test_an_army_is_declined_too(game):
    game.gm("армия Рим: 5, трек Марш")
    game.gm("армия Амазонки: 5, трек Песня")
    game.gm("война Рим против Амазонок")
    assert "Рим 5 ⚔ Амазонки 5" in game.gm("принять битву")


def test_a_number_between_two_things_is_not_guessed_at(game):
    with refused("whose-number"):
        game.play(FOX, "дать Тинкусу соль 5 драхм")
    game.play(FOX, "дать Тинкусу соль 2 драхмы 3")
    assert game["Клео"].goods == {Good.SALT: 3, Good.DRACHMAS: 7}


@pytest.mark.parametrize("line", ["мне пора", "побег", "сбежать"])
def test_the_skills_name_flees_a_challenge(game, line):
    game.play(FOX, "вызываю Тинкуса на бой")
    game.play(OWL, line, BLANK)
    assert game.state.fights == []


def test_a_captive_is_told_how_to_escape(game):
    game.play(FOX, "связать Тинкуса")
    with refused("escape-instead"):
        game.covertly(OWL, "сбежать")


def test_a_missing_name_is_told_from_an_unknown_one(game):
    with refused("name-someone"):
        game.play(FOX, "вызвать")
    with refused("who"):
        game.play(FOX, "вызвать Зену")


def test_a_typo_is_not_answered_as_a_roll(game):
    with refused("unknown-action"):
        game.play(FOX, "вызвать_ Тинкуса")


def test_helpers_gather_in_one_message(game):
    game.play(FOX, "вызвать Тинкуса")
    join = game.play(OWL, "позвать на помощь").choices["Join in"]
    joined = game.play(ELK, join)
    assert joined.scene.told[0].updates and joined.choices["Join in"] == join


@pytest.mark.parametrize("line", ["дать Мечу 4 драхмы", "потратить 4 драхмы"])
def test_the_beaten_cannot_empty_their_pockets(game, line):
    game.play(FOX, "вызвать Тинкуса")
    game.play(OWL, "принять бой", 1, BLANK)
    with refused("at-mercy"):
        game.play(OWL, line)
    game.play(FOX, "итог оставить")
    game.play(OWL, line)
    assert game["Тинкус Великий"].goods == {}
