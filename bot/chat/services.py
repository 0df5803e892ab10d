"""The services, with what only the chat needs."""

from dataclasses import dataclass

from bot.chat.limit import PersonalLimit
from bot.chat.router import Router
from bot.services import Services


@dataclass(kw_only=True)
class ChatServices(Services):
    router: Router

    def __post_init__(self) -> None:
        super().__post_init__()
        self.limit = PersonalLimit(self.store, self.members)
