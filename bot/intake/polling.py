"""Long polling that confirms only what is on disk. aiogram's own loop confirms before handling."""

import asyncio
import logging
from typing import Any

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramConflictError,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import TelegramMethod

from bot.intake.lanes import Intake
from game.text import Refusal
from storage.database import CommitFailed

log = logging.getLogger(__name__)

BATCH = 100
POLL_SECONDS = 30
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 30


class GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """Unparsed, so that one update which aiogram can't read does not hold up the rest."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Poller:
    def __init__(self, bot: Bot, intake: Intake, kinds: list[str]) -> None:
        self.caught_up = False
        self._bot = bot
        self._intake = intake
        self._kinds = kinds

    async def run(self) -> None:
        offset, pause = None, FIRST_PAUSE
        while True:
            seconds = POLL_SECONDS if self.caught_up else 0
            method = GetRawUpdates(offset=offset, timeout=seconds, allowed_updates=self._kinds)
            try:
                updates = await self._bot(method, request_timeout=seconds + 15)
                if updates:
                    await self._intake.accept(updates)
            except TelegramUnauthorizedError:
                raise Refusal("cli-token-rejected") from None
            except (AiogramError, CommitFailed) as error:
                self.caught_up = False
                log.warning("No updates: %s", _cause(error))
                await asyncio.sleep(error.retry_after if isinstance(error, TelegramRetryAfter) else pause)
                pause = min(pause * 2, LONGEST_PAUSE)
                continue
            # After a quiet week ids may start lower, so an offset is kept only until it has done its job.
            offset = max((update["update_id"] + 1 for update in updates), default=None)
            self.caught_up, pause = len(updates) < BATCH, FIRST_PAUSE


def _cause(error: Exception) -> str:
    if isinstance(error, TelegramConflictError):
        return "another copy of the bot, or a webhook, is using the same token. Stop one of them."
    if isinstance(error, CommitFailed):
        return "the database can't be written to; they wait at Telegram."
    return " ".join(str(error).split())[:300]
