"""The commands that buttons and the Mini App can name, and who may give each.

A command is a function of a `Turn` and plain arguments. It returns a personal answer, or `None` when its
events say it all. Its name and the order of its arguments are in buttons already sent, so they stay.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, wraps
from inspect import signature
from typing import Any, Concatenate, ParamSpec, TypeAlias

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from game.quest.turn import Turn
from game.text import Arg, Refusal

P = ParamSpec("P")
Answer: TypeAlias = Arg | None
Command: TypeAlias = Callable[Concatenate[Turn, P], Answer]

COMMANDS: dict[str, Command[...]] = {}
GM_COMMANDS: set[str] = set()
DECISIONS: set[str] = set()


def player_command(rule: Command[P]) -> Command[P]:
    return _register(_guard(rule, for_gm=False))


def gm_command(rule: Command[P]) -> Command[P]:
    GM_COMMANDS.add(rule.__name__)
    return _register(_guard(rule, for_gm=True))


def gm_decision(rule: Command[P]) -> Command[P]:
    """One that ends a vote or a pool, so it waits even for what Telegram has yet to hand over."""
    DECISIONS.add(rule.__name__)
    return gm_command(rule)


def unlisted_gm_command(rule: Command[P]) -> Command[P]:
    """One whose arguments must come from trusted code, such as a Telegram file id: `bind` won't find it."""
    return _guard(rule, for_gm=True)


def require_gm(turn: Turn) -> None:
    if not turn.quest.is_gm(turn.actor.id):
        raise Refusal("gm-only")


def bind(name: str, values: Sequence[object] | Mapping[str, object]) -> Callable[[Turn], Answer]:
    """A command from untrusted input: its name, and its arguments in order or by name."""
    if name not in COMMANDS:
        raise Refusal("quest-bad-request")
    model = _arguments(name)
    if not isinstance(values, Mapping):
        if len(values) > len(model.model_fields):
            raise Refusal("quest-bad-request")
        values = dict(zip(model.model_fields, values, strict=False))
    try:
        arguments = vars(model.model_validate(values))
    except ValidationError:
        raise Refusal("quest-bad-request") from None
    return lambda turn: COMMANDS[name](turn, **arguments)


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


def _register(command: Command[P]) -> Command[P]:
    assert command.__name__ not in COMMANDS
    COMMANDS[command.__name__] = command
    return command


@cache
def _arguments(name: str) -> type[BaseModel]:
    _, *parameters = signature(COMMANDS[name], eval_str=True).parameters.values()
    fields: dict[str, Any] = {
        each.name: (each.annotation, ... if each.default is each.empty else each.default)
        for each in parameters
    }
    return create_model(name, __config__=ConfigDict(extra="forbid"), **fields)
