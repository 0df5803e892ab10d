"""Reading a chapter within a turn. A long one takes seconds, so it is read beside the votes."""

from functools import lru_cache

from game.quest.reading.chapter import Reading, read_chapter
from game.quest.turn import Turn
from game.text import Refusal, Text

# Up to these, the worst text takes about 30 ms.
_QUICK_LENGTH = 25_000
_QUICK_LINES = 500


@lru_cache(maxsize=8)
def try_reading(text: str) -> Reading | Text:
    """Or why it can't be read."""
    try:
        return read_chapter(text)
    except Refusal as refusal:
        return refusal.text


def reading_or_fault(turn: Turn, text: str) -> Reading | Text:
    is_long = len(text) > _QUICK_LENGTH or text.count("\n") > _QUICK_LINES
    return turn.slowly_if(is_long)(try_reading, text)


def reading_of(turn: Turn, text: str) -> Reading:
    return required_reading(reading_or_fault(turn, text))


def required_reading(reading: Reading | Text) -> Reading:
    if isinstance(reading, Text):
        raise Refusal(reading.key, **reading.args)
    return reading
