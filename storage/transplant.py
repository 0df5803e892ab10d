"""Storing a whole quest at once, after a trial on a scratch database."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing

from game.records import Record
from game.text import Refusal
from storage import schema
from storage.database import Write
from storage.quests import CHAPTER_PARTS, HISTORY_PARTS, QUEST_PARTS, WholeQuest


def all_records(whole: WholeQuest) -> Iterator[Record]:
    """Parents come before their children."""
    quest = whole.quest
    yield quest
    for part in QUEST_PARTS.values():
        yield from part(quest).values()
    yield from quest.chapters.values()
    yield from quest.stories.values()
    for chapter in quest.chapters.values():
        for chapter_part in CHAPTER_PARTS.values():
            yield from chapter_part(chapter).values()
    for history in HISTORY_PARTS.values():
        yield from history(whole)


def rehearse(writes: Sequence[Write]) -> None:
    """A commit that fails takes everyone's changes with it, so the schema has its say beforehand."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as scratch:
        scratch.executescript("\n".join(schema.migrations().values()))
        scratch.executescript("PRAGMA foreign_keys = ON; BEGIN; PRAGMA defer_foreign_keys = ON")
        try:
            for write in writes:
                scratch.execute(write.sql, write.values)
            scratch.execute("COMMIT")
        except (sqlite3.Error, OverflowError) as error:
            raise Refusal("import-invalid", where="SQL", cause=str(error)) from None
