"""An estimate of how a fight will end, from playing it out many times by the real rules."""

from collections import Counter
from dataclasses import dataclass, replace
from math import sqrt

from game.dice.source import Dice
from game.quest.combat.fight import MAX_ROUNDS_AT_ONCE, Fight
from game.quest.combat.moves import play_rounds
from game.quest.combat.rules import Health, Lethality

MAX_TRIALS = 400
BLOWS_PER_MODE = 100_000


@dataclass(frozen=True)
class Prospect:
    side: int
    wins: float
    """A share of the trials; the losses are averages, and include losses from before the forecast."""
    dead: float
    badly_hurt: float


@dataclass(frozen=True)
class Estimate:
    lethality: Lethality
    trials: int
    prospects: tuple[Prospect, ...]

    @property
    def margin(self) -> float:
        """The margin of error of a chance to win: half of its 95% interval, at the widest."""
        return 0.98 / sqrt(self.trials)


def forecast(dice: Dice, fight: Fight) -> list[Estimate]:
    """Takes a second or two, so keep it off the event loop."""
    return [_estimate(dice, replace(fight, lethality=lethality, log=())) for lethality in Lethality]


def _estimate(dice: Dice, fight: Fight) -> Estimate:
    wins, fates = Counter[int](), Counter[tuple[int, Health]]()
    trials = blows = 0
    while trials < MAX_TRIALS and blows < BLOWS_PER_MODE:
        played = play_rounds(dice, fight, MAX_ROUNDS_AT_ONCE)
        trials += 1
        blows += played.log_size
        wins.update(played.standing_sides if played.decided else ())
        fates.update((fighter.side, fighter.health) for fighter in played.fighters)
    prospects = (
        Prospect(
            side,
            wins[side] / trials,
            fates[side, Health.DEAD] / trials,
            (fates[side, Health.SEVERE] + fates[side, Health.UNCONSCIOUS]) / trials,
        )
        for side in sorted({fighter.side for fighter in fight.fighters})
    )
    return Estimate(fight.lethality, trials, tuple(prospects))
