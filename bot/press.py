"""A press of a button. aiogram's model of it holds the whole card, and costs more to read than the vote."""

from aiogram.types import User
from pydantic import BaseModel, Field

from bot.senders import place_in
from game.people import Place


class _Chat(BaseModel):
    id: int


class Pressed(BaseModel):
    """As much of the message as is needed."""

    chat: _Chat
    message_id: int
    message_thread_id: int | None = None
    is_topic_message: bool = False


class Press(BaseModel):
    id: str
    user: User = Field(alias="from")
    data: str = ""
    message: Pressed | None = None
    inline_message_id: str | None = None

    @property
    def place(self) -> Place:
        if (message := self.message) is None:
            return Place(self.user.id)
        return place_in(message.chat.id, message.message_thread_id, message.is_topic_message)
