"""Stores updates, handles each chat's in order, and answers once the result is on disk."""

import asyncio
import json
import logging
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from aiogram.exceptions import AiogramError
from aiogram.methods import TelegramMethod

from bot.chat.services import ChatServices
from bot.intake.cap import Cap
from bot.intake.sorting import Kind, Sorted, key_of, sort
from bot.intake.suspects import Suspects
from bot.intake.turns import has_turn
from bot.intake.updates import Deferred, Updates
from bot.telegram.calls import patiently
from bot.telegram.fields import read_update
from bot.telegram.shapes import Json, decode
from storage import inbox
from storage.aside import set_aside
from storage.database import Batch, CommitFailed
from storage.order import Lane, Ticket
from storage.work import Worked

log = logging.getLogger(__name__)

MAX_WAITING = 20_000
MAX_ANSWERING = 200
FIRST_TURN = 3
TURN = 40
BETWEEN_TURNS = 0.005
"""Long enough for the calls that waited for the same commit to leave."""
SLOW_ANSWER = 1
RETRY_PAUSE = 1
DRAIN_CHECK = 0.01


class Arrival(NamedTuple):
    key: str
    position: int
    update: Json
    at: int = 0


class Handled(NamedTuple):
    batch: Batch
    answering: asyncio.Task[None]


@dataclass(slots=True)
class _Entry:
    arrival: Arrival
    about: Sorted
    ticket: Ticket
    stored: Batch | None
    worked: Worked | None = None


