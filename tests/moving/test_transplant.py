import asyncio

import pytest

from bot.cli import main
from bot.exports.import_check import prepare_import
from bot.exports.importing import settle
from game.people import NOBODY, Place
from locales import Translator
from locales.capes import load_tables
from storage import transplant
from storage.clock import Clock
from storage.database import CommitFailed, open_database
from storage.quests import quests_of
from storage.statements import Write
from storage.store import Store
from storage.transplant import copy_in, discard, discard_unfinished
from tests.game.quest.test_ledger import GM
from tests.moving.stored import dump, long_game, stored, written

ROWS = 7


@pytest.fixture
def prepared(tmp_path, monkeypatch):
    monkeypatch.setattr(transplant, "ROWS_IN_COMMIT", ROWS)
    game = long_game(6)
    game.quest.chapter.deadline = 2**34
    return prepare_import(written(stored(game, tmp_path / "old"))[1], tmp_path / "scratch")


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "live") as database:
        yield database


def holds_ballots(writes):
    return any(write.sql.startswith("INSERT INTO ballots") for write in writes)


def before_each_commit(database, act):
    """`act` is given the writes, and may answer with others."""
    stage = database.stage
    database.stage = lambda *writes: stage(*(act(writes) or writes))


async def test_a_copy_comes_and_goes_in_small_commits(database, prepared):
    sizes = []
    before_each_commit(database, lambda writes: sizes.append(len(dump(database.path))))
    await copy_in(database, prepared.scratch, prepared.quest_id)
    assert dump(database.path) == dump(prepared.scratch)
    await discard_unfinished(database)
    assert dump(database.path) == []
    steps = [abs(after - before) for before, after in zip(sizes, [*sizes[1:], 0], strict=True)]
    assert len(steps) > 20 and max(steps) == ROWS


async def test_a_copy_is_out_of_sight_until_it_is_settled(database, prepared, monkeypatch, capsys):
    await copy_in(database, prepared.scratch, prepared.quest_id)
    assert await database.read("SELECT chat_id, topic_id, wake_at FROM quests") == [
        (0, prepared.quest_id, None)
    ]
    assert await quests_of(database.read, GM) == []
    monkeypatch.setenv("QUESTBOT_DATABASE", str(database.path))
    assert main(["export", "--topic", str(prepared.quest_id)]) == 2
    assert "Отлив" not in capsys.readouterr().err

    events = []
    store = Store(database, Clock(), lambda turn, journal: events.extend(turn.events) or (), load_tables)
    settle(store, quest := await store.quests.get(prepared.quest_id), Place(-5, 3), NOBODY, prepared)
    said = Translator("en").plain(events[0].words)
    assert "Chapters: 6" in said and quest.chapter.seals[quest.chapter.seal_id].commitment in said
    assert "vote again" not in said
    await discard(database, quest.id)
    assert await store.quests.at(Place(-5, 3)) is quest and quest.wake_at == 2**34
    assert [each.id for each in await quests_of(database.read, GM)] == [quest.id]


async def test_a_cancelled_copy_leaves_nothing(database, prepared):
    copying = asyncio.create_task(copy_in(database, prepared.scratch, prepared.quest_id))

    def cancel_at_the_ballots(writes):
        if holds_ballots(writes):
            copying.cancel()

    before_each_commit(database, cancel_at_the_ballots)
    with pytest.raises(asyncio.CancelledError):
        await copying
    assert dump(database.path) == []


async def test_a_copy_whose_commit_fails_leaves_nothing(database, prepared):
    failing = [Write("INSERT INTO nowhere VALUES (1)", ())]
    before_each_commit(database, lambda writes: holds_ballots(writes) and failing)
    with pytest.raises(CommitFailed):
        await copy_in(database, prepared.scratch, prepared.quest_id)
    assert dump(database.path) == []
