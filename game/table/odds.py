"""Exact odds in words."""

from collections.abc import Iterable
from fractions import Fraction

from game.dice.odds import percent
from game.text import Arg, Joined


def describe_chances(chances: Iterable[tuple[Arg, Fraction]]) -> Joined:
    """`win 58.33%, tie 13.89%`. What can't happen is left out."""
    return Joined(Joined([what, percent(chance)], " ") for what, chance in chances if chance)
