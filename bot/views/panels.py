"""Panels: messages that follow the state. A key such as `card:QUEST:CHAPTER` names one and its ids."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

from bot.services import Services
from game.people import Place
from game.quest.state.quest import Quest
from game.records import Record
from storage.posts import View

Renderer: TypeAlias = Callable[..., Awaitable[View | None]]
"""Takes the services and the key's ids. `None` leaves the message as it is."""
F = TypeVar("F", bound=Callable[..., View | None])

RENDERERS: dict[str, Renderer] = {}
FOLLOWERS: dict[type[Record], Callable[[Quest, Any], tuple[Place, str] | None]] = {}
"""By kind of record: the place and key of the panel that shows it, and follows its changes."""


def panel_key(kind: str, *ids: int) -> str:
    return ":".join([kind, *map(str, ids)])


def quest_panel(kind: str) -> Callable[[F], F]:
    """Declares a view that takes the services, the quest and the rest of the key's ids."""

    def declare(view: F) -> F:
        async def render(services: Services, quest_id: int, *ids: int) -> View | None:
            quest: Quest | None = await services.store.quests.get(quest_id)
            return view(services, quest, *ids) if quest else None

        RENDERERS[kind] = render
        return view

    return declare


async def render_panel(services: Services, key: str) -> View | None:
    kind, *ids = key.split(":")
    return await RENDERERS[kind](services, *map(int, ids))
