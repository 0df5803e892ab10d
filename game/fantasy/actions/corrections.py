"""The GM's corrections, and the table's settings."""

from game.fantasy.actions import flow
from game.fantasy.actions.characters import fill_hero
from game.fantasy.actions.declaration import action
from game.fantasy.actions.encounters import ENEMY_FIELDS, fill_enemy
from game.fantasy.reading.names import read_name, read_part_of_name
from game.fantasy.reading.order import read_whole_order
from game.fantasy.reading.sheets import HERO_FIELDS, read_sheet
from game.fantasy.reading.terms import read_term, skip_filler
from game.fantasy.rules import growth, magic
from game.fantasy.state import (
    ARMOURS,
    MAX_LEVEL,
    MAX_VALUE,
    MAX_XP,
    SCHOOLS,
    Creature,
    Enemy,
    Hero,
    Play,
    Settings,
    World,
)
from game.fantasy.views.sheets import describe_settings, describe_sheet, describe_status
from game.language.words import Words
from game.text import Arg, Refusal, Text, lines

_CONDITIONS = ("awake", "down", "ready")
_SETTINGS = ("multiplied", "per_level", "hp", "damage", "shield", *ARMOURS, "xp", "familiars")


@action(
    "set, исправить, correct, fix, изменить, правка, поправить",
    "set Warrior hp 2, strength 2",
    "исправить Воин хиты 2, сила 2",
    gm_only=True,
)
def correct(scene: Play, words: Words) -> None:
    world = scene.state
    creature = _subject(world, words)
    if not words:
        raise Refusal("fantasy-nothing-to-set")
    told = None
    if isinstance(creature, Hero):
        _correct_hero(world, creature, words)
    elif isinstance(creature, Enemy):
        told = _correct_enemy(world, creature, words)
    scene.say(lines(Text("fantasy-corrected"), describe_sheet(world, creature), told))
    flow.carry_on(scene)


@action("effect, эффект", "effect Warrior -1 for 2 turns", "эффект Воин -1 на 2 хода", gm_only=True)
def effect(scene: Play, words: Words) -> None:
    creature = _subject(scene.state, words)
    numbers = read_whole_order(scene.state, words, "amount", "turns", names=0).numbers
    if "amount" not in numbers:
        raise Refusal("table-number-needed", least=-MAX_VALUE, most=MAX_VALUE)
    if numbers["amount"]:
        magic.require_room_for_effect(creature)
        magic.enchant(creature, numbers["amount"], numbers.get("turns", magic.EFFECT_TURNS))
    else:
        creature.effects = []
    scene.say(describe_status(creature))


@action("settings, настройки, настройка", "settings defence dice, hp 4", "настройки защита кубы, хиты 4")
def configure(scene: Play, words: Words) -> None:
    settings = scene.state.settings
    if not words:
        return scene.answer(describe_settings(settings))
    scene.require_gm()
    changed: list[Hero] = []
    while (name := read_term(words, _SETTINGS)) or skip_filler(words):
        while name and skip_filler(words):
            pass
        if name == "hp":
            changed = growth.set_starting_hp(scene.state, words.number(1, MAX_VALUE))
        elif name:
            _change_setting(settings, name, words)
    scene.update(lines(describe_settings(settings), *map(describe_status, changed)))


def _change_setting(settings: Settings, name: str, words: Words) -> None:
    if name in ("multiplied", "per_level"):
        settings.defence_die_per_level = name == "per_level"
    elif name == "damage":
        settings.damage = words.number(1, MAX_VALUE)
    elif name == "xp":
        level = words.number(2, MAX_LEVEL)
        settings.xp_prices[level] = words.number(1, MAX_XP)
    elif name == "familiars":
        named = set()
        while (school := read_term(words, SCHOOLS)) or skip_filler(words):
            named.add(school)
        settings.summoning = [school for school in SCHOOLS if school in named]
    else:
        settings.protection[name] = words.number(0, MAX_VALUE)


def _subject(world: World, words: Words) -> Creature:
    if not (creature := read_name(world, words) or read_part_of_name(world, words)):
        raise Refusal("fantasy-name-somebody")
    words.take("-")
    return creature


def _correct_hero(world: World, hero: Hero, words: Words) -> None:
    sheet = read_sheet(words.rest(), *HERO_FIELDS, "points", "picks", *_CONDITIONS, "away", "present")
    fill_hero(hero, sheet)
    if {"away", "present"} & {*sheet.terms}:
        for each in (hero, *world.familiars(hero)):
            each.away = "away" in sheet.terms
    _correct_condition(hero, sheet.numbers, sheet.terms)


def _correct_enemy(world: World, enemy: Enemy, words: Words) -> Arg | None:
    """If a character is named next, corrects their distance to this enemy and their damage to it."""
    hero = read_name(world, words) or read_part_of_name(world, words)
    if isinstance(hero, Hero):
        numbers = read_whole_order(world, words, "distance", "damage", names=0).numbers
        distance = enemy.distances[hero.id] = numbers.get("distance", enemy.distance_to(hero))
        damage = enemy.wounds[hero.id] = numbers.get("damage", enemy.wounds.get(hero.id, 0))
        return Text("fantasy-pair", name=hero.name, distance=distance, damage=damage)
    order = read_whole_order(world, words, *ENEMY_FIELDS, *_CONDITIONS, "dead", names=0)
    fill_enemy(enemy, order)
    _correct_condition(enemy, order.numbers, order.terms)
    enemy.dead = not enemy.conscious and "down" not in order.terms and (enemy.dead or "dead" in order.terms)
    return None


def _correct_condition(creature: Creature, numbers: dict[str, int], terms: list[str]) -> None:
    creature.max_hp = numbers.get("max_hp", max(creature.max_hp, numbers.get("hp", 0)))
    creature.hp = min(creature.max_hp, numbers.get("hp", creature.hp))
    if "hp" in numbers:
        creature.conscious = creature.hp > 0
    creature.conscious = "awake" in terms or (creature.conscious and not {"down", "dead"} & {*terms})
    if "ready" in terms:
        creature.acted, creature.target_id = False, None


ACTIONS = (correct, effect, configure)
