"""Bare aiogram, as its tutorial has it: answers each press and stores nothing."""

import asyncio
import os

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery


async def answer(query: CallbackQuery) -> None:
    await query.answer("Ваш голос: 1")


async def main() -> None:
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["QUESTBOT_API_URL"]))
    dispatcher = Dispatcher()
    dispatcher.callback_query.register(answer)
    await dispatcher.start_polling(Bot(os.environ["QUESTBOT_TOKEN"], session))


if __name__ == "__main__":
    asyncio.run(main())
