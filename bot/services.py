"""What handlers and views work with."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import TelegramMethod
from aiogram.types import User

from bot.limit import PersonalLimit
from bot.settings import Settings
from storage.store import Store

T = TypeVar("T")

PASSING_FAULTS = (TelegramNetworkError, TelegramServerError, ClientDecodeError)
_PAUSES = (0.1, 0.5, 2)
_LONGEST_WAIT = 8


@dataclass
class Services:
    settings: Settings
    store: Store
    bot: Bot
    me: User
    resume: Callable[[int], None] = lambda chat_id: None
    """Tells delivery that a chat which refused the bot's messages may take them now."""
    limit: PersonalLimit = field(init=False)

    def __post_init__(self) -> None:
        self.limit = PersonalLimit(self.store)

    def start_link(self, parameter: str) -> str:
        return f"https://t.me/{self.me.username}?start={parameter}"

    def app_link(self, quest_id: int) -> str | None:
        """Without a Main Mini App a group can only link to the private chat, which has the button."""
        if not self.settings.public_url:
            return None
        if self.me.has_main_web_app:
            return f"https://t.me/{self.me.username}?startapp={quest_id}"
        return self.start_link(f"app{quest_id}")


async def patiently(bot: Bot, method: TelegramMethod[T]) -> T:
    """A call that someone is waiting for: a passing fault is retried, but only for a few seconds."""
    for pause in _PAUSES:
        try:
            return await bot(method, request_timeout=10)
        except TelegramRetryAfter as flood:
            if flood.retry_after > _LONGEST_WAIT:
                raise
            await asyncio.sleep(flood.retry_after)
        except PASSING_FAULTS:
            await asyncio.sleep(pause)
    return await bot(method, request_timeout=10)
