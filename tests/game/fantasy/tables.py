"""Tables to start from. The fox plays the warrior, the owl the mage, and the GM the rest."""

from functools import cache

import pytest

from game.fantasy.ruleset import RULESET
from game.text import Refusal
from locales import LANGUAGES, Translator
from tests.dice import seeded
from tests.table import FOX, GM, OWL, Game

ORC = "враг Орк - сложность 7, хиты 3"
WARRIOR = "новый Воин - сила 1, одноручное оружие 1"
MAGE = "новый Маг - интеллект 2, магия природы 2д6"

_NAMES = {
    "en": ("Warrior", "Mage", "Druid", "Rogue", "Archer", "Owl", "Orc"),
    "ru": ("Воин", "Маг", "Друид", "Плут", "Лучник", "Сова", "Орк"),
}


def table(*gm_lines, fox=WARRIOR, owl=MAGE):
    game = Game(RULESET)
    for person, line in [(FOX, fox), (OWL, owl), *((GM, line) for line in gm_lines)]:
        if line:
            game.play(person, line)
    return game


def fight(*gm_lines, **players):
    return table(*gm_lines or [ORC], "бой", **players)


def refusal(game, person, line):
    """In Russian, though it must render in both languages."""
    with pytest.raises(Refusal) as refused:
        game.play(person, line)
    return {language: Translator(language).plain(refused.value.text) for language in LANGUAGES}["ru"]


def named(game, name):
    return next(each for each in game.state.creatures if each.name == name)


def manual_table(language, moment):
    """Everyone whom the examples name, at `peace`, on the `party`'s turn or on the `enemies`'."""
    game = Game(RULESET, language)
    game.stored = _manual_state(language, moment)
    return game


@cache
def _manual_state(language, moment):
    game = Game(RULESET)
    warrior, mage, druid, rogue, archer, owl, orc = _NAMES[language]
    game.play(GM, f"new {warrior} - level 3, strength 1, two-handed 3, hp 2, max 3")
    for sheet in (f"{mage} - nature 2", f"{druid} - nature 1", f"{rogue} - dual 1", f"{archer} - ranged 1"):
        game.play(OWL, f"new {sheet}")
    game.play(OWL, f"summon {mage} {owl}", 6, 6)
    game.play(GM, f"enemy {orc} - difficulty 7, hp 3")
    game.play(GM, f"set {orc} {archer} distance 2")
    if moment != "peace":
        game.play(GM, "fight")
    if moment == "enemies":
        game.play(GM, "next", dice=seeded())
        game.play(GM, f"strike {orc} {warrior}")
    return game.stored
