"""Between a record and its row: the columns are the record's `__init__` fields."""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import fields
from enum import Enum
from functools import cached_property
from operator import attrgetter
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter

from game.records import Record
from storage.statements import Read, Write

R = TypeVar("R", bound=Record)
Convert = Callable[[Any], Any]


class Rows(Generic[R]):
    """`owner` is the column with the id of the quest or table that the record belongs to."""

    def __init__(self, record: type[R], table: str, *key: str, owner: str | None = "quest_id") -> None:
        self.record = record
        self.table = table
        self.key = key
        self.owner = owner
        self.columns = [field.name for field in fields(record) if field.init]  # type: ignore[arg-type]
        self._values = attrgetter(*self.columns)

    def write(self, owner_id: int, record: R, exists: bool = True) -> Write:
        owner = [owner_id] if self.owner else []
        key = (*owner, *(getattr(record, column) for column in self.key))
        if not exists:
            return Write(self._delete, key, (self.table, key))
        values = list(self._values(record))
        for index, (encode, _) in self._conversions.items():
            if values[index] is not None:
                values[index] = encode(values[index])
        return Write(self._upsert, owner + values, (self.table, key))

    async def select(self, read: Read, where: str, *values: object, tail: str = "") -> list[R]:
        """In key order, unless `tail` says otherwise."""
        tail = tail or f"ORDER BY {', '.join(self.key)}"
        rows = await read(f"SELECT {', '.join(self.columns)} FROM {self.table} WHERE {where} {tail}", values)
        return [self._decode(row) for row in rows]

    @property
    def json_columns(self) -> list[str]:
        hints = get_type_hints(self.record)
        return [
            column for column in self.columns if not issubclass(_class_of(hints[column]), (int, str, Enum))
        ]

    def _decode(self, row: Sequence[Any]) -> R:
        values = list(row)
        for index, (_, decode) in self._conversions.items():
            if values[index] is not None:
                try:
                    values[index] = decode(values[index])
                except ValueError:
                    raise sqlite3.DataError(
                        f"a value in {self.table}.{self.columns[index]} is damaged"
                    ) from None
        return self.record(*values)

    @cached_property
    def _conversions(self) -> dict[int, tuple[Convert, Convert]]:
        hints = get_type_hints(self.record)
        conversions = {index: _conversion(hints[column]) for index, column in enumerate(self.columns)}
        return {index: conversion for index, conversion in conversions.items() if conversion}

    @cached_property
    def _upsert(self) -> str:
        owner = [self.owner] if self.owner else []
        columns = owner + self.columns
        updates = (f"{column} = excluded.{column}" for column in self.columns if column not in self.key)
        return (
            f"INSERT INTO {self.table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))}) "
            f"ON CONFLICT ({', '.join([*owner, *self.key])}) DO UPDATE SET {', '.join(updates)}"
        )

    @cached_property
    def _delete(self) -> str:
        key = filter(None, (self.owner, *self.key))
        return f"DELETE FROM {self.table} WHERE {' AND '.join(f'{column} = ?' for column in key)}"


def _without_none(hint: Any) -> Any:
    return get_args(hint)[0] if type(None) in get_args(hint) else hint


def _class_of(hint: Any) -> Any:
    return get_origin(_without_none(hint)) or _without_none(hint)


def _conversion(hint: Any) -> tuple[Convert, Convert] | None:
    """Numbers and text are stored as they are, and anything with structure as JSON."""
    kind = _without_none(hint)
    if kind in (int, str):
        return None
    if kind is bool:
        return int, bool
    if isinstance(kind, type) and issubclass(kind, Enum):
        return attrgetter("value"), kind
    adapter: TypeAdapter[Any] = TypeAdapter(kind)
    return lambda value: adapter.dump_json(value).decode(), adapter.validate_json
