"""An action tried out on a copy, as far as its first throw."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NoReturn, TypeVar

from game.people import Person
from game.table.dispatch import perform
from game.table.guide import action_of, summary
from game.table.moves import Move
from game.text import Arg

S = TypeVar("S")


@dataclass(frozen=True)
class Preview:
    """Keeps none of the action's messages, since they may hold a secret."""

    what: Arg
    odds: Callable[[], Arg | None] = lambda: None
    throws: bool = False


class _Thrown(Exception):
    pass


def no_dice(sides: int) -> NoReturn:
    raise _Thrown


def preview(move: Move[S], line: str, mentioned: Person | None = None) -> Preview:
    scene, throws = replace(move.scene(no_dice, mentioned), previewing=True), False
    try:
        perform(move.ruleset, scene, line)
    except _Thrown:
        throws = True
    if scene.foreseen:
        return Preview(*scene.foreseen, throws)
    return Preview(summary(move.ruleset, action_of(move.ruleset, line)), throws=throws)