class Intake:
    def __init__(self, services: ChatServices, updates: Updates) -> None:
        self.received = 0
        self.failed = 0
        self.cap = Cap(services)
        self._services = services
        self._store = services.store
        self._database = services.store.database
        self._order = services.store.order
        self._updates = updates
        self._suspects = Suspects(services.store)
        self._waiting: set[str] = set()
        self._entries: dict[Ticket, _Entry] = {}
        self._lanes: dict[Lane, asyncio.Task[None]] = {}
        self._jobs: set[asyncio.Task[None]] = set()
        self._answering: set[asyncio.Task[None]] = set()
        self._recovery: asyncio.Task[None] | None = None
        self._door = asyncio.Lock()
        self._highest_id = 0
        self._database.on_failure.append(self._start_over)

    @property
    def idle(self) -> bool:
        return not (self._lanes or self._jobs or self._answering or self._recovery or self._door.locked())

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def longest_wait(self) -> float:
        """Seconds since the oldest update that is next in its lane was received."""
        firsts = filter(None, map(self._order.next_in, self._lanes))
        now = self._store.clock.steady()
        return max((now - self._entries[ticket].arrival.at for ticket in firsts), default=0)

    async def drained(self) -> None:
        """Waits for what has been accepted so far, however much more arrives meanwhile, but not for jobs."""
        backlog = set(self._waiting)
        while self._recovery or any(  # noqa: ASYNC110
            entry.arrival.key in backlog for ticket, entry in self._entries.items() if not ticket.working
        ):
            await asyncio.sleep(DRAIN_CHECK)

    async def resume(self) -> None:
        """Takes up what was stored but not handled when the bot last stopped."""
        await inbox.belong_to(self._database, self._services.me.id)
        self._highest_id = await inbox.highest_id(self._database)
        await self._suspects.load()
        self._services.backlog.took(await self._reload())

    async def accept(self, updates: Sequence[Json]) -> None:
        """For updates that `read_update` gave. When it returns, Telegram may forget them."""
        async with self._door:
            await self._room()
            fresh = {key: update for update in updates if (key := key_of(update)) not in self._waiting}
            known = await self._known(list(fresh))
            if self._recovery:
                raise CommitFailed
            # The lanes start before the writer, so a vote is stored and handled in one commit.
            entries = {key: self._admit(key, update) for key, update in fresh.items() if key not in known}
            now = self._store.now
            batch = self._database.stage(
                *(
                    inbox.received(key, entry.arrival.position, now, entry.arrival.update)
                    if entry
                    else inbox.handled(key, now)
                    for key, entry in entries.items()
                )
            )
            for entry in filter(None, entries.values()):
                entry.stored = batch
        await batch.committed()
        self._services.backlog.took(update["update_id"] for update in updates)

    async def finish(self, seconds: float) -> None:
        """Whatever is not done in time stays in the inbox for the next start."""
        deadline = asyncio.get_running_loop().time() + seconds
        while (tasks := {*self._lanes.values(), *self._jobs, *self._answering}) and (
            left := deadline - asyncio.get_running_loop().time()
        ) > 0:
            await asyncio.wait(tasks, timeout=left)
        self._database.on_failure.remove(self._start_over)
        unfinished = [*tasks, *filter(None, [self._recovery])]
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
            busy = (
                [self._recovery] if self._recovery else {*self._answering, *self._lanes.values(), *self._jobs}
            )
            await asyncio.wait(busy, return_when=asyncio.FIRST_COMPLETED)

    def _admit(self, key: str, update: Json) -> _Entry | None:
        self.received += 1
        about = sort(update, self._services)
        return self._enqueue(key, update["update_id"], update, about) if self.cap.admits(about) else None

    def _enqueue(self, key: str, position: int, update: Json, about: Sorted) -> _Entry:
        if about.upgrade:
            self._order.note_upgrade(*about.upgrade)
        arrival = Arrival(key, position, update, int(self._store.clock.steady()))
        ticket = Ticket((position, 0), about.lane, about.sender_id, decides=bool(about.upgrade))
        self._waiting.add(key)
        self._enter(entry := _Entry(arrival, about, ticket, None))
        return entry

    def _enter(self, entry: _Entry) -> None:
        self._entries[entry.ticket] = entry
        self._order.add(entry.ticket)
        self.cap.count(entry.about, +1)
        self._open_lane(entry.ticket.lane)

    def _leave(self, entry: _Entry) -> None:
        del self._entries[entry.ticket]
        self._order.remove(entry.ticket)
        self.cap.count(entry.about, -1)

    def _open_lane(self, lane: Lane) -> None:
        if lane not in self._lanes:
            self._lanes[lane] = asyncio.create_task(self._serve(lane))

    async def _serve(self, lane: Lane) -> None:
        """A flooded chat goes in turns, so that its work fills the waits of the others and of the poll."""
        turn, earlier = FIRST_TURN, None
        try:
            while ticket := self._order.next_in(lane):
                entry = self._entries[ticket]
                if entry.stored and entry.about.kind is not Kind.STAKE:
                    # Were it to crash the bot before it is on disk, nothing would count its attempts.
                    await entry.stored.committed()
                    entry.stored = None
                    continue
                if not await has_turn(
                    self._services, ticket, entry.about.place, entry.about.kind is Kind.TALK
                ):
                    continue
                last = await self._play(entry)
                turn -= 1
                if not turn and self._order.next_in(lane):
                    await self._give_way(last, earlier)
                    turn, earlier = TURN, last
            del self._lanes[lane]
        except CommitFailed:
            self._start_over()

    async def _give_way(self, last: Handled, earlier: Handled | None) -> None:
        await last.batch.committed()
        await asyncio.sleep(BETWEEN_TURNS)
        if earlier:  # or one chat's answers would take every connection
            await asyncio.wait([earlier.answering], timeout=SLOW_ANSWER)

    async def _play(self, entry: _Entry) -> Handled:
        """Does not wait for the commit, so that one chat's presses share it, unless there are suspects."""
        if not self._suspects.keys:
            return await self._handle(entry)
        async with self._suspects.alone(entry.arrival.key, entry.about.kind is Kind.STAKE):
            handled = await self._handle(entry)
            await handled.batch.committed()
        return handled

    async def _handle(self, entry: _Entry) -> Handled:
        key, worked = entry.arrival.key, entry.worked or Worked()
        answer = await self._answer_to(entry, worked)
        if isinstance(answer, Deferred):
            entry.worked = worked
            self._defer(entry, answer)
            batch = self._database.stage()
            return Handled(batch, _spawn(self._answering, self._answer(None, batch, answer.meanwhile)))
        self._leave(entry)
        batch = self._database.stage(inbox.handled(key, self._store.now))
        return Handled(batch, _spawn(self._answering, self._answer(key, batch, answer)))

    async def _answer_to(self, entry: _Entry, worked: Worked) -> object:
        key, _, update, _ = entry.arrival
        if charge := self._suspects.charge_against(key):
            log.error("Update %s is set aside: %s", key, charge)
            self._database.stage(set_aside("update", key, json.dumps(update), self._store.now))
        else:
            try:
                return await self._updates.handle(update, key, worked)
            except CommitFailed:
                raise
            except Exception:
                log.exception("Update %s failed and is skipped", key)
        self.failed += 1
        if entry.about.kind is Kind.STAKE:
            self._store.note_failed_vote()
        return self._updates.apologise(update, worked)

    def _defer(self, entry: _Entry, deferred: Deferred) -> None:
        """It stays in the inbox, and is handled again once its job is done."""

        async def work_and_return() -> None:
            await deferred.work()
            if deferred.in_order:
                self._leave(entry)
            entry.ticket.working = False
            self._enter(entry)

        if deferred.in_order:
            entry.ticket.step_aside()
        else:
            self._leave(entry)
        _spawn(self._jobs, work_and_return())

    async def _answer(self, key: str | None, batch: Batch, answer: object) -> None:
        try:
            await batch.committed()
            self._waiting.discard(key or "")
            if isinstance(answer, TelegramMethod):
                await patiently(self._services.bot, answer)
        except CommitFailed:
            pass  # it is handled again, and answered then
        except AiogramError as error:
            log.info("Update %s is stored, but could not be answered: %s", key, error)

    def _start_over(self) -> None:
        """A commit failed, so the state in memory is gone. The inbox still has all that it was missing."""
        self._suspects.commit_failed()
        for task in (*self._lanes.values(), *self._jobs):
            task.cancel()
        for collection in (self._lanes, self._entries, self._waiting, self.cap):
            collection.clear()
        self._order.halt()
        self._recovery = self._recovery or asyncio.create_task(self._recover())

    async def _recover(self) -> None:
        while True:
            await asyncio.sleep(RETRY_PAUSE)
            try:
                await self._reload()
                break
            except CommitFailed:
                pass
            except Exception:
                log.exception("The inbox could not be read")
        self._recovery = None
        self._order.go_on()

    async def _reload(self) -> list[int]:
        """Gives the ids of the updates. An earlier release stored them whole, so they are cut down here."""
        left = {}
        for key, position, payload in await inbox.unhandled(self._database):
            left[key] = _stored_update(payload) or {"update_id": position}
        self._suspects.keys = set(left)
        for key, update in left.items():
            self._enqueue(key, update["update_id"], update, sort(update, self._services))
        return [update["update_id"] for update in left.values()]


def _stored_update(payload: str) -> Json | None:
    try:
        return read_update(decode(payload))
    except ValueError:
        log.error("An update in the inbox is damaged and is skipped: %.200s", payload)
        return None


def _spawn(tasks: set[asyncio.Task[None]], work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    tasks.add(task)
    task.add_done_callback(tasks.discard)
    return task
