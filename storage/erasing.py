"""Deleting a quest, and erasing a name from its history."""

from collections.abc import Iterable

from storage.statements import Read, Write

_OWN_KEY = "(key || ':') LIKE '%:' || ? || ':%'"


def delete_quest(quest_id: int) -> list[Write]:
    """Its records follow by cascade. Panels and memos name it in their keys, or in what a reply means."""
    statements = (
        "DELETE FROM quests WHERE id = ?",
        "UPDATE people SET quest_id = NULL WHERE quest_id = ?",
        f"DELETE FROM panels WHERE {_OWN_KEY}",
        f"DELETE FROM memos WHERE {_OWN_KEY}",
        "DELETE FROM memos WHERE key LIKE 'reply:%' AND value GLOB '?:' || ? || '[.:]*'",
    )
    return [Write(sql, (quest_id,)) for sql in statements]


async def pinned_messages(read: Read, chat_id: int, quest_id: int) -> list[int]:
    sql = f"SELECT message_id FROM panels WHERE chat_id = ? AND pinned AND {_OWN_KEY}"
    return [row[0] for row in await read(sql, (chat_id, quest_id))]


async def every_quest_of(read: Read, user_id: int) -> list[int]:
    """Also those whose group they have left."""
    return [row[0] for row in await read("SELECT quest_id FROM players WHERE user_id = ?", (user_id,))]


async def every_table_of(read: Read, user_id: int) -> list[int]:
    """Also those where they have lost their seat, but once rolled."""
    sql = (
        "SELECT table_id FROM seats WHERE user_id = ?1 UNION SELECT table_id FROM throws WHERE asked_by = ?1"
    )
    return [row[0] for row in await read(sql, (user_id,))]


def rename_in_log(quest_id: int, names: Iterable[str], alias: str) -> list[Write]:
    """An entry about a player starts with their name; one about `Fox Junior` is not about `Fox`."""
    sql = (
        "UPDATE gm_log SET details = ?3 || substr(details, length(?2) + 1) "
        "WHERE quest_id = ?1 AND instr(details || ' ', ?2 || ' ') = 1 AND NOT EXISTS ("
        "SELECT 1 FROM players WHERE quest_id = ?1 AND length(name) > length(?2) "
        "AND instr(details || ' ', name || ' ') = 1)"
    )
    return [Write(sql, (quest_id, name, alias)) for name in sorted(names, key=len, reverse=True)]
