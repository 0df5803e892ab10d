"""Commands that misbehave on purpose."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.app import ROUTER


def replace_handler(monkeypatch, name, handler):
    monkeypatch.setitem(ROUTER.commands, name, replace(ROUTER.commands[name], handler=handler))


@asynccontextmanager
async def held_command(monkeypatch, actor):
    """The actor's chat is busy with a command of theirs until the block ends."""
    begun, go_on = asyncio.Event(), asyncio.Event()

    async def slow(request):
        begun.set()
        await go_on.wait()

    replace_handler(monkeypatch, "help", slow)
    actor.stage.telegram.send(actor.user, actor.room.chat, "/help")
    await begun.wait()
    try:
        yield
    finally:
        go_on.set()
