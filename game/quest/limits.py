"""The stated limits. Lengths are in characters."""

from game.text import Refusal

MAX_CHAPTER = 200_000
MAX_OPTIONS = 30
MAX_OPTION_NUMBER = 99
MAX_OPTION_TEXT = 2_000
MAX_CHANCE = 1_000
MAX_TITLE = 100
MAX_NOTE = 500
MAX_PLAN = 3_000
MAX_GRADE = 100
MAX_AMOUNT = 100_000
MAX_WAITING_SUGGESTIONS = 3
UNDO_DEPTH = 50


def within(words: str, limit: int) -> str:
    if len(words := words.strip()) > limit:
        raise Refusal("quest-too-long", length=len(words), limit=limit)
    return words


def required(words: str, limit: int) -> str:
    if not (words := within(words, limit)):
        raise Refusal("quest-text-needed")
    return words


def between(number: int, least: int, most: int) -> int:
    if not least <= number <= most:
        raise Refusal("quest-out-of-range", least=least, most=most)
    return number
