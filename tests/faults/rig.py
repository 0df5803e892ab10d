"""A real bot process, the sandbox, and everything that can go wrong between them."""

import asyncio
import math
import multiprocessing
import os
import resource
import socket
import sqlite3
import time
from collections import Counter
from contextlib import AsyncExitStack

from aiohttp import web

from bot.host.server import listening, web_server
from bot.sandbox import Telegram, api_app
from bot.sandbox.methods.delivery import delete_webhook
from tests.faults.haste import SPEED, FastClock

TOKEN = "1000001:faults"
PUBLIC_URL = "https://quest.example"
PATIENCE = 120
"""Real seconds before a bot that is left alive and makes no progress fails the run."""
LONGER_THAN_ANY_TIMEOUT = 50 / SPEED
_WORK_LEFT = (
    "SELECT (SELECT count(*) FROM inbox WHERE payload IS NOT NULL)"
    " + (SELECT count(*) FROM outbox) + (SELECT count(*) FROM stale_panels)"
)


def _live(*arguments):
    from tests.faults.child import live

    live(*arguments)


class Rig:
    def __init__(self, folder, webhook):
        self.clock = FastClock(time.monotonic())
        self.telegram = Telegram(TOKEN, self.clock.now)
        self.database = folder / "quest.sqlite3"
        self.webhook = webhook
        self.faults = Counter()
        self.traps = {}
        """By method: what happens to its next call, once Telegram has carried it out."""
        self.process = None
        self._reader = None
        self._kills = 0
        self._killed_at = 0
        self._full_until = 0
        self._log = bytearray()
        self._born_at = 0
        self._stack = AsyncExitStack()
        self._forks = multiprocessing.get_context("forkserver")
        self._forks.set_forkserver_preload(["tests.faults.child"])

    async def __aenter__(self):
        stack, api = self._stack, api_app(self.telegram)
        api.middlewares.append(self._spring_trap)
        listener = stack.enter_context(listening("127.0.0.1", 0))
        await stack.enter_async_context(web_server(api, listener))
        stack.push_async_callback(delete_webhook, self.telegram)
        # Bound but not listening: the port stays the bot's, and refuses connections while it is down.
        reserved = stack.enter_context(socket.socket())
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        self.address = self.telegram.routes[PUBLIC_URL] = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        self.settings = {
            "token": TOKEN,
            "database": self.database,
            "api_url": f"http://127.0.0.1:{listener.getsockname()[1]}",
            "host": "127.0.0.1",
            "port": reserved.getsockname()[1],
            "public_url": PUBLIC_URL,
            "webhook": self.webhook,
            "language": "en",
            "backups": 0,
        }
        # A pipe, because the full disk would swallow a log file's lines too.
        reader, self._log_end = map(stack.enter_context, self._forks.Pipe(duplex=False))
        loop = asyncio.get_running_loop()
        loop.add_reader(reader, lambda: self._log.extend(os.read(reader.fileno(), 2**16)))
        stack.callback(loop.remove_reader, reader)
        stack.callback(self._stop_reading)
        stack.callback(self.kill)
        return self

    async def __aexit__(self, *error):
        await self._stack.aclose()

    @property
    def log(self):
        return self._log.decode(errors="replace")

    async def start(self):
        self._stop_reading()
        self._born_at = len(self._log)
        process = self._forks.Process(target=_live, args=(self.settings, self.clock.began, self._log_end))
        process.start()
        self.process = process

    @property
    def ready(self):
        return self.process is not None and b"READY" in self._log[self._born_at :]

    def kill(self):
        if process := self.process:
            self.process = None
            assert process.is_alive(), f"the bot died by itself:\n{self.log[-3000:]}"
            process.kill()
            process.join()
            process.close()
            self._kills += 1
            self._killed_at = time.monotonic()
            self._full_until = min(self._full_until, self.clock.now())

    def fill_disk(self, full=True):
        """The kernel refuses every write to a file, as it does when there is no room."""
        if self.process:
            _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
            resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0 if full else most, most))
            self._full_until = math.inf if full else self.clock.now()

    def was_full_since(self, moment):
        return self._full_until >= moment

    def setbacks(self, chat):
        """How often the bot may have lost track of a message that it had sent there."""
        return self._kills + self.log.count("ERROR A commit") + self.log.count(f"NO ANSWER from {chat.id}.")

    def read(self, sql, *values):
        if self._reader is None:
            self._reader = sqlite3.connect(f"file:{self.database}?mode=ro", uri=True, timeout=PATIENCE)
        return self._reader.execute(sql, values).fetchall()

    def _stop_reading(self):
        """Or the index of the write-ahead log would outlive each kill, and never be recovered."""
        if self._reader:
            self._reader.close()
            self._reader = None

    def count(self, rows):
        return self.read(f"SELECT count(*) FROM {rows}")[0][0]

    async def until(self, condition):
        began = time.monotonic()
        while not condition():
            waited = time.monotonic() - max(began, self._killed_at)
            assert waited < PATIENCE, f"the bot is stuck:\n{self.log[-3000:]}"
            assert self.process is None or self.process.is_alive(), self.log[-3000:]
            # The sandbox holds a long poll in real seconds, by which time the bot would have given up.
            self.telegram.updates.wake()
            await asyncio.sleep(0.02)

    async def settled(self, sent, chat=None):
        """Until the bot has dealt with that message or press, and has sent all that it has for the chat."""
        in_inbox = f"inbox WHERE position = {sent.update['update_id']} AND payload IS NOT NULL"

        def is_waiting():
            at_telegram = any(each.update is sent.update for each in self.telegram.updates.pending())
            return at_telegram or self.count(in_inbox) or self.has_posts_for(chat or sent.chat)

        await self.until(lambda: not is_waiting())

    def has_posts_for(self, chat):
        return self.count(f"outbox WHERE post ->> '$.place[0]' = {chat.id}")

    def has_nothing_to_do(self):
        return not self.telegram.updates.unconfirmed and self.read(_WORK_LEFT) == [(0,)]

    @web.middleware
    async def _spring_trap(self, request, handler):
        response = await handler(request)
        if trap := self.traps.pop(request.match_info.get("method"), None):
            self.faults[trap] += 1
        if trap == "kill in a call":
            self.kill()
        elif trap == "timeout":
            await asyncio.sleep(LONGER_THAN_ANY_TIMEOUT)
        elif trap == "gateway page":
            return web.Response(status=502, text="<html>Bad Gateway</html>", content_type="text/html")
        return response
