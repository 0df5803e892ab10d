from collections.abc import AsyncIterator
from dataclasses import dataclass

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp.test_utils import TestServer

from bot.sandbox import Chat, Telegram, User, api_app


@dataclass
class Clock:
    time: float = 1_800_000_000


@pytest.fixture
def clock() -> Clock:
    return Clock()


@pytest.fixture
def telegram(clock: Clock) -> Telegram:
    return Telegram("42:TEST", lambda: clock.time)


@pytest.fixture
def anna(telegram: Telegram) -> User:
    return telegram.add_user("Анна", "anna", "ru")


@pytest.fixture
def boris(telegram: Telegram) -> User:
    return telegram.add_user("Boris")


@pytest.fixture
def group(telegram: Telegram, anna: User, boris: User) -> Chat:
    """Anna's supergroup, where the bot is a plain member and has no updates waiting."""
    chat = telegram.create_group("Quest", anna, [boris])
    telegram.add_bot(chat)
    telegram.updates.drop_all()
    return chat


@pytest.fixture
async def bot(telegram: Telegram) -> AsyncIterator[Bot]:
    async with TestServer(api_app(telegram)) as server:
        session = AiohttpSession(api=TelegramAPIServer.from_base(str(server.make_url(""))))
        defaults = DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True)
        async with Bot(telegram.token, session, defaults) as client:
            yield client
            await (await session.create_session()).close()  # or aiogram would, and then sleep for 0.25 s
