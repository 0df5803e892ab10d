"""The blank die, its stickers and their prices."""

from collections.abc import Callable, Collection
from typing import TypeAlias

from game.dice.source import Dice

SIDES = 6
BLANK = 0
STARTING_SKILLS = 2
PRICES = {1: 1, 2: 1, 3: 1, 4: 1, 5: 3, 6: 5}

Throw: TypeAlias = Callable[[], int]
"""Gives the next face of one die."""


def first_stickers(count: int) -> list[int]:
    return list(range(1, count + 1))


def face_on(side: int, applied: Collection[int]) -> int:
    """Where a sticker is placed changes no odds, so each sits on the side of its own number."""
    return side if side in applied else BLANK


def throw(dice: Dice, applied: Collection[int]) -> int:
    return face_on(dice(SIDES), applied)


def points_granted(deserved: int, already_awarded: int, cycle: int) -> int:
    """In cycle N, a character can be awarded at most N points."""
    return max(0, min(deserved, cycle - already_awarded))
