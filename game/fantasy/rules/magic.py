"""Spells, synergy, effects and familiars."""

from game.fantasy.rules.checks import Check, Difficulty, Modifiers
from game.fantasy.rules.gear import casting_penalties
from game.fantasy.rules.rolls import skill_roll
from game.fantasy.state import MAX_EFFECTS, Creature, Effect, Hero, Skill, World
from game.text import Refusal, Text

SYNERGY = ("synergy", -25)
REVIVAL = ("revival", 25)
EFFECT_TURNS = 3
EXTRA_TURN_PENALTY = 25
MAX_FAMILIARS = 4
FAMILIAR_PENALTY, WEAK_FAMILIAR_PENALTY = 25, 10
FAMILIAR_HP, WEAK_FAMILIAR_HP = 2, 1


def magic_penalties(world: World, mage: Hero) -> Modifiers:
    upkeep = sum(WEAK_FAMILIAR_PENALTY if pet.weak else FAMILIAR_PENALTY for pet in world.familiars(mage))
    return (*casting_penalties(mage), ("familiars", upkeep))


def duration_penalty(turns: int) -> Modifiers:
    return (("duration", EXTRA_TURN_PENALTY * max(0, turns - EFFECT_TURNS)),)


def casters(world: World, mage: Hero, school: str) -> list[Hero]:
    """The mage, and whoever of the same school has offered to join in."""
    return [mage, *(ally for ally in world.party if ally.assists_id == mage.id and school in ally.schools)]


def spell_check(world: World, mage: Hero, school: str, spell: Difficulty, together: bool = False) -> Check:
    percents = (*spell.percents, *magic_penalties(world, mage), *[SYNERGY] * together)
    difficulty = Difficulty(spell.base, percents, spell.shifts, spell.environment)
    return Check(skill_roll(mage, school, "intellect"), difficulty)


def heal(hero: Hero, amount: int) -> None:
    hero.hp = min(hero.max_hp, hero.hp + amount)
    hero.conscious = True


def require_room_for_effect(target: Creature) -> None:
    if len(target.effects) >= MAX_EFFECTS:
        raise Refusal("fantasy-too-many-effects", limit=MAX_EFFECTS)


def enchant(target: Creature, amount: int, turns: int) -> None:
    """The effect covers the target's next turns, so a turn already taken doesn't count."""
    target.effects.append(Effect(amount, turns, starts_next_round=target.acted))


def wear_off(creature: Creature) -> bool:
    """One turn passes. Did an effect run out?"""
    for effect in creature.effects:
        effect.turns -= not effect.starts_next_round
        effect.starts_next_round = False
    before = len(creature.effects)
    creature.effects = [effect for effect in creature.effects if effect.turns > 0]
    return len(creature.effects) < before


def require_can_summon(world: World, mage: Hero, school: str) -> None:
    if world.round:
        raise Refusal("fantasy-summon-in-fight")
    if school not in world.settings.summoning:
        raise Refusal("fantasy-summon-school", school=Text(f"fantasy-term-{school}"))
    if len(world.familiars(mage)) >= MAX_FAMILIARS:
        raise Refusal("fantasy-too-many-familiars", limit=MAX_FAMILIARS)


def summon(world: World, mage: Hero, school: str, name: str, weak: bool) -> Hero:
    skill, hp = mage.skills[school], WEAK_FAMILIAR_HP if weak else FAMILIAR_HP
    familiar = Hero(world.new_id(), name, mage.owner_id, hp=hp, max_hp=hp, level=mage.level)
    familiar.summoner_id, familiar.weak = mage.id, weak
    familiar.skills[school] = Skill(max(1, skill.dice - weak), skill.sides)
    world.heroes.append(familiar)
    return familiar
