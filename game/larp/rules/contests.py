"""Die against die: fights, and the rounds of a philosophical battle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.larp.rules.terms import Charm, Skill, Wound
from game.larp.state import Character

MOST_A_SIDE = 6
PENALTIES = {Wound.NONE: 0, Wound.LIGHT: -1, Wound.HEAVY: -3}
DEBATE_ROUNDS = 3


@dataclass(frozen=True)
class Contestant:
    applied: Sequence[int]
    warrior: bool = False
    ability: int = 0
    charms: int = 0
    wound: Wound = Wound.NONE
    name: str = ""

    def modifiers(self, face: int) -> dict[str, int]:
        return {
            "warrior": (2 if face == 6 else 1) if self.warrior else 0,
            "ability": self.ability,
            "charm": self.charms,
            "wound": PENALTIES[self.wound],
        }

    def score(self, face: int) -> int:
        """May be negative: stopping at 0 would cancel a wound's penalty on a blank face."""
        return face + sum(self.modifiers(face).values())


def onlookers_view(character: Character) -> Contestant:
    return Contestant(character.applied, wound=character.wound, name=character.name)


def debater(character: Character) -> Contestant:
    return replace(onlookers_view(character), charms=character.charms(Charm.LUCK))


def fighter(character: Character) -> Contestant:
    return replace(
        debater(character), warrior=Skill.WARRIOR in character.skills, ability=character.combat_bonus
    )


def helpers_allowed(principal: Character) -> int:
    return max(0, len(principal.applied) - 1)


def wound_for(margin: int) -> Wound:
    if margin == 0:
        return Wound.NONE
    return Wound.LIGHT if abs(margin) <= 2 else Wound.HEAVY


def worse(first: Wound, second: Wound) -> Wound:
    return max(first, second, key=list(Wound).index)


def leader(margin: int) -> int | None:
    """Which side is ahead: 0 is the first."""
    return None if margin == 0 else int(margin < 0)


def after_round(wins: tuple[int, int], margin: int) -> tuple[int, int]:
    """A tied round scores for nobody."""
    return wins[0] + (margin > 0), wins[1] + (margin < 0)


def debate_winner(rounds: int, wins: tuple[int, int]) -> int | None:
    """All three rounds are played, and after a tie the first round won decides."""
    return leader(wins[0] - wins[1]) if rounds >= DEBATE_ROUNDS else None
