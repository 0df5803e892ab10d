"""The bot's own limits: they keep the state bounded and every message within Telegram's size."""

from game.text import Refusal, Text

CHARACTERS = 400
STAFF = 40
NOTE_LENGTH = 80
AMOUNT = 1_000_000
STACKS = 15
RECIPES = 60
DIARY = 10
ARMIES = 16
DANCERS = 500
TERRITORIES = 40
CYCLES = 99
BONUS = 9
CLAUSES = 30
ROUNDS_SHOWN = 20
DRAWS = 300


def require_within(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise Refusal("larp-limit", what=Text(f"larp-limit-{what}"), limit=limit)
