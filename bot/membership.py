"""Comings and goings: the bot's own, and the players'."""

from functools import partial

from aiogram.types import ChatMemberAdministrator, ChatMemberUnion, ChatMemberUpdated, Message, User

from bot import places
from bot.senders import is_person, person_of
from bot.services import Services
from game.people import NOBODY, Person, Place
from game.quest.rules import gms, lifecycle
from game.quest.state.quest import Quest
from game.quest.turn import Turn
from game.text import Text, lines
from locales import Translator
from storage import inbox
from storage.posts import Say, View


def is_present(member: ChatMemberUnion) -> bool:
    return member.status not in ("left", "kicked") and getattr(member, "is_member", True)


def notice(services: Services, quest: Quest, person: Person, present: bool) -> None:
    player = quest.players.get(person.id)
    if player and (player.name != person.name or player.has_left == present):
        services.store.play(quest, NOBODY, partial(gms.notice, person=person, present=present))


async def on_own_rights(change: ChatMemberUpdated, services: Services, key: str) -> None:
    chat_id, member = change.chat.id, change.new_chat_member
    if not is_present(member):
        return
    services.resume(chat_id)
    if change.chat.type not in ("group", "supergroup") or is_present(change.old_chat_member):
        return
    running = [quest for quest in await services.store.quests_in(chat_id) if not quest.ended]
    for quest in running:
        services.store.play(quest, NOBODY, _come_back)
    if not running:
        can_pin = isinstance(member, ChatMemberAdministrator) and member.can_pin_messages
        rights = Text("chat-rights-fine" if can_pin else "chat-rights-needed", bot=services.me.username or "")
        greeting = Translator(services.settings.language).html(lines(Text("chat-greeting"), "", rights))
        services.store.outbox.add(Say(Place(chat_id), View(greeting)))
    services.store.database.stage(inbox.handled(key, services.store.now))


async def on_member(change: ChatMemberUpdated, services: Services) -> None:
    await _notice_everywhere(
        services, change.chat.id, change.new_chat_member.user, is_present(change.new_chat_member)
    )


async def on_service_message(message: Message, services: Services) -> bool:
    """False for a message that someone wrote."""
    chat_id = message.chat.id
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        await places.upgrade(
            services, message.migrate_from_chat_id or chat_id, message.migrate_to_chat_id or chat_id
        )
    elif message.left_chat_member:
        await _notice_everywhere(services, chat_id, message.left_chat_member, present=False)
    elif message.new_chat_members:
        for user in message.new_chat_members:
            await _notice_everywhere(services, chat_id, user, present=True)
    elif message.forum_topic_reopened:
        services.resume(chat_id)
    else:
        return bool(message.pinned_message or message.write_access_allowed)
    return True


def _come_back(turn: Turn) -> None:
    turn.announce(Text("chat-back", title=turn.quest.title))
    lifecycle.bring_back(turn)


async def _notice_everywhere(services: Services, chat_id: int, user: User, present: bool) -> None:
    if is_person(user):
        services.store.people.see(person := person_of(user))
        for quest in await services.store.quests_in(chat_id):
            notice(services, quest, person, present)
