"""A game in its first cycle, for the LARP's tests."""

from contextlib import contextmanager

import pytest

from game.larp.ruleset import RULESET
from game.people import Person
from game.text import Refusal
from locales import LANGUAGES, Translator
from tests.table import FOX, GM, OWL, Game

ELK = Person(4, "Лось")
MINUTE, HOUR = 60, 3600
BLANK = 6
"""The side that is bare on every die but a full one."""


class Polygon(Game):
    """The passports go to the fox, the owl and the elk in turn; any more are NPCs."""

    def __init__(self, *passports, language="en"):
        super().__init__(RULESET, language)
        self.gm("next cycle")
        for passport, owner in zip(passports, [FOX, OWL, ELK, *[None] * len(passports)], strict=False):
            self.gm(f"register {passport}", mentioned=owner)

    def __getitem__(self, name):
        return next(each for each in self.state.characters.values() if each.name == name)

    def gm(self, line, *faces, **options):
        return self.play(GM, line, *faces, **options)

    def next_cycle(self):
        self.wait(HOUR)
        return self.gm("next cycle")

    def covertly(self, person, line, *faces):
        return self.play(person, line, *faces, private=True)


@contextmanager
def refused(key):
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.text.key in (key, f"larp-{key}")
    for language in LANGUAGES:
        Translator(language).html(refusal.value.text)
