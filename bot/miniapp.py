"""Gives the Mini App what only Telegram knows."""

from functools import partial

from aiogram.exceptions import AiogramError, TelegramForbiddenError
from aiogram.methods import GetChatMember, GetFile
from aiogram.types import User
from aiohttp import ClientError, web

from bot.membership import is_present
from bot.senders import is_person, language_of, person_of
from bot.services import Services, patiently
from bot.telegram.fields import read_user
from bot.telegram.shapes import decode
from game.people import Place
from webapp.app import create_app
from webapp.host import Caller, Host


def mini_app(services: Services) -> web.Application:
    language = services.settings.language
    host = Host(
        services.store,
        services.bot.token,
        language,
        partial(_identify, language),
        partial(_is_member, services),
        partial(_picture, services),
    )
    return create_app(host)


def _identify(default_language: str, user_json: str) -> Caller:
    user = User.model_validate(read_user(decode(user_json)))
    if not (user.id and is_person(user)):
        raise ValueError("not a person")
    return Caller(person_of(user), language_of(user, Place(user.id), default_language))


async def _is_member(services: Services, chat_id: int, user_id: int) -> bool | None:
    try:
        return is_present(await patiently(services.bot, GetChatMember(chat_id=chat_id, user_id=user_id)))
    except TelegramForbiddenError:
        return False
    except AiogramError:
        return None


async def _picture(services: Services, file_id: str) -> bytes | None:
    try:
        file = await patiently(services.bot, GetFile(file_id=file_id))
        content = await services.bot.download_file(file.file_path or "")
    except (AiogramError, ClientError, TimeoutError):
        return None
    return content.read() if content else None
