"""After the bot was out of touch for so long that presses were lost."""

from game.quest.state.chapter import Stage
from game.quest.turn import Turn
from game.text import Text, lines

PRESS_LIFETIME = 150
"""Seconds for which Telegram keeps a press that the bot has not taken."""


def is_outage(since: int, until: int) -> bool:
    return until - since > PRESS_LIFETIME


def resume_after(turn: Turn, since: int) -> None:
    """Nobody loses a vote to an outage: they are told to look, and its deadline is left to the GM."""
    quest, chapter = turn.quest, turn.quest.chapter
    if quest.ended or chapter is None or chapter.stage is not Stage.OPEN:
        return
    if is_outage(since, chapter.published_at):
        return  # published on the bot's return, so there was no card to press
    held = None
    if chapter.deadline is not None and since <= chapter.deadline <= turn.now:
        chapter.deadline = chapter.remind_at = None
        held = Text("outage-deadline-held")
    turn.announce(lines(Text("outage-check", since=quest.moment(since), number=chapter.number), held))
