"""Chapters that are not published yet."""

from game.prose import Prose
from game.quest.events import Shown
from game.quest.guards import Answer, gm_command
from game.quest.limits import within_chapter
from game.quest.reading.chapter import Reading
from game.quest.reading.moments import read_moment
from game.quest.rules.chapters import publish
from game.quest.rules.editing import found_once, replace_once
from game.quest.rules.readings import reading_of, required_reading, try_reading
from game.quest.state.quest import Draft, Quest
from game.quest.turn import Turn
from game.text import Refusal, Text


def read_draft(draft: Draft) -> Reading:
    return required_reading(try_reading(draft.text.text))


@gm_command
def post_chapter(
    turn: Turn,
    text: Prose,
    picture: str | None,
    message_id: int,
    maybe_cut: bool,
    shown: bool,
    thread_id: int | None = None,
) -> Answer:
    """A chapter typed in the group goes up at once if nothing in it is in doubt; otherwise it waits.

    `thread_id` is the channel post that it was typed under.
    """
    within_chapter(text)
    if waiting := turn.quest.draft_of(turn.actor.id, in_group=True):
        turn.quest.drafts.remove(waiting)
    draft = Draft(turn.quest.new_id(), turn.actor.id, text, turn.now, picture, message_id, shown)
    try:
        reading = reading_of(turn, text.text)
        if not (reading.warnings or maybe_cut):
            publish(turn, text, reading, picture, message_id if shown else None)
            turn.quest.thread_id = thread_id
            return None
    except Refusal as refusal:
        # The rest of a text that the client split may still arrive, and a blocked chapter can go up later.
        if not maybe_cut and refusal.text.key != "chapter-still-live":
            raise
    turn.emit(Shown(turn.quest.drafts.add(draft)))
    return None


@gm_command
def write_draft(turn: Turn, text: Prose, picture: str | None = None, in_group: bool = False) -> Answer:
    """Adds a part to the GM's draft, starting a private one if there is none."""
    draft = turn.quest.draft_of(turn.actor.id, in_group)
    draft = draft or turn.quest.drafts.add(Draft(turn.quest.new_id(), turn.actor.id, Prose(), turn.now))
    if text.text.strip():
        if draft.publish_at is not None:
            raise Refusal("draft-is-scheduled")
        draft.text = draft.text + Prose("\n") + text if draft.text.text else text
    within_chapter(draft.text)
    draft.picture = picture or draft.picture
    draft.updated_at = turn.now
    turn.emit(Shown(draft))
    return None


@gm_command
def fix_draft(turn: Turn, draft_id: int, wrong: str, right: str) -> Answer:
    draft = own_draft(turn, draft_id)
    draft.text = replace_once(draft.text, found_once(wrong, draft.text.text), right)
    draft.updated_at = turn.now
    within_chapter(draft.text, len(draft.text.marks))
    return Text("draft-fixed")


@gm_command
def publish_draft(turn: Turn, draft_id: int) -> Answer:
    _publish(turn, own_draft(turn, draft_id))
    return Text("draft-published")


@gm_command
def schedule_draft(turn: Turn, draft_id: int, when: str | None = None) -> Answer:
    draft = own_draft(turn, draft_id)
    if when is None:
        draft.publish_at = None
        return Text("draft-unscheduled")
    reading_of(turn, draft.text.text)
    draft.publish_at = read_moment(when, turn.now, turn.quest.timezone)
    return Text("draft-scheduled", at=turn.quest.moment(draft.publish_at))


@gm_command
def discard_draft(turn: Turn, draft_id: int) -> Answer:
    turn.quest.drafts.remove(own_draft(turn, draft_id))
    return Text("draft-discarded")


def publish_due(turn: Turn) -> None:
    for draft in due(turn.quest, turn.now):
        draft.publish_at = None
        try:
            if not turn.quest.is_gm(draft.author_id):
                raise Refusal("gm-only")
            _publish(turn, draft)
        except Refusal as refusal:
            turn.whisper(draft.author_id, Text("draft-not-published", cause=refusal.text))


def hold_due(turn: Turn, cause: Text) -> None:
    """For a refusal that came after the rules had agreed, as the quota's does."""
    for draft in due(turn.quest, turn.now):
        draft.publish_at = None
        turn.whisper(draft.author_id, Text("draft-not-published", cause=cause))


def due(quest: Quest, now: int) -> list[Draft]:
    drafts = quest.drafts.values()
    return [draft for draft in drafts if draft.publish_at is not None and draft.publish_at <= now]


def own_draft(turn: Turn, draft_id: int) -> Draft:
    """A private draft is its author's alone; one in the group is any GM's to confirm."""
    draft = turn.quest.drafts.get(draft_id)
    if draft is None or not (draft.in_group or draft.author_id == turn.actor.id):
        raise Refusal("draft-gone")
    return draft


def _publish(turn: Turn, draft: Draft) -> None:
    reading = reading_of(turn, draft.text.text)
    publish(turn, draft.text, reading, draft.picture, draft.group_message_id if draft.shown else None)
    turn.quest.drafts.remove(draft)
