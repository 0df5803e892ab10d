"""Wires the parts together, starts them and stops them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiogram import Bot, methods
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import User
from aiogram.utils.token import TokenValidationError

from bot.delivery.courier import Courier
from bot.intake.lanes import Intake
from bot.intake.polling import Poller
from bot.menus import standing_menus
from bot.miniapp import mini_app
from bot.registry import WAKERS
from bot.routing import build_dispatcher
from bot.server import listening, web_server
from bot.services import Services, patiently
from bot.settings import Settings
from bot.views.presenter import present
from game.text import Refusal
from storage.clock import Clock
from storage.database import open_database
from storage.store import Store
from storage.timers import Timers

log = logging.getLogger(__name__)

GRACE_SECONDS = 10


@dataclass
class App:
    services: Services
    intake: Intake
    courier: Courier
    poller: Poller
    timers: asyncio.Task[None]
    receiving: asyncio.Task[None]
    port: int

    @property
    def idle(self) -> bool:
        """Everything received is handled, stored and answered. The outbox may still hold posts."""
        return self.intake.idle and self.services.store.database.idle

    @property
    def caught_up(self) -> bool:
        return self.poller.caught_up

    async def run_until(self, stop: asyncio.Event) -> None:
        """Raises if updates can no longer be received, as when the token is revoked."""
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([stopping, self.receiving], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if self.receiving.done():
            self.receiving.result()


@asynccontextmanager
async def running(settings: Settings, clock: Clock | None = None) -> AsyncIterator[App]:
    """On leaving, parts stop in reverse: no new updates, then those under way, then the sends."""
    async with AsyncExitStack() as stack:
        bot = connect(settings)
        stack.push_async_callback(disconnect, bot)
        database = await stack.enter_async_context(open_database(settings.database))
        listener = stack.enter_context(listening(settings.host, settings.port))
        store = Store(database, clock or Clock(), present)
        services = Services(settings, store, bot, await introduce(bot, settings))
        dispatcher = build_dispatcher(services)

        courier = Courier(services)
        services.resume = courier.resume
        await courier.start()
        stack.push_async_callback(courier.stop, GRACE_SECONDS)

        intake = Intake(services, dispatcher)
        await intake.resume()
        stack.push_async_callback(intake.finish, GRACE_SECONDS)

        await stack.enter_async_context(web_server(mini_app(services), listener))
        await _prepare(bot, settings)
        wakers = {table: partial(wake, services) for table, wake in WAKERS.items()}
        poller = Poller(bot, intake, dispatcher.resolve_used_update_types())
        timers = await stack.enter_async_context(_task(Timers(store, wakers).run(lambda: poller.caught_up)))
        receiving = await stack.enter_async_context(_task(poller.run()))
        yield App(services, intake, courier, poller, timers, receiving, listener.getsockname()[1])


def connect(settings: Settings) -> Bot:
    try:
        session = AiohttpSession(
            proxy=settings.proxy.get_secret_value() if settings.proxy else None,
            api=TelegramAPIServer.from_base(settings.api_url),
        )
    except ValueError:
        raise Refusal("cli-bad-proxy") from None
    try:
        return Bot(settings.required_token(), session)
    except TokenValidationError:
        raise Refusal("cli-token-malformed") from None


async def disconnect(bot: Bot) -> None:
    """`bot.session.close` would add a sleep that today's aiohttp has no need of."""
    assert isinstance(bot.session, AiohttpSession)
    await (await bot.session.create_session()).close()


async def introduce(bot: Bot, settings: Settings) -> User:
    try:
        return await patiently(bot, methods.GetMe())
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise Refusal("cli-token-rejected") from None
    except AiogramError as error:
        cause = str(error).replace(bot.token, "…")[:200]
        raise Refusal("cli-unreachable", url=settings.api_url, cause=cause) from None


async def _prepare(bot: Bot, settings: Settings) -> None:
    for method in (methods.DeleteWebhook(), *standing_menus(settings.language)):
        try:
            await patiently(bot, method)
        except AiogramError as error:
            log.warning("%s failed: %s", method.__api_method__, error)


@asynccontextmanager
async def _task(work: Coroutine[Any, Any, None]) -> AsyncIterator[asyncio.Task[None]]:
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
