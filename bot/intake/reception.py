"""Whether the bot is in touch with Telegram, and what it owes the quests after a gap."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.intake.lanes import Intake
from bot.services import Services
from game.people import NOBODY
from game.quest.rules import outages
from game.text import Text
from locales import Translator
from storage import memos

log = logging.getLogger(__name__)

HEARTBEAT_KEY = "heartbeat"
HEARTBEAT_SECONDS = 30
RETRY_PAUSE = 1
_OPEN_VOTES = (
    "SELECT quests.id FROM quests JOIN chapters ON chapters.quest_id = quests.id "
    "AND chapters.id = quests.chapter_id WHERE ended_at IS NULL AND stage = 'open'"
)


class Reception:
    """A gap opens when the bot stops or falls behind, and closes once all that it missed is dealt with."""

    def __init__(self, services: Services, intake: Intake, last_heartbeat: int) -> None:
        self.cut_off = False
        self.has_everything = False
        """Telegram has no backlog left, though the inbox may."""
        self.outages = 0
        self._store = services.store
        self._t = Translator(services.settings.language)
        self._intake = intake
        self._backlog = services.backlog
        self._gap_since: int | None = last_heartbeat
        self._closing: asyncio.Task[None] | None = None
        self._beat_at = last_heartbeat
        self._awake_at = time.time()
        self._store.database.on_failure.append(self._open_gap)

    @property
    def caught_up(self) -> bool:
        return self._gap_since is None

    def lost(self, seconds_ago: float = 0) -> None:
        self.cut_off, self.has_everything = True, False
        self._open_gap(seconds_ago)

    def heard(self, everything: bool, far_behind: bool = False) -> None:
        self._notice_sleep()
        self.cut_off, self.has_everything = False, everything
        if far_behind or not self.caught_up:
            self._open_gap()

    def tick(self) -> bool:
        """Keeps the heartbeat, and says whether timers may fire."""
        self._notice_sleep()
        if self.caught_up and abs(self._store.now - self._beat_at) >= HEARTBEAT_SECONDS:
            self._beat()
        return self.caught_up

    async def close(self) -> None:
        self._store.database.on_failure.remove(self._open_gap)
        if self.caught_up:
            self._beat()
        if closing := self._closing:
            closing.cancel()
            await asyncio.gather(closing, return_exceptions=True)

    def _notice_sleep(self) -> None:
        """A laptop that slept was not receiving, though no call failed. Only the real clock shows it."""
        slept, self._awake_at = time.time() - self._awake_at, time.time()
        if slept > outages.PRESS_LIFETIME:
            self.lost(slept)

    def _beat(self) -> None:
        self._beat_at = self._store.now
        self._store.database.stage(memos.keep(HEARTBEAT_KEY, str(self._beat_at)))

    def _open_gap(self, seconds_ago: float = 0) -> None:
        if self._gap_since is None:
            self._gap_since = self._store.now - int(seconds_ago)
        if not (self.cut_off or self._closing):
            self._closing = asyncio.create_task(self._close_gap())

    async def _close_gap(self) -> None:
        while not self.cut_off and self._gap_since is not None:
            try:
                if not self.has_everything:
                    await self._backlog.fetched()
                await self._intake.drained()
                if not self.cut_off:
                    await self._make_up_for(self._gap_since)
                    self._gap_since = self._beat_at if self.cut_off else None
            except Exception as error:
                log.warning("Catching up failed and will be retried: %r", error)
                await asyncio.sleep(RETRY_PAUSE)
        self._closing = None

    async def _make_up_for(self, since: int) -> None:
        store = self._store
        if is_outage := outages.is_outage(since, store.now):
            quests = [await store.quests.get(row[0]) for row in await store.database.read(_OPEN_VOTES)]
            # In one transaction with the heartbeat, so that a crash neither skips a group nor tells it twice.
            for quest in filter(None, quests):
                store.play(quest, NOBODY, partial(outages.resume_after, since=since))
        self._beat()
        await store.database.committed()
        if is_outage:
            self.outages += 1
            log.warning(self._t.plain(Text("cli-outage", minutes=(store.now - since) // 60)))


@asynccontextmanager
async def watching(services: Services, intake: Intake) -> AsyncIterator[Reception]:
    heartbeat = await memos.recall(services.store.database, HEARTBEAT_KEY)
    reception = Reception(services, intake, int(heartbeat or services.store.now))
    try:
        yield reception
    finally:
        await reception.close()
