"""Where a table's records are stored, and how a table is loaded."""

from typing import Any

from game.people import Place
from game.records import Records
from game.table.state import Document, Offer, Seat, Step, Table, Throw
from storage.columns import Rows
from storage.statements import Read

TABLES = Rows(Table, "tables", "id", owner=None)
THROWS = Rows(Throw, "throws", "number", owner="table_id")
TABLE_PARTS: tuple[Rows[Any], ...] = (
    Rows(Seat, "seats", "user_id", owner="table_id"),
    Rows(Document, "documents", "ruleset", owner="table_id"),
    Rows(Step, "steps", "id", owner="table_id"),
    Rows(Offer, "offers", "id", owner="table_id"),
)
_THROWS_SEARCHED = 40


async def load_table(read: Read, table_id: int) -> Table | None:
    for table in await TABLES.select(read, "id = ?", table_id):
        for rows in TABLE_PARTS:
            records: Records[Any, Any] = getattr(table, rows.table)
            for record in await rows.select(read, "table_id = ?", table_id):
                records.add(record)
        return table
    return None


async def table_id_at(read: Read, place: Place) -> int | None:
    rows = await read("SELECT id FROM tables WHERE chat_id = ? AND topic_id = ?", place)
    return next((int(row[0]) for row in rows), None)


async def tables_of(read: Read, user_id: int) -> list[Table]:
    """The tables that a user plays at, the latest joined first. Only their own columns are loaded."""
    joined = "(SELECT taken_at FROM seats WHERE table_id = tables.id AND user_id = ?1)"
    seated = "id IN (SELECT table_id FROM seats WHERE user_id = ?1)"
    return await TABLES.select(read, seated, user_id, tail=f"ORDER BY {joined} DESC")


async def recent_rolls(read: Read, user_id: int) -> list[str]:
    """What a user has lately rolled in the open, as typed, newest first."""
    newest = f"ORDER BY at DESC, number DESC LIMIT {_THROWS_SEARCHED}"
    throws = await THROWS.select(read, "asked_by = ? AND NOT secret", user_id, tail=newest)
    return list(dict.fromkeys(throw.purpose for throw in throws))
