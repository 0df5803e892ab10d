"""A quest that was played by the rules alone, in a database file."""

import json
import sqlite3
from contextlib import closing

from bot.exports.writing import write_export
from storage.rows import ROWS
from storage.scratch import scratch_database
from storage.transplant import all_records
from tests.moving.quests import Game

A_CHAPTER = [("toggle", 2, 1, 1), ("toggle", 2, 2, 1), ("resolve", 2, 1, 1), ("publish", 2, 1, 1)]


def long_game(chapters):
    return Game(A_CHAPTER * (chapters - 1))


def stored(game, path):
    with scratch_database(path) as database:
        database.add(ROWS[type(record)].write(game.quest.id, record) for record in all_records(game.whole))
    return path


def written(database, name="json", quest_id=1, **options):
    """What `write_export` says, and the file."""
    target = database.with_name(f"export.{name}")
    return write_export(database, quest_id, name, target, **options), target


def document_in(path):
    return json.loads(path.read_bytes())


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [line for line in connection.iterdump() if line.startswith("INSERT")]
