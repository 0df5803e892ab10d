"""Reads the form fields of a request by the signature of the function that serves it."""

import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from types import UnionType
from typing import Any, get_args, get_origin

from bot.sandbox.errors import Json, bad_request, refuse_unknown
from bot.sandbox.world import World


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)


class Method:
    def __init__(self, function: Callable[..., Any]) -> None:
        first, *rest = function.__name__.split("_")
        self.name = first + "".join(word.title() for word in rest)
        self._function = function
        _, *parameters = inspect.signature(function).parameters.values()
        self._kinds = {parameter.name: _kind(parameter.annotation) for parameter in parameters}
        self._required = [parameter.name for parameter in parameters if parameter.default is parameter.empty]

    def read(self, fields: Json) -> Json:
        refuse_unknown(fields, self._kinds)
        for name in self._required:
            if name not in fields:
                raise bad_request(f"{name} is empty")
        return {name: _convert(name, value, self._kinds[name]) for name, value in fields.items()}

    async def call(self, world: World, params: Json) -> Any:
        result = self._function(world, **params)
        return await result if inspect.iscoroutine(result) else result


def _kind(annotation: Any) -> Any:
    if isinstance(annotation, UnionType):
        annotation = get_args(annotation)[0]
    return get_origin(annotation) or annotation


def _convert(name: str, value: Any, kind: type) -> Any:
    if isinstance(value, str) and kind is Upload:
        return value
    try:
        if isinstance(value, str) and kind is not str:
            value = json.loads(value)
        if isinstance(value, kind):
            return value
    except ValueError:
        pass
    raise bad_request("chat not found" if name == "chat_id" else f"can't parse {name}")
