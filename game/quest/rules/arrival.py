"""The first turn of a quest that came from an export."""

from game.people import NOBODY, Place
from game.quest.events import RoleChanged, Shown, Undecided
from game.quest.rules import claims, lifecycle
from game.quest.rules.chapters import retell
from game.quest.state.chapter import Stage, Verdict
from game.quest.state.quest import Quest
from game.quest.turn import Turn
from game.text import Refusal, Text, lines

SUGGESTIONS_SHOWN = 10


def require_room(is_private: bool, is_admin: bool, previous: Quest | None) -> None:
    if is_private:
        raise Refusal("import-needs-group")
    if not is_admin:
        raise Refusal("import-admins-only")
    if previous and not previous.ended:
        raise Refusal("import-place-taken", title=previous.title)


def arrive(turn: Turn, place: Place, chapters: int, withheld: bool) -> None:
    """Whoever brings it becomes a GM; the host, who brings it from the command line, is nobody.

    `withheld` says that the file came without the open vote's ballots and pledges.
    """
    quest = turn.quest
    quest.chat_id, quest.topic_id, quest.thread_id = place.chat_id, place.topic_id, None
    if turn.actor is not NOBODY:
        player = turn.meet(turn.actor)
        player.has_left = False
        if not player.is_gm:
            player.is_gm = True
            turn.log("add_gm", player.name)
    arrived = Text("import-done", title=quest.title, chapters=chapters, players=len(quest.players))
    numbering = None if quest.ended else Text("import-next-number", number=quest.next_number)
    is_open = quest.chapter is not None and quest.chapter.stage is Stage.OPEN
    restarted = Text("import-vote-restarted") if withheld and is_open else None
    turn.announce(lines(arrived, numbering, restarted, _drop_overdue(turn), *_new_seals(quest)))
    if not quest.ended:
        _resume(turn)


def _new_seals(quest: Quest) -> list[Text]:
    """No export holds an unrevealed secret, so each was drawn anew. Older chapters are past rolling."""
    told = [
        Text("import-seal", number=chapter.number, hash=seal.commitment)
        for chapter in quest.chapters.values()
        for seal in chapter.seals.values()
        if not seal.revealed
    ]
    return [Text("import-resealed"), *told] if told else []


def _drop_overdue(turn: Turn) -> Text | None:
    """A time that passed on the way must not close a vote, or publish a chapter, the moment it arrives."""
    dropped = False
    for draft in turn.quest.drafts.values():
        if draft.publish_at is not None and draft.publish_at <= turn.now:
            draft.publish_at, dropped = None, True
    if (chapter := turn.quest.chapter) and chapter.deadline is not None and chapter.deadline <= turn.now:
        chapter.deadline, chapter.remind_at, dropped = None, None, True
    return Text("import-overdue") if dropped else None


def _resume(turn: Turn) -> None:
    chapter = turn.quest.chapter
    if turn.actor is not NOBODY:
        turn.emit(RoleChanged(turn.actor.id, True))
    if chapter and chapter.live:
        retell(turn, chapter)
    lifecycle.bring_back(turn)
    if chapter and chapter.live:
        waiting = [each for each in chapter.suggestions.values() if each.verdict is Verdict.WAITING]
        turn.events += map(Shown, waiting[:SUGGESTIONS_SHOWN])
        if chapter.stage is Stage.TIED:
            turn.emit(Undecided(chapter))
    claims.show_claims(turn)
