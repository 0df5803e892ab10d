"""Takes named fields from raw JSON. Whatever is not named is never looked at."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeAlias

from pydantic import BaseModel

Json: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[Any], Any]
"""Gives the value cut down, or `None` if it is not of the expected kind."""

_DEEPEST = 300
_LONGEST_NUMBER = 30
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}]')


def decode(text: str | bytes) -> Any:
    """Python's parser gives up on a whole document for one part that is too deep, or one endless number."""
    try:
        return json.loads(text)
    except (RecursionError, ValueError):
        source = text if isinstance(text, str) else text.decode()
        return json.loads(_without_depths(source), parse_int=lambda digits: int(digits[:_LONGEST_NUMBER]))


def _without_depths(source: str) -> str:
    kept, depth, start = [], 0, 0
    for token in _STRING_OR_BRACKET.finditer(source):
        if token[0] in "[{":
            depth += 1
            if depth == _DEEPEST:
                kept += [source[start : token.start()], "null"]
        elif token[0] in "]}":
            if depth == _DEEPEST:
                start = token.end()
            depth -= 1
    return "".join(kept) + (source[start:] if depth < _DEEPEST else "")


def integer(value: Any) -> int | None:
    return value if type(value) is int and abs(value) < 2**63 else None


def string(value: Any) -> str | None:
    return value if type(value) is str else None


def flag(value: Any) -> bool | None:
    return value if type(value) is bool else None


def present(stand_in: Json) -> Reader:
    """For a part of which the bot only needs to know that it is there."""
    return lambda value: None if value is None else stand_in


def each(reader: Reader) -> Reader:
    def read(values: Any) -> list[Any] | None:
        if type(values) is not list:
            return None
        return [taken for value in values if (taken := reader(value)) is not None]

    return read


def fields(model: type[BaseModel] | None = None, /, **readers: Reader) -> Reader:
    """An object with only these fields. Any other that aiogram's `model` insists on is left blank."""
    named = [(name.removesuffix("_"), reader) for name, reader in readers.items()]
    blanks = _blanks(model) if model else {}

    def read(value: Any) -> Json | None:
        if type(value) is not dict:
            return None
        taken = dict(blanks)
        for name, reader in named:
            if name in value and (field := reader(value[name])) is not None:
                taken[name] = field
        return taken

    return read


def _blanks(model: type[BaseModel]) -> Json:
    required = {name: field for name, field in model.model_fields.items() if field.is_required()}
    return {
        field.alias or name: field.annotation() if field.annotation in (bool, str) else 0
        for name, field in required.items()
    }
