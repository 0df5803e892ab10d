"""What a line typed after the bot's name means. The message that it sends is read the same way."""

from dataclasses import dataclass
from typing import Any

from bot.chat.arguments import first_word
from bot.handlers.dice import ODDS, ROLL
from game.rulesets import RULESETS
from game.table.ruleset import Ruleset
from game.text import fold

COUNTS = "🎲 "
"""Starts the message of every result but a casual one."""


@dataclass(frozen=True)
class Query:
    command: str
    line: str

    @property
    def ruleset(self) -> Ruleset[Any] | None:
        return RULESETS.get(self.command)


def read_query(text: str) -> Query:
    """Anything that names no command is a roll."""
    word, rest = first_word(text.strip().removeprefix("/"))
    for names in (ROLL, ODDS, *(ruleset.names for ruleset in RULESETS.values())):
        if word in map(fold, names):
            return Query(names[0], rest)
    return Query(ROLL[0], text.strip())
