"""A webhook that answers 200 only for what is on disk. aiogram's own answers before handling."""

import asyncio
import hmac
from urllib.parse import urlsplit

from aiogram.exceptions import AiogramError
from aiogram.methods import GetWebhookInfo, SetWebhook
from aiogram.types import WebhookInfo
from aiohttp import web

from bot.intake.lanes import Intake
from bot.intake.reception import Reception
from bot.services import Services
from bot.settings import Settings
from bot.telegram.connection import Retries
from bot.telegram.fields import read_update
from bot.telegram.shapes import decode
from game.text import Refusal, Text
from storage.database import CommitFailed

PATH = "/telegram"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_UPDATE_BYTES = 16 * 2**20
ANSWER_SECONDS = 20
CHECK_SECONDS = 30
FIRST_CHECK = 0.05
SLOWEST_BACKLOG_CHECK = 5


def webhook_url(settings: Settings) -> str:
    if urlsplit(settings.public_url or "").scheme != "https":
        raise Refusal("cli-webhook-needs-url")
    return f"{settings.public_url}{PATH}"


class Webhook:
    def __init__(self, services: Services, intake: Intake, reception: Reception, kinds: list[str]) -> None:
        self._bot = services.bot
        self._intake = intake
        self._reception = reception
        self._kinds = kinds
        self._url = webhook_url(services.settings)
        self._secret = services.settings.webhook_secret
        self._retries = Retries(services.settings)
        self._taken = 0

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "")
        if not (given.isascii() and hmac.compare_digest(given, self._secret)):
            return web.Response(status=403)
        try:
            update = read_update(decode(await request.clone(client_max_size=MAX_UPDATE_BYTES).read()))
        except ValueError:
            return web.Response(status=400)
        if update is None:
            return web.Response(status=400)
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._intake.accept([update])
        except (CommitFailed, TimeoutError):
            return web.Response(status=503)
        self._taken += 1
        return web.Response()

    async def run(self) -> None:
        """Silence may be a quiet night or a broken certificate, so Telegram is asked which it is.

        The webhook stays set when the bot stops: Telegram then keeps the updates, and tries again.
        """
        register = SetWebhook(url=self._url, secret_token=self._secret, allowed_updates=self._kinds)
        while True:
            try:
                await self._bot(register, request_timeout=15)
                await self._watch()
            except AiogramError as error:
                self._reception.lost()
                await self._retries.after(error)
            else:
                self._reception.lost(CHECK_SECONDS)
                await self._retries.after(Text("cli-second-copy"))

    async def _watch(self) -> None:
        """Returns if the webhook is no longer this bot's."""
        pause, backlog_end, failing_at = FIRST_CHECK, None, None
        taken, earlier = self._taken, None
        while (info := await self._bot(GetWebhookInfo(), request_timeout=15)).url == self._url:
            if not _failed_since(earlier, info):
                earlier = info
            elif self._taken == taken:  # otherwise it is unknown which came last, and the next look tells
                failing_at = taken
            taken = self._taken
            # Only an update that arrives ends a failure: the queue also empties as presses expire.
            if failing_at == taken:
                backlog_end = None
                self._reception.lost(pause)
                cause = info.last_error_message or ""
                await self._retries.after(Text("cli-webhook-failing", url=self._url, cause=cause))
                continue
            # A busy bot's queue may never be seen empty, but what was in it at first runs out.
            backlog_end = taken + info.pending_update_count if backlog_end is None else backlog_end
            everything = not info.pending_update_count or taken >= backlog_end
            self._reception.heard(everything=not info.pending_update_count, far_behind=not everything)
            self._retries.succeeded()
            pause = CHECK_SECONDS if everything else min(pause * 2, SLOWEST_BACKLOG_CHECK)
            await asyncio.sleep(pause)


def _failed_since(earlier: WebhookInfo | None, info: WebhookInfo) -> bool:
    return bool(earlier and info.pending_update_count and info.last_error_date != earlier.last_error_date)
