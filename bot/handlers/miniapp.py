"""The ways into the Mini App from the chat."""

from contextlib import suppress

from aiogram.exceptions import AiogramError
from aiogram.methods import SetChatMenuButton
from aiogram.types import MenuButtonWebApp, WebAppInfo

from bot.buttons import Data
from bot.registry import chat_command, on_data
from bot.request import Request
from bot.services import patiently
from game.text import Refusal, Text
from storage.posts import Button


@chat_command("app", "приложение", audience="anyone", rank=40)
async def app(request: Request) -> None:
    if request.place.is_private:
        return await _offer(request, request.found.id if request.found else None)
    _address(request)
    link = request.services.app_link(request.quest.id)
    request.reply(Text("app-open"), [[Button(request.t.plain(Text("card-app-button")), url=link)]])


@on_data("startapp")
async def start_app(request: Request, data: Data) -> None:
    """A reader need not be a player yet: the app itself checks that they are in the group."""
    await _offer(request, data.owner_id)


async def _offer(request: Request, quest_id: int | None) -> None:
    address = _address(request)
    menu = MenuButtonWebApp(text=request.t.plain(Text("app-menu-button")), web_app=WebAppInfo(url=address))
    with suppress(AiogramError):  # the button in the message is enough
        await patiently(request.services.bot, SetChatMenuButton(chat_id=request.person.id, menu_button=menu))
    label = request.t.plain(Text("card-app-button"))
    button = Button(label, web_app=f"{address}?start={quest_id}" if quest_id else address)
    request.reply(Text("app-open"), [[button]])


def _address(request: Request) -> str:
    """With a final slash, which the page's relative addresses need behind a proxy."""
    if not (public_url := request.services.settings.public_url):
        raise Refusal("app-not-set-up")
    return f"{public_url.rstrip('/')}/"
