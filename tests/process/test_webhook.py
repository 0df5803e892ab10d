import asyncio
import sqlite3

import pytest
from aiogram.methods import GetWebhookInfo
from aiohttp import ClientSession, web

from bot import app
from bot.intake import lanes, webhook
from bot.sandbox.methods.delivery import delete_webhook
from bot.telegram import connection
from tests.process.live import until
from tests.stage import WEBHOOK, Stage

UPDATE = {"update_id": 1, "message": {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}}}


@pytest.fixture
def stage_settings(monkeypatch):
    monkeypatch.setattr(webhook, "CHECK_SECONDS", 0.05)
    monkeypatch.setattr(connection, "FIRST_PAUSE", 0.01)
    return WEBHOOK


async def post(stage, secret=None, **body):
    headers = {
        webhook.SECRET_HEADER: stage.app.services.settings.webhook_secret if secret is None else secret
    }
    async with (
        ClientSession() as session,
        session.post(f"http://127.0.0.1:{stage.app.port}{webhook.PATH}", headers=headers, **body) as response,
    ):
        return response.status


async def test_only_an_update_with_the_secret_is_taken(stage):
    assert [await post(stage, secret, json=UPDATE) for secret in ("", "wrong", "пароль")] == [403] * 3
    assert [await post(stage, data=junk) for junk in ("{", "[]", "{}", b"\xff")] == [400] * 4
    assert stage.app.intake.received == 0


@pytest.mark.faults
async def test_the_answer_waits_for_the_commit_and_a_failed_one_is_5xx(stage, monkeypatch):
    monkeypatch.setattr(lanes, "RETRY_PAUSE", 0)
    database, disk_is_full = stage.store.database, asyncio.Event()

    async def slow_then_full(batch):
        await disk_is_full.wait()
        del database._commit
        raise sqlite3.OperationalError("database or disk is full")

    database._commit = slow_then_full
    posting = asyncio.create_task(post(stage, json=UPDATE))
    await until(lambda: stage.app.intake.received)
    assert not (await asyncio.wait([posting], timeout=0.05))[0]
    disk_is_full.set()
    assert await posting == 503
    assert await post(stage, json=UPDATE) == 200
    assert await database.read_committed("SELECT key FROM inbox") == [("1",)]


async def test_the_mini_apps_middlewares_and_size_limit_do_not_apply(tmp_path, monkeypatch):
    @web.middleware
    async def refuse(request, handler):
        raise web.HTTPUnauthorized

    monkeypatch.setattr(app, "mini_app", lambda _: web.Application(middlewares=[refuse], client_max_size=5))
    async with Stage(tmp_path, **WEBHOOK) as stage:
        assert await post(stage, json=UPDATE) == 200


async def test_a_broken_way_in_is_reported_until_an_update_arrives(stage, gm, caplog):
    hook = stage.telegram.webhook
    address, hook._address = hook._address, hook._address + "/nowhere"
    stage.telegram.send(gm.user, gm.room.chat, "/help")
    await until(lambda: "не может доставить" in caplog.text)
    assert stage.app.reception.cut_off and not stage.app.caught_up
    hook._address = address
    await stage.wait(60)
    assert "Как играть" in gm.room.last.text and not stage.app.reception.cut_off


async def test_a_failure_right_after_a_good_update_is_reported(stage, gm, caplog, monkeypatch):
    hook, looks, look = stage.telegram.webhook, asyncio.Lock(), connection.Session.make_request
    held = []

    async def in_turn(session, bot, method, *timeout, **named):
        if isinstance(method, GetWebhookInfo):
            held.append(method)
            async with looks:
                pass
        return await look(session, bot, method, *timeout, **named)

    async with looks:
        monkeypatch.setattr(connection.Session, "make_request", in_turn)
        await until(lambda: held)
        await gm.send("/help")
        hook._address += "/nowhere"
        stage.telegram.send(gm.user, gm.room.chat, "/help")
        await until(lambda: hook.last_error)
    await until(lambda: "не может доставить" in caplog.text)
    assert stage.app.reception.cut_off


async def test_a_webhook_taken_away_is_reported_and_set_again(stage, gm, caplog):
    await delete_webhook(stage.telegram)
    assert "Как играть" in await gm.send("/help")
    assert caplog.text.count("другая копия") == 1


async def test_going_back_to_polling_removes_the_webhook(stage, gm):
    await stage.restart(webhook=False)
    assert "Как играть" in await gm.send("/help") and stage.telegram.webhook is None
