"""Characters, enemies and settings in words."""

from game.dice.report import with_sign
from game.fantasy.rules.growth import next_level_price
from game.fantasy.state import SCHOOLS, WEAPONS, Creature, Enemy, Hero, Settings, Skill, World
from game.fantasy.views.checks import term
from game.table.ruleset import Sheet
from game.text import Arg, Joined, Text, lines


def skill_name(name: str) -> Arg:
    return term(name) if name in (*WEAPONS, *SCHOOLS) else name


def describe_skill(name: str, skill: Skill) -> Arg:
    return Joined([skill_name(name), Text("fantasy-dice", dice=skill.dice, sides=skill.sides)], " ")


def describe_health(creature: Creature) -> Arg:
    parts: list[Arg] = [f"♥ {creature.hp}/{creature.max_hp}"]
    if not creature.conscious:
        parts.append(term("dead" if isinstance(creature, Enemy) and creature.dead else "down"))
    elif creature.effects:
        effects = (f"{with_sign(effect.amount)}⏳{effect.turns}" for effect in creature.effects)
        parts.append(" ".join(effects))
    return Joined(parts)


def describe_status(creature: Creature) -> Arg:
    return Joined([creature.name, describe_health(creature)], " ")


def describe_enemy(world: World, enemy: Enemy) -> Arg:
    if not enemy.conscious:
        return describe_status(enemy)
    distances = [enemy.distance_to(hero) for hero in world.party] or [enemy.distance]
    span = "–".join(map(str, sorted({min(distances), max(distances)})))
    parts = [describe_status(enemy), _figure("difficulty", enemy.difficulty), _figure("distance", span)]
    parts += [_figure("damage", enemy.damage)] if enemy.damage is not None else []
    parts += [term(enemy.reach)] * (enemy.reach != "melee") + [term("smart")] * (not enemy.mindless)
    return Joined(parts)


def describe_sheet(world: World, creature: Creature) -> Arg:
    if isinstance(creature, Hero):
        return lines(Text("table-sheet", name=creature.name), *_hero_lines(world, creature))
    assert isinstance(creature, Enemy)
    return describe_enemy(world, creature)


def describe_settings(settings: Settings) -> Arg:
    prices = [f"{level}: {price}" for level, price in sorted(settings.xp_prices.items())]
    return Text(
        "fantasy-settings",
        defence=term("per_level" if settings.defence_die_per_level else "multiplied"),
        hp=settings.hp,
        damage=settings.damage,
        protection=Joined(_figure(item, with_sign(size)) for item, size in settings.protection.items()),
        schools=Joined(map(term, settings.summoning)) if settings.summoning else "—",
        prices=", ".join(prices) or "—",
    )


def sheets(world: World, user_id: int, is_gm: bool) -> list[Sheet]:
    """Nothing in this game is secret."""
    return [
        *(Sheet(hero.name, hero.owner_id, _hero_lines(world, hero)) for hero in world.heroes),
        *(Sheet(enemy.name, None, [describe_enemy(world, enemy)]) for enemy in world.enemies),
    ]


def _hero_lines(world: World, hero: Hero) -> list[Arg]:
    skills = [describe_skill(name, skill) for name, skill in hero.skills.items()]
    health = [describe_health(hero), *[term("away")] * hero.away]
    if summoner := world.hero(hero.summoner_id):
        return [Text("fantasy-familiar-of", name=summoner.name, weak=hero.weak), Joined([*health, *skills])]
    price = next_level_price(hero, world.settings)
    unspent = [_figure(name, left) for name, left in (("points", hero.points), ("picks", hero.picks)) if left]
    gear = _gear(hero)
    rows: list[list[Arg]] = [
        [_figure("level", hero.level), _figure("xp", f"{hero.xp}/{price or '—'}"), *health],
        [_figure(stat, value) for stat, value in hero.stats.items()],
        skills,
        [Text("fantasy-gear", gear=Joined(map(term, gear)))] if gear else [],
        [Text("fantasy-unspent", what=Joined(unspent))] if unspent else [],
    ]
    return [Joined(row) for row in rows if row]


def _gear(hero: Hero) -> list[str]:
    return [*hero.hands, *([hero.armour] if hero.armour else [])]


def _figure(name: str, value: Arg) -> Arg:
    return Joined([term(name), value], " ")
