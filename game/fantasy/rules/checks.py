"""A roll against a difficulty, and its exact odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from game.dice.expression import Expression, Pool
from game.dice.odds import count_outcomes
from game.dice.source import Dice

Modifiers: TypeAlias = tuple[tuple[str, int], ...]
"""Each is a cause and its size."""

MAX_COUNTED = 400  # dice times sides; above it the odds are left out


@dataclass(frozen=True)
class Roll:
    dice: int
    sides: int
    bonuses: Modifiers = ()
    times: int = 1

    def total(self, thrown: int) -> int:
        return thrown * self.times + sum(size for _, size in self.bonuses)


@dataclass(frozen=True)
class Difficulty:
    base: int
    percents: Modifiers = ()
    shifts: Modifiers = ()
    environment: int = 0

    @property
    def scaled(self) -> int:
        """The percentages are added together, applied once, and rounded half up."""
        return (self.base * (100 + sum(size for _, size in self.percents)) + 50) // 100

    @property
    def unbounded(self) -> int:
        return self.scaled + sum(size for _, size in self.shifts) - self.environment

    @property
    def value(self) -> int:
        return max(1, self.unbounded)


@dataclass(frozen=True)
class Check:
    roll: Roll
    difficulty: Difficulty

    def passes(self, thrown: int) -> bool:
        return self.roll.total(thrown) >= self.difficulty.value


@dataclass(frozen=True)
class Result:
    check: Check
    faces: tuple[int, ...]

    @property
    def success(self) -> bool:
        return self.check.passes(sum(self.faces))


def average_difficulty(level: int) -> int:
    """Three and a half a level, rounded up: 4, 7, 11, 14, 18, 21 and on."""
    return (7 * level + 1) // 2


def throw(checks: Sequence[Check], dice: Dice, until_miss: bool = False) -> list[Result]:
    results = []
    for check in checks:
        results.append(Result(check, tuple(dice(check.roll.sides) for _ in range(check.roll.dice))))
        if until_miss and not results[-1].success:
            break
    return results


def chance(check: Check) -> Fraction:
    sums = _sums(check.roll.dice, check.roll.sides)
    return Fraction(sum(ways for thrown, ways in sums.items() if check.passes(thrown)), sum(sums.values()))


def chances_of_successes(checks: Sequence[Check], until_miss: bool = False) -> list[Fraction]:
    """The chance that `throw` gives no success, one, two and so on."""
    chances = [Fraction(1)]
    for index, success in enumerate(map(chance, checks)):
        chances.append(Fraction(0))
        for count in [index] if until_miss else range(index, -1, -1):
            chances[count + 1] += chances[count] * success
            chances[count] *= 1 - success
    return chances


@lru_cache(maxsize=32)
def _sums(dice: int, sides: int) -> dict[int, int]:
    return count_outcomes(Expression(Pool(dice, sides)))
