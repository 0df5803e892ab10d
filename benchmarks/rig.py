"""A sandbox on a loopback port, a database, and the process that answers the presses."""

import asyncio
import gc
import re
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from aiohttp import ClientSession

from benchmarks.processes import QUESTBOT, Child, spawned
from benchmarks.report import Invalid
from benchmarks.seeding import Seeder, seeding
from benchmarks.votes import Vote
from bot.host.server import listening, web_server
from bot.sandbox import Press, Telegram, api_app
from storage.database import snapshot

TOKEN = "1000001:bench-secret-0123456789abcdefghijklmn"
LOOPBACK = "127.0.0.1"
BOT = (QUESTBOT, "run")
BASELINE = (sys.executable, "-P", str(Path(__file__).with_name("baseline.py")))
PROBE = (sys.executable, "-P", str(Path(__file__).with_name("probe.py")))
PATIENCE = 60


class Rig:
    child: Child

    def __init__(self, folder: Path, stack: AsyncExitStack) -> None:
        folder.mkdir(exist_ok=True)
        self.telegram = Telegram(TOKEN)
        self._folder = folder
        self._database = folder / "quest.sqlite3"
        self._stack = stack
        with listening(LOOPBACK, 0) as app, listening(LOOPBACK, 0) as metrics:
            self._port, self._metrics_port = app.getsockname()[1], metrics.getsockname()[1]
        self.app_url = f"http://{LOOPBACK}:{self._port}"

    def seeding(self) -> AbstractAsyncContextManager[Seeder]:
        return seeding(self.telegram, self._database)

    async def start(self, command: Sequence[str] = BOT) -> None:
        listener = self._stack.enter_context(listening(LOOPBACK, 0))
        await self._stack.enter_async_context(web_server(api_app(self.telegram), listener))
        settings = {
            "token": TOKEN,
            "api_url": f"http://{LOOPBACK}:{listener.getsockname()[1]}",
            "database": str(self._database),
            "port": str(self._port),
            "metrics_port": str(self._metrics_port),
        }
        self.child = await self._stack.enter_async_context(spawned(command, self._folder, settings))
        await self.until(lambda: self.telegram.updates.polling, "the first poll")

    async def until(self, condition: Callable[[], object], what: str, patience: int = PATIENCE) -> None:
        deadline = time.monotonic() + patience
        while not condition():
            self.check()
            if time.monotonic() > deadline:
                raise Invalid(f"waited {patience} s for {what}")
            await asyncio.sleep(0.02)

    async def waits(self, presses: Sequence[Press]) -> list[float]:
        """How long each press took to be answered, once all of them are."""
        await self.until(lambda: all(press.answered for press in reversed(presses)), "the answers")
        return [(press.answered_at or 0) - press.date for press in presses]

    async def warm_up(self, vote: Vote) -> None:
        """The quest is then in memory, and its card is the real one."""
        await self.waits([vote.press()])
        await self.until(lambda: vote.card.keyboard, "the card")

    def check(self) -> None:
        """A 429 is a figure to report; any other refusal, such as of an answer 15 s late, spoils the run."""
        self.child.check()
        for call in self.telegram.refused:
            if call.error and call.error.code != 429:
                raise Invalid(f"the sandbox refused {call.method}: {call.error}")

    @property
    def floods(self) -> int:
        return sum(1 for call in self.telegram.refused if call.error and call.error.code == 429)

    async def verify(self, *votes: Vote) -> None:
        """Through a connection of its own, which sees only what the bot has committed."""
        self.check()
        async with snapshot(self._database) as read:
            for vote in votes:
                await vote.check(read)

    async def gauge(self, name: str) -> float:
        url = f"http://{LOOPBACK}:{self._metrics_port}/metrics"
        async with ClientSession() as session, session.get(url) as response:
            [value] = re.findall(rf"^questbot_{name} (.*)", await response.text(), re.MULTILINE)
        return float(value)


@asynccontextmanager
async def rigged(folder: Path) -> AsyncIterator[Rig]:
    async with AsyncExitStack() as stack:
        yield Rig(folder, stack)


@contextmanager
def undisturbed() -> Iterator[None]:
    """The sandbox's own garbage collections would be counted as the bot's delays."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
