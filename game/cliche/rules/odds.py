"""Exact odds, by putting every throw through the rules."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import product

from game.cliche.rules import arithmetic
from game.cliche.rules.arithmetic import Outcome
from game.cliche.rules.rolls import Roll

MAX_FOUGHT_OUT = 12
Chances = dict[Outcome, Fraction]


def check_chances(roll: Roll, difficulty: int) -> Chances:
    return _tally(arithmetic.judge_check(total, difficulty) for total in _totals(roll.bonus, roll.dice_count))


def clash_chances(one: Roll, other: Roll, ties_rerolled: bool = False) -> Chances:
    pairs = product(_totals(one.bonus, one.dice_count), _totals(other.bonus, other.dice_count))
    outcomes = (arithmetic.compare(*pair) for pair in pairs)
    return _tally(each for each in outcomes if not (ties_rerolled and each is Outcome.TIE))


@cache
def chance_to_outlast(ours: int, theirs: int) -> Fraction:
    """Two plain clichés fight until one is at 0. A tie changes nothing, so it is left out."""
    if ours <= 0 or theirs <= 0:
        return Fraction(ours > 0)
    outcomes = (arithmetic.compare(*pair) for pair in product(_totals(ours), _totals(theirs)))
    won = Fraction(0)
    for outcome, chance in _tally(each for each in outcomes if each is not Outcome.TIE).items():
        loss = arithmetic.round_loss(outcome.is_critical)
        after = (ours, theirs - loss) if outcome > Outcome.TIE else (ours - loss, theirs)
        won += chance * chance_to_outlast(*after)
    return won


def _totals(bonus: int, dice_count: int = 1) -> list[int]:
    return [sum(faces) + bonus for faces in product(range(1, arithmetic.SIDES + 1), repeat=dice_count)]


def _tally(outcomes: Iterable[Outcome]) -> Chances:
    counts = Counter(outcomes)
    return {outcome: Fraction(counts[outcome], counts.total()) for outcome in Outcome}
