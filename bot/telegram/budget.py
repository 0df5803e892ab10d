"""Telegram's flood limits, as token buckets."""

from collections import deque
from dataclasses import dataclass, field

# A full bucket plus a minute of refills makes 20. Refilling evenly, rather than spending all 20 at once,
# is what keeps the next edit of the card less than five seconds away.
GROUP_BURST = 7
GROUP_INTERVAL = 4.35
CHAT_BURST = 4
CHAT_INTERVAL = 1.05
OVERALL_BURST = 4
OVERALL_INTERVAL = 1 / 25
OVERALL_PER_SECOND = 30
KEPT_FOR_OUTCOMES = 3
_ROUNDING = 1e-4


@dataclass
class Bucket:
    size: int
    interval: float
    full_at: float = 0

    def wait(self, now: float, tokens: int = 1) -> float:
        """Seconds until it holds that many tokens."""
        seconds = self.full_at - (self.size - tokens) * self.interval - now
        return seconds if seconds > _ROUNDING else 0

    def take(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self.interval

    def book(self, now: float) -> float:
        """Takes the next token, and gives the seconds until it is there."""
        seconds = self.wait(now)
        self.take(now)
        return seconds


@dataclass
class Window:
    """The calls that Telegram may count in this second. Evenly sent ones can still arrive in a bunch."""

    under_way: int = 0
    ended_at: deque[float] = field(default_factory=lambda: deque(maxlen=OVERALL_PER_SECOND))

    def is_full(self, now: float) -> bool:
        return self.under_way + sum(now - 1 < at <= now for at in self.ended_at) >= OVERALL_PER_SECOND


@dataclass
class ChatBudget:
    is_group: bool
    calls: Bucket = field(default_factory=lambda: Bucket(CHAT_BURST, CHAT_INTERVAL))
    messages: Bucket = field(default_factory=lambda: Bucket(GROUP_BURST, GROUP_INTERVAL))
    paused_until: float = 0
    refreshed_at: float = 0
    faults: int = 0

    def wait(self, now: float, is_message: bool = True) -> float:
        """Sends and edits are messages; pins, reactions and menus are not."""
        return max(
            self.paused_until - now, self.calls.wait(now), self.messages.wait(now) if is_message else 0
        )

    def refresh_wait(self, now: float) -> float:
        """Quick while the group is quiet. In a rush it leaves a few messages for what matters more."""
        spare = max(self.messages.wait(now, KEPT_FOR_OUTCOMES + 1), self.refreshed_at + CHAT_INTERVAL - now)
        return max(self.wait(now), min(spare, self.refreshed_at + GROUP_INTERVAL - now))

    def take(self, now: float, is_message: bool) -> None:
        self.calls.take(now)
        if is_message and self.is_group:
            self.messages.take(now)

    def rested(self, now: float) -> bool:
        return now > max(self.calls.full_at, self.messages.full_at, self.paused_until)
