"""The parts of a line that rulesets read alike: a difficulty, and the description at its end."""

import re
from collections.abc import Mapping

from game.language.names import pick, said
from game.language.words import VERSUS, Words
from game.text import Arg, Refusal, Text, shorten

MAX_DESCRIPTION = 200
MAX_OPTIONS = 8
"""Options read in a row. Any more are left unread, so a line that repeats them is refused quickly."""
DIFFICULTY = ("difficulty", "diff", "dc", "сложность", "сл")


def read_difficulty(
    words: Words, steps: Mapping[str, int], most: int, bare_number: bool = True
) -> int | None:
    """A step by name, or a number after `difficulty` or, if allowed, alone. `+2` is no difficulty."""
    announced = said(words, *DIFFICULTY)
    if step := pick(words, steps):
        return int(step)
    if announced or (bare_number and words.ahead().match("[0-9]+")):
        return words.number(1, most)
    return None


def read_description(words: Words, *options: str) -> str:
    """The rest of the line. A number or an option in it is refused as a likely slip, unless `#` leads."""
    if not words.take("#") and (
        re.search("[0-9]", "".join(words.peek()))
        or words.ahead().take(*VERSUS)
        or words.ahead().flag(*DIFFICULTY, *options)
    ):
        raise Refusal("table-not-a-description", words=shorten(words.rest(), 60))
    return shorten(words.rest(), MAX_DESCRIPTION)


def describe_deed(description: str) -> Arg | None:
    return Text("table-description", words=description) if description else None
