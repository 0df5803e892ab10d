"""Blows, defence, wounds, and whom a mindless enemy goes for."""

from game.fantasy.rules.checks import Check, Difficulty, Modifiers
from game.fantasy.rules.gear import range_penalty, shooting_penalties
from game.fantasy.rules.rolls import attack_roll, defence_roll
from game.fantasy.state import MAX_VALUE, Creature, Enemy, Hero, World
from game.text import Refusal, Text

MANOEUVRE_WEAPONS = {"power": "two_handed", "sweep": "two_handed", "double": "dual", "aimed": "ranged"}
MANOEUVRE_PENALTY = 25
SWEEP_PENALTY = 10
PRIORITIES = ("adjacent", "hurt_it", "hurt_allies", "involved", "anyone")


def manoeuvre_penalty(manoeuvre: str | None, blow: int = 1) -> Modifiers:
    """A sweep's penalty applies to the first blow, and grows with each further one."""
    if manoeuvre is None:
        return ()
    return ((manoeuvre, SWEEP_PENALTY * blow if manoeuvre == "sweep" else MANOEUVRE_PENALTY),)


def blow_damage(world: World, manoeuvre: str | None = None) -> int:
    return world.settings.damage + (manoeuvre in ("power", "aimed"))


def ganging_up(attackers: int) -> int:
    return max(0, attackers - 1)


def can_reach(hero: Hero, enemy: Enemy) -> bool:
    return hero.weapon == "ranged" or enemy.distance_to(hero) == 0


def attack_shifts(world: World, hero: Hero, enemy: Enemy) -> Modifiers:
    """Ganging up counts everyone who has attacked this enemy this round, or has declared an attack on it."""
    declared = (ally.id for ally in world.party if ally.target_id == enemy.id)
    attackers = len({hero.id, *enemy.attacker_ids, *declared})
    return (("effects", enemy.boost), ("ganging", -ganging_up(attackers)))


def attack_check(
    world: World, hero: Hero, enemy: Enemy, manoeuvre: str | None, blow: int, situation: Difficulty
) -> Check:
    if manoeuvre and hero.weapon != MANOEUVRE_WEAPONS[manoeuvre]:
        raise Refusal(
            "fantasy-needs-weapon",
            name=hero.name,
            weapon=Text(f"fantasy-term-{MANOEUVRE_WEAPONS[manoeuvre]}"),
        )
    if not can_reach(hero, enemy):
        raise Refusal("fantasy-out-of-reach", enemy=enemy.name, distance=enemy.distance_to(hero))
    percents = (*manoeuvre_penalty(manoeuvre, blow), *situation.percents)
    if hero.weapon == "ranged":
        percents += (("distance", range_penalty(enemy.distance_to(hero))), *shooting_penalties(hero))
    shifts = attack_shifts(world, hero, enemy)
    return Check(attack_roll(hero), Difficulty(enemy.difficulty, percents, shifts, situation.environment))


def defence_check(world: World, hero: Hero, enemy: Enemy, situation: Difficulty) -> Check:
    """Only players roll, so an enemy's range penalty makes the defence easier."""
    attackers = sum(hero.id in (foe.target_id, foe.struck_id) for foe in world.foes)
    percents = (("distance", -range_penalty(enemy.distance_to(hero))), *situation.percents)
    shifts = (("effects", enemy.boost), ("ganging", ganging_up(attackers)))
    difficulty = Difficulty(enemy.difficulty, percents, shifts, situation.environment)
    return Check(defence_roll(hero, enemy.reach, world.settings), difficulty)


def hurt(creature: Creature, damage: int) -> None:
    creature.hp = max(0, creature.hp - damage)
    creature.conscious = creature.hp > 0


def wound(enemy: Enemy, by: Hero, damage: int, lethal: bool) -> None:
    enemy.wounds[by.id] = enemy.wounds.get(by.id, 0) + min(damage, enemy.hp)
    hurt(enemy, damage)
    enemy.dead = lethal and not enemy.conscious


def move(hero: Hero, enemy: Enemy, steps: int) -> None:
    enemy.distances[hero.id] = min(MAX_VALUE, enemy.distance_to(hero) + steps)


def priority(world: World, enemy: Enemy, hero: Hero) -> tuple[int, ...]:
    """In the order of `PRIORITIES`: each breaks the ties of the one before."""
    to_allies = sum(ally.wounds.get(hero.id, 0) for ally in world.enemies if ally is not enemy)
    return (enemy.distance_to(hero) == 0, enemy.wounds.get(hero.id, 0), to_allies, hero.involved, True)


def likeliest_targets(world: World, enemy: Enemy) -> list[Hero]:
    best = max(priority(world, enemy, hero) for hero in world.party)
    return [hero for hero in world.party if priority(world, enemy, hero) == best]


def why_targeted(world: World, enemy: Enemy, hero: Hero) -> list[str]:
    met = [name for name, rank in zip(PRIORITIES, priority(world, enemy, hero), strict=True) if rank]
    return met[:-1] or met


def go_for(enemy: Enemy, hero: Hero) -> bool:
    """An enemy's turn: an attack if it can reach, or else a step closer."""
    attacks = enemy.reach != "melee" or enemy.distance_to(hero) == 0
    enemy.acted, enemy.target_id = True, hero.id if attacks else None
    if not attacks:
        move(hero, enemy, -1)
    return attacks
