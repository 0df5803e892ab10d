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


async def in_thread(function: Callable[[*Args], T], *args: *Args) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, _uncollected, partial(function, *args))


def _uncollected(work: Callable[[], T]) -> T:
    """The collector stops every thread while it scans the work's objects, which are about to go anyway."""
    gc.disable()
    try:
        return work()
    finally:
        gc.enable()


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
