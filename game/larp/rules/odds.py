"""Exact odds, found by running the rules themselves on every face."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from game.larp.rules.contests import DEBATE_ROUNDS, Contestant, after_round, debate_winner, leader
from game.larp.rules.die import SIDES, Throw, face_on

T = TypeVar("T")


def merged(chances: Iterable[tuple[T, Fraction]]) -> dict[T, Fraction]:
    total: dict[T, Fraction] = defaultdict(Fraction)
    for result, chance in chances:
        total[result] += chance
    return dict(total)


def faces(applied: Collection[int]) -> dict[int, Fraction]:
    return merged((face_on(side, applied), Fraction(1, SIDES)) for side in range(1, SIDES + 1))


def outcomes(
    play: Callable[[Throw], T], die: Mapping[int, Fraction], thrown: tuple[int, ...] = ()
) -> dict[T, Fraction]:
    """Replays `play` with one more face each time it asks for a throw that it hasn't been given."""
    try:
        return {play(iter(thrown).__next__): Fraction(1)}
    except StopIteration:
        return merged(
            (result, weight * chance)
            for face, weight in die.items()
            for result, chance in outcomes(play, die, (*thrown, face)).items()
        )


def margins(first: Sequence[Contestant], second: Sequence[Contestant]) -> dict[int, Fraction]:
    """The first side's total less the second's."""
    chances = {0: Fraction(1)}
    for sign, side in ((1, first), (-1, second)):
        for contestant in side:
            chances = merged(
                (margin + sign * contestant.score(face), chance * weight)
                for margin, chance in chances.items()
                for face, weight in faces(contestant.applied).items()
            )
    return chances


def can_only_tie(first: Contestant, second: Contestant) -> bool:
    return set(margins([first], [second])) == {0}


def debate_winners(
    first: Contestant, second: Contestant, rounds: int = 0, wins: tuple[int, int] = (0, 0)
) -> dict[int | None, Fraction]:
    """From this score on. `None` is a draw."""
    one_round = margins([first], [second])
    scores = {wins: Fraction(1)}
    for _ in range(rounds, DEBATE_ROUNDS):
        scores = merged(
            (after_round(score, margin), chance * weight)
            for score, chance in scores.items()
            for margin, weight in one_round.items()
        )
    winners = merged((debate_winner(DEBATE_ROUNDS, score), chance) for score, chance in scores.items())
    if can_only_tie(first, second):
        return winners
    sudden_death = winners.pop(None, Fraction()) / (1 - one_round.get(0, Fraction()))
    decided = [(leader(margin), sudden_death * weight) for margin, weight in one_round.items() if margin]
    return merged([*winners.items(), *decided])
