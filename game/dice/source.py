"""Where the rules get their randomness: always from the caller."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Dice: TypeAlias = Callable[[int], int]
"""Throws one die with that many sides and gives its face, from 1."""


def choose(dice: Dice, choices: Sequence[T]) -> T:
    return choices[dice(len(choices)) - 1]
