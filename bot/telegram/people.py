"""Telegram's users and chats as the game's people and places."""

import re
from typing import TYPE_CHECKING

from aiogram.types import Message, User

from game.people import Person, Place
from game.text import shorten

if TYPE_CHECKING:
    from bot.telegram.press import Pressed

SERVICE_IDS = frozenset({1087968824, 136817688, 777000})
"""Shared by every anonymous admin, every channel, and every post forwarded from a linked channel."""
MAX_NAME = 64
_READS_RUSSIAN = ("ru", "uk", "be", "kk")
# Direction overrides would flip the text around a name, and the fillers make a name invisible.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u2800\u3164\uffa0\ud800-\udfff]"
)


def is_person(user: User | None) -> bool:
    return user is not None and not user.is_bot and user.id not in SERVICE_IDS


def person_of(user: User) -> Person:
    name = shorten(_UNPRINTABLE.sub(" ", user.full_name), MAX_NAME)
    return Person(user.id, name or user.username or str(user.id), user.username)


def place_of(message: "Message | Pressed") -> Place:
    if conversation := message.direct_messages_topic:
        return Place(message.chat.id, -conversation.topic_id)
    return place_in(message.chat.id, message.message_thread_id, message.is_topic_message)


def place_in(chat_id: int, thread_id: int | None, is_topic: bool | None) -> Place:
    """A reply thread also has an id, but only a topic is a place of its own."""
    return Place(chat_id, (thread_id or 0) if is_topic else 0)


def replied_to(message: Message) -> Message | None:
    """In a topic, a message that replies to nothing still points at the topic's first message."""
    original = message.reply_to_message
    return None if original is None or original.forum_topic_created else original


def language_of(user: User, place: Place, default: str) -> str:
    """A group hears the bot's own language; a private chat, that of the person's Telegram."""
    if not (place.is_private and user.language_code):
        return default
    return "ru" if user.language_code.startswith(_READS_RUSSIAN) else "en"
