import asyncio
import base64
import logging
import sqlite3
import sys
from contextlib import AsyncExitStack, suppress

import pytest
from aiohttp import ClientSession
from pydantic import SecretStr

from bot.app import running
from bot.host.process import RedactingFormatter, unless_stopped
from bot.host.server import listening
from bot.sandbox.errors import conflict
from bot.settings import Settings
from bot.telegram import connection
from game.text import Refusal
from storage.database import CommitFailed
from tests.process.live import TOKEN, until
from tests.stage import Stage


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(connection, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(connection, "LONGEST_PAUSE", 0.05)


async def get(port, path):
    async with ClientSession() as session, session.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def http_handshake(reader, writer):
    head = await reader.readuntil(b"\r\n\r\n")
    assert base64.b64encode(b"fox:s3cret") in head
    return int(head.split()[1].split(b":")[1]), b"HTTP/1.1 200 OK\r\n\r\n"


async def socks_handshake(reader, writer):
    await reader.read(100)
    writer.write(b"\x05\x02")
    assert await reader.read(100) == b"\x01\x03fox\x06s3cret"
    writer.write(b"\x01\x00")
    return int.from_bytes((await reader.read(100))[-2:]), b"\x05\x00\x00\x01" + bytes(6)


class Proxy:
    """It asks for a password, and leads to loopback only."""

    def __init__(self, scheme):
        self.handshake = {"http": http_handshake, "socks5": socks_handshake}[scheme]
        self.tunnels = []
        self.refusals = 0
        self.is_down = False

    async def serve(self, reader, writer):
        if self.is_down:
            self.refusals += 1
            return writer.close()
        port, granted = await self.handshake(reader, writer)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        self.tunnels.append(writer)
        writer.write(granted)
        await asyncio.gather(self._pipe(reader, far_writer), self._pipe(far_reader, writer))

    async def _pipe(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_the_proxy_is_used_and_nothing_is_lost_while_it_is_down(tmp_path, caplog, scheme):
    proxy = Proxy(scheme)
    async with await asyncio.start_server(proxy.serve, "127.0.0.1", 0) as server:
        address = f"{scheme}://fox:s3cret@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with Stage(tmp_path, proxy=SecretStr(address), language="en") as stage:
            owner = stage.user("GM")
            group = await stage.group(owner)
            assert proxy.tunnels and (await get(stage.app.port, "/healthz"))[0] == 200

            proxy.is_down = True
            for tunnel in proxy.tunnels:
                tunnel.close()
            stage.telegram.send(owner, group.chat, "/roll d6")
            await stage.app.intake.accept([stage.telegram.updates.recent[-1]])
            await until(lambda: proxy.refusals > 3 and "will be retried" in caplog.text)
            status, report = await get(stage.app.port, "/healthz")
            assert status == 503 and "telegram" in report

            proxy.is_down = False
            await stage.settle()
            assert "d6" in group.last.text
    assert caplog.text.count("Can't reach") == 1 and "arriving again" in caplog.text
    assert "s3cret" not in caplog.text


@pytest.mark.faults
async def test_a_start_waits_for_telegram_and_can_be_stopped(stage, caplog):
    await stage.stop()
    with listening("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    settings = stage.app.services.settings.model_copy(update={"port": port, "language": "en"})
    stage.telegram.faults.drop("getMe", times=10**6)
    stop = asyncio.Event()
    async with AsyncExitStack() as stack:
        starting = asyncio.create_task(unless_stopped(stop, stack.enter_async_context(running(settings))))
        await until(lambda: stage.telegram.call_counts["getMe"] > 4)
        assert (await get(port, "/healthz"))[0] == 503
        stop.set()
        assert await starting is None
    assert len(caplog.messages) == 1 and "Can't reach" in caplog.text and "keeps trying" in caplog.text

    stage.telegram.faults.clear()
    stage.telegram.faults.fail("getMe", times=6)
    await stage.start()
    assert (await get(stage.app.port, "/healthz"))[0] == 200


async def test_a_second_copy_is_one_line_however_often_it_interrupts(stage, gm, caplog):
    for _ in range(3):
        await until(lambda: stage.telegram.updates.polling)
        stage.telegram.updates.wake(conflict("terminated by other getUpdates request"))
    assert "Как играть" in await gm.send("/help")
    assert len(caplog.messages) == 1 and "другая копия" in caplog.text


async def test_a_token_revoked_while_running_stops_the_bot(stage):
    stage.telegram.token_revoked = True
    stage.telegram.updates.wake()
    with pytest.raises(Refusal, match="cli-token-rejected"):
        await stage.app.run_until(asyncio.Event())


@pytest.mark.faults
async def test_health_follows_the_disk(stage, monkeypatch):
    async def full(batch):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(stage.store.database, "_commit", full)
    with pytest.raises(CommitFailed):
        await stage.store.database.stage().committed()
    status, report = await get(stage.app.port, "/healthz")
    assert status == 503 and "database" in report


async def test_metrics_are_off_until_asked_for_and_then_on_their_own_port(stage, gm):
    assert stage.app.metrics_port is None
    await stage.restart(metrics_port=0)
    await gm.send("/help")
    _, metrics = await get(stage.app.metrics_port, "/metrics")
    assert "questbot_updates_total 1.0" in metrics and "questbot_healthy 1.0" in metrics
    assert 'questbot_api_calls_total{method="sendMessage",result="ok"} 1.0' in metrics
    assert "questbot_healthy" not in (await get(stage.app.port, "/metrics"))[1]


@pytest.mark.parametrize(
    "line",
    [
        f"POST http://127.0.0.1/bot{TOKEN}/getMe",
        "http://127.0.0.1/file/bot7%3Alive-secret/a.txt",
        "socks5://fox:live-secret@127.0.0.1:1080",
        "the password p@ss-live-secret is wrong",
        "b'Authorization: tma user=%7B%22live-secret%22%7D&auth_date=1733584787&hash=f34ac580797d'",
        "/#tgWebAppData=user%3D%257Blive-secret",
    ],
)
def test_the_log_hides_secrets_even_in_a_traceback(line):
    settings = Settings.model_construct(
        token=SecretStr(TOKEN), proxy=SecretStr("http://a:p%40ss-live-secret@b:1")
    )
    try:
        raise ValueError(line)
    except ValueError:
        record = logging.makeLogRecord({"msg": line, "exc_info": sys.exc_info()})
    written = RedactingFormatter(settings.secrets).format(record)
    assert "ValueError" in written and "live-secret" not in written
