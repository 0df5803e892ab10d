"""Finds the update that is to blame for a crash or a failed commit, and no other.

What was left unhandled is played one update at a time, with a note on the disk before each.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from storage import memos
from storage.store import Store

MAX_CRASHES = 3
_NOTE = "crashes:"
_NOTES_KEPT = 2 * 24 * 3600


class Suspects:
    def __init__(self, store: Store) -> None:
        self.keys: set[str] = set()
        self._store = store
        self._crashes: dict[str, int] = {}
        self._unstorable: set[str] = set()
        self._alone = asyncio.Lock()
        self._playing: str | None = None

    async def load(self) -> None:
        rows = await self._store.database.read(
            "SELECT key, value FROM memos WHERE key GLOB ?", (f"{_NOTE}*",)
        )
        self._crashes = {key.removeprefix(_NOTE): int(count) for key, count in rows}

    def charge_against(self, key: str) -> str | None:
        if self._crashes.get(key, 0) >= MAX_CRASHES:
            return f"the bot crashed {MAX_CRASHES} times while handling it"
        return "the database rejects what it writes" if key in self._unstorable else None

    def commit_failed(self) -> None:
        """A full disk is nobody's fault."""
        failure = self._store.database.failure
        if self._playing and failure and failure.rejected:
            self._unstorable.add(self._playing)

    @asynccontextmanager
    async def alone(self, key: str, is_stake: bool) -> AsyncIterator[None]:
        """A vote is never blamed for a crash: it can't cause one, and must not be lost to bad luck."""
        database, note, crashes = self._store.database, _NOTE + key, self._crashes.get(key, 0)
        is_watched = key in self.keys and not is_stake
        async with self._alone:
            if is_watched:
                await database.stage(
                    memos.keep(note, str(crashes + 1), self._store.now + _NOTES_KEPT)
                ).committed()
            self._playing = key
            try:
                yield
            finally:
                self._playing = None
                if is_watched:
                    database.stage(memos.drop(note))
        self.keys.discard(key)
