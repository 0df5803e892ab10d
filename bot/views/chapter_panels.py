"""Panels that show a chapter or a part of one, however old."""

from collections.abc import Callable

from bot.services import Services
from bot.views.panels import RENDERERS, F
from storage.posts import View
from storage.quests import load_chapters, load_quest


def chapter_panel(kind: str) -> Callable[[F], F]:
    """Like `quest_panel`, for a view whose first id is a chapter's."""

    def declare(view: F) -> F:
        async def render(services: Services, quest_id: int, chapter_id: int, *ids: int) -> View | None:
            quest, read = await services.store.quests.get(quest_id), services.store.database.read
            # A post can wait so long that its chapter has left memory. A copy keeps it out of the live quest.
            if quest and chapter_id not in quest.chapters and (quest := await load_quest(read, quest_id)):
                await load_chapters(read, quest, chapter_id, chapter_id)
            return view(services, quest, chapter_id, *ids) if quest and chapter_id in quest.chapters else None

        RENDERERS[kind] = render
        return view

    return declare
