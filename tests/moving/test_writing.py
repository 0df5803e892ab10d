import json
import pickle
import re
import shutil
import sqlite3
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.cli import main
from bot.exports import json_writer
from bot.exports.formats import FORMATS
from bot.exports.writing import write_export
from game.text import Refusal
from storage import schema, streams
from tests.moving.stored import document_in, long_game, stored, written
from tests.moving.test_json import secretive
from tests.releases import FOLDER


@pytest.fixture
def statements(monkeypatch):
    """Every SQL statement that is run, with its values filled in."""
    run, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(run.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    return run


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return [(name, archive.read(name)) for name in archive.namelist()]


@pytest.mark.parametrize("name", FORMATS)
def test_a_streamed_file_is_that_of_the_whole_quest(name, tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "CHAPTERS_AT_ONCE", 1)
    monkeypatch.setattr(streams, "ROWS_AT_ONCE", 2)
    game = secretive()
    exported, file = written(stored(game, tmp_path / "db"), name)
    content = unzipped if name == "epub" else bytes
    assert content(file.read_bytes()) == content(FORMATS[name].build(game.whole))
    assert (exported.size, exported.withheld, exported.secret_ballots) == (file.stat().st_size, False, False)
    assert pickle.loads(pickle.dumps(exported)) == exported


def test_a_small_json_is_indented_and_a_big_one_is_not(tmp_path, monkeypatch):
    database = stored(secretive(), tmp_path / "db")
    small = written(database)[1].read_text(encoding="utf-8")
    assert small == json.dumps(json.loads(small), ensure_ascii=False, indent=1) + "\n"
    monkeypatch.setattr(json_writer, "INDENTED_UP_TO", 1000)
    big = written(database)[1].read_text(encoding="utf-8")
    assert big == json.dumps(json.loads(small), ensure_ascii=False, separators=(",", ":")) + "\n"


@pytest.mark.parametrize(
    ("name", "unread"),
    [
        ("balances", "chapters|stories|options|ballots|ledger"),
        ("player", "ledger"),
        ("epub", "ledger|gm_log"),
    ],
)
def test_a_format_reads_only_what_it_needs(name, unread, tmp_path, statements):
    written(stored(secretive(), tmp_path / "db"), name)
    assert any("FROM players" in sql for sql in statements)
    assert [sql for sql in statements if re.search(f"FROM ({unread})", sql)] == []


@pytest.mark.parametrize("name", ["json", "player", "epub", "fb2", "md", "ledger"])
def test_chapters_are_read_a_few_at_a_time(name, tmp_path, statements):
    game = long_game(30)
    written(stored(game, tmp_path / "db"), name)
    spans = re.findall(r"FROM stories .* BETWEEN (\d+) AND (\d+)", "\n".join(statements))
    sizes = [sum(int(first) <= each <= int(last) for each in game.quest.chapters) for first, last in spans]
    assert max(sizes) <= streams.CHAPTERS_AT_ONCE
    assert sum(sizes) == 1 if name == "ledger" else sum(sizes) >= 30
    assert all("LIMIT" in sql for sql in statements if "FROM ledger" in sql)


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_past_the_limit_is_refused_and_removed(name, tmp_path):
    database = stored(secretive(), tmp_path / "db")
    size = written(database, name)[0].size
    assert written(database, name, limit=size)[0].size == size
    for limit in (size - 1, size // 2):
        with pytest.raises(Refusal, match="export-too-big"):
            written(database, name, limit=limit)
        assert list(tmp_path.iterdir()) == [database]


def test_a_missing_quest_or_folder_is_refused(tmp_path):
    database = stored(secretive(), tmp_path / "db")
    with pytest.raises(Refusal, match="chat-quest-gone"):
        written(database, quest_id=2)
    with pytest.raises(Refusal, match="cli-cannot-write"):
        write_export(database, 1, "md", tmp_path / "nowhere" / "quest.md")


def test_the_host_exports_from_an_older_database_and_leaves_it_as_it_was(tmp_path, monkeypatch, capsys):
    fixture = min((FOLDER / "schemas").glob("schema-*.sqlite3"))
    database, expected = tmp_path / "db", document_in(fixture.with_suffix(".json"))
    shutil.copy(fixture, database)
    known = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: known | {max(known) + 1: "CREATE TABLE later (id);"})
    monkeypatch.setenv("QUESTBOT_DATABASE", str(database))
    assert main(["export", "--chat", str(expected["place"][0])]) == 0
    assert json.loads(capsys.readouterr().out)["ledger"] == expected["quest"]["ledger"]
    assert database.read_bytes() == fixture.read_bytes() and list(tmp_path.iterdir()) == [database]
