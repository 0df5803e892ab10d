"""The arithmetic of checks and contests."""

from enum import IntEnum, StrEnum

SIDES = 6
CRITICAL_RATIO = 3
LOSS, HEAVY_LOSS = 1, 2


class Difficulty(IntEnum):
    ELEMENTARY = 2
    EASY = 4
    PROFESSIONAL = 6
    HEROIC = 8
    EPIC = 10
    DIVINE = 16


class Outcome(IntEnum):
    CRITICAL_WIN = 2
    WIN = 1
    TIE = 0
    LOSS = -1
    CRITICAL_LOSS = -2

    @property
    def is_critical(self) -> bool:
        return self in (Outcome.CRITICAL_WIN, Outcome.CRITICAL_LOSS)


class Role(StrEnum):
    WHOLE = "whole"
    ATTACK = "attack"
    DEFENCE = "defence"


def compare(total: int, opposing: int) -> Outcome:
    """The higher total wins, critically if it is thrice the lower, which counts as at least 1."""
    if total == opposing:
        return Outcome.TIE
    if total < opposing:
        return Outcome(-compare(opposing, total))
    return Outcome.CRITICAL_WIN if total >= CRITICAL_RATIO * max(opposing, 1) else Outcome.WIN


def judge_check(total: int, difficulty: int) -> Outcome:
    """Matching the difficulty is enough."""
    return compare(total, difficulty) or Outcome.WIN


def check_loss(outcome: Outcome) -> int:
    return HEAVY_LOSS if outcome is Outcome.CRITICAL_LOSS else 0


def meet(one: Role, other: Role) -> bool:
    """When both sides split, an attack meets only a defence."""
    return one is Role.WHOLE or one is not other


def round_loss(
    critical: bool, unsuitable: bool = False, winner: Role = Role.WHOLE, loser: Role = Role.WHOLE
) -> int:
    """What the lower roll costs its cliché. A mere block or miss costs nothing."""
    if winner is Role.DEFENCE or loser is Role.ATTACK:
        return LOSS if critical else 0
    return HEAVY_LOSS if critical or unsuitable else LOSS


def without_tool(value: int) -> int:
    """Half, rounded up."""
    return (value + 1) // 2


def spell_power(invested: int) -> int:
    return 2 * invested
