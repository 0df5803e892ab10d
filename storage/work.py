"""Slow work that a command needs: done beside the event loop, after which the command is played again.

The first attempt ends in `Unready` before anything is staged, so it leaves no trace.
"""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

# More threads would only take more of the interpreter from the event loop.
_THREADS = ThreadPoolExecutor(2, "work")
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


class _RareCollections:
    """The collector stops every thread while it scans a work's objects, which are about to go anyway."""

    def __init__(self) -> None:
        self._works = 0
        self._usual = gc.get_threshold()

    def __enter__(self) -> None:
        if not self._works:
            self._usual = gc.get_threshold()
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        self._works += 1

    def __exit__(self, *error: object) -> None:
        self._works -= 1
        if not self._works:
            gc.set_threshold(*self._usual)


_rare_collections = _RareCollections()


async def in_thread(function: Callable[[*Args], T], *args: *Args) -> T:
    with _rare_collections:
        return await asyncio.get_running_loop().run_in_executor(_THREADS, function, *args)


class Unready(Exception):
    def __init__(self, key: object, work: Callable[[], Awaitable[object]], in_order: bool) -> None:
        self.key = key
        self.work = work
        self.in_order = in_order
        """It will change a quest, so what depends on that waits for it."""


class Worked:
    """What has been worked out for one command."""

    def __init__(self) -> None:
        self.answered = False
        """The press has had its toast, so anything more must go in a message."""
        self.quest_id: int | None = None
        """Set for work that later commands don't wait for: the chat may turn to another quest meanwhile."""
        self._done: list[tuple[object, Any, Exception | None]] = []

    def __call__(self, function: Callable[[*Args], T], /, *args: *Args) -> T:
        """A pure function's result. With other arguments than before, it is worked out anew."""
        return self.result((function, args), partial(in_thread, function, *args))

    def has(self, key: object) -> bool:
        return any(key == known for known, _, _ in self._done)

    def result(self, key: object, work: Callable[[], Awaitable[T]], in_order: bool = True) -> T:
        for known, value, error in self._done:
            if known == key:
                if error:
                    raise error
                result: T = value
                return result
        raise Unready(key, work, in_order)

    async def do(self, unready: Unready) -> None:
        """A refusal or an error is kept, and raised where the command asks for the result."""
        try:
            self._done.append((unready.key, await unready.work(), None))
        except Exception as error:
            self._done.append((unready.key, None, error))
