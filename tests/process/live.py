"""The bot as a process of its own, against the sandbox, in real time."""

import asyncio
import json
import os
import sys
from contextlib import AsyncExitStack
from subprocess import DEVNULL, PIPE

from bot.host.server import listening, web_server
from bot.sandbox import Telegram, api_app

TOKEN = "1000001:live-secret-0123456789abcdefghijklmno"
FROM_SOURCE = (sys.executable, "-m", "bot")
CHAPTER = "Выберите 2:\n1. Ждать - 90%\n2. Звонить - 35%\n3. Напасть - 50%\n4. Разведать - 70%\n5. Уйти - 95%"


async def until(condition, seconds=90):
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return result


class Live:
    def __init__(self, folder, command=FROM_SOURCE):
        self.folder, self.command = folder, command
        self.telegram = Telegram(TOKEN)
        self.gm = self.telegram.add_user("Мастер", "master")
        self.group = self.telegram.create_group("Группа", self.gm)
        self.process = None
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        listener = self._stack.enter_context(listening("127.0.0.1", 0))
        await self._stack.enter_async_context(web_server(api_app(self.telegram), listener))
        self.environment = {
            "QUESTBOT_TOKEN": TOKEN,
            "QUESTBOT_API_URL": f"http://127.0.0.1:{listener.getsockname()[1]}",
            "QUESTBOT_DATABASE": str(self.folder / "quest.sqlite3"),
            "QUESTBOT_PORT": "0",
            "QUESTBOT_LANGUAGE": "en",
        }
        return self

    async def __aexit__(self, *error):
        await self.kill()
        await self._stack.aclose()

    async def spawn(self, *arguments, **settings):
        environment = (
            os.environ | self.environment | {f"QUESTBOT_{k.upper()}": str(v) for k, v in settings.items()}
        )
        return await asyncio.create_subprocess_exec(
            *self.command,
            *arguments,
            env=environment,
            cwd=self.folder,
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=PIPE,
        )

    async def cli(self, *arguments, **settings):
        process = await self.spawn(*arguments, **settings)
        try:
            out, error = await asyncio.wait_for(process.communicate(), 90)
        finally:
            if process.returncode is None:
                process.kill()
        return process.returncode, out.decode(), error.decode()

    async def start(self, **settings):
        self.process = await self.spawn("run", **settings)
        assert b"is running" in await self.process.stdout.readline(), await self.process.stderr.read()

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.communicate()

    def say(self, text, user=None, **options):
        return self.telegram.send(user or self.gm, self.group, text, **options)

    async def hear(self, words):
        bot = self.telegram.bot
        return await until(
            lambda: next((m for m in self.group.messages if m.sender is bot and words in m.text), None)
        )

    def join(self, count):
        players = [self.telegram.add_user(f"Игрок {number}", f"player{number}") for number in range(count)]
        for player in players:
            self.telegram.join(self.group, player)
        return players

    async def open_chapter(self):
        self.telegram.add_bot(self.group, admin=True)
        self.say("/newquest Отлив")
        self.say(f"/chapter {CHAPTER}")
        return await self.hear("📜")

    async def export(self):
        code, out, error = await self.cli("export", "--chat", str(self.group.id), "--format", "json")
        assert code == 0, error
        return json.loads(out)
