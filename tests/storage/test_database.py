import pytest

from storage import memos
from storage.database import open_database

FULL = 2


@pytest.mark.no_shortcuts
async def test_a_commit_waits_for_the_disk(tmp_path):
    async with open_database(tmp_path / "quest.sqlite3") as database:
        assert await database._writer.execute_fetchall("PRAGMA synchronous") == [(FULL,)]


async def test_a_committed_batch_lets_go_of_its_writes(tmp_path):
    async with open_database(tmp_path / "quest.sqlite3") as database:
        batch = database.stage(memos.keep("note", "kept"))
        await batch.committed()
        assert await memos.recall(database, "note") == "kept"
        assert batch.statements() == []
