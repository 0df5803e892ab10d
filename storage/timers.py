"""Timers. Each quest and table stores when it next has something to do, so none is lost in a restart."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from game.people import NOBODY
from game.quest.rules import deadlines
from storage.store import Store

log = logging.getLogger(__name__)

TICK = 1
TIDY_EVERY = 300
RETRY_AFTER = 60


class Timers:
    def __init__(
        self,
        store: Store,
        wakers: Mapping[str, Callable[[int], Awaitable[None]]],
        is_behind: Callable[[int, int], bool],
    ) -> None:
        """`wakers`, by SQL table, are called with the id of a row whose `wake_at` has come.

        That waits while its chat `is_behind`, with updates from before that time still to be handled.
        """
        self._is_behind = is_behind
        self._wakers = {"quests": self._wake_quest, **wakers}
        self._store = store
        self._tidied_at = store.now
        self._failed: dict[int, int] = {}

    async def run(self, caught_up: Callable[[], bool]) -> None:
        """Nothing fires while updates may be waiting: a vote cast in time must beat its deadline."""
        while True:
            await self._store.clock.sleep(TICK)
            try:
                if caught_up():
                    await self._tick()
            except Exception:
                log.exception("The timers could not be read")

    async def _tick(self) -> None:
        now = self._store.now
        self._failed = {root_id: at for root_id, at in self._failed.items() if now < at + RETRY_AFTER}
        for table, wake in self._wakers.items():
            sql = f"SELECT id, chat_id, wake_at FROM {table} WHERE wake_at <= ?"
            for root_id, chat_id, wake_at in await self._store.database.read(sql, (now,)):
                if root_id in self._failed or self._is_behind(chat_id, wake_at):
                    continue
                try:
                    await wake(root_id)
                    await self._store.database.committed()
                except Exception:
                    log.exception("A timer of %s failed", root_id)
                    self._failed[root_id] = now
        if now >= self._tidied_at + TIDY_EVERY:
            self._tidied_at = now
            self._store.tidy()

    async def _wake_quest(self, quest_id: int) -> None:
        if quest := await self._store.quests.get(quest_id):
            self._store.play(quest, NOBODY, deadlines.wake)
