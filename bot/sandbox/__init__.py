"""A local stand-in for Telegram: the Bot API over HTTP, and a Python API for what people do."""

from bot.sandbox.api import api_app
from bot.sandbox.errors import ApiError, Impossible
from bot.sandbox.keyboards import Button
from bot.sandbox.model import Chat, File, InlineQuery, InlineResult, Message, Press, Topic, User
from bot.sandbox.telegram import Telegram
from bot.sandbox.world import Call

__all__ = [
    "ApiError",
    "Button",
    "Call",
    "Chat",
    "File",
    "Impossible",
    "InlineQuery",
    "InlineResult",
    "Message",
    "Press",
    "Telegram",
    "Topic",
    "User",
    "api_app",
]
