"""From what a command changed and told, to posts. They are stored with the change, whoever asked for it."""

from collections.abc import Iterator
from dataclasses import replace

from bot.buttons import Buttons, styled
from bot.delivery.pages import views
from bot.views import draft, proposals, results, summary  # noqa: F401  (they declare their panels)
from bot.views.card import deadline_time
from bot.views.panels import FOLLOWERS, panel_key
from bot.views.story import count_parts
from game.people import NOBODY, Place
from game.quest import events
from game.quest.combat.account import tell_log
from game.quest.combat.fight import QUICK_BLOWS, Fight
from game.quest.rules import chapters
from game.quest.state.chapter import Chapter, Option, Plan, Reroll, Roll, Suggestion
from game.quest.state.quest import Draft, Quest
from game.quest.turn import Turn
from game.records import Journal, Record
from game.text import Arg, Text
from locales import Translator
from storage.posts import Document, Keyboard, Menu, Picture, Post, Refresh, Say, Show


def present(turn: Turn, journal: Journal) -> Iterator[Post]:
    quest = turn.quest
    for event in turn.events:
        for post in _posts(turn, event):
            yield replace(post, unasked=True) if turn.actor is NOBODY and isinstance(post, Say) else post
    # No rule has to remember to refresh anything: a panel follows whichever of its records changed.
    stale = {panel for record in journal.changes if (panel := _panel(quest, record))}
    if quest.chapter_id and journal.changes:
        stale.add((quest.place, panel_key("card", quest.id, quest.chapter_id)))
    yield from (Refresh(*panel) for panel in stale)


def say(quest: Quest, words: Arg, keyboard: Keyboard | None = None, to: Place | None = None) -> list[Say]:
    """To the quest's group, unless `to` says otherwise."""
    pages = views(Translator(quest.language).html(words), keyboard)
    return [Say(to or quest.place, view, None if to else quest.thread_id) for view in pages]


def _posts(turn: Turn, event: events.Event) -> Iterator[Post]:
    quest = turn.quest
    t = Translator(quest.language)
    buttons = Buttons(t, quest)
    match event:
        case events.Announced(words):
            yield from say(quest, words)
        case events.Whispered(user_id, words):
            yield from say(quest, words, to=Place(user_id))
        case events.Shown(Quest()):
            yield Show(quest.place, panel_key("ending", quest.id))
        case events.Shown(record) if panel := _panel(quest, record):
            in_group = panel[0] == quest.place
            yield Show(*panel, getattr(record, "group_message_id", quest.thread_id) if in_group else None)
        case events.Published(chapter, source_message_id):
            if source_message_id is None:
                if picture := quest.stories[chapter.id].picture:
                    yield Picture(quest.place, picture, quest.thread_id)
                yield from _story(turn, chapter)
            yield Show(quest.place, panel_key("card", quest.id, chapter.id), source_message_id)
        case events.StoryEdited(chapter):
            yield from _story(turn, chapter)
        case events.DeadlineSet(chapter, reminder):
            at = chapter.deadline or 0
            words = Text("deadline-near" if reminder else "deadline-set", at=deadline_time(t, quest, at))
            yield from say(quest, words, [[buttons.run(Text("deadline-remind-button"), "remind")]])
        case events.Undecided(chapter):
            yield from say(quest, *results.undecided(buttons, chapter))
        case events.Decided(chapter, refunded):
            yield from say(quest, *results.decided(buttons, chapter, refunded))
        case events.Rolled(chapter, rolls):
            yield from (
                replace(post, alone=True)
                for post in say(quest, *results.rolled(buttons, quest, chapter, rolls))
            )
        case events.PastChanged(chapter):
            keep = buttons.play(Text("chapter-keep-button"), chapters.keep_chapter, chapter.id)
            cancel = styled(
                buttons.play(Text("chapter-cancel-button"), chapters.cancel_chapter, chapter.id), "danger"
            )
            yield from say(quest, Text("chapter-past-changed", number=chapter.number), [[keep], [cancel]])
        case events.FightLogged(user_id, name, fight):
            content = turn.slowly_if(fight.log_size > QUICK_BLOWS)(_log_file, quest.language, fight)
            yield Document(Place(user_id), name, content)
        case events.RoleChanged(user_id, is_gm):
            yield Menu(quest.place, user_id, quest.language, is_gm)


def _log_file(language: str, fight: Fight) -> bytes:
    return Translator(language).plain(tell_log(fight)).encode("utf-8-sig")


def _story(turn: Turn, chapter: Chapter) -> Iterator[Post]:
    quest, story = turn.quest, turn.quest.stories[chapter.id]
    posted = story.posted_parts
    story.posted_parts = max(posted, count_parts(turn, chapter))
    for index in range(story.posted_parts):
        key = panel_key("story", quest.id, chapter.id, index)
        yield Refresh(quest.place, key) if index < posted else Show(quest.place, key, quest.thread_id)


def _panel(quest: Quest, record: Record) -> tuple[Place, str] | None:
    match record:
        case Chapter():
            return quest.place, panel_key("card", quest.id, record.id)
        case Option() | Roll():
            return quest.place, panel_key("card", quest.id, record.chapter_id)
        case Plan() | Suggestion() | Reroll():
            return quest.place, panel_key(
                type(record).__name__.lower(), quest.id, record.chapter_id, record.id
            )
        case Draft():
            return quest.place if record.in_group else Place(record.author_id), panel_key(
                "draft", quest.id, record.id
            )
    follower = FOLLOWERS.get(type(record))
    return follower(quest, record) if follower else None
