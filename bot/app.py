"""Wires the parts together, starts them and stops them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiogram.exceptions import AiogramError
from aiohttp.typedefs import Handler

from bot.connection import connected, introduce
from bot.delivery.courier import Courier
from bot.intake import webhook
from bot.intake.lanes import Intake
from bot.intake.polling import Poller
from bot.intake.reception import Reception, watching
from bot.menus import standing_menus
from bot.miniapp import mini_app
from bot.monitoring import HEALTH_PATH, Monitor, starting_app
from bot.process import unless_stopped
from bot.registry import WAKERS
from bot.restored import recover
from bot.server import in_front_of, listening, web_server
from bot.services import Services
from bot.settings import Settings
from bot.telegram.calls import patiently
from bot.updates import Updates
from bot.views.presenter import present
from game.quest.turn import Turn
from game.records import Journal
from game.text import Refusal
from locales import Translator
from locales.capes import load_tables
from storage.backups import back_up_daily
from storage.clock import Clock
from storage.database import open_database
from storage.posts import Post
from storage.store import Store
from storage.timers import Timers
from storage.transplant import discard_unfinished

log = logging.getLogger(__name__)

GRACE_SECONDS = 10
BACKUP_CHECK_SECONDS = 600


@dataclass
class App:
    services: Services
    intake: Intake
    courier: Courier
    reception: Reception
    timers: asyncio.Task[None]
    receiving: asyncio.Task[None]
    port: int
    metrics_port: int | None

    @property
    def idle(self) -> bool:
        """Everything received is handled, stored and answered. The outbox may still hold posts."""
        return self.intake.idle and self.services.store.database.idle

    @property
    def caught_up(self) -> bool:
        return self.reception.caught_up

    async def run_until(self, stop: asyncio.Event) -> None:
        """Raises if updates can no longer be received, as when the token is revoked."""
        await unless_stopped(stop, self.receiving)


@asynccontextmanager
async def running(settings: Settings, clock: Clock | None = None) -> AsyncIterator[App]:
    """On leaving, parts stop in reverse: no new updates, then those under way, then the sends."""
    if settings.webhook:
        webhook.webhook_url(settings)  # refused before anything is opened
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(connected(settings))
        database = await stack.enter_async_context(open_database(settings.database))
        listener = stack.enter_context(listening(settings.host, settings.port))
        async with web_server(starting_app(), listener.dup()):
            me = await introduce(bot, settings)

        def present_within_limit(turn: Turn, journal: Journal) -> Sequence[Post]:
            return services.limit.admit(turn, journal, list(present(turn, journal)))

        store = Store(database, clock or Clock(), present_within_limit, load_tables)
        services = Services(settings, store, bot, me)
        updates = Updates(services)
        await services.members.load()
        stack.push_async_callback(services.backlog.close)

        await discard_unfinished(database)
        await store.quota.load(settings.chat_quota)
        await store.outbox.load()
        await recover(services)
        courier = Courier(services)
        services.resume = courier.resume
        await courier.start()
        stack.push_async_callback(courier.stop, GRACE_SECONDS)

        intake = Intake(services, updates)
        await intake.resume()
        stack.push_async_callback(intake.finish, GRACE_SECONDS)

        reception = await stack.enter_async_context(watching(services, intake))
        transport = webhook.Webhook if settings.webhook else Poller
        receiver = transport(services, intake, reception, updates.kinds)
        monitor = Monitor(services, intake, reception, courier)
        routes: dict[tuple[str, str], Handler] = {(m, HEALTH_PATH): monitor.health for m in ("GET", "HEAD")}
        if isinstance(receiver, webhook.Webhook):
            routes["POST", webhook.PATH] = receiver.receive
        metrics_port = await stack.enter_async_context(_metrics(monitor, settings))
        await stack.enter_async_context(web_server(in_front_of(mini_app(services), routes), listener))
        await _set_menus(services)

        wakers = {table: partial(wake, services) for table, wake in WAKERS.items()}
        await stack.enter_async_context(_task(_keep_backups(store, settings)))
        ticking = Timers(store, wakers, services.backlog.fetched).run(reception.tick)
        timers = await stack.enter_async_context(_task(ticking))
        receiving = await stack.enter_async_context(_task(receiver.run()))
        port = listener.getsockname()[1]
        yield App(services, intake, courier, reception, timers, receiving, port, metrics_port)


@asynccontextmanager
async def _metrics(monitor: Monitor, settings: Settings) -> AsyncIterator[int | None]:
    if settings.metrics_port is None:
        yield None
        return
    with listening(settings.metrics_host, settings.metrics_port, "QUESTBOT_METRICS_") as listener:
        async with web_server(monitor.metrics_app(), listener):
            yield listener.getsockname()[1]


async def _set_menus(services: Services) -> None:
    for method in standing_menus(services.settings):
        try:
            await patiently(services.bot, method)
        except AiogramError as error:
            log.warning("%s failed: %s", method.__api_method__, error)


async def _keep_backups(store: Store, settings: Settings) -> None:
    while settings.backups:
        try:
            await asyncio.to_thread(back_up_daily, settings.database, store.now, settings.backups)
        except Refusal as refusal:
            log.error(Translator(settings.language).plain(refusal.text))
        except OSError as error:
            log.error("The daily backup failed: %s", error)
        await asyncio.sleep(BACKUP_CHECK_SECONDS)


@asynccontextmanager
async def _task(work: Coroutine[Any, Any, None]) -> AsyncIterator[asyncio.Task[None]]:
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
