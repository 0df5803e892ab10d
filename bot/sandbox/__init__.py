"""A local stand-in for Telegram: the Bot API over HTTP, a Python API for what people do, and a chat page."""

from bot.sandbox.api import api_app
from bot.sandbox.errors import ApiError, Impossible
from bot.sandbox.keyboards import Button
from bot.sandbox.model import Chat, ChatAction, File, InlineQuery, InlineResult, Message, Press, Topic, User
from bot.sandbox.page.app import page_app
from bot.sandbox.page.snapshot import Hint, Person
from bot.sandbox.telegram import Telegram
from bot.sandbox.world import Call

__all__ = [
    "ApiError",
    "Button",
    "Call",
    "Chat",
    "ChatAction",
    "File",
    "Hint",
    "Impossible",
    "InlineQuery",
    "InlineResult",
    "Message",
    "Person",
    "Press",
    "Telegram",
    "Topic",
    "User",
    "api_app",
    "page_app",
]
