"""The real bot, talking to the sandbox over HTTP, and people to talk to it."""

import asyncio
import json
from contextlib import AsyncExitStack
from itertools import chain, count, repeat

from pydantic import SecretStr

from bot.app import running
from bot.exports.document import quest_document
from bot.host.server import listening, web_server
from bot.sandbox import Telegram, api_app
from bot.sandbox.methods.delivery import delete_webhook
from bot.settings import Settings
from game.dice.fair import fair_roll
from game.people import Place
from storage.database import snapshot
from storage.quests import load_whole, quest_id_at
from tests.clock import ManualClock
from tests.dice import Scripted

TOKEN = "1000001:test"
WEBHOOK = {"webhook": True, "public_url": "https://quest.example"}
PATIENCE = 30
"""Real seconds before a bot that never comes to rest fails the test."""
EAGER_LOOKS = 100
"""Most steps end within as many turns of the loop. Only a longer one is worth sleeping for."""
LONGEST_SKIP = 50
"""`settle` waits out flood limits, but not a chat that is on hold."""


class Stage:
    def __init__(self, folder, **settings):
        self.clock = ManualClock()
        self.telegram = Telegram(TOKEN, self.clock.now)
        self.database = folder / "quest.sqlite3"
        self.settings = settings
        self.app = None
        self._sandbox = AsyncExitStack()
        self._bot = AsyncExitStack()

    async def __aenter__(self):
        listener = self._sandbox.enter_context(listening("127.0.0.1", 0))
        await self._sandbox.enter_async_context(web_server(api_app(self.telegram), listener))
        self.api_url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.stop()
        await delete_webhook(self.telegram)
        await self._sandbox.aclose()

    @property
    def store(self):
        return self.app.services.store

    async def start(self):
        fixed = {"token": SecretStr(TOKEN), "database": self.database, "api_url": self.api_url, "port": 0}
        settings = Settings.model_construct(**fixed | {"backups": 0} | self.settings)
        self.app = await self._bot.enter_async_context(running(settings, self.clock))
        if settings.public_url:
            self.telegram.routes[settings.public_url] = f"http://127.0.0.1:{self.app.port}"
        await self.settle()

    async def stop(self):
        await self._bot.aclose()

    async def restart(self, after=0, **settings):
        await self.stop()
        self.clock.move_to(self.clock.time + after)
        self.settings |= settings
        await self.start()

    async def rest(self):
        """Waits until the bot has done all that it can without the clock moving."""
        app, asleep = self.app, self.clock.sleepers
        pauses = chain(repeat(0, EAGER_LOOKS), repeat(0.001))
        async with asyncio.timeout(PATIENCE):
            while (  # noqa: ASYNC110
                self.telegram.updates.unconfirmed
                or not (app.idle and app.caught_up)
                or any(task not in asleep for task in (app.timers, *app.courier.tasks.values()))
            ):
                await asyncio.sleep(next(pauses))

    async def settle(self):
        """Also moves the clock as far as the flood limits need for everything to be sent."""
        while True:
            await self.rest()
            alarms = [self.clock.sleepers[task][0] for task in self.app.courier.tasks.values()]
            if min(alarms, default=float("inf")) > self.clock.time + LONGEST_SKIP:
                return
            self.clock.move_to(min(alarms))

    async def wait(self, seconds=0, *, minutes=0, hours=0):
        self.clock.move_to(self.clock.time + seconds + 60 * minutes + 3600 * hours)
        await self.settle()

    def user(self, name, username=None, language="ru"):
        return self.telegram.add_user(name, username, language)

    async def group(self, owner, *members, kind="supergroup", admin=True):
        chat = self.telegram.create_group("Группа", owner, members, kind=kind)
        self.telegram.add_bot(chat, admin=admin)
        await self.settle()
        return Room(self, chat)

    def script_dice(self, *faces):
        """For every roll but the fair ones, which come from `rig`."""
        self.store.dice = Scripted(*faces)
        return self.store.dice

    def rig(self, totals, **faces):
        """Makes the next secret one that gives these d100 faces, as in `rig("1:1,2:0", o1=99)`."""
        secret = next(
            secret
            for secret in (f"{number:064x}" for number in count(int(self.clock.time * 1000) * 10**6))
            if all(fair_roll(secret, totals, label[1:], 100) == face for label, face in faces.items())
        )
        real = self.store.new_secret

        def once():
            self.store.new_secret = real
            return secret

        self.store.new_secret = once


class Room:
    """A group, one topic of a forum, or a private chat."""

    def __init__(self, stage, chat, topic=None):
        self.stage, self.chat, self.topic = stage, chat, topic

    @property
    def place(self):
        return Place(self.chat.id, self.topic.id if self.topic else 0)

    @property
    def said(self):
        """The bot's messages here, oldest first."""
        bot = self.stage.telegram.bot
        return [m for m in self.chat.messages if m.sender is bot and not m.service and m.topic is self.topic]

    @property
    def last(self):
        return self.said[-1]

    @property
    def card(self):
        return self.find("📜")

    def find(self, words):
        """The bot's latest message with these words."""
        matching = [message for message in self.said if words in message.text]
        assert matching, f"{words!r} is in none of {[message.text for message in self.said[-5:]]}"
        return matching[-1]

    def seat(self, user):
        if not self.chat.member(user).present:
            self.stage.telegram.join(self.chat, user)
        return Actor(self, user)

    async def whole(self):
        """The quest as it is on disk."""
        async with snapshot(self.stage.database) as read:
            return await load_whole(read, await quest_id_at(read, self.place))

    async def export(self):
        return json.loads(json.dumps(quest_document(await self.whole())))

    async def options(self, field, chapter=-1):
        """One field of each option of a chapter, by number."""
        return {each["number"]: each[field] for each in (await self.export())["chapters"][chapter]["options"]}


class Said(list):
    """The messages that the bot sent in answer. `words in said` searches their text."""

    @property
    def text(self):
        return "\n".join(message.text for message in self)

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return repr(self.text)


class Actor:
    """One person in one room. Each action returns when the bot has done all that it leads to."""

    def __init__(self, room, user):
        self.room, self.user, self.stage = room, user, room.stage
        self.sent = None

    @property
    def private(self):
        return Actor(Room(self.stage, self.stage.telegram.private_chat(self.user)), self.user)

    async def send(self, text="", **options):
        self.sent = self.stage.telegram.send(
            self.user, self.room.chat, text, topic=self.room.topic, **options
        )
        await self.stage.settle()
        return Said(message for message in self.room.said if message.id > self.sent.id)

    async def press(self, message, label=None, *, option=None, data=None):
        """Gives the toast. With `option`, the button in that option's row: its vote button by default."""
        button = label
        if option is not None:
            row = next(row for row in message.keyboard if row[0].text.partition(".")[0] == str(option))
            button = next(each for each in row if label in (None, each.text))
        press = self.stage.telegram.press(self.user, message, button, data=data)
        await self.stage.settle()
        assert press.answered
        return press.toast

    async def answer(self, message, label, reply):
        """Presses a button that asks a question, and replies to it."""
        await self.press(message, label)
        return await self.send(reply, reply_to=self.room.last)

    async def vote(self, *options):
        for option in options:
            await self.press(self.room.card, option=option)

    async def publish(self, text):
        said = await self.send(f"/chapter {text}")
        assert "📜" in said
        return self.room.card

    async def award(self, player, amount):
        await player.send("👋")
        assert f"+{amount}%" in await self.send(f"/award {amount}", reply_to=player.sent)

    async def balance(self):
        return (await self.room.whole()).quest.players[self.user.id].balance
