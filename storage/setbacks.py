"""What `restore` leaves for the next start: a memo for each running quest and each table."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from game.counters import Counters
from storage import memos
from storage.database import Database

_PREFIX = "restored:"
_PENDING = f"SELECT value FROM memos WHERE key GLOB '{_PREFIX}*'"
_IN_PLAY = "SELECT 'quest', id FROM quests WHERE ended_at IS NULL UNION ALL SELECT 'table', id FROM tables"
_COUNTERS = (
    "SELECT 'quest', id, last_id, roll_count FROM quests "
    "UNION ALL SELECT 'table', id, last_id, throw_count FROM tables"
)


@dataclass(frozen=True)
class Setback:
    kind: Literal["quest", "table"]
    id: int
    backup_at: int
    lost: Counters | None
    """How far the replaced database had got, if it could be read."""

    @property
    def key(self) -> str:
        return f"{_PREFIX}{self.kind}:{self.id}"


_SETBACK = TypeAdapter(Setback)
_LOST = TypeAdapter(Counters)


def leave(copy: Path, replaced: Path, backup: Path) -> None:
    """Marks the backup's copy before it is installed, so that no start can find it unmarked."""
    lost = _lost_counters(replaced)
    with closing(sqlite3.connect(copy)) as connection, connection:
        backup_at = _take_heartbeat(connection) or int(backup.stat().st_mtime)
        for kind, root_id in connection.execute(_IN_PLAY).fetchall():
            setback = Setback(kind, root_id, backup_at, lost.get((kind, root_id)))
            memo = memos.keep(setback.key, _SETBACK.dump_json(setback).decode())
            connection.execute(memo.sql, memo.values)
        # Any message may have been edited since, so no edit can be skipped as changing nothing.
        connection.execute("UPDATE panels SET digest = ''")


async def pending(database: Database) -> list[Setback]:
    return [_SETBACK.validate_json(value) for (value,) in await database.read(_PENDING)]


def _take_heartbeat(connection: sqlite3.Connection) -> int | None:
    """When the bot last ran on it. Were it left, the time since would be announced as an outage too."""
    rows = connection.execute("SELECT value FROM memos WHERE key = 'heartbeat'").fetchall()
    connection.execute("DELETE FROM memos WHERE key = 'heartbeat'")
    return int(rows[0][0]) if rows else None


def _lost_counters(replaced: Path) -> dict[tuple[str, int], Counters | None]:
    """Empty if the file is missing or damaged. Neither it nor its log is written to."""
    mode = "mode=ro" if Path(f"{replaced}-wal").exists() else "immutable=1&mode=ro"
    lost: dict[tuple[str, int], Counters | None] = {}
    try:
        with closing(sqlite3.connect(f"{replaced.as_uri()}?{mode}", uri=True)) as connection:
            for kind, root_id, last_id, last_roll in connection.execute(_COUNTERS):
                lost[kind, root_id] = _LOST.validate_python({"last_id": last_id, "last_roll": last_roll})
            # If it is itself a backup that the bot never started on, its own counters are behind the chat.
            for (value,) in connection.execute(_PENDING):
                earlier = _SETBACK.validate_json(value)
                lost[earlier.kind, earlier.id] = earlier.lost
    except (sqlite3.Error, ValueError):
        return {}
    return lost
