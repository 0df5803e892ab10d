"""Every example runs, and any line gives a result or a refusal."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fantasy.ruleset import RULESET
from game.fantasy.state import MAX_EFFECTS, MAX_ENEMIES, MAX_PARTY
from game.language.names import MAX_NAME
from game.language.words import Words
from game.table.dispatch import find_action
from game.text import Refusal
from locales import LANGUAGES, Translator
from tests.dice import seeded
from tests.effort import effort
from tests.game.fantasy.tables import manual_table, table
from tests.table import FOX, GM, OWL

ACTIONS = [RULESET.quick, *RULESET.actions]
DOCS = Path(__file__).parents[3] / "docs"
MOMENTS = ("peace", "party", "enemies")


def runs(language, line):
    """At one moment of a fight or another."""
    refusals = []
    for moment in MOMENTS:
        try:
            game = manual_table(language, moment)
            return game.play(GM, line.replace("@fox", ""), dice=seeded(), mentioned=FOX).to()
        except Refusal as refused:
            refusals.append(Translator(language).plain(refused.text))
    pytest.fail(f"{line}: {refusals}")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.names[0])
def test_every_action_has_help_and_an_example_that_runs(action, language):
    assert Translator(language).knows(f"fantasy-help-{action.names[0]}")
    assert find_action(RULESET, Words(action.example[language])) is action
    assert runs(language, action.example[language])


@pytest.mark.parametrize(("language", "page"), [("en", "fantasy.md"), ("ru", "ru/fantasy.md")])
def test_the_manual_shows_every_action_and_its_examples_run(language, page):
    examples = re.findall("`/fantasy ([^`]+)`", (DOCS / page).read_text(encoding="utf-8"))
    assert all(runs(language, line) for line in examples)
    assert {find_action(RULESET, Words(line)).names for line in examples} == {each.names for each in ACTIONS}


_EXAMPLES = [line for action in ACTIONS for line in action.example.values()]
_EXTRAS = (
    "0 -1 99 1000 #1 #7 ~1 - , % -200% d6 0d0 x3 down awake ready away dead weak smart max turns урон огонь"
)
_WORDS = st.sampled_from(sorted({*" ".join(_EXAMPLES).split(), *_EXTRAS.split()})) | st.text(max_size=4)
_STARTS = st.sampled_from([*_EXAMPLES, *(action.names[0] for action in ACTIONS), ""])
_LINES = st.builds(lambda start, rest: " ".join([start, *rest]), _STARTS, st.lists(_WORDS, max_size=4))
_MOVES = st.tuples(st.sampled_from([GM, GM, OWL]), _LINES | st.integers(0, 60))


@effort(150)
@given(st.sampled_from(LANGUAGES), st.sampled_from(MOMENTS), st.lists(_MOVES, min_size=3, max_size=12))
def test_any_lines_and_buttons_give_a_result_or_a_refusal(language, moment, moves):
    game, dice, buttons = manual_table(language, moment), seeded(), ["status", "turn #2"]
    for person, move in moves:
        try:
            played = game.play(
                person, move if isinstance(move, str) else buttons[-move % len(buttons)], dice=dice
            )
        except Refusal as refused:
            assert Translator(language).plain(refused.text)
            continue
        assert played.to()
        assert not played.scene.foreseen or played.preview
        assert all(0 <= each.hp <= each.max_hp for each in game.state.creatures)
        buttons += played.choices.values()


def test_the_fullest_table_fits_a_message():
    game = table(fox=None, owl=None)
    for number in range(MAX_PARTY + 1):
        with suppress(Refusal):
            game.play(GM, f"new {f'Я{number}':я<{MAX_NAME}} - hp 99, fire 1")
    game.play(GM, f"enemy {'Ю' * (MAX_NAME - 3)} - vs 999 hp 99 damage 99 distance 99 ranged x{MAX_ENEMIES}")
    for creature in game.state.creatures * MAX_EFFECTS:
        game.play(GM, f"effect #{creature.id} -99 turns 99")
    assert len(game.state.heroes) == MAX_PARTY
    for line in ("fight", "turn #1", "next"):
        played = game.play(GM, line, dice=seeded())
        assert len(played.to().encode("utf-16-le")) // 2 <= 4096
        assert len(played.scene.told[-1].choices) <= 60
