"""The first turn of a quest that was put back to a backup, while its chat remembers what came after."""

from collections.abc import Iterator

from game.counters import Counters, jump, skip_lost
from game.quest.events import Shown, Undecided
from game.quest.rules import lifecycle
from game.quest.state.chapter import RerollStage, Seal, Stage
from game.quest.state.quest import Quest
from game.quest.turn import Turn
from game.text import Text, lines

STEP_JUMP = 1_000, 10_000
"""Less than an id's, since an import refuses a step of a million."""


def resume(turn: Turn, backup_at: int, lost: Counters | None) -> None:
    quest = turn.quest
    counters = skip_lost(Counters(quest.last_id, quest.roll_count), lost, turn.dice)
    quest.last_id, quest.roll_count = counters.last_id, counters.last_roll
    _outdate_buttons(turn)
    restored = Text("restore-done", at=quest.moment(backup_at))
    turn.announce(lines(restored, _hold_deadline(turn), *_reseal(turn)))
    _hold_drafts(turn)
    _show_again(turn)


def _outdate_buttons(turn: Turn) -> None:
    """A fight's buttons carry its step, which would otherwise come round to a lost one's again.

    A cape's carry its count of rerolls. That is shown to people, so it stays true: a lost button can only
    do what its label says, to the same cape.
    """
    for fight in turn.quest.fights.values():
        if not fight.ended:
            fight.step += jump(turn.dice, *STEP_JUMP)


def _reseal(turn: Turn) -> list[Text]:
    """Any secret that the backup holds may have been revealed since."""
    hashes = []
    for seal, purpose in _awaited_seals(turn.quest):
        seal.secret = turn.new_secret()
        hashes.append(Text("restore-seal", purpose=purpose, hash=seal.commitment))
    return [Text("restore-resealed"), *hashes] if hashes else []


def _awaited_seals(quest: Quest) -> Iterator[tuple[Seal, Text]]:
    if rolled := quest.rolled:
        for reroll in rolled.rerolls.values():
            if reroll.stage is RerollStage.OPEN:
                yield rolled.seals[reroll.seal_id or 0], Text("restore-for-reroll", option=reroll.option)
    chapter = quest.chapter
    if chapter and chapter.live:
        yield chapter.seals[chapter.seal_id], Text("restore-for-chapter", number=chapter.number)
        if chapter.stage is Stage.TIED:
            yield chapter.seals[chapter.tie_seal_id or 0], Text("restore-for-tie")


def _hold_deadline(turn: Turn) -> Text | None:
    """The vote must not close before those whose votes were lost can cast them again."""
    chapter = turn.quest.chapter
    if chapter is None or chapter.deadline is None or chapter.deadline > turn.now:
        return None
    chapter.deadline = chapter.remind_at = None
    return Text("restore-deadline-held")


def _hold_drafts(turn: Turn) -> None:
    """One whose time has passed may have been rewritten or discarded since, so its author decides."""
    for draft in turn.quest.drafts.values():
        if draft.publish_at is not None and draft.publish_at <= turn.now:
            draft.publish_at = None
            turn.whisper(draft.author_id, Text("restore-draft-held", title=turn.quest.title))


def _show_again(turn: Turn) -> None:
    """The messages that the backup knows of may have been deleted since, or buried."""
    quest = turn.quest
    turn.events += map(Shown, quest.drafts.values())
    lifecycle.bring_back(turn)
    if quest.chapter and quest.chapter.stage is Stage.TIED:
        turn.emit(Undecided(quest.chapter))
