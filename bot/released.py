"""Names that a release exported and that the bot no longer uses. `game.moved` leads their old paths here."""

import asyncio
from collections import ChainMap
from collections.abc import Callable

from bot.app import ROUTER, SCREENS
from bot.chat.request import Request
from bot.chat.router import DataHandler, Handler, LinkHandler
from bot.chat.uploads import attachment, fetched
from bot.files.text import MAX_FILE
from webapp.screen import Build, Scope, Screen, Tab


def _ignoring_data(handler: Handler) -> DataHandler:
    return lambda request, data: handler(request)


def _with_id_from_data(handler: LinkHandler) -> DataHandler:
    return lambda request, data: handler(request, data.owner_id or 0)


CHAT_COMMANDS = ROUTER.commands
DATA_HANDLERS = ChainMap(
    ROUTER.data,
    {kind.value: _ignoring_data(handler) for kind, handler in ROUTER.messages.items()},
    {f"start{word}": _with_id_from_data(handler) for word, handler in ROUTER.links.items()},
)


def load_handlers() -> None:
    """Importing `bot.app` has done it."""


def load_screens() -> None:
    """Importing `bot.app` has done it."""


def screen(tab: Tab | str, *, gm_only: bool = False, scope: Scope = "quests") -> Callable[[Build], Build]:
    def declare(build: Build) -> Build:
        SCREENS[scope][build.__name__] = Screen(build.__name__, build, tab, gm_only)
        return build

    return declare


async def attached_file(request: Request, limit: int = MAX_FILE) -> tuple[str, bytes] | None:
    """Its name and its content. It waits in the chat's lane, unlike `bot.chat.uploads`."""
    if (document := attachment(request, limit)) is None:
        return None
    async with fetched(request, document) as path:
        return document.file_name or "", await asyncio.to_thread(path.read_bytes)
