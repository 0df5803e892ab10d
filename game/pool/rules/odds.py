"""Exact odds: one die's hits come from the rules, and icepool adds the dice up."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from math import lcm
from typing import Any

from game.pool.rules import arithmetic
from game.pool.rules.arithmetic import SIX, Exploding

MAX_REWARD_DICE = 20
_FACES = range(1, SIX + 1)


def six_chances(exploding: Exploding, enough: int) -> dict[int, Fraction]:
    """The hits of one six, counted no higher than `enough`."""
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for rerolls, chance in _chains(exploding, enough, [], Fraction(1)):
        chances[min(arithmetic.die_hits(SIX, rerolls), enough)] += chance
    return chances


def reroll_chances(rerolls: list[int]) -> dict[int, Fraction]:
    """The hits of a six after one more reroll."""
    counts = Counter(arithmetic.die_hits(SIX, [*rerolls, face]) for face in reversed(_FACES))
    return {hits: Fraction(count, SIX) for hits, count in counts.items()}


def success_chance(count: int, difficulty: int, exploding: Exploding = Exploding.NEVER) -> Fraction:
    chances = six_chances(exploding, difficulty)
    for face in range(1, SIX):
        chances[arithmetic.die_hits(face)] += 1
    scale = lcm(*(chance.denominator for chance in chances.values()))
    die = _icepool().Die({hits: int(chance * scale) for hits, chance in chances.items()})
    total = die
    for _ in range(count - 1):
        total = (total + die).clip(None, difficulty)
    passing = sum(weight for hits, weight in total.items() if arithmetic.passes(hits, difficulty))
    return Fraction(passing, total.denominator())


@cache
def series_chance() -> Fraction:
    throws = list(product(_FACES, repeat=arithmetic.SERIES_DICE))
    return Fraction(sum(map(arithmetic.is_series, throws)), len(throws))


@cache
def reward_chances(count: int) -> tuple[Fraction, Fraction]:
    """Of five alike, and of five sixes."""
    pool = _icepool().d6.pool(count)
    alike, sixes = (
        Fraction(most.quantity(">=", arithmetic.REWARD_ALIKE), most.denominator())
        for most in (pool.largest_count(), pool.keep_outcomes([SIX]).largest_count())
    )
    return alike, sixes


def _chains(
    exploding: Exploding, enough: int, rerolls: list[int], chance: Fraction
) -> Iterator[tuple[list[int], Fraction]]:
    if not exploding.goes_on(rerolls):
        yield rerolls, chance
    elif len(rerolls) >= enough:
        # More sixes change nothing now: all that counts is which other face ends the chain.
        yield from (([*rerolls, face], chance / (SIX - 1)) for face in range(1, SIX))
    else:
        for face in _FACES:
            yield from _chains(exploding, enough, [*rerolls, face], chance / SIX)


def _icepool() -> Any:
    import icepool  # type: ignore[import-untyped]  # slow to import, and a roll does not need it

    return icepool
