"""/enemy, /cape and /roster."""

import re

from bot.arguments import first_word, numbers
from bot.buttons import Data
from bot.registry import chat_command, on_data
from bot.request import Request, Usage
from bot.views.capes import roster_menu, settings_menu, team_message
from game.people import Place
from game.quest.capes import FIELDS, keeping, read_class
from game.quest.capes.request import find_class
from game.quest.combat.lineup import find_lethality, read_health, split_health
from game.quest.rules import cape_settings, roster
from game.quest.state.quest import Quest
from game.text import Text
from storage.posts import Button

_FIELDS = {
    **{field: field for field in (*FIELDS, "state")},
    **dict(
        zip(("имя", "сила", "рейтинг", "слабость", "триггер", "состояние"), (*FIELDS, "state"), strict=True)
    ),
}
_EDIT = re.compile(rf"(.+?)\s+({'|'.join(_FIELDS)})[\s:=]+(.+)", re.IGNORECASE | re.DOTALL)


def go_private(request: Request) -> Quest:
    """From here on every answer, a refusal too, goes to the GM alone. The group always sees the same."""
    quest = request.require_gm()
    if not request.place.is_private:
        notice, link = Text("roster-sent-privately"), request.services.start_link(f"capes{quest.id}")
        if request.pressed:
            request.answer(notice)
            request.toast_url = link
        else:
            label = request.t.plain(Text("chat-open-private-button"))
            request.reply(notice, [[Button(label, url=link)]])
        request.place, request.message, request.pressed_id = Place(request.person.id), None, None
    return quest


@on_data("startcapes")
async def arrive(request: Request, data: Data) -> None:
    """The answer is already in the private chat, and the usual greeting would bury it."""
    await request.follow(data)
    request.require_gm()


@chat_command("enemy", "враг", "противник", audience="gm", rank=18)
async def enemy(request: Request) -> None:
    quest, in_group = request.require_gm(), not request.place.is_private
    word, rest = first_word(request.words)
    if word in ("settings", "настройки"):
        return _settings(request, rest)
    request.act(roster.roll_capes, request.words, in_group)
    team = keeping.team_of(quest, quest.capes[max(quest.capes)].team_id)
    if len(team) == 1:
        request.act(roster.show_cape, team[0].id, in_group)
    else:
        request.announce(*team_message(quest, team))
    return None


@chat_command("roster", "кейпы", "состав", audience="gm", rank=52)
async def roster_(request: Request) -> None:
    quest = go_private(request)
    verb, name = first_word(request.words)
    if verb in ("убрать", "удалить", "remove", "delete"):
        request.play(roster.remove_cape, keeping.cape_named(quest, name).id)
    elif request.words:
        request.play(roster.enter_capes, name if verb in ("добавить", "add") else request.words)
    request.announce(*roster_menu(quest))


@chat_command("cape", "кейп", audience="gm", rank=53)
async def cape(request: Request) -> None:
    """`NAME` shows the card, and `NAME FIELD words` rewrites a field. A button names the cape `#ID`."""
    quest, words = go_private(request), request.words
    if not words:
        return request.reply(Text("help-usage-cape"), roster_menu(quest)[1])
    if (
        not keeping.find_cape(quest, words)
        and (told := split_health(words))
        and keeping.find_cape(quest, told[0])
    ):
        words = f"{told[0]} state {told[1]}"
    edit = None if keeping.find_cape(quest, words) else _EDIT.fullmatch(words)
    name = edit[1] if edit else words
    by_id = re.fullmatch("#([0-9]{1,9})", name)
    kept = keeping.cape_of(quest, int(by_id[1])) if by_id else keeping.cape_named(quest, name)
    if not (edit and by_id and kept.shown_to == 0):
        # First, so that only an edit begun from the group's card changes that card.
        request.act(roster.show_cape, kept.id)
    if edit and (field := _FIELDS.get(edit[2].casefold(), "")) == "state":
        request.act(roster.set_cape_health, kept.id, read_health(edit[3]))
    elif edit:
        request.act(roster.edit_cape, kept.id, field, edit[3])
    return request.reply(Text("roster-edited-in-group")) if kept.shown_to == 0 else None


def _settings(request: Request, words: str) -> None:
    setting, value = first_word(words)
    if setting in ("class", "класс"):
        request.act(cape_settings.set_class_die, *numbers(value.lstrip("dдкDДК"), 1))
    elif setting in ("rating", "рейтинг"):
        request.act(cape_settings.set_rating_die, *numbers(value.lstrip("dдкDДК"), 1))
    elif setting in ("aid", "помощь"):
        request.act(cape_settings.set_first_aid, *numbers(value, 1))
    elif setting in ("lethality", "смертность") and (lethality := find_lethality(value)):
        request.act(cape_settings.set_default_lethality, lethality)
    elif setting in ("name", "название") and "=" in value:
        old, _, new = value.partition("=")
        known = find_class(old, keeping.settings_of(request.quest).class_names)
        request.act(cape_settings.name_class, known or read_class(old), new)
    elif setting:
        raise Usage
    request.show(*settings_menu(request.quest))
