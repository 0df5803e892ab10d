"""Plays each request of the Mini App once, however often it arrives."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakValueDictionary

from storage.clock import Clock
from storage.database import Database
from storage.statements import Write

KEPT_SECONDS = 2 * 24 * 3600
_PRUNE_EVERY = 3600


class Answer(NamedTuple):
    message: str
    refusal: str | None = None
    """The key of its text, if the rules said no."""


class Requests:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._locks: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()
        self._pruned_at = 0

    async def once(self, user_id: int, request_id: str, act: Callable[[], Answer]) -> Answer:
        """The answer of `act`, stored with whatever it stages; for a repeat, the answer it gave before.

        A refusal is kept too, or a late copy could do what the person was told had not been done.
        """
        key = user_id, request_id
        async with self._locks.setdefault(key, asyncio.Lock()):
            rows = await self._database.read(
                "SELECT answer, refusal FROM requests WHERE user_id = ? AND id = ?", key
            )
            if rows:
                return Answer(*rows[0])
            answer, now = act(), int(self._clock.now())
            mark = Write(
                "INSERT INTO requests VALUES (?, ?, ?, ?, ?)", (*key, *answer, now), ("requests", key)
            )
            batch = self._database.stage(mark)
            if now >= self._pruned_at + _PRUNE_EVERY:
                self._pruned_at = now
                self._database.stage(Write("DELETE FROM requests WHERE at < ?", (now - KEPT_SECONDS,)))
        await batch.committed()
        return answer
