"""Timers. Each quest and table stores when it next has something to do, so none is lost in a restart."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.people import NOBODY
from game.quest.rules import deadlines, drafts
from game.text import Refusal
from storage.order import Lane, Ticket
from storage.store import Store
from storage.work import Unready, Worked

log = logging.getLogger(__name__)

TICK = 1
TIDY_EVERY = 300
RETRY_AFTER = 60
FETCH_SECONDS = 10


class _Due(NamedTuple):
    table: str
    id: int
    chat_id: int
    wake_at: int


class Timers:
    def __init__(
        self,
        store: Store,
        wakers: Mapping[str, Callable[[int], Awaitable[None]]],
        fetched: Callable[[], Awaitable[None]],
    ) -> None:
        """`wakers`, by SQL table, are called with the id of a row whose `wake_at` has come.

        `fetched` returns once the bot has all that Telegram was holding. The timer takes its turn after that.
        """
        self._fetched = fetched
        self._wakers = {"quests": self._wake_quest, **wakers}
        self._store = store
        self._tidied_at = store.clock.steady()
        self._failed: dict[int, float] = {}
        self._tickets: dict[_Due, Ticket] = {}

    async def run(self, caught_up: Callable[[], bool]) -> None:
        """Nothing fires while updates may be waiting: a vote cast in time must beat its deadline."""
        while True:
            await self._store.clock.sleep(TICK)
            try:
                if caught_up():
                    await self._line_up()
                    await self._fire(caught_up)
                self._tidy()
            except Exception:
                log.exception("The timers could not be read")

    async def _line_up(self) -> None:
        store, due = self._store, list[_Due]()
        for table in self._wakers:
            sql = f"SELECT id, chat_id, wake_at FROM {table} WHERE wake_at <= ?"
            due += [_Due(table, *row) for row in await store.database.read(sql, (store.now,))]
        self._tickets = {timer: self._tickets[timer] for timer in due if timer in self._tickets}
        if new := [timer for timer in due if timer not in self._tickets]:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._fetched(), FETCH_SECONDS)
                for timer in new:
                    self._tickets[timer] = Ticket(
                        store.order.now(), Lane.of_chat(timer.chat_id), decides=True
                    )

    async def _fire(self, caught_up: Callable[[], bool]) -> None:
        store, now = self._store, self._store.clock.steady()
        self._failed = {root_id: at for root_id, at in self._failed.items() if now < at + RETRY_AFTER}
        for timer, ticket in self._tickets.items():
            try:
                if timer.id not in self._failed and await self._has_turn(timer, ticket) and caught_up():
                    await self._wakers[timer.table](timer.id)
                    await store.database.committed()
            except Exception:
                log.exception("A timer of %s failed", timer.id)
                self._failed[timer.id] = now

    async def _has_turn(self, timer: _Due, ticket: Ticket) -> bool:
        quest = await self._store.quests.get(timer.id) if timer.table == "quests" else None
        return self._store.order.ahead_of(ticket, *filter(None, [quest])) is None

    def _tidy(self) -> None:
        if (now := self._store.clock.steady()) >= self._tidied_at + TIDY_EVERY:
            self._tidied_at = now
            self._store.tidy()

    async def _wake_quest(self, quest_id: int) -> None:
        worked = Worked()
        while quest := await self._store.quests.get(quest_id):
            try:
                return self._store.play(quest, NOBODY, deadlines.wake, worked)
            except Unready as unready:
                await worked.do(unready)
            except Refusal as refusal:
                if not drafts.due(quest, self._store.now):
                    raise
                self._store.play(quest, NOBODY, partial(drafts.hold_due, cause=refusal.text))
