"""The two ways in which the sandbox says no: to the bot, and to a person."""

from collections.abc import Collection, Mapping
from typing import Any

Json = dict[str, Any]


class ApiError(Exception):
    """A refusal of a Bot API call, in Telegram's words."""

    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters

    def to_json(self) -> Json:
        body = {"ok": False, "error_code": self.code, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


class Impossible(Exception):
    """Something that a Telegram client would not let a person do."""


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(retry_after: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {retry_after}", retry_after=retry_after)


def not_modelled(what: str) -> ApiError:
    return bad_request(f"the sandbox does not model {what}")


def refuse_unknown(fields: Mapping[str, object], known: Collection[str]) -> None:
    """Ignoring a field would let a test pass on behaviour that nobody has checked."""
    for name in fields:
        if name not in known:
            raise not_modelled(f'"{name}"')
