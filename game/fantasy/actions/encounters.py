"""The GM's side of a fight: enemies, their moves, the start and the end."""

import re
from dataclasses import replace

from game.dice.report import with_sign
from game.fantasy.actions import flow
from game.fantasy.actions.declaration import action
from game.fantasy.reading.names import fresh_name, split_sheet
from game.fantasy.reading.order import DIFFICULTY, Order, read_whole_order
from game.fantasy.rules import turns
from game.fantasy.state import MAX_ENEMIES, REACHES, Enemy, Play, World
from game.fantasy.views.buttons import button, enemy_buttons, party_buttons
from game.fantasy.views.sheets import describe_enemy
from game.language.words import Words
from game.table.scene import Choice
from game.text import Refusal, Text, lines

ENEMY_FIELDS = (*DIFFICULTY, "hp", "max_hp", "damage", "distance", *REACHES, "smart", "mindless")


def fill_enemy(enemy: Enemy, order: Order) -> None:
    enemy.difficulty = order.difficulty or enemy.difficulty
    enemy.damage = order.numbers.get("damage", enemy.damage)
    enemy.reach = order.one_of(*REACHES) or enemy.reach
    if mind := order.one_of("smart", "mindless"):
        enemy.mindless = mind == "mindless"
    if "distance" in order.numbers:
        enemy.distance, enemy.distances = order.numbers["distance"], {}


@action(
    "enemy, враг, foe, npc, противник, врага, нпс, враги, enemies",
    "enemy Goblin - difficulty 4, hp 2, distance 1, x2",
    "враг Гоблин - сложность 4, хиты 2, дистанция 1, х2",
    gm_only=True,
)
def add_enemy(scene: Play, words: Words) -> None:
    world = scene.state
    name, rest = split_sheet(words.rest())
    if found := re.fullmatch("(.+) ([xх×*] ?[0-9]+)", name, re.IGNORECASE):  # `Goblin x2 - difficulty 4`
        name, rest = found[1], f"{found[2]}, {rest}"
    order = read_whole_order(world, Words(rest), *ENEMY_FIELDS, "copies", names=0)
    if order.difficulty is None:
        raise Refusal("fantasy-enemy-needs-difficulty")
    copies = order.numbers.get("copies", 1)
    if len(world.enemies) + copies > MAX_ENEMIES:
        raise Refusal("fantasy-too-many-enemies", limit=MAX_ENEMIES)
    hp = max(1, order.numbers.get("hp", order.numbers.get("max_hp", 1)))
    for number in range(1, copies + 1):
        numbered = fresh_name(world, f"{name} {number}" if copies > 1 else name)
        enemy = Enemy(world.new_id(), numbered, hp=hp, max_hp=max(hp, order.numbers.get("max_hp", hp)))
        enemy.acted = world.enemies_turn  # it waits for the next round
        fill_enemy(enemy, order)
        world.enemies.append(enemy)
    scene.say(lines(*(describe_enemy(world, enemy) for enemy in world.enemies[-copies:])), *_buttons(world))


@action(
    "fight, бой, start, battle, начать бой, начать, битва, start fight, start the fight",
    "fight",
    "бой",
    gm_only=True,
)
def start_fight(scene: Play, words: Words) -> None:
    if scene.state.round:
        raise Refusal("fantasy-fight-is-on")
    if not (scene.state.party and scene.state.foes):
        raise Refusal("fantasy-needs-two-sides")
    flow.open_round(scene)


@action("status, статус, party, партия, стол, расклад", "status", "статус")
def status(scene: Play, words: Words) -> None:
    scene.answer(flow.describe_table(scene), *_buttons(scene.state))


@action("next, дальше, далее, ход врагов", "next", "дальше", gm_only=True)
def next_turn(scene: Play, words: Words) -> None:
    world = scene.state
    turns.require_fight(world)
    if not world.enemies_turn:
        flow.open_enemies_turn(scene)
    elif waiting := turns.undecided(world):
        for enemy in waiting:
            enemy.acted = True
        flow.announce_enemies(scene, Text("fantasy-enemies-done"))
    else:
        raise Refusal("fantasy-defences-first")


@action("strike, натравить, нападает, напасть", "strike Orc Warrior", "натравить Орка на Воина", gm_only=True)
def strike(scene: Play, words: Words) -> None:
    world = scene.state
    order = read_whole_order(world, words)
    if not (order.enemies and order.heroes):
        raise Refusal("fantasy-name-pair")
    enemy, hero = order.enemies[0], order.heroes[0]
    if not world.enemies_turn:
        raise Refusal("fantasy-not-enemies-turn")
    turns.require_standing(enemy)
    turns.require_standing(hero)
    if hero.away:
        raise Refusal("fantasy-is-away", name=hero.name)
    if enemy.acted and enemy.target_id is None:  # until it is rolled for, an attack may be redirected
        raise Refusal("fantasy-has-acted", name=enemy.name)
    flow.announce_enemies(scene, flow.send_enemy(enemy, hero))


@action("environment, окружение, env, бонус окружения", "environment +1", "окружение +1", gm_only=True)
def environment(scene: Play, words: Words) -> None:
    bonus = read_whole_order(scene.state, words, "amount", names=0).numbers.get("amount")
    if bonus is None:
        raise Refusal("table-number-after", word=Text("fantasy-term-environment"))
    scene.state.environment = bonus
    scene.say(Text("fantasy-environment", bonus=with_sign(bonus)))


@action(
    "end, конец, конец боя, закончить, закончить бой, end fight", "end victory", "конец победа", gm_only=True
)
def end(scene: Play, words: Words) -> None:
    outcome = read_whole_order(scene.state, words, "victory", "defeat", names=0).one_of("victory", "defeat")
    turns.require_fight(scene.state)
    flow.finish_fight(scene, outcome or "draw")


def _buttons(world: World) -> list[Choice]:
    if world.round:
        return enemy_buttons(world) if world.enemies_turn else party_buttons(world)
    return [replace(button(world, Text("fantasy-button-fight"), "fight"), once=True)] if world.foes else []


ACTIONS = (add_enemy, start_fight, status, next_turn, strike, environment, end)
