"""Starting, finding, moving and ending a quest."""

from functools import partial

from bot.chat.request import Request, Usage, not_understood
from bot.chat.router import Router
from bot.chat.routing import ended_choice_key
from bot.views.buttons import Buttons, Data, styled
from bot.views.summary import introduction
from game.quest.limits import MAX_NOTE, within
from game.quest.rules import lifecycle
from game.quest.state.quest import Quest
from game.text import Refusal, Text, shorten
from storage import memos
from storage.entropy import new_root_id
from storage.posts import Button, Menu
from storage.quests import quests_in_chat, quests_of

router = Router()


QUESTS_SHOWN = 30
_HOUR = 3600


@router.command("newquest", "новыйквест", "новый_квест", audience="admin", rank=90)
async def new_quest(request: Request) -> None:
    settings, store = request.services.settings, request.store
    settings.require_allowed(request.person)
    if not request.words and not request.place.is_private:
        raise Usage
    is_admin = await request.is_admin()
    previous = await store.quests.at(request.place)  # a button may name an older quest
    quest = Quest(
        new_root_id(), *request.place, request.words, settings.language, settings.timezone, store.now
    )
    store.start_quest(quest, request.person, partial(lifecycle.begin, is_admin=is_admin, previous=previous))
    request.found = quest
    store.people.choose_quest(request.person.id, None)  # with two quests, the private chat asks which
    buttons = request.buttons
    conditions = [
        buttons.ask(Text("quest-condition-button", side=side), side) for side in ("victory", "defeat")
    ]
    request.reply(Text("quest-started", title=quest.title, name=request.person.name), [conditions])


@router.command("quest", "квест", audience="anyone", rank=26, takes_words=False)
async def show_quest(request: Request) -> None:
    quest = request.quest
    request.reply(*await introduction(request.services, quest))
    if not request.place.is_private and not quest.ended:
        request.play_silently(lifecycle.bring_back)


@router.command("quests", "квесты", audience="anyone", rank=44)
async def choose_quest(request: Request) -> None:
    """Which quest the private chat is about."""
    store, person = request.store, request.person
    if not request.place.is_private:
        raise Refusal("chat-only-in-private")
    if request.words == "this":
        store.people.choose_quest(person.id, request.quest.id)
        request.stage(
            memos.keep(ended_choice_key(person.id), str(request.quest.ended_at), store.now + 24 * _HOUR)
        )
        request.post(Menu(request.place, person.id, request.quest.language, request.quest.is_gm(person.id)))
        return request.show_menu(Text("chat-quest-chosen", title=request.quest.title))
    request.unused = request.words
    listed = (await quests_of(store.database.read, person.id))[:QUESTS_SHOWN]
    if not listed:
        raise Refusal("chat-no-quests")
    keyboard = [
        [
            Button(
                ("🏁 " if each.ended else "🎭 " if each.is_gm else "") + shorten(each.title, 30),
                Data("c", each.id, None, "quests this").pack(),
            )
        ]
        for each in listed
    ]
    request.reply(Text("chat-which-quest"), keyboard)


@router.command("victory", "победа", audience="gm", rank=62)
async def victory(request: Request) -> None:
    request.play(lifecycle.set_condition, "victory", request.gm_words())


@router.command("defeat", "поражение", audience="gm", rank=62)
async def defeat(request: Request) -> None:
    request.play(lifecycle.set_condition, "defeat", request.gm_words())


@router.command("move", "перенести", audience="gm", rank=63)
async def move(request: Request) -> None:
    """Brings one of the group's quests into this topic."""
    store, place = request.store, request.place
    if request.words == "this":
        return request.play(lifecycle.move, place, await store.quests.at(place))
    if request.words:
        raise not_understood(request.words)
    others = [
        each
        for each in await quests_in_chat(store.database.read, place.chat_id)
        if not each.ended and each.place != place
    ]
    if not others:
        raise Usage
    keyboard = [
        [Buttons(request.t, each).run(shorten(each.title, 30), "move this")] for each in others[:QUESTS_SHOWN]
    ]
    request.reply(Text("quest-move-which"), keyboard)


@router.command("endquest", "конецквеста", "завершить", audience="gm", rank=91)
async def end_quest(request: Request) -> None:
    """It can't be taken back, so it asks first; the closing words wait in a memo."""
    quest = request.require_gm()
    key = f"ending:{quest.id}"
    if request.pressed:
        return request.play(lifecycle.end_quest, await memos.recall(request.store.database, key) or "")
    if quest.ended:
        raise Refusal("quest-is-over")
    request.stage(memos.keep(key, within(request.words, MAX_NOTE), request.store.now + 24 * _HOUR))
    confirm = styled(request.buttons.run(Text("quest-end-button"), "endquest"), "danger")
    live = bool(quest.chapter and quest.chapter.live)
    request.reply(Text("quest-end-question", title=quest.title, live=live), [[confirm]])
