"""Small things kept for a later update, by key."""

from storage.database import Database
from storage.statements import Write


def keep(key: str, value: str, expires_at: float | None = None) -> Write:
    return Write("INSERT OR REPLACE INTO memos VALUES (?, ?, ?)", (key, value, expires_at), ("memos", key))


def drop(key: str) -> Write:
    return Write("DELETE FROM memos WHERE key = ?", (key,), ("memos", key))


def prune(now: float) -> Write:
    return Write("DELETE FROM memos WHERE expires_at < ?", (now,))


async def recall(database: Database, key: str) -> str | None:
    rows = await database.read("SELECT value FROM memos WHERE key = ?", (key,))
    return str(rows[0][0]) if rows else None


def reply_key(chat_id: int, message_id: int) -> str:
    return f"reply:{chat_id}:{message_id}"
