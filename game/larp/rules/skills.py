"""The skills' tables. They read the bare face: no bonus or wound changes it."""

from collections.abc import Collection
from typing import NamedTuple

from game.larp.rules.die import BLANK, Throw
from game.larp.rules.terms import Rank, Result, Skill, Wound

NUMBERS = (1, 2, 3, 4, 5, 6)
SUCCESS_FACES: dict[Skill, Collection[int]] = {
    Skill.MEDIC: NUMBERS,
    Skill.TORTURER: (1, 3, 5),
    Skill.BREWER: NUMBERS,
}
"""For these three skills a passport may state its own."""

HEALING_ATTEMPTS = 3
SUCCESSES_TO_CURE = {Wound.LIGHT: 1, Wound.HEAVY: 2}
FATAL_SIXES = 3
TORTURE_ATTEMPTS = 3
BREWS_PER_CYCLE = 10
LEAST_COMPONENTS = 3
CRAFTS_PER_CYCLE = 2
POTIONS = {Result.ONE_POTION: 1, Result.WRONG_POTION: 1, Result.TWO_POTIONS: 2, Result.THREE_POTIONS: 3}


class Treatment(NamedTuple):
    result: Result
    faces: list[int]
    sixes: int


def treat(
    throw: Throw,
    applied: Collection[int],
    wound: Wound,
    leaves: int = HEALING_ATTEMPTS,
    sixes: int = 0,
    succeeds: Collection[int] = NUMBERS,
) -> Treatment:
    """Stops once the wound is cured or can't be. The run of sixes carries on from the last patient."""
    faces: list[int] = []
    needed = SUCCESSES_TO_CURE[wound]
    cures_at_once = 5 in applied and 5 in succeeds
    for attempts_left in range(HEALING_ATTEMPTS, 0, -1)[:leaves]:
        if needed > attempts_left and not cures_at_once:
            break
        face = throw()
        faces.append(face)
        sixes = sixes + 1 if face == 6 else 0
        if sixes == FATAL_SIXES:
            return Treatment(Result.OVERTREATED, faces, 0)
        if face in succeeds:
            needed = 0 if face == 5 else needed - 1
        if needed == 0:
            return Treatment(Result.CURED, faces, sixes)
    return Treatment(Result.UNCURED, faces, sixes)


def torture(face: int, succeeds: Collection[int] = SUCCESS_FACES[Skill.TORTURER]) -> Result:
    return Result.TALKS if face in succeeds else Result.SILENT


def brew(face: int, succeeds: Collection[int] = NUMBERS) -> Result:
    if face not in succeeds:
        return Result.SPOILED
    return {4: Result.WRONG_POTION, 5: Result.TWO_POTIONS, 6: Result.THREE_POTIONS}.get(
        face, Result.ONE_POTION
    )


def argue(face: int, opponent: Rank = Rank.MORTAL) -> Result:
    won = face != BLANK if opponent is Rank.MORTAL else face == 6
    return Result.CONVINCED if won else Result.UNCONVINCED


def backstab(face: int) -> Result:
    return Result.MISSED if face == BLANK else Result.STABBED


def flee(face: int) -> Result:
    return Result.FLED if face == BLANK else Result.STAYED


def craft(face: int) -> Result:
    if face == BLANK:
        return Result.BOTCHED
    if face == 6:
        return Result.FREE_RETRY
    return Result.MAGICAL if face >= 3 else Result.ORDINARY
