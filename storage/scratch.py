"""A scratch database with the real schema.

A commit that fails takes everyone's changes with it, so the schema has its say here beforehand.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path

from game.text import Refusal
from storage.blocking import migrate
from storage.statements import Write


class Scratch:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._pages_when_empty = self._pragma("page_count")

    @property
    def size(self) -> int:
        """The bytes that the rows take, in whole pages."""
        return max(self._pragma("page_count") - self._pages_when_empty, 1) * self._pragma("page_size")

    def add(self, writes: Iterable[Write]) -> None:
        for sql, same in groupby(writes, lambda write: write.sql):
            self._connection.executemany(sql, (write.values for write in same))

    def _pragma(self, name: str) -> int:
        [(value,)] = self._connection.execute(f"PRAGMA {name}")
        return int(value)


@contextmanager
def scratch_database(path: Path | None) -> Iterator[Scratch]:
    """In a new or empty file, or else in memory. The block is one transaction."""
    try:
        with closing(sqlite3.connect(path or ":memory:", isolation_level=None)) as connection:
            # After a failure or a crash it is thrown away.
            connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
            migrate(connection, 0)
            connection.executescript("PRAGMA foreign_keys = ON; BEGIN; PRAGMA defer_foreign_keys = ON")
            yield Scratch(connection)
            connection.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise Refusal("cli-cannot-write", path=str(path), cause=str(error)) from None
    except (sqlite3.Error, OverflowError) as error:
        raise Refusal("import-invalid", where="SQL", cause=str(error)) from None
