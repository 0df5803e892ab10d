"""A fight as its quest keeps it."""

from dataclasses import dataclass

from game.quest.combat.fight import Fight
from game.records import Record


@dataclass(eq=False)
class KeptFight(Record):
    id: int
    fight: Fight
    shown_to: int
    """The GM whose private chat has its board."""
    step: int = 0
    """Grows with every change, so that a button can name the state it was made for."""
    ended: bool = False
    posted: bool = False
