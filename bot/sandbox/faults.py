"""Failures that a test orders in advance. With no method named, a fault hits any call but getUpdates."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal

from bot.sandbox.errors import ApiError, Json, too_many_requests

Effect = ApiError | Literal["drop before", "drop after"]


@dataclass
class _Fault:
    method: str | None
    effect: Effect
    times: int


@dataclass
class _Garnish:
    method: str
    extra: Json
    times: int


class Faults:
    def __init__(self) -> None:
        # Real seconds added to each call, half on the way in and half on the way out.
        self.latency = 0.0
        self._planned: list[_Fault] = []
        self._garnishes: list[_Garnish] = []

    def flood(self, method: str | None = None, *, retry_after: int = 5, times: int = 1) -> None:
        self._planned.append(_Fault(method, too_many_requests(retry_after), times))

    def fail(self, method: str | None = None, *, status: int = 502, times: int = 1) -> None:
        self._planned.append(_Fault(method, ApiError(status, HTTPStatus(status).phrase), times))

    def drop(self, method: str | None = None, *, after_effect: bool = False, times: int = 1) -> None:
        """Close the connection with no answer."""
        self._planned.append(_Fault(method, "drop after" if after_effect else "drop before", times))

    def garnish(self, method: str, extra: Json, *, times: int = 1) -> None:
        """Merge fields into the result of a call that succeeds, or into each item if it is a list."""
        self._garnishes.append(_Garnish(method, extra, times))

    def clear(self) -> None:
        self._planned.clear()
        self._garnishes.clear()

    def garnished(self, method: str, result: object) -> object:
        garnish = next((each for each in self._garnishes if each.method == method), None)
        if garnish is None:
            return result
        garnish.times -= 1
        if garnish.times <= 0:
            self._garnishes.remove(garnish)
        return _merged(result, garnish.extra)

    def take(self, method: str) -> Effect | None:
        for fault in self._planned:
            if fault.method == method or (fault.method is None and method != "getUpdates"):
                fault.times -= 1
                if fault.times <= 0:
                    self._planned.remove(fault)
                return fault.effect
        return None


def _merged(result: object, extra: Json) -> object:
    if isinstance(result, list):
        return [_merged(item, extra) for item in result]
    return result | extra if isinstance(result, dict) else result
