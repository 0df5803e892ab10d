"""Copies of the database, made through SQLite's backup API, which is safe beside a writer."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from game.text import Refusal
from storage.rows import ROWS
from storage.schema import APPLICATION_ID

SIDE_FILES = ("-wal", "-shm", "-journal")


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def kept_path(database: Path, label: str) -> Path:
    folder_of(database).mkdir(exist_ok=True)
    return folder_of(database) / f"{label}.sqlite3"


def stamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}"


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """On the target's disk, so that it can take the target's place in one step."""
    handle, name = tempfile.mkstemp(".part", f"{target.name}.", target.parent)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for suffix in ("", *SIDE_FILES):
            Path(name + suffix).unlink(missing_ok=True)


def copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copied:
        original.backup(copied)
        copied.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it


def is_ours(path: Path) -> bool:
    """By the header alone, so that a damaged copy counts too."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(b"SQLite format 3") and int.from_bytes(header[68:]) == APPLICATION_ID


def check(path: Path, shown_as: Path) -> None:
    """Refuses a damaged database."""
    with closing(sqlite3.connect(path)) as connection:
        try:
            [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
            cause = _damaged_json(connection) if verdict == "ok" else verdict
        except sqlite3.DatabaseError as error:
            cause = str(error)
    if cause:
        raise Refusal("cli-database-damaged", path=str(shown_as), cause=cause)


def _damaged_json(connection: sqlite3.Connection) -> str | None:
    """The first such column. To SQLite's own check it is just text."""
    for rows in ROWS.values():
        present = {
            name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", [rows.table])
        }
        for column in present.intersection(rows.json_columns):
            damaged = f"SELECT 1 FROM {rows.table} WHERE {column} IS NOT NULL AND NOT json_valid({column})"
            if connection.execute(damaged).fetchone():
                return f"{rows.table}.{column}"
    return None


def back_up(database: Path, target: Path) -> None:
    """The target is either whole or as it was: damage must not push out the good copies."""
    own_files = {Path(f"{database.resolve()}{suffix}") for suffix in ("", ".lock", *SIDE_FILES)}
    if target.resolve() in own_files:
        raise Refusal("cli-backup-onto-itself", path=str(target))
    try:
        if target.exists() and not (target.is_file() and (not target.stat().st_size or is_ours(target))):
            raise Refusal("cli-backup-onto-other", path=str(target))
        with scratch_beside(target) as scratch:
            copy(database, scratch)
            check(scratch, database)
            scratch.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise Refusal("cli-backup-failed", path=str(target), cause=cause) from None


def daily_backups(database: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder_of(database).glob("daily-????-??-??.sqlite3"))


def back_up_daily(database: Path, now: float, keep: int) -> None:
    target = kept_path(database, f"daily-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}")
    if not target.exists():
        back_up(database, target)
        for old in daily_backups(database)[:-keep]:
            old.unlink()
