"""The one write path: writes are staged without waiting, and one writer commits them in groups.

Whatever is staged between two awaits lands in the same transaction. Nothing may be shown to anyone
until `committed()` has returned.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from game.text import Refusal
from storage import backups, schema
from storage.statements import Read, Write

log = logging.getLogger(__name__)

SYNCHRONOUS = "FULL"
"""With less, a power cut could take back a vote that has been answered."""


class CommitFailed(Exception):
    """Nothing staged since the last commit was stored, and the state in memory has been dropped."""

    @property
    def rejected(self) -> bool:
        """The data was at fault, not the disk."""
        return self.__cause__ is not None and not isinstance(self.__cause__, sqlite3.OperationalError)


@dataclass
class Batch:
    segments: list[dict[Hashable, Write]] = field(default_factory=lambda: [{}])
    on_commit: list[Callable[[], None]] = field(default_factory=list)
    finished: asyncio.Event = field(default_factory=asyncio.Event)
    error: Exception | None = None

    async def committed(self) -> None:
        await self.finished.wait()
        if self.error:
            raise CommitFailed from self.error

    def statements(self) -> list[tuple[str, list[Sequence[object]]]]:
        statements: list[tuple[str, list[Sequence[object]]]] = []
        for segment in self.segments:
            rows: dict[str, list[Sequence[object]]] = {}
            for write in segment.values():
                rows.setdefault(write.sql, []).append(write.values)
            statements += rows.items()
        return statements


class Database:
    def __init__(self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self.path = path
        self.on_failure: list[Callable[[], None]] = []
        self.failure: CommitFailed | None = None
        """Of the last commit."""
        self.damaged = False
        """SQLite has found a part of the file unreadable, which no retry will cure."""
        self._writer = writer
        self._reader = reader
        self._next: Batch | None = None
        self._latest: Batch | None = None
        self._writing: asyncio.Task[None] | None = None

    @property
    def idle(self) -> bool:
        return self._latest is None

    def stage(self, *writes: Write, on_commit: Callable[[], None] | None = None) -> Batch:
        batch = self._latest = self._next = self._next or Batch()
        for write in writes:
            if write.row is None:
                batch.segments += [{None: write}, {}]
            else:
                batch.segments[-1][write.row] = write
        if on_commit:
            batch.on_commit.append(on_commit)
        self._writing = self._writing or asyncio.create_task(self._write())
        return batch

    async def committed(self) -> None:
        """Waits until everything staged so far is on disk."""
        if self._latest:
            await self._latest.committed()

    async def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """Sees everything staged before the call."""
        await self.committed()
        return await self.read_committed(sql, values)

    async def read_committed(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            self._note_damage(error)
            raise

    def _note_damage(self, error: Exception) -> None:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        is_missing = str(error).startswith(("no such table", "no such column"))
        self.damaged |= is_missing or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

    async def _write(self) -> None:
        while batch := self._next:
            self._next = None
            try:
                await self._commit(batch)
            except Exception as error:
                log.error("A commit to %s failed: %s", self.path, error)
                with suppress(sqlite3.Error):
                    await self._writer.rollback()
                self._note_damage(error)
                self.failure = CommitFailed()
                self.failure.__cause__ = error
                self._fail(batch, error)
            else:
                self.failure = None
                for callback in batch.on_commit:
                    callback()
                batch.finished.set()
        self._latest = self._writing = None

    async def _commit(self, batch: Batch) -> None:
        # One trip to the writer's thread, for which aiosqlite has no public way: under load, each
        # trip would wait for a whole turn of the event loop.
        writer: Any = self._writer
        await writer._execute(_transact, writer._conn, batch.statements())
        batch.segments.clear()  # a queued update holds on to its batch until it is handled

    def _fail(self, batch: Batch, error: Exception) -> None:
        """The next batch was built on the state of this one, so it falls too."""
        for lost in filter(None, (batch, self._next)):
            lost.error = error
            lost.finished.set()
        self._next = None
        for callback in self.on_failure:
            callback()


def _transact(connection: sqlite3.Connection, statements: list[tuple[str, list[Sequence[object]]]]) -> None:
    # Rows are grouped by statement, so a child may come before its parent.
    connection.executescript("BEGIN IMMEDIATE; PRAGMA defer_foreign_keys = ON")
    for sql, rows in statements:
        connection.executemany(sql, rows)
    connection.commit()


def writer_lock(path: Path) -> FileLock:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        raise Refusal("cli-database-is-folder", path=str(path))
    return FileLock(f"{path.resolve()}.lock", timeout=0)


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or migrates the file, and keeps every other writer out of it."""
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(writer_lock(path))
            writer = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            version = await schema.known_version(writer, path)
            if 0 < version < max(schema.migrations()):
                # One for each schema, so that a migration which fails at every start can't fill the disk.
                await asyncio.to_thread(backups.back_up, path, backups.kept_path(path, f"schema-{version}"))
            await writer.executescript(f"PRAGMA synchronous = {SYNCHRONOUS}; PRAGMA journal_mode = WAL")
            await schema.migrate(writer, version)
            # The empty transaction finds a read-only file now, and not at the first vote.
            await writer.executescript("PRAGMA foreign_keys = ON; BEGIN; DELETE FROM memos WHERE 0; COMMIT")
            reader = await stack.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            await reader.execute("PRAGMA query_only = ON")
        except Timeout:
            raise Refusal("cli-database-busy", path=str(path)) from None
        except (OSError, sqlite3.Error) as error:
            raise Refusal("cli-database-unusable", path=str(path), cause=str(error)) from None
        database = Database(path, writer, reader)
        try:
            yield database
        finally:
            with suppress(CommitFailed):
                await database.committed()


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Read]:
    """Reads that all see the same moment. Safe beside a running bot, also from another process."""
    if not await asyncio.to_thread(path.is_file):
        raise Refusal("cli-database-missing", path=str(path))
    try:
        async with aiosqlite.connect(path, isolation_level=None) as connection:
            await connection.executescript("PRAGMA query_only = ON; BEGIN")
            if await schema.known_version(connection, path) < max(schema.migrations()):
                raise Refusal("cli-database-older", path=str(path))
            yield connection.execute_fetchall
    except sqlite3.Error as error:
        raise Refusal("cli-database-unusable", path=str(path), cause=str(error)) from None
