"""The house rules, and the base game under them."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, IntEnum

from game.dice.source import Dice

SIX = 6
LOWEST_HIT = 4
BURNING_FACE = 1
MIN_DICE = 3
RESTED_POOL, MAX_POOL = 7, 10
SERIES_DICE, SERIES_ALIKE, REWARD_ALIKE = 5, 3, 5
USUAL_ASPECTS, MOST_ASPECTS = 6, 7
REPLACEMENTS = 6


class Difficulty(IntEnum):
    EASY = 2
    USUAL = 3
    CHALLENGING = 4
    EXTREME = 5


class Reward(Enum):
    ASPECT = "aspect"
    SEVENTH_ASPECT = "seventh"


class Exploding(Enum):
    """What to do with every six, when nobody is asked about each."""

    NEVER = "never"
    ONCE = "once"
    ALWAYS = "always"

    def goes_on(self, rerolls: Sequence[int]) -> bool:
        return (self is Exploding.ALWAYS and may_explode(rerolls)) or (self is Exploding.ONCE and not rerolls)


def is_hit(face: int) -> bool:
    return face >= LOWEST_HIT


def die_hits(face: int, rerolls: Sequence[int] = ()) -> int:
    """Each reroll above 3 is one more hit, and a 1 burns them all, the first six too."""
    return 0 if BURNING_FACE in rerolls else sum(map(is_hit, (face, *rerolls)))


def may_explode(rerolls: Sequence[int]) -> bool:
    return not rerolls or rerolls[-1] == SIX


def explode(dice: Dice, exploding: Exploding) -> list[int]:
    rerolls: list[int] = []
    while exploding.goes_on(rerolls):
        rerolls.append(dice(SIX))
    return rerolls


def passes(hits: int, difficulty: int) -> bool:
    return hits >= difficulty


def is_series(faces: Sequence[int]) -> bool:
    """Three or more alike, or a straight, among the first five dice."""
    first = faces[:SERIES_DICE]
    if len(first) < SERIES_DICE:
        return False
    is_straight = sorted(first) == list(range(min(first), min(first) + SERIES_DICE))
    return is_straight or max(Counter(first).values()) >= SERIES_ALIKE


def reward(faces: Sequence[int]) -> Reward | None:
    """Five alike anywhere in the first throw."""
    if faces.count(SIX) >= REWARD_ALIKE:
        return Reward.SEVENTH_ASPECT
    return Reward.ASPECT if any(faces.count(face) >= REWARD_ALIKE for face in faces) else None


def are_dice_lost(passed: bool, series: bool) -> bool:
    """Pool dice, one's own or a helper's, come back after a failure or a series."""
    return passed and not series


def pool_after(pool: int, lost: int, passed: bool, banked: int) -> int:
    """Losses first, then gains, then the cap."""
    return min(max(pool - lost, 0) + (not passed) + banked, MAX_POOL)


def rested(pool: int) -> int:
    return max(pool, RESTED_POOL)
