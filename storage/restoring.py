"""Checking a database file, and putting a backup in the database's place."""

import asyncio
import shutil
import sqlite3
from pathlib import Path

import aiosqlite
from filelock import Timeout

from game.text import Refusal, Text, shorten
from storage import backups, schema, setbacks
from storage.database import writer_lock


async def sound_version(path: Path, shown_as: Path | None = None) -> int:
    """The schema's number, if the file is whole, ours, and not from a newer release."""
    name = shown_as or path
    try:
        async with aiosqlite.connect(path) as connection:
            version = await schema.known_version(connection, name)
            await asyncio.to_thread(backups.check, path, name)
            missing = await _missing_parts(connection, version)
    except sqlite3.Error as error:
        raise Refusal("cli-database-damaged", path=str(name), cause=str(error)) from None
    if missing:
        cause = Text("cli-database-lacks", names=shorten(", ".join(missing), 200))
        raise Refusal("cli-database-damaged", path=str(name), cause=cause)
    return version


async def _missing_parts(connection: aiosqlite.Connection, version: int) -> list[str]:
    """Tables and columns that its migrations made and it lacks. SQLite's own check knows nothing of them."""
    async with aiosqlite.connect(":memory:") as model:
        for number, script in schema.migrations().items():
            if number <= version:
                await model.executescript(script)
        wanted = await _columns(model)
    found = await _columns(connection)
    tables = {table for table, _ in found}
    return sorted({f"{table}.{column}" if table in tables else table for table, column in wanted - found})


async def _columns(connection: aiosqlite.Connection) -> set[tuple[str, str]]:
    rows = await connection.execute_fetchall(
        "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
    )
    return {(table, column) for table, column in rows}


async def restore(backup: Path, database: Path) -> Path | None:
    """Gives the path at which the previous database is kept, if there was one."""
    await asyncio.to_thread(_refuse_wrong_file, backup, database)
    real = await asyncio.to_thread(database.resolve)
    try:
        with writer_lock(database), backups.scratch_beside(real) as scratch:
            # The copy is what gets checked, since it is what gets installed.
            await asyncio.to_thread(backups.copy, backup, scratch)
            if not await sound_version(scratch, shown_as=backup):
                raise Refusal("cli-database-foreign", path=str(backup))
            await asyncio.to_thread(setbacks.leave, scratch, real, backup)
            return _swap(scratch, real, backups.kept_path(database, f"before-restore-{backups.stamp()}"))
    except Timeout:
        raise Refusal("cli-restore-busy", path=str(database)) from None
    except sqlite3.Error as error:
        raise Refusal("cli-database-damaged", path=str(backup), cause=str(error)) from None
    except OSError as error:
        raise Refusal("cli-database-unusable", path=str(database), cause=str(error)) from None


def _refuse_wrong_file(backup: Path, database: Path) -> None:
    try:
        if backup.is_dir():
            example = max(backup.glob("daily-*.sqlite3"), default=backup / "copy.sqlite3")
            raise Refusal("cli-backup-is-folder", path=str(backup), example=str(example))
        if not backup.is_file():
            raise Refusal("cli-file-missing", path=str(backup))
        if backup.resolve() == database.resolve():
            raise Refusal("cli-restore-itself", path=str(backup), folder=str(backups.folder_of(database)))
        with backup.open("rb") as file:
            if file.read(1) == b"{":
                raise Refusal("cli-restore-json", path=str(backup))
    except OSError as error:
        raise Refusal("cli-backup-unreadable", path=str(backup), cause=error.strerror or "") from None


def _swap(new: Path, database: Path, kept: Path) -> Path | None:
    """The old one is moved unopened, as it may be damaged. Its log goes along, or would spoil the new one."""
    for suffix in ("", *backups.SIDE_FILES):
        if (part := Path(f"{database}{suffix}")).exists():
            shutil.move(part, f"{kept}{suffix}")
    new.replace(database)
    return kept if kept.exists() else None
