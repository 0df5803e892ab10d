"""Attacks with weapons, and defence."""

from functools import partial

from game.fantasy.actions import flow, spells
from game.fantasy.actions.declaration import action, roll
from game.fantasy.reading.order import (
    DIFFICULTY,
    SITUATION,
    Order,
    acting_hero,
    chosen_enemy,
    own_hero,
    read_whole_order,
)
from game.fantasy.reading.terms import WEAPON_NOUNS
from game.fantasy.rules import combat, turns
from game.fantasy.rules.checks import Check
from game.fantasy.rules.rolls import defence_roll
from game.fantasy.state import MAX_ENEMIES, REACHES, SCHOOLS, WEAPONS, Enemy, Hero, Play, World
from game.fantasy.views.checks import describe_result, term
from game.fantasy.views.sheets import describe_status
from game.language.words import Words
from game.text import Arg, Joined, Refusal, Text, lines

_TERMS = (*combat.MANOEUVRE_WEAPONS, *WEAPONS, *WEAPON_NOUNS, *SCHOOLS, "nonlethal", *SITUATION)


def attack(scene: Play, words: Words, implied: str | None = None) -> None:
    world = scene.state
    order = read_whole_order(world, words, *_TERMS, names=1 + MAX_ENEMIES)
    order.terms += [implied] if implied else []
    hero, manoeuvre = acting_hero(scene, order.heroes), order.one_of(*combat.MANOEUVRE_WEAPONS)
    turns.require_fight(world)
    turns.require_turn(world, hero)
    _require_named_weapon(hero, order)
    if not manoeuvre and (order.one_of(*SCHOOLS) or (hero.schools and not hero.weapon)):
        return spells.cast_at_enemy(scene, hero, order)
    order.one_of(*SCHOOLS, *combat.MANOEUVRE_WEAPONS)  # a spell has no manoeuvres
    targets = _targets(world, hero, order, manoeuvre)
    checks = [
        combat.attack_check(world, hero, enemy, manoeuvre, blow, order.situation(world))
        for blow, enemy in enumerate(targets, 1)
    ]
    turns.spend_turn(world, hero, targets)
    what = Joined([hero.name, term(manoeuvre or "attack")])
    results = roll(scene, what, checks, until_miss=manoeuvre == "sweep")
    damage, told = combat.blow_damage(world, manoeuvre), []
    for enemy, result in zip(targets, results, strict=False):
        if result.success:
            combat.wound(enemy, hero, damage, lethal="nonlethal" not in order.terms)
        status = describe_status(enemy)
        blow = Text("fantasy-blow", hit=result.success, name=hero.name, damage=damage, enemy=status)
        told += [blow, describe_result(result)]
    scene.say(lines(*told))
    flow.carry_on(scene)


@action(
    "defend, защита, defence, defense, защититься, защищаться, защищаюсь, defends, защищается",
    "defend",
    "защита",
)
def defend(scene: Play, words: Words) -> None:
    world = scene.state
    order = read_whole_order(world, words, *DIFFICULTY, *REACHES, *SITUATION)
    if order.difficulty and not order.enemies:
        return _defend_from_hazard(scene, order, order.difficulty)
    enemy, hero = _attack_to_answer(scene, order)
    if waiting := turns.undecided(world):
        raise Refusal("fantasy-gm-chooses", name=waiting[0].name)
    if order.difficulty or order.terms:
        raise Refusal("fantasy-enemy-decides")
    check = combat.defence_check(world, hero, enemy, order.situation(world))
    (result,) = roll(scene, Joined([hero.name, term("defence")]), [check])
    enemy.target_id, enemy.struck_id = None, hero.id
    damage = world.settings.damage if enemy.damage is None else enemy.damage
    if damage and not result.success:
        combat.hurt(hero, damage)
    status = describe_status(hero)
    told = Text("fantasy-defence", held=result.success, enemy=enemy.name, damage=damage, hero=status)
    scene.say(lines(told, describe_result(result)))
    flow.carry_on(scene)


def _defend_from_hazard(scene: Play, order: Order, difficulty: int) -> None:
    """A defence with no attacker, as against a trap. The GM decides what a failure costs."""
    world, hero = scene.state, acting_hero(scene, order.heroes)
    turns.require_standing(hero)
    if any(hero is attacked for _, attacked in turns.pending_attacks(world)):  # or it would get two rolls
        raise Refusal("fantasy-enemy-decides")
    thrown = defence_roll(hero, order.one_of(*REACHES) or "melee", world.settings)
    what: Arg = Joined([hero.name, term("defence")])
    (result,) = roll(scene, what, [Check(thrown, order.situation(world, difficulty))])
    scene.say(lines(Text("fantasy-outcome", success=result.success, what=what), describe_result(result)))


def _attack_to_answer(scene: Play, order: Order) -> tuple[Enemy, Hero]:
    """The first pending attack on the named hero, or else on any of the player's heroes.

    A GM who has no character answers for anyone.
    """
    named = acting_hero(scene, order.heroes) if order.heroes else None
    anyone = scene.is_gm and not own_hero(scene)
    for enemy, hero in turns.pending_attacks(scene.state):
        mine = hero is named if named else anyone or hero.owner_id == scene.actor.id
        if mine and order.enemies in ([], [enemy]):
            return enemy, hero
    raise Refusal("fantasy-not-attacked")


def _require_named_weapon(hero: Hero, order: Order) -> None:
    """A weapon named in the order must be in hand. "Axe" or "sword" fits any melee weapon."""
    for name in order.terms:
        weapon = WEAPON_NOUNS.get(name, name)
        swung = name == "blade" and hero.weapon in ("two_handed", "dual")
        if weapon in WEAPONS and weapon != hero.weapon and not swung:
            raise Refusal("fantasy-needs-weapon", name=hero.name, weapon=term(weapon))


def _targets(world: World, hero: Hero, order: Order, manoeuvre: str | None) -> list[Enemy]:
    if manoeuvre == "sweep":  # those named first, then everyone else within reach
        adjacent = [enemy for enemy in world.foes if enemy.distance_to(hero) == 0]
        targets = list({enemy.id: enemy for enemy in (*order.enemies, *adjacent)}.values())
        if not targets:
            raise Refusal("fantasy-nobody-near")
    elif manoeuvre == "double" and len(order.enemies) == 2:
        targets = order.enemies
    else:
        targets = [chosen_enemy(world, order, hero)] * (2 if manoeuvre == "double" else 1)
    for enemy in targets:
        turns.require_standing(enemy)
    return targets


ACTIONS = (
    action(
        "attack, атака, hit, shoot, атаковать, атакую, удар, ударить, бью, выстрел, стрелять, стреляю"
        ", attacks, hits, shoots, атакует, бьёт, стреляет",
        "attack Orc nonlethal",
        "атака Орка нелетально",
    )(attack),
    action("power, мощный, мощно, сильный удар", "power Orc", "мощный удар по Орку")(
        partial(attack, implied="power")
    ),
    action("sweep, размах, круговой, размашистый", "sweep", "размах")(partial(attack, implied="sweep")),
    action("double, двойной, dual, парный, парное, два удара", "double Rogue Orc", "двойной удар Плут Орк")(
        partial(attack, implied="double")
    ),
    action("aimed, прицельный, aim, прицельно", "aimed Archer Orc", "прицельный выстрел Лучник Орк")(
        partial(attack, implied="aimed")
    ),
    defend,
)
