"""The rulebook's closed lists. A value is stored, and is also the end of its name's translation key."""

from enum import StrEnum, auto


class Rank(StrEnum):
    MORTAL = auto()
    HELPER = auto()
    GOD = auto()
    GM = auto()


class Role(StrEnum):
    MARSHAL = auto()
    REGIONAL = auto()


class Skill(StrEnum):
    MEDIC = auto()
    TORTURER = auto()
    BREWER = auto()
    WARRIOR = auto()
    PHILOSOPHER = auto()
    SNAKE = auto()
    RUNNER = auto()
    ARTISAN = auto()


class Wound(StrEnum):
    """From the best to the worst."""

    NONE = auto()
    LIGHT = auto()
    HEAVY = auto()


class Good(StrEnum):
    """Whatever is counted rather than named."""

    DRACHMAS = auto()
    SALT = auto()
    SUGAR = auto()
    WINE = auto()
    COFFEE = auto()
    TEA = auto()
    WATER = auto()
    PLANTAIN = auto()
    IDEA = auto()
    """One whose element is not chosen yet; in a recipe, any idea."""
    FIRE_IDEA = auto()
    AIR_IDEA = auto()
    EARTH_IDEA = auto()
    WATER_IDEA = auto()
    ETHER_IDEA = auto()


ELEMENTS = (Good.FIRE_IDEA, Good.AIR_IDEA, Good.EARTH_IDEA, Good.WATER_IDEA, Good.ETHER_IDEA)
IDEAS = (Good.IDEA, *ELEMENTS)


class Kind(StrEnum):
    PLAIN = auto()
    POTION = auto()
    MAGIC = auto()


class Charm(StrEnum):
    BRAVERY = auto()
    LUCK = auto()
    VERSE = auto()
    BACKSTAB = auto()
    HERALD = auto()


class Timer(StrEnum):
    STUNNED = auto()
    HELD = auto()
    FLEEING = auto()
    TORTURE = auto()
    IMMUNE = auto()
    MAKEUP = auto()
    ROBBERY = auto()
    BLEEDING = auto()
    PLANTAIN = auto()
    BEATEN = auto()


class Result(StrEnum):
    """The rows of the skills' tables."""

    CURED = auto()
    UNCURED = auto()
    OVERTREATED = auto()
    TALKS = auto()
    SILENT = auto()
    SPOILED = auto()
    ONE_POTION = auto()
    WRONG_POTION = auto()
    TWO_POTIONS = auto()
    THREE_POTIONS = auto()
    CONVINCED = auto()
    UNCONVINCED = auto()
    STABBED = auto()
    MISSED = auto()
    FLED = auto()
    STAYED = auto()
    BOTCHED = auto()
    ORDINARY = auto()
    MAGICAL = auto()
    FREE_RETRY = auto()
