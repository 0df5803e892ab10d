"""Time, as one object that tests can replace."""

import asyncio
import time


class Clock:
    _latest = 0.0
    _set_back_by = 0.0

    def now(self) -> float:
        return time.time()

    def steady(self) -> float:
        """For pauses and rates. Unlike `now`, it goes on when the machine's clock is set back."""
        now = self.now()
        self._set_back_by += max(self._latest - now, 0)
        self._latest = now
        return now + self._set_back_by

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
