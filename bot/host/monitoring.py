"""/healthz for anyone, and Prometheus metrics for a port of their own."""

from collections.abc import Iterator
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.chat.services import ChatServices
from bot.delivery.courier import Courier
from bot.intake.lanes import Intake
from bot.intake.reception import Reception
from bot.telegram.connection import Session
from storage.backups import daily_backups

HEALTH_PATH = "/healthz"
FAILED_VOTE_SECONDS = 600
LONGEST_WAIT = 60


def health_response(problems: list[str]) -> web.Response:
    report = {"service": "questbot", "ok": not problems, "problems": problems}
    return web.json_response(report, status=503 if problems else 200, headers={"Cache-Control": "no-store"})


def starting_app() -> web.Application:
    """Answers while the bot is still waiting to hear from Telegram."""

    async def not_yet(request: web.Request) -> web.Response:
        return health_response(["telegram"])

    application = web.Application()
    application.router.add_route("*", "/{path:.*}", not_yet)
    return application


@dataclass(eq=False)
class Monitor(Collector):
    services: ChatServices
    intake: Intake
    reception: Reception
    courier: Courier

    @property
    def problems(self) -> list[str]:
        store, failed_at = self.services.store, self.services.store.vote_failed_at
        faults = {
            "telegram": self.reception.cut_off,
            "database": store.database.failure is not None or store.database.damaged,
            "votes": failed_at is not None and store.clock.steady() < failed_at + FAILED_VOTE_SECONDS,
            "backlog": self.intake.longest_wait > LONGEST_WAIT,
            "delivery": self.courier.is_failing,
        }
        return [name for name, is_faulty in faults.items() if is_faulty]

    async def health(self, request: web.Request) -> web.Response:
        return health_response(self.problems)

    def metrics_app(self) -> web.Application:
        registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)

        async def metrics(request: web.Request) -> web.Response:
            return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

        application = web.Application()
        application.router.add_get("/metrics", metrics)
        return application

    def collect(self) -> Iterator[Metric]:
        store, session = self.services.store, self.services.bot.session
        backed_up_at = max((each.stat().st_mtime for each in daily_backups(store.database.path)), default=0)
        unsent = sum(len(queue.posts) for queue in store.outbox.queues.values())
        for name, meaning, value in (
            ("healthy", "1 while /healthz answers 200", not self.problems),
            ("inbox_waiting", "Updates received and not yet handled", self.intake.waiting),
            ("outbox_waiting", "Posts not yet sent", unsent),
            ("quests_in_memory", "Quests in recent use", len(store.quests)),
            ("last_backup_timestamp_seconds", "When the last daily backup was made", backed_up_at),
        ):
            yield GaugeMetricFamily(f"questbot_{name}", meaning, value)
        for name, meaning, value in (
            ("updates", "Updates received", self.intake.received),
            ("update_errors", "Updates skipped with an apology", self.intake.failed),
            (
                "updates_over_cap",
                "Updates skipped in a chat with too long a backlog",
                self.intake.cap.skipped,
            ),
            ("outages", "Gaps long enough to lose presses", self.reception.outages),
            ("limited", "Times that someone was told to slow down", self.services.limit.pauses),
        ):
            yield CounterMetricFamily(f"questbot_{name}", meaning, value)
        calls = CounterMetricFamily("questbot_api_calls", "Bot API calls", labels=["method", "result"])
        assert isinstance(session, Session)
        for labels, count in session.calls.items():
            calls.add_metric(labels, count)
        yield calls
