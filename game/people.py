"""Who plays, and where."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    username: str | None = None


NOBODY = Person(0, "")
"""The actor of whatever the bot does by itself, such as closing a vote at its deadline."""
NAMELESS = "👤"
"""Stands for a name that was erased."""


class Place(NamedTuple):
    """A chat, or one topic of it. A private chat's id is its user's id.

    A reader's conversation in a channel's direct messages has a negative `topic_id`.
    """

    chat_id: int
    topic_id: int = 0

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0
