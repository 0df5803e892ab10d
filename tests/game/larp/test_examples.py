import re
from pathlib import Path

import pytest

from game.larp.rules import terms
from game.larp.ruleset import RULESET
from game.table.guide import action_of, all_actions
from locales import LANGUAGES, Translator
from tests.dice import seeded
from tests.game.larp.examples import table_for
from tests.table import FOX

DOCS = Path(__file__).parents[3] / "docs"
MANUALS = {"en": DOCS / "larp.md", "ru": DOCS / "ru" / "larp.md"}


def documented(language):
    return re.findall(r"`/larp ([^`]+)`", MANUALS[language].read_text(encoding="utf-8"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_in_the_help_and_the_manual_plays(language):
    for line in {*documented(language), *(action.example[language] for action in all_actions(RULESET))}:
        words, mentioned = line.removesuffix(" @fox"), FOX if line.endswith("@fox") else None
        played = table_for(words, language).gm(words, dice=seeded(), private=True, mentioned=mentioned)
        assert played.to(), line


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_action_has_its_own_example_and_a_place_in_the_manual(language):
    in_manual = [action_of(RULESET, line) for line in documented(language)]
    for action in all_actions(RULESET):
        assert action_of(RULESET, action.example[language]) is action
        assert action in in_manual, action.names[0]


def test_no_two_actions_share_a_name():
    names = [name for action in all_actions(RULESET) for name in action.names]
    assert len(names) == len(set(names))


def test_every_term_has_a_name():
    kinds = (terms.Rank, terms.Skill, terms.Wound, terms.Good, terms.Charm, terms.Timer, terms.Result)
    keys = [f"larp-{kind.__name__.lower()}-{term}" for kind in kinds for term in kind]
    keys += [f"larp-prompt-{idea}-{line}" for idea in terms.ELEMENTS for line in range(3)]
    assert [key for key in keys if not Translator("en").knows(key)] == []
