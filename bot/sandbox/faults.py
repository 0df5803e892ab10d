"""Failures that a test orders in advance. With no method named, a fault hits any call but getUpdates."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal

from bot.sandbox.errors import ApiError, too_many_requests

Effect = ApiError | Literal["drop before", "drop after"]


@dataclass
class _Fault:
    method: str | None
    effect: Effect
    times: int


class Faults:
    def __init__(self) -> None:
        # Real seconds added to each call, half on the way in and half on the way out.
        self.latency = 0.0
        self._planned: list[_Fault] = []

    def flood(self, method: str | None = None, *, retry_after: int = 5, times: int = 1) -> None:
        self._planned.append(_Fault(method, too_many_requests(retry_after), times))

    def fail(self, method: str | None = None, *, status: int = 502, times: int = 1) -> None:
        self._planned.append(_Fault(method, ApiError(status, HTTPStatus(status).phrase), times))

    def drop(self, method: str | None = None, *, after_effect: bool = False, times: int = 1) -> None:
        """Close the connection with no answer."""
        self._planned.append(_Fault(method, "drop after" if after_effect else "drop before", times))

    def clear(self) -> None:
        self._planned.clear()

    def take(self, method: str) -> Effect | None:
        for fault in self._planned:
            if fault.method == method or (fault.method is None and method != "getUpdates"):
                fault.times -= 1
                if fault.times <= 0:
                    self._planned.remove(fault)
                return fault.effect
        return None
