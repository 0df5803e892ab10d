"""The d100 check."""

from enum import StrEnum

CRITICAL_SUCCESS_MAX = 2
CRITICAL_FAILURE_MIN = 99
USEFUL_CHANCE_MAX = CRITICAL_FAILURE_MIN - 1


class Outcome(StrEnum):
    CRITICAL_SUCCESS = "critical_success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical_failure"

    @property
    def succeeded(self) -> bool:
        return self in (Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS)


def judge(roll: int, chance: int) -> Outcome:
    """Lower is better, and a critical overrides the chance."""
    if roll <= CRITICAL_SUCCESS_MAX:
        return Outcome.CRITICAL_SUCCESS
    if roll >= CRITICAL_FAILURE_MIN:
        return Outcome.CRITICAL_FAILURE
    return Outcome.SUCCESS if roll <= chance else Outcome.FAILURE


def real_chance(chance: int) -> int:
    """The percentage of rolls that succeed, criticals included."""
    return min(max(chance, CRITICAL_SUCCESS_MAX), USEFUL_CHANCE_MAX)
