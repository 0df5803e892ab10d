"""Work that grows with a file or a quest. It runs in processes of its own, a few at a time."""

import asyncio
import os
import pickle
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from subprocess import PIPE
from typing import TypeVar

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import SendChatAction

from bot.jobs import worker
from bot.telegram.calls import address_of
from game.people import Place
from game.text import Refusal

T = TypeVar("T")

WHOLE_QUESTS_AT_ONCE = 2
FILES_AT_ONCE = 1
DOWNLOADS_AT_ONCE = 8
QUEST_SECONDS = 600
FILE_SECONDS = 20
QUICK_SECONDS = 0.1
"""Work that is over sooner needs no sign."""
SIGN_SECONDS = 4.5
"""Telegram shows an action for five."""


class Jobs:
    """Files have a queue of their own, so that a chapter never waits for someone's export."""

    def __init__(self, bot: Bot) -> None:
        self.exporting: dict[int, int] = {}
        """The people whose export is being made, each with the id of its quest."""
        self.downloads = asyncio.Semaphore(DOWNLOADS_AT_ONCE)
        self._bot = bot
        self._whole_quests = asyncio.Semaphore(WHOLE_QUESTS_AT_ONCE)
        self._files = asyncio.Semaphore(FILES_AT_ONCE)

    async def on_whole_quest(self, call: Callable[[], T]) -> T:
        async with self._whole_quests:
            return await _in_worker(call, QUEST_SECONDS)

    async def on_file(self, read: Callable[[bytes], T], path: Path) -> T:
        async with self._files:
            return await _in_worker(partial(worker.on_content, read, path), FILE_SECONDS)

    @asynccontextmanager
    async def showing(self, place: Place, sends_file: bool) -> AsyncIterator[None]:
        """A sign of progress that costs the chat none of its few messages."""
        sign = asyncio.create_task(self._keep_showing(place, "upload_document" if sends_file else "typing"))
        try:
            yield
        finally:
            sign.cancel()

    async def _keep_showing(self, place: Place, action: str) -> None:
        if place.topic_id < 0:  # a channel's direct messages take no action
            return
        with suppress(AiogramError):
            await asyncio.sleep(QUICK_SECONDS)
            while True:
                await self._bot(SendChatAction(**address_of(place), action=action), request_timeout=10)
                await asyncio.sleep(SIGN_SECONDS)


async def _in_worker(call: Callable[[], T], seconds: float) -> T:
    """The call and its result must be picklable. The worker is not given the bot's settings."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("QUESTBOT_")}
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
    # In a session of its own, since Ctrl-C is for the bot to handle.
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-Pm",
        worker.__name__,
        stdin=PIPE,
        stdout=PIPE,
        env=environment,
        start_new_session=True,
    )
    try:
        async with asyncio.timeout(seconds):
            output, _ = await process.communicate(pickle.dumps(call))
    except TimeoutError:
        raise Refusal("chat-job-too-heavy") from None
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode == worker.OUT_OF_MEMORY:
        raise Refusal("chat-job-too-heavy")
    if process.returncode:
        raise ChildProcessError(f"a worker ended with code {process.returncode}")
    result: T | Refusal = pickle.loads(output)
    if isinstance(result, Refusal):
        raise result
    return result
