"""No roll on a guess: a word that could change a roll either counts or is asked about."""

from dataclasses import dataclass
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.language.lexicon import listed
from game.rulesets import RULESETS
from game.table.dispatch import prepare
from game.table.preview import no_dice
from game.table.scene import Scene
from game.text import Refusal
from tests.dice import seeded
from tests.effort import effort
from tests.table import FOX, GM, OWL, Game

PROSE = listed("тихо, крадётся, через, болото, хромая, дождь, улыбается, quietly, over, swamp")
NUMBERS = listed("13, +13, -13, тринадцать, 13%, 13д13, тремя, дважды")


@dataclass(frozen=True)
class Setting:
    setup: tuple
    lines: tuple
    """Each rolls when the fox types it."""
    words: str
    """Each would change any of those rolls if it counted."""


SETTINGS = {
    "cliche": Setting(
        (
            (FOX, "новый Берен: Мечник 4, Следопыт 2, Перстень 5 кольцо"),
            (GM, "нпс Орк 2"),
            (GM, "состязание Орк против Берена"),
        ),
        ("проверка Мечник против 6", "ход Мечник"),
        "подвиг, подвиг 2, кольцо 1, без меча, без лютни, неподходящее, преимущество, Следопытом, Перстень",
    ),
    "pool": Setting(
        ((FOX, "новый Ирма: Пилот (манёвры, связь, ремонт), Стрелок (меткость); флаги: клятва"),),
        ("бросок Пилот манёвры связь против 2",),
        "ремонтом, Стрелок, меткость, клятвы, запас 1, из запаса, трудно, сложность, взорвать",
    ),
    "fantasy": Setting(
        (
            (FOX, "новый Торин - сила 1, двуручное оружие 1"),
            (GM, "враг Гоблин - сложность 5"),
            (GM, "враг Тролль - сложность 9"),
            (GM, "бой"),
        ),
        ("атака Гоблина",),
        "мощный, размах, нелетально, Тролля, окружение, окружение 2, штраф 25%, сложность, двойной, лук",
    ),
    "larp": Setting(
        ((GM, "новый цикл"), (GM, "регистрация Зена: 5 граней")),
        ("4 против 2",),
        "воин, тяжран, лёгкое ранение, бонус 1, выпало, медик, Зена, богом",
    ),
}


@cache
def stored(name):
    game = Game(RULESETS[name])
    for person, line in SETTINGS[name].setup:
        game.play(person, line)
    return game.stored


def table(name):
    game = Game(RULESETS[name])
    game.stored = stored(name)
    return game


def understood(game, line, **mention):
    """Reading alone never rolls."""
    return prepare(game.ruleset, Scene(game.state, FOX, False, game.now, no_dice, **mention), line)


def meaning(reading):
    return reading.action, {**reading.values.checked(), "description": None}


def declared_words(reading):
    values = reading.values
    own = (each for each in values.parameters.values() if not (each.first or each.follows))
    phrases = {phrase for each in own if getattr(each, "bare", True) for phrase in each.phrases(values)}
    return sorted(phrases)


@st.composite
def tails(draw, words):
    """One of `words` among plain ones."""
    word, plain = draw(st.sampled_from(words)), st.lists(st.sampled_from(PROSE), max_size=2)
    parts = [*draw(plain), word, *draw(plain)]
    return word, "".join(draw(st.sampled_from([" ", " ", ", "])) + each for each in parts)


@pytest.mark.parametrize("name", SETTINGS)
@effort(400)
@given(data=st.data())
def test_a_word_that_matters_counts_or_is_asked_about(name, data):
    game, line = table(name), data.draw(st.sampled_from(SETTINGS[name].lines))
    word, tail = data.draw(tails([*NUMBERS, *listed(SETTINGS[name].words)]))
    try:
        reading = understood(game, line + tail)
    except Refusal as refusal:
        for choice in getattr(refusal, "choices", ())[:4]:
            _press(table(name), choice.line)
    else:
        assert word not in reading.description
        assert meaning(reading) != meaning(understood(game, line))


@pytest.mark.parametrize("name", SETTINGS)
@given(data=st.data())
def test_no_declared_word_becomes_a_description_that_changes_the_roll(name, data):
    game, line = table(name), data.draw(st.sampled_from(SETTINGS[name].lines))
    word, tail = data.draw(tails(declared_words(understood(game, line))))
    try:
        reading = understood(game, line + tail)
    except Refusal:
        return
    if word in reading.description:  # then it must say nothing new, as one's own cliché named again
        assert meaning(understood(game, f"{line} {word}")) == meaning(reading)


@pytest.mark.parametrize("name", SETTINGS)
@given(data=st.data())
def test_after_a_hash_anything_is_a_description(name, data):
    game, line = table(name), data.draw(st.sampled_from(SETTINGS[name].lines))
    _, tail = data.draw(tails([*NUMBERS, *listed(SETTINGS[name].words)]))
    reading = understood(game, f"{line} #{tail}")
    assert (meaning(reading), reading.description) == (meaning(understood(game, line)), tail.strip())


@pytest.mark.parametrize("name", SETTINGS)
def test_a_mention_with_no_use_is_asked_about(name):
    with pytest.raises(Refusal) as refused:
        understood(table(name), SETTINGS[name].lines[0], mentioned=OWL, is_named=True)
    assert refused.value.text.key == "table-mention-unused"


def _press(game, line):
    """An answer plays, or is refused in words."""
    try:
        assert game.play(FOX, line, dice=seeded()).to()
    except Refusal as refusal:
        assert refusal.text.key != "table-button-stale"
