"""Where a table's records are stored, and how a table is loaded."""

from game.people import Place
from game.table.state import Table, Throw
from storage.database import Read
from storage.rows import Rows

TABLES = Rows(Table, "tables", "id", owner=None)
THROWS = Rows(Throw, "throws", "number", owner="table_id")


async def load_table(read: Read, table_id: int) -> Table | None:
    return next(iter(await TABLES.select(read, "id = ?", table_id)), None)


async def table_id_at(read: Read, place: Place) -> int | None:
    rows = await read("SELECT id FROM tables WHERE chat_id = ? AND topic_id = ?", place)
    return next((int(row[0]) for row in rows), None)
