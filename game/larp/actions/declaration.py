"""An action is declared beside its function."""

from collections.abc import Callable
from typing import TypeAlias

from game.language.words import Words
from game.larp.reading.actors import require_role
from game.larp.rules.terms import Role
from game.larp.state import Larp, Play
from game.table.ruleset import Action, examples
from game.table.scene import Choice
from game.text import Arg, Text

Run: TypeAlias = Callable[[Play, Words], None]


def action(
    names: str, en: str, ru: str, gm_only: bool = False, covert: bool = False, role: Role | None = None
) -> Callable[[Run], Action[Larp]]:
    """`names` are separated by commas; `en` and `ru` are the examples. The GM has every `role`."""

    def declare(run: Run) -> Action[Larp]:
        def run_checked(scene: Play, words: Words) -> None:
            if role:
                require_role(scene, role)
            run(scene, words)

        return Action(tuple(names.split(", ")), run_checked, examples(en, ru), gm_only, covert)

    return declare


def button(label: str, line: str, once: bool = True, **args: Arg) -> Choice:
    return Choice(Text(f"larp-button-{label}", **args), line, once)
