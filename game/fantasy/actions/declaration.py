"""How an action of this ruleset is declared, and how it rolls."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.fantasy.reading.terms import tidy
from game.fantasy.rules.checks import Check, Result, throw
from game.fantasy.state import Play, World
from game.fantasy.views.checks import describe_check, describe_odds
from game.language.words import Words
from game.table.ruleset import Action, examples
from game.text import Arg, Joined, Refusal

Run: TypeAlias = Callable[[Play, Words], None]


def action(names: str, en: str, ru: str, gm_only: bool = False) -> Callable[[Run], Action[World]]:
    """`names` are separated by commas. A button's line carries `~STEP`, so that a stale one is refused."""

    def declare(run: Run) -> Action[World]:
        def run_line(scene: Play, typed: Words) -> None:
            words = Words(tidy(typed.rest()))
            if words.take("~") and words.number(0, 10**9) != scene.state.step:
                raise Refusal("fantasy-stale")
            run(scene, words)
            words.finish()

        return Action(tuple(names.split(", ")), run_line, examples(en, ru), gm_only)

    return declare


def roll(
    scene: Play, what: Arg, checks: Sequence[Check], until_miss: bool = False, one_is_enough: bool = False
) -> list[Result]:
    preview = Joined([what, Joined(map(describe_check, checks), "; ")], ": ")
    scene.foresee(preview, lambda: describe_odds(checks, until_miss, one_is_enough))
    return throw(checks, scene.dice, until_miss)
