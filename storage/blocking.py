"""The database for code that runs off the event loop, as exports and imports do.

The loaders are coroutines. Over this connection they never wait, so `finish` runs them with no loop.
"""

import sqlite3
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar, cast

import aiosqlite

from game.text import Refusal
from storage import backups, schema
from storage.statements import Read

T = TypeVar("T")


class _Immediate:
    """What the loaders and `schema` use of an aiosqlite connection."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def execute_fetchall(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return self._connection.execute(sql, values).fetchall()

    async def executescript(self, script: str) -> None:
        self._connection.executescript(script)


def finish(coroutine: Coroutine[Any, Any, T]) -> T:
    try:
        coroutine.send(None)
    except StopIteration as finished:
        return cast(T, finished.value)
    raise RuntimeError("it waited for something other than a blocking read")


def migrate(connection: sqlite3.Connection, version: int) -> None:
    finish(schema.migrate(cast(aiosqlite.Connection, _Immediate(connection)), version))


@contextmanager
def blocking_snapshot(path: Path) -> Iterator[Read]:
    """Reads that all see the same moment. Safe beside a running bot."""
    with _opened(path) as (connection, version):
        if version < max(schema.migrations()):
            raise Refusal("cli-database-older", path=str(path))
        yield _Immediate(connection).execute_fetchall


@contextmanager
def up_to_date(path: Path) -> Iterator[Path]:
    """The database itself or, if its schema is older, a migrated copy."""
    with _opened(path) as (_, version):
        is_older = version < max(schema.migrations())
    if not is_older:
        yield path
        return
    with TemporaryDirectory(prefix="questbot-") as folder:
        copy = Path(folder) / path.name
        with _refusing(path):
            backups.copy(path, copy)
            with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
                # The bot may have migrated the original since it was looked at.
                [(version,)] = connection.execute("PRAGMA user_version")
                migrate(connection, version)
        yield copy


@contextmanager
def _opened(path: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    """In a read transaction, and with the version of its schema."""
    if not path.is_file():
        raise Refusal("cli-database-missing", path=str(path))
    with _refusing(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("PRAGMA query_only = ON; BEGIN")
        yield (
            connection,
            finish(schema.known_version(cast(aiosqlite.Connection, _Immediate(connection)), path)),
        )


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise Refusal("cli-database-unusable", path=str(path), cause=str(error)) from None
