"""From a typed line to an action played on a scene."""

from typing import TypeVar

from game.language.words import Words
from game.table.ruleset import Action, Ruleset
from game.table.scene import Scene
from game.text import Refusal

S = TypeVar("S")

MAX_LINE = 2_000


def find_action(ruleset: Ruleset[S], words: Words) -> Action[S]:
    named = {name: action for action in (*ruleset.actions, ruleset.quick) for name in action.names}
    return words.pick(named) or ruleset.quick


def check_length(line: str) -> None:
    if len(line) > MAX_LINE:
        raise Refusal("quest-too-long", length=len(line), limit=MAX_LINE)


def perform(ruleset: Ruleset[S], scene: Scene[S], line: str) -> Action[S]:
    check_length(line)
    words = Words(line)
    action = find_action(ruleset, words)
    if action.gm_only:
        scene.require_gm()
    if action.covert and not scene.in_private:
        raise Refusal("table-covert")
    action.run(scene, words)
    words.finish()
    return action
