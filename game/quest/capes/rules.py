"""The rulebook's rolls for an enemy: class, rating and secondary powers."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.dice.outcome import Outcome, judge
from game.dice.source import Dice
from game.text import Refusal

CLASS_DICE = (34, 12)
RATING_DICE = (8, 10, 12)
MAX_RATING = max(RATING_DICE)
SECONDARY_RATING_DIE = 6
SECONDARY_CHANCE = 20


class PowerClass(StrEnum):
    MOVER = "mover"
    SHAKER = "shaker"
    BRUTE = "brute"
    BREAKER = "breaker"
    MASTER = "master"
    TINKER = "tinker"
    BLASTER = "blaster"
    THINKER = "thinker"
    STRIKER = "striker"
    CHANGER = "changer"
    TRUMP = "trump"
    STRANGER = "stranger"


_FACES = {
    12: tuple(PowerClass),
    34: tuple(kind for kind in PowerClass for _ in range(1 if kind is PowerClass.TRUMP else 3)),
}


@dataclass(frozen=True)
class Recipe:
    class_die: int = 34
    rating_die: int = 8
    fixed_class: PowerClass | None = None
    fixed_rating: int | None = None

    def __post_init__(self) -> None:
        if self.class_die not in CLASS_DICE:
            raise Refusal("cape-bad-class-die")
        if self.rating_die not in RATING_DICE:
            raise Refusal("cape-bad-rating-die")
        if self.fixed_rating is not None and not 1 <= self.fixed_rating <= MAX_RATING:
            raise Refusal("cape-bad-rating", limit=MAX_RATING)


class RolledPower(NamedTuple):
    power_class: PowerClass
    class_rolls: tuple[int, ...]
    rating: int


def roll_powers(dice: Dice, recipe: Recipe) -> tuple[list[RolledPower], int]:
    """The powers, primary first, and the d100 that decided how many there are."""
    powers = [roll_primary(dice, recipe)]
    secondary_roll = dice(100)
    for _ in range(count_secondary(secondary_roll)):
        power_class, rolls = _roll_class(dice, recipe.class_die, [power.power_class for power in powers])
        powers.append(RolledPower(power_class, rolls, dice(SECONDARY_RATING_DIE)))
    return powers, secondary_roll


def roll_primary(dice: Dice, recipe: Recipe) -> RolledPower:
    fixed = recipe.fixed_class
    power_class, rolls = (fixed, ()) if fixed else _roll_class(dice, recipe.class_die)
    return RolledPower(power_class, rolls, recipe.fixed_rating or dice(recipe.rating_die))


def count_secondary(roll: int) -> int:
    return {Outcome.CRITICAL_SUCCESS: 2, Outcome.SUCCESS: 1}.get(judge(roll, SECONDARY_CHANCE), 0)


def _roll_class(
    dice: Dice, die: int, held: Collection[PowerClass] = ()
) -> tuple[PowerClass, tuple[int, ...]]:
    rolls = [dice(die)]
    while (power_class := _FACES[die][rolls[-1] - 1]) in held:
        rolls.append(dice(die))
    return power_class, tuple(rolls)
