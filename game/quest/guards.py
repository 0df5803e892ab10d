"""Who may give a command.

A command is a function of a `Turn` and plain arguments. It returns a personal answer, or `None` when its
events say it all.
"""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeAlias

from game.quest.turn import Turn
from game.text import Arg, Refusal

P = ParamSpec("P")
Answer: TypeAlias = Arg | None
Command: TypeAlias = Callable[Concatenate[Turn, P], Answer]


def player_command(rule: Command[P]) -> Command[P]:
    return _guard(rule, for_gm=False)


def gm_command(rule: Command[P]) -> Command[P]:
    return _guard(rule, for_gm=True)


def require_gm(turn: Turn) -> None:
    if not turn.quest.is_gm(turn.actor.id):
        raise Refusal("gm-only")


def _guard(rule: Command[P], for_gm: bool) -> Command[P]:
    @wraps(rule)
    def guarded(turn: Turn, /, *args: P.args, **kwargs: P.kwargs) -> Answer:
        if turn.quest.ended:
            raise Refusal("quest-is-over")
        if for_gm:
            require_gm(turn)
        turn.meet(turn.actor)
        return rule(turn, *args, **kwargs)

    return guarded
