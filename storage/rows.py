"""Every kind of record that is stored, and its table."""

from typing import Any

from game.records import Record
from storage import quests, tables
from storage.columns import Rows

_ALL: tuple[Rows[Any], ...] = (
    quests.QUESTS,
    quests.CHAPTERS,
    quests.STORIES,
    *quests.QUEST_PARTS,
    *quests.CHAPTER_PARTS,
    *quests.HISTORY_PARTS,
    tables.TABLES,
    tables.THROWS,
    *tables.TABLE_PARTS,
)
ROWS: dict[type[Record], Rows[Any]] = {rows.record: rows for rows in _ALL}
