"""Writing an export to a file. A worker process runs this, so it must not import aiogram."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BufferedWriter, FileIO
from pathlib import Path
from typing import Any

from bot.exports.formats import FORMATS
from bot.exports.secrecy import SecretWatch, is_open_in_secret, without_vote
from bot.files.text import MEGABYTE
from game.quest.state.chapter import Chapter
from game.quest.state.quest import Quest
from game.text import Refusal
from storage.blocking import blocking_snapshot
from storage.statements import Read
from storage.streams import stored_chapters, stored_stream


@dataclass(frozen=True)
class Exported:
    size: int
    withheld: bool
    """The ballots and pledges of an open hidden or secret vote were left out of a GM's file."""
    secret_ballots: bool
    """It is a GM's file with ballots that were cast in secret, or with pledges of such a chapter."""


def write_export(
    database: Path,
    quest_id: int,
    name: str,
    target: Path,
    limit: int | None = None,
    *,
    complete: bool = False,
) -> Exported:
    """`name` is a key of `FORMATS`, and `limit` is in bytes. A `complete` export withholds nothing."""
    chosen = FORMATS[name]
    with blocking_snapshot(database) as read:
        if (stream := stored_stream(read, quest_id)) is None:
            raise Refusal("chat-quest-gone")
        secret_vote = _secret_vote(read, stream.quest) if chosen.gm_only and not complete else None
        watch = SecretWatch(without_vote(stream, secret_vote) if secret_vote else stream)
        with _written(target, limit) as out:
            chosen.write(watch.stream, out)
            size = out.tell()
    return Exported(size, watch.stream.withheld, chosen.gm_only and watch.seen)


def _secret_vote(read: Read, quest: Quest) -> Chapter | None:
    latest = stored_chapters(read, quest, quest.chapter_id or 0, quest.chapter_id or 0)
    return next((chapter for chapter, _ in latest if is_open_in_secret(quest, chapter)), None)


class _LimitedFile(BufferedWriter):
    def __init__(self, path: Path, limit: int | None) -> None:
        super().__init__(FileIO(path, "w"))
        self._limit = limit

    def write(self, data: Any, /) -> int:
        if self._limit is not None and self.tell() + len(data) > self._limit:
            raise Refusal("export-too-big", limit=self._limit // MEGABYTE)
        return super().write(data)


@contextmanager
def _written(target: Path, limit: int | None) -> Iterator[BufferedWriter]:
    """Afterwards the file is whole and on the disk, or it is gone."""
    try:
        file = _LimitedFile(target, limit)
        try:
            with file:
                yield file
                file.flush()
                os.fsync(file.fileno())
        except BaseException:
            target.unlink(missing_ok=True)
            raise
    except OSError as error:
        raise Refusal("cli-cannot-write", path=str(target), cause=error.strerror or "") from None
