"""Throws the dice of a parsed expression."""

from dataclasses import dataclass

from game.dice.expression import MAX_EXPLOSIONS, Expression, Pool, evaluate
from game.dice.outcome import Outcome
from game.dice.source import Dice


@dataclass(frozen=True)
class Die:
    """One die of a pool. It has several faces if it exploded, and is kept or dropped as a whole."""

    faces: tuple[int, ...]
    dropped: bool


@dataclass(frozen=True)
class Result:
    total: int
    pools: tuple[tuple[Die, ...], ...]
    outcome: Outcome | None  # None without a target

    @property
    def faces(self) -> tuple[int, ...]:
        """Every face in the order thrown, dropped ones included."""
        return tuple(face for pool in self.pools for die in pool for face in die.faces)

    @property
    def dropped(self) -> tuple[int, ...]:
        """The positions in `faces` that do not count."""
        marks = (die.dropped for pool in self.pools for die in pool for _ in die.faces)
        return tuple(position for position, dropped in enumerate(marks) if dropped)


def roll(expression: Expression, dice: Dice) -> tuple[Result, ...]:
    return tuple(_roll_once(expression, dice) for _ in range(expression.repeats))


def subtotal(pool: tuple[Die, ...]) -> int:
    return sum(sum(die.faces) for die in pool if not die.dropped)


def _roll_once(expression: Expression, dice: Dice) -> Result:
    thrown = []

    def throw(pool: Pool) -> int:
        thrown.append(_throw_pool(pool, dice))
        return subtotal(thrown[-1])

    total = evaluate(expression.term, throw)
    return Result(total, tuple(thrown), expression.target.judge(total) if expression.target else None)


def _throw_pool(pool: Pool, dice: Dice) -> tuple[Die, ...]:
    throws = [_throw_die(pool, dice) for _ in range(pool.count)]
    best_first = sorted(range(pool.count), key=lambda index: sum(throws[index]), reverse=pool.keeps_highest)
    dropped = set(best_first[pool.kept :])
    return tuple(Die(faces, index in dropped) for index, faces in enumerate(throws))


def _throw_die(pool: Pool, dice: Dice) -> tuple[int, ...]:
    faces = [dice(pool.sides)]
    while pool.explodes and faces[-1] == pool.sides and len(faces) <= MAX_EXPLOSIONS:
        faces.append(dice(pool.sides))
    return tuple(faces)
