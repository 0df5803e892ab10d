"""What a conversation test skips, since every test would repeat it and few are about it."""

import asyncio
import pickle
import shutil
from dataclasses import dataclass
from functools import partial

import aiosqlite
from aiogram.client.session.aiohttp import AiohttpSession

from bot import app
from bot.jobs import runner
from bot.sandbox import api_app
from storage.database import open_database


async def take_shortcuts(monkeypatch, stage, has_faults):
    """No migrations or standing menus, and jobs run in a thread. Faults need HTTP and SQLite's threads."""
    empty = stage.database.parents[1] / "empty.sqlite3"  # beside the tests' own folders
    if not empty.exists():
        async with open_database(empty):
            pass
    if not stage.database.exists():
        shutil.copy(empty, stage.database)
    monkeypatch.setattr(app, "standing_menus", lambda settings: ())
    monkeypatch.setattr(runner, "_in_worker", _in_thread)
    if not has_faults:
        monkeypatch.setattr(AiohttpSession, "make_request", _without_http(stage))
        monkeypatch.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
        monkeypatch.setattr(aiosqlite.Connection, "_execute", _on_the_loop)


async def _on_the_loop(connection, call, *arguments, **keywords):
    """Other tasks still run before the statement and before its result, as they would around a thread."""
    await asyncio.sleep(0)
    result = call(*arguments, **keywords)
    await asyncio.sleep(0)
    return result


async def _in_thread(call, seconds):
    """The call and its result are still pickled, as they would be for a worker."""
    return _copied(await asyncio.to_thread(_copied(call)))


def _copied(value):
    return pickle.loads(pickle.dumps(value))


@dataclass
class _Request:
    """As much of aiohttp's as the sandbox reads."""

    match_info: dict
    query: dict
    content_type = ""
    transport = True

    async def text(self):
        return ""


def _without_http(stage):
    """The sandbox gets the same fields and gives the same answer. Uploads and other loops still use HTTP."""
    over_http, loop = AiohttpSession.make_request, asyncio.get_running_loop()
    [serve] = [route.handler for route in api_app(stage.telegram).router.routes() if route.method == "*"]

    async def make_request(session, bot, method, timeout=None):  # noqa: ASYNC109
        files, values = {}, method.model_dump(warnings=False, exclude_none=True).items()
        fields = {name: text for name, value in values if (text := session.prepare_value(value, bot, files))}
        if files or asyncio.get_running_loop() is not loop or stage.api_url not in session.api.base:
            return await over_http(session, bot, method, timeout)
        "".join(fields.values()).encode()  # a lone surrogate could not be sent
        await asyncio.sleep(0)
        answer = await serve(_Request({"token": bot.token, "method": method.__api_method__}, fields))
        await asyncio.sleep(0)
        return session.check_response(bot, method, answer.status, answer.text).result

    return make_request
