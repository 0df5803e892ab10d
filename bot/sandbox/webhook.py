"""Delivery of updates to a webhook: in order within a lane, and again until the answer is 2xx."""

import asyncio
from collections import deque
from collections.abc import Callable

import aiohttp

from bot.sandbox.errors import Json
from bot.sandbox.updates import Pending, Updates

_LONGEST_DELAY = 60
_CLOCK_CHECK_INTERVAL = 0.01


class Webhook:
    def __init__(
        self,
        updates: Updates,
        now: Callable[[], float],
        *,
        url: str,
        address: str,
        secret: str | None,
        max_connections: int,
    ) -> None:
        self.url = url
        self.max_connections = max_connections
        self.last_error: Json = {}
        self._updates = updates
        self._now = now
        self._address = address
        self._lanes: dict[tuple[str, int], deque[Pending]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=max_connections),
            headers={"X-Telegram-Bot-Api-Secret-Token": secret} if secret else None,
            timeout=aiohttp.ClientTimeout(sock_read=60),
        )
        updates.on_push = self._offer
        for pending in updates.pending():
            self._offer(pending)

    async def close(self) -> None:
        self._updates.on_push = None
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._http.close()

    def _offer(self, pending: Pending) -> None:
        if pending.lane not in self._lanes:
            self._lanes[pending.lane] = deque()
            task = asyncio.create_task(self._drain(pending.lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[pending.lane].append(pending)

    async def _drain(self, lane: tuple[str, int]) -> None:
        while self._lanes[lane]:
            pending = self._lanes[lane].popleft()
            await self._deliver(pending)
            self._updates.confirm(pending)
        del self._lanes[lane]

    async def _deliver(self, pending: Pending) -> None:
        delay = 0
        while self._now() < pending.expires:
            retry_after = await self._post(pending.update)
            if retry_after is None:
                return
            due = self._now() + (retry_after or delay)
            # Polled, because a test's clock jumps and has no event to wait on.
            while self._now() < due:  # noqa: ASYNC110
                await asyncio.sleep(_CLOCK_CHECK_INTERVAL)
            delay = min(delay * 2 or 1, _LONGEST_DELAY)

    async def _post(self, update: Json) -> int | None:
        """None if the update was taken, or else the wait that the bot asked for (0 for none)."""
        retry_after = ""
        try:
            async with self._http.post(self._address, json=update, allow_redirects=False) as response:
                await response.read()
            if 200 <= response.status < 300:
                return None
            problem = f"Wrong response from the webhook: {response.status} {response.reason}"
            retry_after = response.headers.get("Retry-After", "")
        except TimeoutError:
            problem = "Read timeout expired"
        except aiohttp.ClientError:
            problem = "Connection refused"
        self.last_error = {"last_error_date": int(self._now()), "last_error_message": problem}
        return int(retry_after) if retry_after.isdecimal() else 0
