"""The ways into the Mini App from the chat."""

import logging

from aiogram.exceptions import AiogramError
from aiogram.methods import SetChatMenuButton
from aiogram.types import MenuButtonWebApp, WebAppInfo

from bot.buttons import Data
from bot.handlers.tables.seating import sitting_of
from bot.registry import chat_command, on_data
from bot.request import Request
from bot.services import Services, patiently
from game.text import Refusal, Text
from locales import Translator
from storage.posts import Button
from storage.seats import last_table

log = logging.getLogger(__name__)


@chat_command("app", "приложение", audience="anyone", rank=40)
async def app(request: Request) -> None:
    store, private = request.store, request.place.is_private
    if request.found:
        _offer_quest(request, request.found.id)
    elif table := await (last_table(store, request.person.id) if private else store.tables.at(request.place)):
        request.language = (await sitting_of(request.services, table, request.language)).language
        _offer_table(request, table.id)
    else:
        _offer_quest(request, None)


@on_data("startapp")
async def start_app(request: Request, data: Data) -> None:
    """A reader need not be a player yet: the app itself checks that they are in the group."""
    _offer_quest(request, data.owner_id)


@on_data("startsheets")
async def start_sheets(request: Request, data: Data) -> None:
    _offer_table(request, data.owner_id or 0)


async def set_menu_button(services: Services) -> None:
    """For every private chat and at every start, since a tunnel's address may have changed."""
    if address := _address(services):
        label = Translator(services.settings.language).plain(Text("app-menu-button"))
        button = MenuButtonWebApp(text=label, web_app=WebAppInfo(url=address))
        try:
            await patiently(services.bot, SetChatMenuButton(menu_button=button))
        except AiogramError as error:
            log.warning("setChatMenuButton failed: %s", error)


def _offer_quest(request: Request, quest_id: int | None) -> None:
    link = None if request.place.is_private else request.services.app_link(request.quest.id)
    _offer(request, Text("app-open"), f"?start={quest_id}" if quest_id else "", link)


def _offer_table(request: Request, table_id: int) -> None:
    services = request.services
    direct = f"https://t.me/{services.me.username}?startapp=t{table_id}"
    link = direct if services.me.has_main_web_app else services.start_link(f"sheets{table_id}")
    _offer(request, Text("app-open-sheets"), f"?start=t{table_id}", link)


def _offer(request: Request, words: Text, query: str, link: str | None) -> None:
    """Telegram allows a `web_app` button only in private, so a group gets the link."""
    if (address := _address(request.services)) is None:
        raise Refusal("app-not-set-up")
    label = request.t.plain(Text("card-app-button"))
    button = Button(label, web_app=address + query) if request.place.is_private else Button(label, url=link)
    request.reply(words, [[button]])


def _address(services: Services) -> str | None:
    """With a final slash, which the page's relative addresses need behind a proxy."""
    public_url = services.settings.public_url
    return f"{public_url.rstrip('/')}/" if public_url else None
