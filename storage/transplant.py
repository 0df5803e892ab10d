"""Moving a whole quest into the live database, in commits so small that no vote waits for them.

Until it is settled in a chat, the copy stands at a placeholder place, where nothing lists or wakes it.
"""

import asyncio
import sqlite3
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from game.people import Place
from game.quest.state.chapter import Chapter, Story
from game.quest.state.quest import Quest
from game.records import Record
from storage.database import CommitFailed, Database
from storage.quests import (
    CHAPTER_PARTS,
    CHAPTERS,
    HISTORY_PARTS,
    NO_CHAT,
    QUEST_PARTS,
    QUESTS,
    STORIES,
    WITH_LONG_ROWS,
    WholeQuest,
)
from storage.scratch import scratch_database
from storage.statements import Write

ROWS_IN_COMMIT = 400
CHARACTERS_IN_COMMIT = 150_000
LONG_ROWS_IN_COMMIT = 10

_PARENTS_FIRST = (QUESTS, *QUEST_PARTS, CHAPTERS, STORIES, *CHAPTER_PARTS, *HISTORY_PARTS)


def placeholder(quest_id: int) -> Place:
    return Place(NO_CHAT, quest_id)


def own_records(quest: Quest) -> Iterator[Record]:
    yield quest
    for part in QUEST_PARTS.values():
        yield from part(quest).values()


def chapter_records(chapter: Chapter, story: Story) -> Iterator[Record]:
    yield chapter
    yield story
    for part in CHAPTER_PARTS.values():
        yield from part(chapter).values()


def all_records(whole: WholeQuest) -> Iterator[Record]:
    """Parents come before their children."""
    quest = whole.quest
    yield from own_records(quest)
    for chapter in quest.chapters.values():
        yield from chapter_records(chapter, quest.stories[chapter.id])
    for history in HISTORY_PARTS.values():
        yield from history(whole)


def rehearse(writes: Sequence[Write]) -> None:
    """Refuses what the schema would."""
    with scratch_database(None) as scratch:
        scratch.add(writes)


async def copy_in(database: Database, scratch: Path, quest_id: int) -> None:
    """If it fails or is cancelled, it takes back what it has copied."""
    loop, commits = asyncio.get_running_loop(), _commits(scratch, quest_id)
    # One thread, so that the scratch file is closed by the thread that opened it, and after its last read.
    reader = ThreadPoolExecutor(1)
    try:
        while writes := await loop.run_in_executor(reader, next, commits, None):
            await database.stage(*writes).committed()
    except (Exception, asyncio.CancelledError):
        # What a failing disk leaves is for `discard_unfinished`.
        with suppress(CommitFailed):
            await discard(database, quest_id)
        raise
    finally:
        closed = loop.run_in_executor(reader, commits.close)
        reader.shutdown(wait=False)
        await closed


async def discard(database: Database, quest_id: int) -> None:
    """A quest that has been settled is left alone."""
    if quest_id not in await _unfinished(database):
        return
    # Children go first, or one cascade would delete them all in a single commit.
    for rows in reversed(_PARENTS_FIRST):
        own, key = f"{rows.table} WHERE {rows.owner or 'id'} = ?1", ", ".join(rows.key)
        limit = LONG_ROWS_IN_COMMIT if rows.table in WITH_LONG_ROWS else ROWS_IN_COMMIT
        delete = f"DELETE FROM {own} AND ({key}) IN (SELECT {key} FROM {own} LIMIT {limit})"
        while await database.read_committed(f"SELECT 1 FROM {own} LIMIT 1", (quest_id,)):
            await database.stage(Write(delete, (quest_id,))).committed()


async def discard_unfinished(database: Database) -> None:
    """Call it while no import is under way."""
    for quest_id in await _unfinished(database):
        await discard(database, quest_id)


async def _unfinished(database: Database) -> list[int]:
    return [row[0] for row in await database.read("SELECT id FROM quests WHERE chat_id = ?", (NO_CHAT,))]


def _commits(scratch: Path, quest_id: int) -> Generator[list[Write], None, None]:
    writes: list[Write] = []
    characters = 0
    with closing(sqlite3.connect(f"{scratch.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        for write in _inserts(connection, quest_id):
            writes.append(write)
            characters += sum(len(value) for value in write.values if isinstance(value, str))
            if len(writes) >= ROWS_IN_COMMIT or characters >= CHARACTERS_IN_COMMIT:
                yield writes
                writes, characters = [], 0
    yield writes


def _inserts(scratch: sqlite3.Connection, quest_id: int) -> Iterator[Write]:
    for rows in _PARENTS_FIRST:
        found = scratch.execute(f"SELECT * FROM {rows.table} WHERE {rows.owner or 'id'} = ?", (quest_id,))
        columns = [column[0] for column in found.description]
        sql = f"INSERT INTO {rows.table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        for number, values in enumerate(found):
            # Writes that name their rows are grouped into one statement.
            yield Write(sql, values, ("copied", quest_id, rows.table, number))
