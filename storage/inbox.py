"""Updates that Telegram has handed over: stored before they are confirmed, and marked once handled."""

import json
from collections.abc import Sequence
from typing import Any

from storage import memos
from storage.database import Database
from storage.statements import Write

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


async def unhandled(database: Database) -> list[tuple[str, int, str]]:
    """The key, the position and the JSON of each."""
    sql = "SELECT key, position, payload FROM inbox WHERE payload IS NOT NULL ORDER BY position"
    return await database.read(sql)


async def belong_to(database: Database, bot_id: int) -> None:
    """Each bot has its own update ids, so another token's marks are put away until it comes back."""
    earlier = await memos.recall(database, "bot")
    if earlier == str(bot_id):
        return
    if earlier:
        put_away = "UPDATE OR REPLACE inbox SET key = ? || key WHERE key NOT GLOB 'bot*'"
        take_out = "UPDATE OR REPLACE inbox SET key = substr(key, length(?1) + 1) WHERE key GLOB ?1 || '*'"
        database.stage(Write(put_away, (f"bot{earlier}:",)), Write(take_out, (f"bot{bot_id}:",)))
    await database.stage(memos.keep("bot", str(bot_id))).committed()
