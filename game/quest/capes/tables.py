"""The shape of one language's cape tables; `locales.capes` loads them."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from game.quest.capes.cape import Gender, Power
from game.quest.capes.rules import PowerClass

_TIER_CEILINGS = (2, 5, 8)  # the fourth tier takes a d10 or a d12
_BY_GENDER = re.compile(r"\{([^|}]*)\|([^}]*)\}")  # `{he|she}`


@cache
def worded(row: str, gender: Gender) -> str:
    """A row of the tables, as it is said of a man or of a woman."""
    return _BY_GENDER.sub(r"\2" if gender is Gender.FEMALE else r"\1", row)


@dataclass(frozen=True)
class PowerEntry:
    effect: str
    tiers: Sequence[str]
    weaknesses: Sequence[str]
    names: Sequence[str] = ()
    theme: str = ""
    tactics: str = ""

    def reach(self, rating: int, gender: Gender = Gender.MALE) -> str:
        return worded(self.tiers[bisect_left(_TIER_CEILINGS, rating)], gender)

    def has_reach(self, words: str) -> bool:
        return any(words == worded(tier, gender) for tier in self.tiers for gender in Gender)


@dataclass(frozen=True)
class Theme:
    men: Sequence[str]
    women: Sequence[str]
    costumes: Sequence[str]
    masks: Sequence[str]
    weaknesses: Sequence[str]
    powers: Mapping[PowerClass, PowerEntry]

    @cached_property
    def names(self) -> list[str]:
        return [*self.men, *self.women]

    def gender_of(self, name: str) -> Gender:
        return Gender.FEMALE if name in self.women else Gender.MALE

    def worded_power(self, kind: PowerClass, gender: Gender) -> PowerEntry:
        """With every weakness and name that a cape of that gender can get with it."""
        entry = self.powers[kind]
        return PowerEntry(
            effect=worded(entry.effect, gender),
            tiers=[worded(tier, gender) for tier in entry.tiers],
            weaknesses=[worded(row, gender) for row in (*entry.weaknesses, *self.weaknesses)],
            names=self.women if gender is Gender.FEMALE else self.men,
            theme=entry.theme,
            tactics=worded(entry.tactics, gender),
        )


@dataclass(frozen=True)
class TriggerEntry:
    event: str
    details: str

    def worded(self, gender: Gender) -> "TriggerEntry":
        return TriggerEntry(worded(self.event, gender), worded(self.details, gender))


@dataclass(frozen=True)
class Banner:
    """A gang's name, and the style that goes with it."""

    name: str
    style: str


@dataclass(frozen=True)
class Tables:
    """Its fields hold rows with `{he|she}`. `powers`, `triggers` and `weaknesses` are finished sentences."""

    themes: Mapping[str, Theme]
    trigger_rows: Mapping[PowerClass, Sequence[TriggerEntry]]
    manners: Sequence[str]
    motives: Sequence[str]
    weakness_rows: Sequence[str]  # these fit any power, even one that the GM wrote
    retired: Sequence[PowerEntry]  # no longer dealt, but stored capes have them
    aftermaths: Sequence[str]  # no longer dealt either
    banners: Sequence[Banner]
    trades: Sequence[str]
    tensions: Sequence[str]  # between `$leader` and `$member`

    @cached_property
    def powers(self) -> dict[PowerClass, list[PowerEntry]]:
        themes = self.themes.values()
        return {
            kind: [theme.worded_power(kind, gender) for gender in Gender for theme in themes]
            for kind in PowerClass
        }

    @cached_property
    def triggers(self) -> dict[PowerClass, list[TriggerEntry]]:
        return {
            kind: [row.worded(gender) for gender in Gender for row in rows]
            for kind, rows in self.trigger_rows.items()
        }

    @cached_property
    def weaknesses(self) -> list[str]:
        return [worded(row, gender) for gender in Gender for row in self.weakness_rows]

    def entry_of(self, power: Power) -> PowerEntry | None:
        """By either of its sentences. None if the GM rewrote both, or the quest's language has changed."""
        entries = [*(theme.powers[power.power_class] for theme in self.themes.values()), *self.retired]
        for entry in entries:
            if any(power.effect == worded(entry.effect, gender) for gender in Gender):
                return entry
        return next((entry for entry in entries if entry.has_reach(power.reach)), None)
