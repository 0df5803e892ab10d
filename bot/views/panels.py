"""Panels: messages that follow the state. A key such as `card:QUEST:CHAPTER` names one and its ids."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

from bot.services import Services
from game.people import Place
from game.quest.state.quest import Quest
from game.records import Record
from storage.posts import View
from storage.quests import load_chapters, load_quest

Renderer: TypeAlias = Callable[..., Awaitable[View | None]]
"""Takes the services and the key's ids. `None` leaves the message as it is."""
R = TypeVar("R", bound=Renderer)
F = TypeVar("F", bound=Callable[..., View | None])

RENDERERS: dict[str, Renderer] = {}
FOLLOWERS: dict[type[Record], Callable[[Quest, Any], tuple[Place, str] | None]] = {}
"""By kind of record: the place and key of the panel that shows it, and follows its changes."""


def panel_key(kind: str, *ids: int) -> str:
    return ":".join([kind, *map(str, ids)])


def panel(kind: str) -> Callable[[R], R]:
    def declare(render: R) -> R:
        RENDERERS[kind] = render
        return render

    return declare


def quest_panel(kind: str) -> Callable[[F], F]:
    """Declares a view that takes the services, the quest and the rest of the key's ids."""

    def declare(view: F) -> F:
        @panel(kind)
        async def render(services: Services, quest_id: int, *ids: int) -> View | None:
            quest: Quest | None = await services.store.quests.get(quest_id)
            return view(services, quest, *ids) if quest else None

        return view

    return declare


def chapter_panel(kind: str) -> Callable[[F], F]:
    """Like `quest_panel`, for a view whose first id is a chapter's, however old."""

    def declare(view: F) -> F:
        @panel(kind)
        async def render(services: Services, quest_id: int, chapter_id: int, *ids: int) -> View | None:
            quest = await quest_with_chapter(services, quest_id, chapter_id)
            return view(services, quest, chapter_id, *ids) if quest else None

        return view

    return declare


async def quest_with_chapter(services: Services, quest_id: int, chapter_id: int) -> Quest | None:
    quest, read = await services.store.quests.get(quest_id), services.store.database.read
    # A post can wait so long that its chapter has left memory. A copy keeps it out of the live quest.
    if quest and chapter_id not in quest.chapters and (quest := await load_quest(read, quest_id)):
        await load_chapters(read, quest, chapter_id, chapter_id)
    return quest if quest and chapter_id in quest.chapters else None


async def render_panel(services: Services, key: str) -> View | None:
    kind, *ids = key.split(":")
    return await RENDERERS[kind](services, *map(int, ids))
