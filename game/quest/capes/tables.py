"""The shape of one language's cape tables; `locales.capes` loads them."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.quest.capes.rules import PowerClass

_TIER_CEILINGS = (2, 5, 8)  # the fourth tier takes a d10 or a d12


@dataclass(frozen=True)
class PowerEntry:
    effect: str
    tiers: Sequence[str]
    weaknesses: Sequence[str]
    names: Sequence[str]

    def reach(self, rating: int) -> str:
        return self.tiers[bisect_left(_TIER_CEILINGS, rating)]


@dataclass(frozen=True)
class TriggerEntry:
    event: str
    details: str


@dataclass(frozen=True)
class Tables:
    powers: Mapping[PowerClass, Sequence[PowerEntry]]
    triggers: Mapping[PowerClass, Sequence[TriggerEntry]]
    aftermaths: Sequence[str]
    weaknesses: Sequence[str]  # these fit any power, even one that the GM wrote
