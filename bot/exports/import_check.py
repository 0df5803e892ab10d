"""Checking a JSON export, and storing its quest in a scratch database.

A worker process runs this, so it must not import aiogram.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from bot.exports.json_reader import invalid
from bot.exports.parsing import open_export, parsed_stream
from bot.exports.soundness import sound_records
from game.quest.audit import Audit, as_seen
from game.quest.state.chapter import Chapter, Seal
from game.records import Record
from game.text import Refusal
from storage.entropy import new_root_id, new_secret
from storage.rows import ROWS
from storage.scratch import scratch_database
from storage.streams import QuestStream
from storage.transplant import placeholder


@dataclass(frozen=True)
class Prepared:
    quest_id: int
    title: str
    chapters: int
    size: int
    """The bytes that it will take in the database."""
    scratch: Path
    vote_withheld: bool
    """The file came without the open vote's ballots and pledges."""


def prepare_import(source: Path, scratch: Path) -> Prepared:
    """`scratch` is a new or empty file, which a refusal removes. Its folder holds a spool meanwhile."""
    try:
        file = source.open("rb")
    except OSError as error:
        raise Refusal("cli-file-unreadable", path=str(source), cause=error.strerror or "") from None
    with file:
        return prepare_from(file, scratch)


def prepare_from(file: IO[bytes], scratch: Path) -> Prepared:
    try:
        try:
            return _prepare(file, scratch)
        except BaseException:
            scratch.unlink(missing_ok=True)
            raise
    except OSError as error:
        raise Refusal("cli-cannot-write", path=str(scratch), cause=error.strerror or "") from None


def _prepare(file: IO[bytes], scratch: Path) -> Prepared:
    quest_id = new_root_id()
    with open_export(file, folder=scratch.parent) as document:
        stream = parsed_stream(document, quest_id, placeholder(quest_id))
        with scratch_database(scratch) as database:
            database.add(ROWS[type(record)].write(quest_id, record) for record in _accepted(stream))
            chapters = len(document.get("chapters", ()))
            return Prepared(quest_id, stream.quest.title, chapters, database.size, scratch, stream.withheld)


def _accepted(stream: QuestStream) -> Iterator[Record]:
    audit = Audit()
    for record in sound_records(stream):
        if isinstance(record, Chapter):
            for mismatch in audit.mismatches(as_seen(record)):
                raise invalid("rolls", mismatch)
        elif isinstance(record, Seal) and not record.revealed:
            # No export holds an unrevealed secret.
            record.secret = new_secret()
        yield record
