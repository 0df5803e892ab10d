"""Long polling that confirms only what is on disk. aiogram's own loop confirms before handling."""

import asyncio
from typing import Any

from aiogram.exceptions import AiogramError
from aiogram.methods import DeleteWebhook, TelegramMethod

from bot.intake.lanes import Intake
from bot.intake.reception import Reception
from bot.services import Services
from bot.telegram.connection import Retries
from storage.database import CommitFailed

BATCH = 100
POLL_SECONDS = 30


class GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """Plain JSON, which is what the inbox stores."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Poller:
    def __init__(self, services: Services, intake: Intake, reception: Reception, kinds: list[str]) -> None:
        self._bot = services.bot
        self._backlog = services.backlog
        self._intake = intake
        self._reception = reception
        self._kinds = kinds
        self._retries = Retries(services.settings)

    async def run(self) -> None:
        loop, offset, webhook_removed = asyncio.get_running_loop(), None, False
        while True:
            seconds = POLL_SECONDS if self._reception.has_everything else 0
            method = GetRawUpdates(offset=offset, timeout=seconds, allowed_updates=self._kinds)
            asked_at = loop.time()
            try:
                webhook_removed = webhook_removed or await self._bot(DeleteWebhook(), request_timeout=15)
                updates = await self._bot(method, request_timeout=seconds + 15)
                if updates:
                    await self._intake.accept(updates)
            except (AiogramError, CommitFailed) as error:
                self._reception.lost(loop.time() - asked_at)
                await self._retries.after(error)
                continue
            # After a quiet week ids may start lower, so an offset is kept only until it has done its job.
            offset = max((update["update_id"] + 1 for update in updates), default=None)
            self._backlog.polled(asked_at, was_empty=not updates)
            self._reception.heard(everything=not updates, far_behind=len(updates) >= BATCH)
            self._retries.succeeded()
