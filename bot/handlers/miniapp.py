"""The ways into the Mini App from the chat."""

import logging

from aiogram.exceptions import AiogramError
from aiogram.methods import SetChatMenuButton
from aiogram.types import MenuButtonWebApp, WebAppInfo

from bot.buttons import Data
from bot.registry import chat_command, on_data
from bot.request import Request
from bot.services import Services, patiently
from game.text import Refusal, Text
from locales import Translator
from storage.posts import Button

log = logging.getLogger(__name__)


@chat_command("app", "приложение", audience="anyone", rank=40)
async def app(request: Request) -> None:
    _offer(request, request.found.id if request.found else None)


@on_data("startapp")
async def start_app(request: Request, data: Data) -> None:
    """A reader need not be a player yet: the app itself checks that they are in the group."""
    _offer(request, data.owner_id)


async def set_menu_button(services: Services) -> None:
    """For every private chat and at every start, since a tunnel's address may have changed."""
    if address := _address(services):
        label = Translator(services.settings.language).plain(Text("app-menu-button"))
        button = MenuButtonWebApp(text=label, web_app=WebAppInfo(url=address))
        try:
            await patiently(services.bot, SetChatMenuButton(menu_button=button))
        except AiogramError as error:
            log.warning("setChatMenuButton failed: %s", error)


def _offer(request: Request, quest_id: int | None) -> None:
    if (address := _address(request.services)) is None:
        raise Refusal("app-not-set-up")
    label = request.t.plain(Text("card-app-button"))
    if request.place.is_private:
        button = Button(label, web_app=f"{address}?start={quest_id}" if quest_id else address)
    else:
        button = Button(label, url=request.services.app_link(request.quest.id))
    request.reply(Text("app-open"), [[button]])


def _address(services: Services) -> str | None:
    """With a final slash, which the page's relative addresses need behind a proxy."""
    public_url = services.settings.public_url
    return f"{public_url.rstrip('/')}/" if public_url else None
