"""Shared by the tests of the cliché and dice-pool rulesets."""

import re
from itertools import chain, repeat
from pathlib import Path

import pytest
from hypothesis import strategies as st

from game.text import Refusal
from locales import LANGUAGES, Translator
from tests.dice import seeded
from tests.table import FOX, GM, OWL

DOCS = Path(__file__).parents[3] / "docs"
TELEGRAM_LIMIT = 4096


def refusal(game, person, line, **options):
    with pytest.raises(Refusal) as caught:
        game.play(person, line, **options)
    return Translator(game.language).plain(caught.value.text)


def sixes():
    """Ten sixes, and then twos, so that exploding ends."""
    faces = chain(repeat(6, 10), repeat(2))
    return lambda sides: next(faces)


def documented(ruleset, language):
    page = DOCS / ("ru" if language == "ru" else "") / f"{ruleset.name}.md"
    return re.findall(rf"`/{ruleset.name} ([^`]+)`", page.read_text(encoding="utf-8"))


def evenings(ruleset):
    """Lines from the manual, as they are or damaged, and plain junk, from anyone."""
    known = [line for language in LANGUAGES for line in documented(ruleset, language)]
    vocabulary = sorted({word for line in known for word in line.split()} | {*"#():,;+-0", "99", "-99", "²"})
    noise = st.lists(st.sampled_from(vocabulary) | st.text(max_size=4), max_size=5).map(" ".join)

    @st.composite
    def damaged(draw):
        words = draw(st.sampled_from(known)).split()
        start = draw(st.integers(0, len(words)))
        return " ".join([*words[:start], draw(noise), *words[start + draw(st.integers(0, 3)) :]])

    line = st.sampled_from(known) | damaged() | st.text(max_size=30) | st.integers(0, 60)
    return st.lists(st.tuples(st.sampled_from([GM, GM, FOX, OWL]), line), max_size=25)


def play_anything(game, evening):
    """A number presses one of the buttons seen so far. Gives every message and refusal."""
    dice, buttons, said = seeded(), ["sheet"], []
    for person, line in evening:
        try:
            played = game.play(
                person, buttons[-line % len(buttons)] if isinstance(line, int) else line, dice=dice
            )
        except Refusal as refused:
            said += [Translator(language).plain(refused.text) for language in LANGUAGES]
        else:
            said.append(played.to())
            said += [played.preview] if played.scene.foreseen else []
            buttons += played.choices.values()
    return said
