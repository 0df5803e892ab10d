"""How the dice have treated a quest."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.dice.outcome import Outcome, real_chance
from game.quest.state.chapter import Roll


@dataclass(frozen=True)
class Luck:
    rolls: int
    successes: int
    expected: float
    critical_successes: int
    critical_failures: int


def luck_of(rolls: Sequence[Roll]) -> Luck:
    outcomes = [roll.outcome for roll in rolls if roll.outcome]
    return Luck(
        len(outcomes),
        sum(outcome.succeeded for outcome in outcomes),
        sum(real_chance(roll.chance or 0) for roll in rolls) / 100,
        outcomes.count(Outcome.CRITICAL_SUCCESS),
        outcomes.count(Outcome.CRITICAL_FAILURE),
    )
