"""The queue of updates that the bot has not confirmed, and long polling on it."""

import asyncio
import json
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.sandbox.errors import ApiError, Json, conflict

DAY = 24 * 3600
BATCH_BYTE_LIMIT = 4 * 2**20
_HASTY_SECONDS = 0.5
_LIFETIMES = {"inline_query": 30, "callback_query": 150, "chosen_inline_result": 600}
_OPT_IN = {"chat_member"}
_OFFSET_SLACK = 10
_SUPERSEDED = "terminated by other getUpdates request; make sure that only one bot instance is running"


@dataclass(eq=False)
class Pending:
    update: Json
    expires: float
    # A webhook keeps order only among the updates of one lane.
    lane: tuple[str, int]
    is_repeat: bool = False
    served: bool = False


class Batch(list[Json]):
    """Updates with the JSON that they were measured by, so that none is encoded twice."""

    def __init__(self) -> None:
        self.encoded: list[str] = []


class Updates:
    def __init__(self, now: Callable[[], float]) -> None:
        self.allowed: list[str] = []
        self.recent: deque[Json] = deque(maxlen=1000)
        self.on_push: Callable[[Pending], None] | None = None
        self.batch_byte_limit = BATCH_BYTE_LIMIT
        self._now = now
        self._last_offset: int | None = None
        self._last_asked = now()
        self._queue: OrderedDict[Pending, None] = OrderedDict()
        self._next_id = 700_000_001
        self._last_push = now()
        self._poll: asyncio.Future[ApiError | None] | None = None

    @property
    def unconfirmed(self) -> bool:
        now = self._now()
        return any(pending.expires > now for pending in self._queue)

    @property
    def polling(self) -> bool:
        """Whether a getUpdates call is waiting right now."""
        return self._poll is not None and not self._poll.done()

    def pending(self) -> list[Pending]:
        now = self._now()
        return [pending for pending in self._queue if pending.expires > now]

    def push(self, kind: str, payload: Json) -> Json | None:
        if kind not in self.allowed if self.allowed else kind in _OPT_IN:
            return None
        if self._now() - self._last_push > 7 * DAY:
            # Telegram starts again from a random id. A lower id is the harder case for a bot.
            self._next_id //= 2
        self._last_push = self._now()
        update = {"update_id": self._next_id, kind: payload}
        self._next_id += 1
        self.recent.append(update)
        self.enqueue(update)
        return update

    def enqueue(self, update: Json, *, is_repeat: bool = False) -> None:
        _, kind = update
        lane = kind, (update[kind].get("chat") or update[kind]["from"])["id"]
        pending = Pending(update, self._now() + _LIFETIMES.get(kind, DAY), lane, is_repeat)
        self._queue[pending] = None
        if self.on_push:
            self.on_push(pending)
        self.wake()

    def confirm(self, pending: Pending) -> None:
        self._queue.pop(pending, None)

    def drop_all(self) -> None:
        self._queue.clear()

    def wake(self, error: ApiError | None = None) -> None:
        """End the waiting getUpdates call, if there is one."""
        if self._poll and not self._poll.done():
            self._poll.set_result(error)

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.wake(conflict(_SUPERSEDED))
        self._confirm_before(offset)
        # An offset repeated too soon gets one update. With a test's clock stopped, any repeat is too soon.
        if offset == self._last_offset and 0 <= self._now() - self._last_asked < _HASTY_SECONDS:
            limit = 1
        self._last_offset, self._last_asked = offset, self._now()
        if (batch := self._take(limit)) or seconds <= 0:
            return batch
        self._poll = woken = asyncio.get_running_loop().create_future()
        await asyncio.wait([woken], timeout=seconds)
        if not woken.done():
            woken.set_result(None)
        if error := woken.result():
            raise error
        return self._take(limit)

    def _confirm_before(self, offset: int) -> None:
        while offset < 0 and len(self._queue) > -offset:
            self._queue.popitem(last=False)
        if offset > self._next_id + _OFFSET_SLACK:
            return
        while first := next(iter(self._queue), None):
            # A repeat has an old id, which the offset would confirm before the bot had seen it.
            if first.update["update_id"] >= offset or (first.is_repeat and not first.served):
                break
            self.confirm(first)

    def _take(self, limit: int) -> Batch:
        now = self._now()
        batch, room = Batch(), self.batch_byte_limit
        expired = []
        for pending in self._queue:
            if pending.expires <= now:
                expired.append(pending)
                continue
            # A repeat starts a batch, so that the last id of a batch is always its highest.
            if pending.is_repeat and batch:
                break
            encoded = json.dumps(pending.update)
            room -= len(encoded)
            if room < 0 and batch:
                break
            pending.served = True
            batch.append(pending.update)
            batch.encoded.append(encoded)
            if len(batch) == limit:
                break
        for pending in expired:
            self.confirm(pending)
        return batch
