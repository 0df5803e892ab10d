"""The quest's settings: a menu of buttons, each of which can also be typed."""

from typing import get_args

from bot.arguments import first_word, numbers
from bot.buttons import Buttons
from bot.registry import chat_command
from bot.request import Request, Usage
from game.quest.rules import lifecycle
from game.quest.state.quest import Quest
from game.text import Text, fold
from storage.posts import Keyboard

SWITCHES: tuple[lifecycle.Switch, ...] = get_args(lifecycle.Switch)
_STATES = {"on": True, "вкл": True, "off": False, "выкл": False}


@chat_command("settings", "настройки", audience="gm", rank=71)
async def settings(request: Request) -> None:
    quest = request.require_gm()
    name, value = first_word(request.words)
    switch = next((each for each in SWITCHES if each == name), None)
    if switch and fold(value) in _STATES:
        request.play(lifecycle.set_switch, switch, _STATES[fold(value)])
    elif name in ("language", "язык") and fold(value) in ("ru", "en"):
        request.play(lifecycle.set_language, "ru" if fold(value) == "ru" else "en")
    elif name:
        raise Usage
    if request.pressed or not name:
        now = quest.moment(request.store.now)
        menu = Text(
            "settings-menu", title=quest.title, zone=quest.timezone, now=now, number=quest.next_number
        )
        request.show(menu, _keyboard(Buttons(request.t, quest), quest))


@chat_command("timezone", "пояс", audience="gm", rank=72)
async def timezone(request: Request) -> None:
    request.play(lifecycle.set_timezone, request.gm_words())


@chat_command("title", "название", audience="gm", rank=72)
async def title(request: Request) -> None:
    request.play(lifecycle.rename, request.gm_words())


@chat_command("number", "номер", audience="gm", rank=72)
async def next_number(request: Request) -> None:
    request.play(lifecycle.set_next_number, *numbers(request.gm_words(), 1))


def _keyboard(buttons: Buttons, quest: Quest) -> Keyboard:
    switches = [
        [buttons.run(Text("settings-switch", switch=each, on=on), f"settings {each} {'off' if on else 'on'}")]
        for each in SWITCHES
        for on in [getattr(quest, each)]
    ]
    other = "en" if quest.language == "ru" else "ru"
    return [
        *switches,
        [buttons.run(Text("settings-capes-button"), "enemy settings")],
        [
            buttons.run(Text("settings-language-button"), f"settings language {other}"),
            buttons.ask(Text("settings-timezone-button"), "timezone"),
        ],
        [
            buttons.ask(Text("settings-title-button"), "title"),
            buttons.ask(Text("settings-number-button"), "number"),
        ],
    ]
