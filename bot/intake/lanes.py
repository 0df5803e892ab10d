"""Stores updates, handles each chat's in order, and answers once the result is on disk."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine, Sequence
from typing import Any, NamedTuple

from aiogram.exceptions import AiogramError
from aiogram.methods import TelegramMethod

from bot.press import Pressed
from bot.services import Services, patiently
from bot.updates import Json, Updates
from storage import inbox
from storage.database import Batch, CommitFailed

log = logging.getLogger(__name__)

MAX_WAITING = 5_000
MAX_ANSWERING = 200
FIRST_TURN = 3
TURN = 40
BETWEEN_TURNS = 0.005
"""Long enough for the calls that waited for the same commit to leave."""
SLOW_ANSWER = 1
RETRY_PAUSE = 1
DRAIN_CHECK = 0.01
_PRESSED = tuple(Pressed.model_fields)


class Arrival(NamedTuple):
    key: str
    position: int
    update: Json
    at: int = 0


class Handled(NamedTuple):
    batch: Batch
    answering: asyncio.Task[None]


class Intake:
    def __init__(self, services: Services, updates: Updates) -> None:
        self.received = 0
        self.failed = 0
        self._services = services
        self._database = services.store.database
        self._updates = updates
        self._waiting: set[str] = set()
        self._queues: dict[int, deque[Arrival]] = {}
        self._lanes: set[asyncio.Task[None]] = set()
        self._answering: set[asyncio.Task[None]] = set()
        self._recovery: asyncio.Task[None] | None = None
        self._door = asyncio.Lock()
        self._position = 0
        self._highest_id = 0
        self._database.on_failure.append(self._start_over)

    @property
    def idle(self) -> bool:
        return not (self._lanes or self._answering or self._recovery or self._door.locked())

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def is_behind(self, chat_id: int, at: int) -> bool:
        """Whether something that came from the chat by that time is still to be handled."""
        queue = self._queues.get(chat_id)
        return bool(queue and queue[0].at <= at)

    async def drained(self) -> None:
        """Waits for what has been accepted so far, however much more arrives meanwhile."""
        backlog = set(self._waiting)
        while self._recovery or (backlog := backlog & self._waiting):  # noqa: ASYNC110
            await asyncio.sleep(DRAIN_CHECK)

    async def resume(self) -> None:
        """Takes up what was stored but not handled when the bot last stopped."""
        self._highest_id = await inbox.highest_id(self._database)
        for key, position, update in await inbox.unhandled(self._database):
            self._enqueue(Arrival(key, position, update))
            self._position = position

    async def accept(self, updates: Sequence[Json]) -> None:
        """When it returns, the updates are on disk and Telegram may forget them."""
        async with self._door:
            await self._room()
            fresh = {key: _trim(update) for update in updates if (key := _key(update)) not in self._waiting}
            known = await self._known(list(fresh))
            if self._recovery:
                raise CommitFailed
            writes, now = [], self._services.store.now
            for key, update in fresh.items():
                if key not in known:
                    self._position += 1
                    self.received += 1
                    self._enqueue(Arrival(key, self._position, update, now))
                    writes.append(inbox.received(key, self._position, now, update))
            # The lanes start before the writer, so a quick update is stored and handled in one commit.
            batch = self._database.stage(*writes)
        await batch.committed()

    async def finish(self, seconds: float) -> None:
        """Whatever is not done in time stays in the inbox for the next start."""
        deadline = asyncio.get_running_loop().time() + seconds
        while (tasks := self._lanes | self._answering) and (
            left := deadline - asyncio.get_running_loop().time()
        ) > 0:
            await asyncio.wait(tasks, timeout=left)
        self._database.on_failure.remove(self._start_over)
        unfinished = [*self._lanes, *self._answering, *filter(None, [self._recovery])]
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)

    async def _known(self, keys: list[str]) -> set[str]:
        """An id above all that were ever seen is new, so the disk is seldom asked."""
        doubtful = [key for key in keys if not key.isdecimal() or int(key) <= self._highest_id]
        self._highest_id = max([self._highest_id, *(int(key) for key in keys if key.isdecimal())])
        return await inbox.known(self._database, doubtful) if doubtful else set()

    async def _room(self) -> None:
        while self._recovery or len(self._answering) > MAX_ANSWERING or len(self._waiting) > MAX_WAITING:
            busy = [self._recovery] if self._recovery else self._answering | self._lanes
            await asyncio.wait(busy, return_when=asyncio.FIRST_COMPLETED)

    def _enqueue(self, arrival: Arrival) -> None:
        self._waiting.add(arrival.key)
        chat_id = _chat_id(arrival.update)
        if chat_id not in self._queues:
            self._queues[chat_id] = deque()
            _spawn(self._lanes, self._serve(chat_id))
        self._queues[chat_id].append(arrival)

    async def _serve(self, chat_id: int) -> None:
        """A flooded chat goes in turns, so that its work fills the waits of the others and of the poll."""
        queue, turn, earlier = self._queues[chat_id], FIRST_TURN, None
        try:
            while queue:
                last = await self._handle(queue[0])
                queue.popleft()
                turn -= 1
                if queue and not turn:
                    await self._give_way(last, earlier)
                    turn, earlier = TURN, last
            del self._queues[chat_id]
        except CommitFailed:
            self._start_over()

    async def _give_way(self, last: Handled, earlier: Handled | None) -> None:
        await last.batch.committed()
        await asyncio.sleep(BETWEEN_TURNS)
        if earlier:  # or one chat's answers would take every connection
            await asyncio.wait([earlier.answering], timeout=SLOW_ANSWER)

    async def _handle(self, arrival: Arrival, give_up: bool = False) -> Handled:
        """Does not wait for the commit, so that one chat's presses share it."""
        try:
            if give_up:
                raise ValueError("the database rejects what this update writes")
            answer = await self._updates.handle(arrival.update, arrival.key)
        except CommitFailed:
            raise
        except Exception:
            self.failed += 1
            log.exception("Update %s failed and is skipped", arrival.key)
            answer = self._updates.apologise(arrival.update)
        batch = self._database.stage(inbox.handled(arrival.key, self._services.store.now))
        return Handled(batch, _spawn(self._answering, self._answer(arrival.key, batch, answer)))

    async def _answer(self, key: str, batch: Batch, answer: object) -> None:
        try:
            await batch.committed()
            self._waiting.discard(key)
            if isinstance(answer, TelegramMethod):
                await patiently(self._services.bot, answer)
        except CommitFailed:
            pass  # it is handled again, and answered then
        except AiogramError as error:
            log.info("Update %s is stored, but could not be answered: %s", key, error)

    def _start_over(self) -> None:
        """A commit failed, so the state in memory is gone. The inbox still has all that it was missing."""
        for lane in self._lanes:
            lane.cancel()
        self._queues.clear()
        self._waiting.clear()
        self._recovery = self._recovery or asyncio.create_task(self._recover())

    async def _recover(self) -> None:
        """One update to a commit, which tells a full disk from one update that can never be stored."""
        hopeless: set[str] = set()
        while True:
            await asyncio.sleep(RETRY_PAUSE)
            key = ""
            try:
                for key, position, update in await inbox.unhandled(self._database):
                    handled = await self._handle(Arrival(key, position, update), key in hopeless)
                    await handled.batch.committed()
                break
            except CommitFailed as failure:
                if failure.rejected:
                    hopeless.add(key)
            except Exception:
                log.exception("The inbox could not be read")
        self._recovery = None


def _spawn(tasks: set[asyncio.Task[None]], work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    tasks.add(task)
    task.add_done_callback(tasks.discard)
    return task


def _key(update: Json) -> str:
    """A message sent through inline mode is a roll, so it counts once whatever id its update has."""
    message = update.get("message", {})
    if "via_bot" in message:
        return f"{message['chat']['id']}:{message['message_id']}"
    return str(update["update_id"])


def _trim(update: Json) -> Json:
    """A press brings the whole card along, which is not worth storing."""
    if message := update.get("callback_query", {}).get("message"):
        update["callback_query"]["message"] = {name: message[name] for name in _PRESSED if name in message}
    return update


def _chat_id(update: Json) -> int:
    event = next((value for value in update.values() if isinstance(value, dict)), {})
    chat = event.get("chat") or event.get("message", {}).get("chat") or event.get("from", {})
    return int(chat.get("id", 0))
