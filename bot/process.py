"""Running as a process: the log, and stopping on Ctrl-C or SIGTERM."""

import asyncio
import logging
import re
import signal
from collections.abc import Callable, Coroutine
from typing import Any

_TOKEN = re.compile(r"(?<=bot)\d+(?::|%3A)[\w-]+|\b\d{5,}:[\w-]{30,}")


class _WithoutTokens(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub("<token>", super().format(record))


def serve(main: Callable[[asyncio.Event], Coroutine[Any, Any, None]]) -> None:
    """`main` gets an event that is set when it is time to stop."""
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutTokens("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])

    async def with_signals() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()

        def on_signal(number: int, frame: object) -> None:
            signal.signal(number, signal.SIG_DFL)  # a second one ends the process at once
            loop.call_soon_threadsafe(stop.set)

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, on_signal)
        await main(stop)

    asyncio.run(with_signals())
