"""A cape holds its own words, so it outlives any change to the tables."""

from dataclasses import dataclass

from game.quest.capes.rules import PowerClass


@dataclass(frozen=True, slots=True)
class Power:
    power_class: PowerClass
    class_rolls: tuple[int, ...]  # the last one counts; none if the GM fixed the class
    rating: int
    effect: str
    reach: str  # how far the effect goes at this rating


@dataclass(frozen=True, slots=True)
class Cape:
    name: str
    powers: tuple[Power, ...]  # primary first
    weakness: str
    trigger: str
    backstory: str  # continues the trigger, for the long form
    class_die: int
    rating_die: int
    secondary_roll: int  # 0 if the GM wrote the class or the rating, so that there are no rolls to show
    note: str = ""  # about someone who has no class
    rating_fixed: bool = False  # the GM named the primary rating in the order, so it was not rolled
