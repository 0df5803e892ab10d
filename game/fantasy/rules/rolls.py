"""What a character throws."""

from game.fantasy.rules.checks import Roll
from game.fantasy.state import SCHOOLS, WEAPONS, Hero, Settings, Skill
from game.text import Refusal, Text

UNTRAINED_SIDES = 4
DEFENCE_SIDES = 6
DEFENCE_STATS = {"melee": "strength", "shooting": "dexterity", "magic": "intellect"}
SKILL_STATS = {
    **dict.fromkeys(WEAPONS, "strength"),
    "ranged": "dexterity",
    **dict.fromkeys(SCHOOLS, "intellect"),
}


def skill_roll(hero: Hero, skill: str | None, stat: str) -> Roll:
    """Anything but magic can be tried untrained, with a d4 for each level."""
    if skill in SCHOOLS and skill not in hero.schools:
        raise Refusal("fantasy-untrained-magic", name=hero.name, school=Text(f"fantasy-term-{skill}"))
    if hero.is_familiar:
        return _familiar_roll(hero)
    known = hero.skills.get(skill or "", Skill(hero.level, UNTRAINED_SIDES))
    return Roll(known.dice, known.sides, ((stat, hero.stats[stat]), ("effects", hero.boost)))


def attack_roll(hero: Hero) -> Roll:
    return skill_roll(hero, hero.weapon, SKILL_STATS.get(hero.weapon or "", "strength"))


def defence_roll(hero: Hero, reach: str, settings: Settings) -> Roll:
    if hero.is_familiar:
        return _familiar_roll(hero)
    stat = DEFENCE_STATS[reach]
    gear = [(item, size) for item, size in settings.protection.items() if item in (*hero.hands, hero.armour)]
    bonuses = ((stat, hero.stats[stat]), *gear, ("effects", hero.boost))
    if settings.defence_die_per_level:
        return Roll(hero.level, DEFENCE_SIDES, bonuses)
    return Roll(1, DEFENCE_SIDES, bonuses, times=hero.level)


def _familiar_roll(familiar: Hero) -> Roll:
    skill = next(iter(familiar.skills.values()), Skill(familiar.level, UNTRAINED_SIDES))
    return Roll(skill.dice, skill.sides, (("effects", familiar.boost),))
