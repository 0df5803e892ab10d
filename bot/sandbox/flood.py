"""Flood limits, shared by sends and edits."""

import math
from collections import defaultdict, deque
from collections.abc import Callable

from bot.sandbox.errors import too_many_requests
from bot.sandbox.model import Chat

GROUP_PER_MINUTE = 20
CHAT_BURST = 6
OVERALL_PER_SECOND = 30
# Unix seconds in a float are exact only to about a microsecond.
_ROUNDING = 1e-5


class _Window:
    def __init__(self, calls: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=calls)
        self._seconds = seconds

    def wait(self, now: float) -> float:
        return self._times[0] + self._seconds - now if len(self._times) == self._times.maxlen else 0

    def spend(self, now: float) -> None:
        self._times.append(now)


class _Bucket:
    """One call a second, with a burst."""

    def __init__(self) -> None:
        self._full_at = -math.inf

    def wait(self, now: float) -> float:
        return self._full_at - (CHAT_BURST - 1) - now

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + 1


class FloodLimits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._overall = _Window(OVERALL_PER_SECOND, 1)
        self._chats: defaultdict[int, _Bucket] = defaultdict(_Bucket)
        self._groups: defaultdict[int, _Window] = defaultdict(lambda: _Window(GROUP_PER_MINUTE, 60))

    def spend(self, chat: Chat) -> None:
        now = self._now()
        limits: list[_Window | _Bucket] = [self._overall, self._chats[chat.id]]
        if chat.type != "private":
            limits.append(self._groups[chat.id])
        wait = max(limit.wait(now) for limit in limits) - _ROUNDING
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        for limit in limits:
            limit.spend(now)
