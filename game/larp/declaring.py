"""An action is declared beside its function."""

from collections.abc import Callable

from game.larp.state import Larp, Play
from game.table.ruleset import Action
from game.table.scene import Choice
from game.table.words import Words
from game.text import Arg, Text


def action(
    names: str, en: str, ru: str, gm_only: bool = False, covert: bool = False
) -> Callable[[Callable[[Play, Words], None]], Action[Larp]]:
    """`names` are separated by commas; `en` and `ru` are the examples."""
    return lambda run: Action(tuple(names.split(", ")), run, {"en": en, "ru": ru}, gm_only, covert)


def button(label: str, line: str, once: bool = True, **args: Arg) -> Choice:
    return Choice(Text(f"larp-button-{label}", **args), line, once)
