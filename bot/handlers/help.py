"""/start and /help."""

import re

from bot.buttons import Buttons, Data
from bot.registry import CHAT_COMMANDS, DATA_HANDLERS, Audience, chat_command, commands_for, on_data
from bot.request import Request
from bot.routing import run_command
from game.quest.prose import Prose
from game.text import Arg, Text, fold, lines
from storage.posts import Button, Menu

_SECTIONS: dict[str, tuple[Audience, ...]] = {"players": ("player", "anyone"), "gms": ("gm", "admin")}


@chat_command("start", "старт", audience="nobody")
async def start(request: Request) -> None:
    """A link's parameter, such as `draft123`, is handled like the button data `startdraft:123:`."""
    link = re.fullmatch(r"([a-z]+)([0-9]{1,18})", request.words)
    if request.place.is_private and link and (handler := DATA_HANDLERS.get(f"start{link[1]}")):
        return await handler(request, Data(f"start{link[1]}", int(link[2]), None, ""))
    if not request.place.is_private:
        return await help_(request)
    if (quest := request.found) and quest.is_gm(request.person.id):
        request.post(Menu(request.place, request.person.id, quest.language, is_gm=True))
    add = Button(
        request.t.plain(Text("help-add-button")),
        url=f"https://t.me/{request.services.me.username}?startgroup=quest",
    )
    request.reply(Text("help-start"), [[add], _section_buttons(request)])


@on_data("startdraft")
async def start_draft(request: Request, data: Data) -> None:
    await request.follow(data)
    await run_command(request, "chapter", Prose())
    request.post(Menu(request.place, request.person.id, request.quest.language, is_gm=True))


@chat_command("help", "помощь", "справка", audience="anyone", rank=99)
async def help_(request: Request) -> None:
    topic = fold(request.words).lstrip("/")
    if topic in CHAT_COMMANDS:
        return request.reply(Text(f"help-usage-{CHAT_COMMANDS[topic].name}"))
    request.show(_section(topic) if topic in _SECTIONS else Text("help-basics"), [_section_buttons(request)])


def _section(topic: str) -> Arg:
    listed = (
        Text("help-line", name=each.name, what=Text(f"help-menu-{each.name}"))
        for each in commands_for(*_SECTIONS[topic])
    )
    return lines(*listed, "", Text("help-more"))


def _section_buttons(request: Request) -> list[Button]:
    return [
        Buttons(request.t).run(Text("help-section-button", section=each), f"help {each}")
        for each in _SECTIONS
    ]
