"""Spells: harming, healing, effects, synergy and familiars."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.fantasy.actions import flow
from game.fantasy.actions.declaration import action, roll
from game.fantasy.reading.names import familiar_name, fresh_name
from game.fantasy.reading.order import (
    DIFFICULTY,
    SITUATION,
    Order,
    acting_hero,
    chosen_enemy,
    hero_and_ally,
    read_order_and_text,
    read_whole_order,
    remark,
)
from game.fantasy.rules import combat, magic, turns
from game.fantasy.rules.checks import Modifiers, average_difficulty
from game.fantasy.rules.gear import range_penalty
from game.fantasy.state import MAX_PARTY, SCHOOLS, Creature, Enemy, Hero, Play, World
from game.fantasy.views.checks import describe_result, term
from game.fantasy.views.sheets import describe_sheet, describe_status
from game.language.words import Words
from game.text import Arg, Joined, Refusal, Text, lines

_SPELL = (*SCHOOLS, *DIFFICULTY, *SITUATION)


@dataclass(frozen=True)
class Spell:
    kind: str
    base: int
    percents: Modifiers = ()
    shifts: Modifiers = ()
    at: Enemy | None = None


@dataclass(frozen=True)
class Casting:
    success: bool
    what: Arg
    arithmetic: Sequence[Arg]

    def tell(self, scene: Play, *effects: Arg | None) -> None:
        outcome = Text("fantasy-outcome", success=self.success, what=self.what)
        scene.say(lines(outcome, *effects, *self.arithmetic))
        flow.carry_on(scene)


def cast_at_enemy(scene: Play, mage: Hero, order: Order, description: str | None = None) -> None:
    world = scene.state
    enemy = _standing_enemy(scene, mage, order)
    damage = _strength(order, "damage", world.settings.damage)
    base = _base(scene, order, enemy.difficulty, stronger=damage > world.settings.damage)
    spell = Spell("attack", base, shifts=combat.attack_shifts(world, mage, enemy), at=enemy)
    casting = _cast(scene, mage, order, spell)
    if casting.success:
        combat.wound(enemy, mage, damage, lethal="nonlethal" not in order.terms)
    status = describe_status(enemy)
    effect = Text("fantasy-damage", damage=damage, who=status) if casting.success else status
    casting.tell(scene, description, effect)


@action(
    "cast, заклинание, spell, каст, колдовать, колдую, кастую, кастует, сотворить, casts, колдует",
    "cast Mage nature vs 7 a wall of thorns",
    "заклинание Маг природа против 7 стена шипов",
)
def cast(scene: Play, words: Words) -> None:
    order, text = read_order_and_text(scene.state, words, *_SPELL, "damage", "nonlethal")
    mage, description = acting_hero(scene, order.heroes), remark(text) or None
    if order.enemies or not (order.difficulty or description):
        return cast_at_enemy(scene, mage, order, description)
    if not order.difficulty or "damage" in order.numbers or "nonlethal" in order.terms:
        raise Refusal("fantasy-spell-needs")
    _cast(scene, mage, order, Spell("spell", order.difficulty)).tell(scene, description)


@action(
    "heal, лечить, revive, лечение, лечу, вылечить, исцелить, исцеление, поднять, оживить, heals, лечит",
    "heal Mage Warrior",
    "лечить Маг Воина",
)
def heal(scene: Play, words: Words) -> None:
    order = read_whole_order(scene.state, words, *_SPELL, "amount", "self")
    mage, ally = hero_and_ally(scene, order)
    if ally.conscious and ally.hp >= ally.max_hp:
        raise Refusal("fantasy-unhurt", name=ally.name)
    amount = _strength(order, "amount", 1)
    base = _base(scene, order, average_difficulty(ally.level), stronger=amount > 1)
    casting = _cast(scene, mage, order, Spell("healing", base, () if ally.conscious else (magic.REVIVAL,)))
    if casting.success:
        magic.heal(ally, amount)
    casting.tell(scene, describe_status(ally))


@action(
    "buff, усилить, бафф, баф, усиление, усиливает",
    "buff Mage Warrior 4 turns",
    "усилить Маг Воина на 4 хода",
)
def buff(scene: Play, words: Words) -> None:
    order = read_whole_order(scene.state, words, *_SPELL, "amount", "turns", "self")
    mage, ally = hero_and_ally(scene, order)
    turns.require_standing(ally)
    _enchant(scene, mage, order, ally, Spell("buff", average_difficulty(ally.level)))


@action(
    "debuff, ослабить, weaken, дебафф, дебаф, ослабление, ослабляет", "debuff Mage Orc", "ослабить Маг Орка"
)
def debuff(scene: Play, words: Words) -> None:
    order = read_whole_order(scene.state, words, *_SPELL, "amount", "turns")
    mage = acting_hero(scene, order.heroes)
    enemy = _standing_enemy(scene, mage, order)
    if "amount" in order.numbers:  # `-2` and `2` mean the same
        order.numbers["amount"] = abs(order.numbers["amount"])
    spell = Spell("debuff", enemy.difficulty, shifts=(("effects", enemy.boost),), at=enemy)
    _enchant(scene, mage, order, enemy, spell)


@action("synergy, синергия, assist, вместе, помочь", "synergy Druid Mage", "синергия Друид с Магом")
def synergy(scene: Play, words: Words) -> None:
    world = scene.state
    helper, mage = hero_and_ally(scene, read_whole_order(world, words))
    if helper is mage or not {*helper.schools} & {*mage.schools}:
        raise Refusal("fantasy-synergy-school")
    if any(ally.assists_id == mage.id for ally in world.party):
        raise Refusal("fantasy-synergy-of-two", name=mage.name)
    turns.require_turn(world, helper)
    turns.require_turn(world, mage)
    turns.require_keeps_word(world, helper)
    helper.assists_id, helper.target_id = mage.id, None
    scene.say(Text("fantasy-assists", name=helper.name, mage=mage.name))


@action(
    "summon, призвать, призыв, призываю, призывает", "summon Mage nature Wolf", "призвать Маг природа Волк"
)
def summon(scene: Play, words: Words) -> None:
    world = scene.state
    # Only a character can be meant: any other name here is the new familiar's.
    order, name = read_order_and_text(World(world.characters), words, *_SPELL, "weak", names=1)
    mage = acting_hero(scene, order.heroes)
    if not order.one_of(*SCHOOLS):
        order.terms += [school for school in mage.schools if school in world.settings.summoning][:1]
    school = _school(mage, order)
    magic.require_can_summon(world, mage, school)
    if len(world.heroes) >= MAX_PARTY:
        raise Refusal("fantasy-party-full", limit=MAX_PARTY)
    name = fresh_name(world, familiar_name(name))
    casting = _cast(
        scene, mage, order, Spell("summoning", order.difficulty or average_difficulty(mage.level))
    )
    familiar = magic.summon(world, mage, school, name, "weak" in order.terms) if casting.success else None
    casting.tell(scene, describe_sheet(world, familiar) if familiar else None)


@action("dismiss, отозвать, отзыв, развоплотить, отпустить", "dismiss Owl", "отозвать Сову")
def dismiss(scene: Play, words: Words) -> None:
    world = scene.state
    named = read_whole_order(world, words).heroes
    mage = world.hero(named[-1].summoner_id) if named else None
    if mage is None:
        raise Refusal("fantasy-name-familiar")
    scene.require_owner(mage.name, mage.owner_id)
    if world.round:
        turns.spend_turn(world, mage)
    turns.remove(world, named[-1])
    scene.say(Text("fantasy-dismissed", name=mage.name, familiar=named[-1].name))
    flow.carry_on(scene)


def _standing_enemy(scene: Play, mage: Hero, order: Order) -> Enemy:
    turns.require_fight(scene.state)
    enemy = chosen_enemy(scene.state, order, mage)
    turns.require_standing(enemy)
    return enemy


def _school(mage: Hero, order: Order) -> str:
    if not mage.schools:
        raise Refusal("fantasy-no-magic", name=mage.name)
    return order.one_of(*SCHOOLS) or mage.schools[0]


def _strength(order: Order, name: str, usual: int) -> int:
    if (strength := order.numbers.get(name, usual)) < 1:
        raise Refusal("fantasy-spell-too-weak")
    return strength


def _base(scene: Play, order: Order, usual: int, stronger: bool = False) -> int:
    """A stronger spell is harder, by as much as the GM says. Only the GM may set a lower difficulty."""
    base = order.difficulty or usual
    if base < usual + stronger and not (scene.is_gm and order.difficulty):
        raise Refusal("fantasy-stronger-is-harder", least=usual + stronger)
    return base


def _enchant(scene: Play, mage: Hero, order: Order, target: Creature, spell: Spell) -> None:
    magic.require_room_for_effect(target)
    amount, lasts = _strength(order, "amount", 1), order.numbers.get("turns", magic.EFFECT_TURNS)
    base = _base(scene, order, spell.base, stronger=amount > 1)
    casting = _cast(scene, mage, order, replace(spell, base=base, percents=magic.duration_penalty(lasts)))
    if casting.success:
        magic.enchant(target, -amount if spell.at else amount, lasts)
    casting.tell(scene, describe_status(target))


def _cast(scene: Play, mage: Hero, order: Order, spell: Spell) -> Casting:
    """In synergy each mage rolls against their own difficulty, and one success is enough."""
    world, school = scene.state, _school(mage, order)
    mages, checks = magic.casters(world, mage, school), []
    for each in mages:
        far = range_penalty(spell.at.distance_to(each)) if spell.at else 0
        percents = (*spell.percents, ("distance", far), *order.percents)
        difficulty = replace(order.situation(world, spell.base), percents=percents, shifts=spell.shifts)
        checks.append(magic.spell_check(world, each, school, difficulty, together=len(mages) > 1))
    for each in mages:  # a joint spell is one attack
        attacks = spell.kind == "attack" and each is mage
        turns.spend_turn(world, each, [spell.at] if spell.at and attacks else [])
    what = Joined([Joined((each.name for each in mages), " + "), term(school), term(spell.kind)])
    results = roll(scene, what, checks, one_is_enough=True)
    return Casting(any(result.success for result in results), what, [*map(describe_result, results)])


ACTIONS = (cast, heal, buff, debuff, synergy, summon, dismiss)
