"""The chat's commands and button prefixes. Each module of `bot.handlers` declares its own."""

import pkgutil
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Literal, TypeAlias

from bot.buttons import Data
from bot.services import Services
from game.text import fold

if TYPE_CHECKING:
    from bot.request import Request

Handler: TypeAlias = Callable[["Request"], Awaitable[None]]
DataHandler: TypeAlias = Callable[["Request", Data], Awaitable[None]]
Audience: TypeAlias = Literal["anyone", "player", "gm", "admin", "nobody"]


@dataclass(frozen=True)
class ChatCommand:
    """Its texts are `help-menu-NAME`, `help-usage-NAME` and, if a button asks for it, `help-ask-NAME`."""

    name: str
    handler: Handler
    audience: Audience
    """Whose menu and help list it. Who may use it is for the rules to say."""
    rank: int


CHAT_COMMANDS: dict[str, ChatCommand] = {}
"""By every name, folded."""
DATA_HANDLERS: dict[str, DataHandler] = {}
UPDATE_HANDLERS: dict[str, Callable[..., Awaitable[object]]] = {}
"""aiogram handlers by kind of update. A method that one returns is called after the commit."""
WAKERS: dict[str, Callable[[Services, int], Awaitable[None]]] = {}
"""See `storage.timers`."""


def chat_command(
    name: str, *aliases: str, audience: Audience, rank: int = 50
) -> Callable[[Handler], Handler]:
    def declare(handler: Handler) -> Handler:
        for each in map(fold, (name, *aliases)):
            assert each not in CHAT_COMMANDS, each
            CHAT_COMMANDS[each] = ChatCommand(name, handler, audience, rank)
        return handler

    return declare


def on_data(prefix: str) -> Callable[[DataHandler], DataHandler]:
    """Handles a press, or a reply to a message whose `on_reply` has this prefix."""

    def declare(handler: DataHandler) -> DataHandler:
        assert prefix not in DATA_HANDLERS, prefix
        DATA_HANDLERS[prefix] = handler
        return handler

    return declare


def load_handlers() -> None:
    package = import_module("bot.handlers")
    for module in pkgutil.walk_packages(package.__path__, "bot.handlers."):
        import_module(module.name)


def commands_for(*audiences: Audience) -> list[ChatCommand]:
    commands = {command for command in CHAT_COMMANDS.values() if command.audience in audiences}
    return sorted(commands, key=lambda command: (command.rank, command.name))
