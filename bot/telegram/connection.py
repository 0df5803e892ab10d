"""The connection to the Bot API, and plain words for what goes wrong with it."""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from http import HTTPStatus
from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import (
    AiogramError,
    ClientDecodeError,
    TelegramConflictError,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import GetMe, TelegramMethod
from aiogram.methods.base import Response, TelegramType
from aiogram.types import User
from aiogram.utils.token import TokenValidationError
from aiohttp import ClientSession
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError
from pydantic import TypeAdapter

from bot.settings import Settings
from bot.telegram.fields import read_failure, read_result
from bot.telegram.redaction import redact
from bot.telegram.shapes import decode
from game.text import Refusal, Text, shorten
from locales import Translator
from storage.database import CommitFailed

log = logging.getLogger(__name__)

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 30
REPEAT_AFTER = 600
_PROXY_FAULTS = (ProxyError, ProxyConnectionError, ProxyTimeoutError, OSError, EOFError)


class Session(AiohttpSession):
    """aiogram lets a proxy's errors through as they are, where nothing would retry them."""

    def __init__(self, settings: Settings) -> None:
        proxy = settings.proxy.get_secret_value().strip() if settings.proxy else None
        super().__init__(proxy=proxy, api=TelegramAPIServer.from_base(settings.api_url))
        self.calls: Counter[tuple[str, str]] = Counter()
        """By method and result."""
        self._client: ClientSession | None = None

    async def create_session(self) -> ClientSession:
        self._client = await super().create_session()
        return self._client

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[TelegramType],
        timeout: int | None = None,  # noqa: ASYNC109
    ) -> TelegramType:
        try:
            try:
                answer = await super().make_request(bot, method, timeout)
            except _PROXY_FAULTS as error:
                raise TelegramNetworkError(method, f"{type(error).__name__}: {error}") from error
        except AiogramError as error:
            self.calls[method.__api_method__, type(error).__name__] += 1
            raise
        self.calls[method.__api_method__, "ok"] += 1
        return answer

    def check_response(
        self, bot: Bot, method: TelegramMethod[TelegramType], status_code: int, content: str
    ) -> Response[TelegramType]:
        """aiogram is shown only the fields that the bot uses."""
        try:
            answer = decode(content)
            if status_code == HTTPStatus.OK and answer["ok"] is True:
                result = read_result(method.__api_method__, answer.get("result"))
                typed = _adapter(method.__returning__).validate_python(result, context={"bot": bot})
                return Response.model_construct(ok=True, result=typed)
        except (ValueError, TypeError, KeyError) as error:
            raise ClientDecodeError("Not an answer of the Bot API", error, content[:200]) from error
        failure = {"ok": False, "description": ""} | (read_failure(answer) or {})
        return super().check_response(bot, method, status_code, json.dumps(failure))

    async def close(self) -> None:
        """Without aiogram's sleep, which today's aiohttp has no need of."""
        if self._client:
            await self._client.close()


@cache
def _adapter(result_type: Any) -> TypeAdapter[Any]:
    return TypeAdapter(result_type)


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Bot]:
    try:
        session = Session(settings)
    except ValueError:
        raise Refusal("cli-bad-proxy") from None
    try:
        bot = Bot(settings.required_token(), session)
    except TokenValidationError:
        raise Refusal("cli-token-malformed") from None
    async with session:
        yield bot


def explain(error: Exception, settings: Settings) -> Text:
    """Raises for a rejected token, which no retry can cure."""
    asked_who = isinstance(error, TelegramNotFound) and isinstance(error.method, GetMe)
    if asked_who or isinstance(error, TelegramUnauthorizedError):
        raise Refusal("cli-token-rejected") from None
    if isinstance(error, TelegramConflictError):
        return Text("cli-second-copy")
    if isinstance(error, CommitFailed):
        return Text("cli-cannot-store")
    cause = shorten(redact(" ".join(str(error).split()), settings.secrets), 200)
    if "bad webhook" in cause:
        return Text("cli-webhook-refused", cause=cause)
    return Text("cli-unreachable", url=redact(settings.api_url), cause=cause)


class Retries:
    """Backs off, and says what is wrong once rather than at every attempt."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._t = Translator(settings.language)
        self._pause = FIRST_PAUSE
        self._told_at: dict[str, float] = {}
        self._owes_all_clear = False

    async def after(self, fault: Exception | Text) -> None:
        trouble = fault if isinstance(fault, Text) else explain(fault, self._settings)
        if time.monotonic() >= self._told_at.get(trouble.key, -REPEAT_AFTER) + REPEAT_AFTER:
            self._told_at[trouble.key] = time.monotonic()
            # Two copies take turns, so one good answer proves nothing.
            self._owes_all_clear = trouble.key != "cli-second-copy"
            log.warning(self._t.plain(Text("cli-keeps-trying", trouble=trouble)))
        await asyncio.sleep(fault.retry_after if isinstance(fault, TelegramRetryAfter) else self._pause)
        self._pause = min(self._pause * 2, LONGEST_PAUSE)

    def succeeded(self) -> None:
        if self._owes_all_clear:
            log.warning(self._t.plain(Text("cli-receiving-again")))
        self._pause, self._owes_all_clear = FIRST_PAUSE, False


async def introduce(bot: Bot, settings: Settings) -> User:
    """Waits for as long as it takes: after a power cut the bot may be up before the network is."""
    retries = Retries(settings)
    while True:
        try:
            return await bot(GetMe(), request_timeout=10)
        except AiogramError as error:
            await retries.after(error)
