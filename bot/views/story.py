"""A chapter's text, as the messages that come before its card."""

from functools import lru_cache

from markupsafe import Markup

from bot.formatting import split_messages
from bot.services import Services
from bot.views.card import option_text
from bot.views.panels import chapter_panel
from game.quest.prose import Prose
from game.quest.state.chapter import Chapter
from game.quest.state.quest import Quest
from game.quest.wording import chance_of
from locales import Translator
from storage.posts import View

_split = lru_cache(maxsize=4)(split_messages)


def story_parts(quest: Quest, chapter: Chapter) -> list[Markup]:
    """The options are spelled out here only if the card has to shorten them."""
    t, story = Translator(quest.language), quest.stories[chapter.id]
    listed = ""
    if any(option_text(chapter, option) != option.text for option in chapter.listed):
        listed = "\n".join(f"{o.number}. {o.text} — {t.plain(chance_of(o.chance))}" for o in chapter.listed)
    whole = Prose()
    for section in (story.text, Prose(listed), story.notes):
        if section.text:
            whole += section + Prose("\n\n")
    is_only_title = whole.text.strip() == chapter.title and not any(mark.url for mark in whole.marks)
    return [] if is_only_title else _split(whole)


@chapter_panel("story")
def story_part(services: Services, quest: Quest, chapter_id: int, index: int) -> View:
    chapter = quest.chapters[chapter_id]
    parts = story_parts(quest, chapter)
    # An edit may leave the story a message shorter. A link with little else is the chapter itself.
    return View(parts[index] if index < len(parts) else "⁂", link_preview=len(parts) == 1)
