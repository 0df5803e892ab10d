"""Updates that Telegram has handed over: stored before they are confirmed, and marked once handled."""

import json
from collections.abc import Sequence
from typing import Any

from storage.database import Database, Write

KEEP_MARKS = 2 * 24 * 3600  # Telegram gives up on an update after a day
_SET = "INSERT OR REPLACE INTO inbox VALUES (?, ?, ?, ?)"


def received(key: str, position: int, now: float, update: dict[str, Any]) -> Write:
    return Write(_SET, (key, position, int(now), json.dumps(update)), ("inbox", key))


def handled(key: str, now: float) -> Write:
    return Write(_SET, (key, 0, int(now), None), ("inbox", key))


def prune(now: float) -> Write:
    return Write("DELETE FROM inbox WHERE payload IS NULL AND at < ?", (now - KEEP_MARKS,))


async def known(database: Database, keys: Sequence[str]) -> set[str]:
    sql = "SELECT key FROM inbox WHERE key IN (SELECT value FROM json_each(?))"
    return {key for (key,) in await database.read_committed(sql, (json.dumps(keys),))}


async def highest_id(database: Database) -> int:
    sql = "SELECT max(CAST(key AS INTEGER)) FROM inbox WHERE key NOT LIKE '%:%'"
    [(highest,)] = await database.read(sql)
    return int(highest or 0)


async def unhandled(database: Database) -> list[tuple[str, int, dict[str, Any]]]:
    rows = await database.read(
        "SELECT key, position, payload FROM inbox WHERE payload IS NOT NULL ORDER BY position"
    )
    return [(key, position, json.loads(payload)) for key, position, payload in rows]
