"""Quests and tables in memory: loaded on first use, changed in place, dropped when idle."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from game.people import Place
from game.quest.state.quest import Quest
from game.records import Journal, recording
from game.table.state import Table
from storage.clock import Clock
from storage.database import CommitFailed, Database
from storage.rows import ROWS
from storage.statements import Read

Root = TypeVar("Root", Quest, Table)


@dataclass
class _Held(Generic[Root]):
    root: Root
    used_at: float
    version: int


class Live(Generic[Root]):
    def __init__(
        self,
        database: Database,
        clock: Clock,
        load: Callable[[Read, int], Awaitable[Root | None]],
        find: Callable[[Read, Place], Awaitable[int | None]],
    ) -> None:
        self._database = database
        self._clock = clock
        self._load: Callable[[Read, int], Awaitable[Root | None]] = load
        self._find = find
        self._held: dict[int, _Held[Root]] = {}
        self._loading: dict[int, asyncio.Task[bool]] = {}
        self._places: dict[Place, int | None] = {}
        # Starting from the time keeps a version from before a restart from ever matching.
        self._versions = count(int(clock.now() * 1_000_000))
        database.on_failure.append(self._forget_all)

    def __len__(self) -> int:
        return len(self._held)

    async def get(self, root_id: int) -> Root | None:
        # A failed commit may drop it again before this task resumes.
        while root_id not in self._held and 0 < root_id < 2**63:
            if root_id not in self._loading:
                self._loading[root_id] = asyncio.create_task(self._fetch(root_id))
            if not await asyncio.shield(self._loading[root_id]):
                break
        if held := self._held.get(root_id):
            held.used_at = self._clock.steady()
        return held.root if held else None

    async def at(self, place: Place) -> Root | None:
        while place not in self._places:
            known = self._places
            known[place] = await self._find(self._database.read, place)
        return await self.get(self._places[place] or 0)

    def held_at(self, place: Place) -> Root | None:
        """Only if it is in memory."""
        held = self._held.get(self._places.get(place) or 0)
        return held.root if held else None

    def version(self, root: Root) -> int:
        """Changes whenever the root does."""
        return self._hold(root).version

    def add(self, root: Root) -> None:
        self._held[root.id] = _Held(root, self._clock.steady(), next(self._versions))
        self._database.stage(ROWS[type(root)].write(root.id, root))
        self.forget_places()

    def forget(self, root: Root) -> None:
        self._held.pop(root.id, None)
        self.forget_places()

    def forget_places(self) -> None:
        # A new dict, so that a look-up under way can't put an old answer back.
        self._places = {}

    @contextmanager
    def changing(self, root: Root) -> Iterator[Journal]:
        """Stages whatever the block changes; if it raises, nothing has changed. Never await inside."""
        held, place = self._hold(root), root.place
        with recording() as journal:
            yield journal
            root.wake_at = root.next_wake()
            writes = [
                ROWS[type(each)].write(root.id, each, exists) for each, exists in journal.changes.items()
            ]
        if writes:
            held.version = next(self._versions)
            self._database.stage(*writes)
        if root.place != place:
            self.forget_places()

    def drop_idle(self, seconds: float) -> None:
        since = self._clock.steady() - seconds
        self._held = {root_id: held for root_id, held in self._held.items() if held.used_at > since}
        self.forget_places()

    def _hold(self, root: Root) -> _Held[Root]:
        held = self._held.get(root.id)
        if held is None or held.root is not root:
            raise CommitFailed("the state in memory was dropped while a command held it")
        return held

    async def _fetch(self, root_id: int) -> bool:
        """Whether it exists."""
        try:
            await self._database.committed()
            if root := await self._load(self._database.read_committed, root_id):
                self._held.setdefault(root_id, _Held(root, self._clock.steady(), next(self._versions)))
            return root is not None
        finally:
            del self._loading[root_id]

    def _forget_all(self) -> None:
        self._held.clear()
        self.forget_places()
