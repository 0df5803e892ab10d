"""From an update to its handler, in one step: by the command's name or the callback data's prefix."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from aiogram import Dispatcher
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message, Update, User

from bot import membership
from bot.buttons import Data, unpack
from bot.formatting import from_entities, utf16_length
from bot.limit import NEVER_LIMITED, TooFast
from bot.registry import CHAT_COMMANDS, DATA_HANDLERS, UPDATE_HANDLERS, load_handlers
from bot.request import Request, Usage
from bot.senders import is_person, language_of, person_of, place_of, replied_to
from bot.services import Services
from bot.views.draft import SPLIT_AT_LEAST
from game.people import NOBODY, Place
from game.quest.prose import Prose
from game.quest.reading.votes import read_typed_vote
from game.quest.state.quest import Quest
from game.text import Refusal, Text, fold
from locales import Translator
from storage import memos
from storage.posts import Button, Say, View
from storage.quests import quests_of

MAX_TOAST = 200
LONGEST_READABLE_TOAST = 120
SPLIT_SECONDS = 3
HELD_FOR = 24 * 3600
_MAY_VOTE = ("v", "c", "n", "near")
_COMMAND = re.compile(r"\s*/([^\W\d]+)(?:@(\w+))?(?:[:,]?\s+|$|(?=[0-9]))")


def build_dispatcher(services: Services) -> Dispatcher:
    load_handlers()
    dispatcher = Dispatcher(disable_fsm=True, services=services)
    dispatcher.message.register(on_message)
    dispatcher.callback_query.register(on_press)
    dispatcher.my_chat_member.register(membership.on_own_rights)
    dispatcher.chat_member.register(membership.on_member)
    for kind, handler in UPDATE_HANDLERS.items():
        dispatcher.observers[kind].register(handler)
    return dispatcher


async def on_message(message: Message, services: Services, key: str) -> None:
    if await membership.on_service_message(message, services) or message.from_user is None:
        return
    if message.is_automatic_forward or not (message.sender_chat or is_person(message.from_user)):
        return
    request = await begin(services, key, message.from_user, place_of(message))
    await guarded(request, handle_message(request, message))


async def on_press(query: CallbackQuery, services: Services, key: str) -> AnswerCallbackQuery:
    place = place_of(query.message) if query.message else Place(query.from_user.id)
    request = await begin(services, key, query.from_user, place)
    request.pressed_id = query.message.message_id if query.message else 0
    request.inline_message_id = query.inline_message_id
    if await _would_crowd(request, data := query.data or ""):
        request.slow_down()
    elif is_person(query.from_user):
        await guarded(request, handle_data(request, data))
    toast = request.toast or ""
    while utf16_length(toast) > MAX_TOAST:
        toast = toast[: min(len(toast), MAX_TOAST + 1) - 2] + "…"
    alert = len(toast) > LONGEST_READABLE_TOAST
    return query.answer(toast or None, show_alert=alert or None, url=request.toast_url)


def apologise(services: Services, update: Update) -> AnswerCallbackQuery | None:
    apology = Translator(services.settings.language)("chat-apology")
    if update.callback_query:
        return update.callback_query.answer(apology.unescape(), show_alert=True)
    if message := update.message:
        services.store.outbox.add(Say(place_of(message), View(apology), message.message_id, addressee=""))
    return None


async def begin(services: Services, key: str, user: User, place: Place) -> Request:
    person = person_of(user) if is_person(user) else NOBODY
    request = Request(services, key, person, place, language_of(user, place, services.settings.language))
    if person is not NOBODY:
        services.store.people.see(person)
    if place.is_private:
        services.resume(place.chat_id)
        request.found = await _private_quest(services, user.id)
    elif quest := await services.store.quests.at(place):
        request.found = quest
        membership.notice(services, quest, person, present=True)
    return request


async def guarded(request: Request, handling: Awaitable[None]) -> None:
    try:
        await handling
    except TooFast:
        request.slow_down()
    except Refusal as refusal:
        request.answer(refusal.text)


async def handle_message(request: Request, message: Message) -> None:
    request.message = message
    request.prose = from_entities(
        message.text or message.caption or "", message.entities or message.caption_entities
    )
    if (work := await _work_for(request, message)) is None:
        return
    request.hushed = await _is_over_limit(request, request.place)
    if request.person is NOBODY:
        _ask_who(request, message)
    else:
        await work()


async def handle_data(request: Request, packed: str) -> None:
    data = unpack(packed)
    if data.prefix not in DATA_HANDLERS:
        raise Refusal("quest-bad-request")
    if request.hushed and data.prefix not in _MAY_VOTE:
        raise TooFast
    await DATA_HANDLERS[data.prefix](request, data)


async def run_command(request: Request, name: str, arguments: Prose) -> None:
    if (command := CHAT_COMMANDS.get(fold(name))) is None:
        raise Refusal("chat-unknown-command")
    if request.hushed and command.name not in NEVER_LIMITED:
        raise TooFast
    if request.place.is_private and not request.pressed and await _would_crowd(request, command.name):
        raise TooFast
    request.prose = arguments
    try:
        await command.handler(request)
    except Usage:
        request.hint(command.name)


async def _would_crowd(request: Request, trigger: str) -> bool:
    request.trigger = trigger
    group = request.services.limit.group_reached_by(request.person.id, trigger)
    return group is not None and await _is_over_limit(request, group)


async def _is_over_limit(request: Request, place: Place) -> bool:
    person = request.person
    if person is NOBODY or (request.found and request.found.is_gm(person.id)):
        return False
    if not request.services.limit.is_over(place.chat_id, person.id):
        return False
    table = await request.store.tables.at(place)
    return table is None or table.gm_id != person.id


async def _work_for(request: Request, message: Message) -> Callable[[], Awaitable[None]] | None:
    """What the message asks of this bot, if anything. A forwarded command is a quotation."""
    me, private = request.services.me, request.place.is_private
    if message.via_bot and message.via_bot.id == me.id:
        return None if message.forward_origin else partial(handle_data, request, "inline::")
    if (typed := _COMMAND.match(request.prose.text)) and not message.forward_origin:
        name, addressee = typed.groups()
        if addressee and addressee.lower() != (me.username or "").lower():
            return None
        known = fold(name) in CHAT_COMMANDS or private or addressee
        return partial(run_command, request, name, request.prose.cut(typed.end())) if known else None
    original = replied_to(message)
    if original and original.from_user and original.from_user.id == me.id:
        key = memos.reply_key(message.chat.id, original.message_id)
        packed = await memos.recall(request.store.database, key) or _card_of(original)
        if packed or not private:
            packed = packed or "near::"
            # Someone with no name of their own is asked who they are, but not for mere talk.
            is_talk = request.person is NOBODY and packed[0] != "c" and not read_typed_vote(request.words)
            return None if is_talk else partial(handle_data, request, packed)
    if private:
        return partial(handle_data, request, "private::")
    return _rest_of_chapter(request, message)


def _rest_of_chapter(request: Request, message: Message) -> Callable[[], Awaitable[None]] | None:
    """A client that splits a long /chapter sends the rest at once, as plain messages."""
    quest = request.found
    if quest is None or not quest.is_gm(request.person.id) or not message.text:
        return None
    if draft := quest.draft_of(request.person.id, in_group=True):
        began_at, beginning = draft.updated_at, draft.text
    elif quest.chapter and not quest.stories[quest.chapter.id].posted_parts:
        began_at, beginning = quest.chapter.published_at, quest.stories[quest.chapter.id].text
    else:
        return None
    is_rest = message.date.timestamp() <= began_at + SPLIT_SECONDS and len(beginning.text) >= SPLIT_AT_LEAST
    return partial(handle_data, request, "more::") if is_rest else None


def _card_of(message: Message) -> str | None:
    """A card that went out twice, or just before a crash, has no memo; its buttons still tell."""
    rows = message.reply_markup.inline_keyboard if message.reply_markup else []
    if rows and (found := re.match(r"q:(\d+):toggle:(\d+):", rows[0][0].callback_data or "")):
        return Data("v", int(found[1]), int(found[2]), "").pack()
    return None


def _ask_who(request: Request, message: Message) -> None:
    """A message on behalf of a chat could be anyone's, but a press always names the real person."""
    if message.sender_chat is None or message.sender_chat.id != message.chat.id:
        raise Refusal("chat-not-as-channel")
    kept = message.model_dump_json(exclude_unset=True, exclude_none=True, by_alias=True)
    request.stage(memos.keep(held_key(request.place, message.message_id), kept, request.store.now + HELD_FOR))
    confirm = Button(request.t("chat-it-is-me"), Data("y", None, None, str(message.message_id)).pack())
    request.reply(Text("chat-anonymous"), [[confirm]])


def held_key(place: Place, message_id: int | str) -> str:
    return f"held:{place.chat_id}:{message_id}"


async def _private_quest(services: Services, user_id: int) -> Quest | None:
    """The one they chose, or else the only one that it could be."""
    store = services.store
    listed = await quests_of(store.database.read, user_id)
    chosen = await store.people.chosen_quest(user_id)
    running = [each for each in listed if not each.ended]
    for candidates in ([each for each in running or listed if each.id == chosen], running, listed):
        if len(candidates) == 1:
            return await store.quests.get(candidates[0].id)
    return None
