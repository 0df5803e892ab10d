import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from game.text import Refusal
from storage import backups, memos, schema
from storage.database import open_database
from storage.restoring import restore
from tests.conversations.chapters import TWO
from tests.process.live import until

DAY = 24 * 3600
LATEST = max(schema.migrations())


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


async def note(path, value):
    async with open_database(path) as database:
        database.stage(memos.keep("note", value))
    return path


def noted(path):
    return sql(path, "SELECT value FROM memos WHERE key = 'note'")[0][0]


@pytest.fixture
async def database(tmp_path):
    return await note(tmp_path / "quest.sqlite3", "current")


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUESTBOT_DATABASE", "quest.sqlite3")
    monkeypatch.setenv("QUESTBOT_LANGUAGE", "en")

    async def run(*arguments):
        return await asyncio.to_thread(main, list(arguments)), "".join(capsys.readouterr())

    return run


async def test_a_backup_made_while_running_restores_that_moment(stage, group, gm, fox, cli):
    await gm.publish(TWO)
    await fox.vote(1)
    assert (await cli("backup", "copy"))[0] == 0
    await fox.vote(2)
    code, said = await cli("restore", "copy")
    assert code == 2 and "Stop it" in said

    await stage.stop()
    code, said = await cli("restore", "copy")
    await stage.start()
    assert code == 0 and await group.options("votes") == {1: 1, 2: 0}

    await stage.stop()
    await cli("restore", said.split("kept as ")[1].strip().removesuffix("."))
    assert await group.options("votes") == {1: 0, 2: 1}


@pytest.mark.parametrize("target", ["quest.sqlite3", "quest.sqlite3-wal", "no/such/folder", ".", "new/"])
async def test_a_backup_to_a_bad_place_is_one_line(database, cli, target):
    code, said = await cli("backup", target)
    assert code == 2 and len(said.splitlines()) == 1 and noted(database) == "current"


async def test_a_backup_overwrites_only_a_backup(database, tmp_path, cli):
    (tmp_path / "novel.txt").write_text("Chapter 1")
    code, said = await cli("backup", "novel.txt")
    assert code == 2 and "left untouched" in said and (tmp_path / "novel.txt").read_text() == "Chapter 1"

    (tmp_path / "copy").touch()
    for value in ("first", "second"):
        await note(database, value)
        assert await cli("backup", "copy") == (0, f"The database is copied to {tmp_path / 'copy'}.\n")
        assert noted(tmp_path / "copy") == value


async def test_restoring_the_wrong_thing_points_to_the_right_one(database, cli):
    backups.back_up_daily(database, 0, keep=7)
    backups.back_up_daily(database, DAY, keep=7)
    for name, hint in (("quest.sqlite3", "database itself"), ("quest.sqlite3.backups", "daily-1970-01-02")):
        code, said = await cli("restore", name)
        assert code == 2 and hint in said


def tear(path):
    with path.open("r+b") as file:
        file.seek(3 * 4096)
        file.write(b"\xff" * 4096)


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no file"),
        (lambda path: path.write_text("junk " * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (tear, "damaged"),
        (lambda path: path.write_text('{"format": 1}'), "questbot import"),
        (lambda path: path.write_bytes(b""), "not a questbot database"),
        (foreign, "not a questbot database"),
        (lambda path: sql(path, f"PRAGMA user_version = {LATEST + 1}"), "newer version"),
    ],
)
async def test_a_bad_file_is_not_restored(database, tmp_path, cli, spoil, cause):
    backups.back_up(database, tmp_path / "copy")
    spoil(tmp_path / "copy")
    code, said = await cli("restore", "copy")
    assert code == 2 and cause in said and noted(database) == "current"
    assert not list(tmp_path.glob("*.part*"))


async def test_the_log_of_a_crashed_bot_stays_with_the_old_database(database, tmp_path):
    backups.back_up(database, tmp_path / "copy")
    async with open_database(database) as live:
        await live.stage(memos.keep("note", "only in the log")).committed()
        for suffix in ("", "-wal", "-shm"):
            shutil.copy(f"{database}{suffix}", tmp_path / f"crashed{suffix}")
    kept = await restore(tmp_path / "copy", tmp_path / "crashed")
    assert (noted(tmp_path / "crashed"), noted(kept)) == ("current", "only in the log")


async def test_a_backup_restores_on_a_new_server(database, tmp_path):
    assert await restore(database, tmp_path / "new" / "db") is None
    assert noted(tmp_path / "new" / "db") == "current"


async def test_daily_backups_rotate_and_spare_the_others(database):
    backups.back_up(database, other := backups.kept_path(database, "schema-1"))
    for half_days in range(10):
        backups.back_up_daily(database, half_days * DAY / 2, keep=2)
    assert [each.stem for each in backups.daily_backups(database)] == ["daily-1970-01-04", "daily-1970-01-05"]
    assert other.exists()


async def test_damage_does_not_rotate_the_good_backups_away(database):
    backups.back_up_daily(database, 0, keep=1)
    tear(database)
    with pytest.raises(Refusal, match="damaged"):
        backups.back_up_daily(database, DAY, keep=1)
    assert [each.stem for each in backups.folder_of(database).iterdir()] == ["daily-1970-01-01"]


async def test_the_running_bot_makes_the_daily_backup(stage, group):
    await stage.restart(backups=7)
    [made] = await until(lambda: backups.daily_backups(stage.database))
    assert sql(made, "SELECT title FROM quests") == [("Отлив",)]


def add_migration(monkeypatch, script):
    monkeypatch.setattr(schema, "migrations", (schema.migrations() | {LATEST + 1: script}).copy)


async def test_a_backup_is_made_before_a_migration(database, monkeypatch):
    assert not backups.folder_of(database).exists()
    add_migration(monkeypatch, "UPDATE memos SET value = 'migrated';")
    async with open_database(database):
        [before] = backups.folder_of(database).iterdir()
    assert (noted(before), noted(database)) == ("current", "migrated")
    assert sql(before, "PRAGMA user_version") == [(LATEST,)]


async def test_a_migration_that_fails_changes_nothing(database, monkeypatch):
    add_migration(monkeypatch, "DELETE FROM memos; DROP TABLE nothing_of_the_kind;")
    with pytest.raises(Refusal, match="cli-database-unusable"):
        await note(database, "later")
    assert noted(database) == "current" and sql(database, "PRAGMA user_version") == [(LATEST,)]


@pytest.mark.parametrize("spoil", [foreign, lambda path: sql(path, f"PRAGMA user_version = {LATEST + 1}")])
async def test_a_newer_or_foreign_database_is_refused_untouched(database, spoil):
    spoil(database)
    before = database.read_bytes()
    with pytest.raises(Refusal, match=r"newer|foreign"):
        await note(database, "later")
    assert database.read_bytes() == before
