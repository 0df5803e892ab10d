"""What Telegram still holds for the bot. A decision must not be made while a vote is on its way."""

import asyncio
from collections.abc import Iterable

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import GetWebhookInfo
from aiogram.types import WebhookInfo

FIRST_LOOK = 0.02
RAREST_LOOK = 1
LONGEST_RETRY = 150
"""Seconds within which Telegram tries a webhook's update again. One that stays away longer has expired."""
_NEW_SEQUENCE = 100_000


class Backlog:
    """Polling brings updates in order. A webhook doesn't, but their ids count up, so a gap shows."""

    def __init__(self, bot: Bot, by_webhook: bool) -> None:
        self._bot = bot
        self._by_webhook = by_webhook
        self._taken = 0
        self._poll_was_empty = False
        self._empty_poll_at = float("-inf")
        self._whole_up_to: int | None = None
        self._beyond_gap: set[int] = set()
        self._watching: asyncio.Task[None] | None = None

    def took(self, update_ids: Iterable[int]) -> None:
        for update_id in update_ids:
            self._taken += 1
            if not self._by_webhook:
                continue
            if self._whole_up_to and update_id < self._whole_up_to - _NEW_SEQUENCE:
                self._whole_up_to = None
            if self._whole_up_to is None or update_id > self._whole_up_to:
                self._beyond_gap.add(update_id)
        self._close_up()
        if self._beyond_gap and not self._watching:
            self._watching = asyncio.create_task(self._watch_gaps())

    def polled(self, asked_at: float, was_empty: bool) -> None:
        """Only an empty poll shows that nothing is left: a short one may have been cut for its size."""
        self._poll_was_empty = was_empty
        if was_empty:
            self._empty_poll_at = asked_at

    def has_all_before(self, update_id: int) -> bool:
        return not self._by_webhook or (self._whole_up_to is not None and update_id <= self._whole_up_to + 1)

    async def fetched(self) -> None:
        """Returns once the bot has all that Telegram holds at this moment, however much follows it."""
        began_at, pause, enough = _now(), FIRST_LOOK, None
        while self._empty_poll_at < began_at:
            if info := await self._look():
                if not info.pending_update_count and (self._by_webhook or self._poll_was_empty):
                    return None
                # A busy bot's queue may never be seen empty, but what was in it at first runs out.
                enough = self._taken + info.pending_update_count if enough is None else enough
                if info.pending_update_count and self._taken >= enough:
                    return await self._gaps_closed()
            await asyncio.sleep(pause)
            pause = min(2 * pause, RAREST_LOOK)

    async def close(self) -> None:
        if watching := self._watching:
            watching.cancel()
            await asyncio.gather(watching, return_exceptions=True)

    async def _gaps_closed(self) -> None:
        latest = max(self._beyond_gap, default=None)
        while latest is not None and not self.has_all_before(latest):  # noqa: ASYNC110
            await asyncio.sleep(FIRST_LOOK)

    async def _look(self) -> WebhookInfo | None:
        """It tells the length of the queue to a bot that polls, too."""
        latest = max(self._beyond_gap, default=None)
        try:
            info = await self._bot(GetWebhookInfo(), request_timeout=10)
        except AiogramError:
            return None
        if not info.pending_update_count and latest is not None:
            self._close_up(to=latest)
        return info

    async def _watch_gaps(self) -> None:
        while self._beyond_gap:
            await self._wait_out_gaps(before=max(self._beyond_gap))
        self._watching = None

    async def _wait_out_gaps(self, before: int) -> None:
        since, pause, last_error = _now(), FIRST_LOOK, None
        await asyncio.sleep(pause if self._whole_up_to else 0)  # most close by themselves at once
        while before in self._beyond_gap:
            info = await self._look()
            if info is None or info.last_error_date != last_error:
                since, last_error = _now(), info and info.last_error_date
            if _now() - since > LONGEST_RETRY:
                self._close_up(to=before)
            elif before in self._beyond_gap:
                await asyncio.sleep(pause)
                pause = min(2 * pause, RAREST_LOOK)

    def _close_up(self, to: int | None = None) -> None:
        if to is not None:
            self._whole_up_to = max(self._whole_up_to or to, to)
            self._beyond_gap = {each for each in self._beyond_gap if each > self._whole_up_to}
        while self._whole_up_to is not None and self._whole_up_to + 1 in self._beyond_gap:
            self._whole_up_to += 1
            self._beyond_gap.remove(self._whole_up_to)


def _now() -> float:
    return asyncio.get_running_loop().time()
