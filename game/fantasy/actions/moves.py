"""A character's turn without a blow: its menu, declaring, moving, passing, and checks."""

from functools import partial

from game.fantasy.actions import flow
from game.fantasy.actions.declaration import action, roll
from game.fantasy.reading.order import (
    DIFFICULTY,
    SITUATION,
    acting_hero,
    chosen_enemy,
    read_order,
    read_order_and_text,
    read_whole_order,
    remark,
)
from game.fantasy.rules import combat, turns
from game.fantasy.rules.checks import Check, Difficulty
from game.fantasy.rules.gear import shooting_penalties
from game.fantasy.rules.magic import magic_penalties
from game.fantasy.rules.rolls import SKILL_STATS, skill_roll
from game.fantasy.state import SCHOOLS, STATS, Play
from game.fantasy.views import buttons
from game.fantasy.views.checks import describe_result, term
from game.fantasy.views.sheets import describe_status, skill_name
from game.language.names import said
from game.language.words import Words
from game.text import Joined, Refusal, Text, lines, shorten


@action("turn, ход, options, действия", "turn", "ход")
def turn(scene: Play, words: Words) -> None:
    world = scene.state
    order = read_whole_order(world, words)
    hero = acting_hero(scene, order.heroes[:1])
    turns.require_fight(world)
    turns.require_turn(world, hero)
    if order.enemies:
        turns.require_standing(order.enemies[0])
        choices = buttons.buttons_against(world, hero, order.enemies[0])
    elif allies := order.heroes[1:]:
        choices = buttons.buttons_for_ally(world, hero, allies[0])
    else:
        choices = buttons.turn_buttons(world, hero)
    distances = Joined(f"{enemy.name} {enemy.distance_to(hero)}" for enemy in world.foes)
    scene.answer(Text("fantasy-turn", hero=describe_status(hero), distances=distances), *choices)


@action("target, цель, declare, заявить, заявка", "target Orc", "цель Орк")
def target(scene: Play, words: Words) -> None:
    world = scene.state
    order = read_whole_order(world, words)
    hero = acting_hero(scene, order.heroes)
    turns.require_fight(world)
    turns.require_turn(world, hero)
    enemy = chosen_enemy(world, order, hero)
    turns.require_standing(enemy)
    turns.require_keeps_word(world, hero, [enemy])
    if not (combat.can_reach(hero, enemy) or hero.schools):
        raise Refusal("fantasy-out-of-reach", enemy=enemy.name, distance=enemy.distance_to(hero))
    hero.target_id, hero.assists_id = enemy.id, None
    scene.say(Text("fantasy-targets", name=hero.name, enemy=enemy.name))


def step(scene: Play, words: Words, by: int) -> None:
    world = scene.state
    order = read_whole_order(world, words)
    hero = acting_hero(scene, order.heroes)
    turns.require_fight(world)
    enemy = chosen_enemy(world, order, hero)
    turns.require_standing(enemy)
    turns.spend_turn(world, hero)
    if enemy.distance_to(hero) + by < 0:
        raise Refusal("fantasy-already-near", enemy=enemy.name)
    combat.move(hero, enemy, by)
    scene.say(Text("fantasy-moved", name=hero.name, other=enemy.name, distance=enemy.distance_to(hero)))
    flow.carry_on(scene)


@action("pass, пас, skip, wait, пропуск, пропустить, ждать, жду", "pass", "пас")
def pass_turn(scene: Play, words: Words) -> None:
    world = scene.state
    order = read_whole_order(world, words, names=1)
    turns.require_fight(world)
    if not order.enemies:
        hero = acting_hero(scene, order.heroes)
        turns.spend_turn(world, hero, involved=False)
        scene.say(Text("fantasy-passes", name=hero.name))
        return flow.carry_on(scene)
    scene.require_gm()
    enemy = order.enemies[0]
    if enemy.acted and enemy.target_id is None:
        raise Refusal("fantasy-has-acted", name=enemy.name)
    enemy.acted, enemy.target_id = True, None
    told = Text("fantasy-passes", name=enemy.name)
    if world.enemies_turn:
        return flow.announce_enemies(scene, told)
    scene.say(told)


@action(
    "check, проверка, test, проверить, checks, проверяет",
    "check dexterity vs 4",
    "проверка ловкости против 4",
)
def check(scene: Play, words: Words) -> None:
    world = scene.state
    hero = acting_hero(scene, read_order(world, words, names=1).heroes)
    own = [name for name in hero.skills if name not in SKILL_STATS and _take_skill(words, name)]
    order, untrained = read_order_and_text(
        world, words, *STATS, *SKILL_STATS, *DIFFICULTY, *SITUATION, names=0
    )
    skill = own[0] if own else order.one_of(*SKILL_STATS)
    if skill and untrained:
        raise Refusal("fantasy-unknown-words", words=shorten(untrained, 60))
    stat = order.one_of(*STATS) or SKILL_STATS.get(skill or "")
    if not (stat and order.difficulty):
        raise Refusal("fantasy-check-needs")
    situation = order.situation(world, order.difficulty)
    penalties = magic_penalties(world, hero) if skill in SCHOOLS else ()
    penalties += shooting_penalties(hero) if skill == "ranged" else ()
    difficulty = Difficulty(situation.base, (*penalties, *situation.percents), (), situation.environment)
    tried = Check(skill_roll(hero, skill, stat), difficulty)
    turns.spend_turn(world, hero)
    what = Joined([hero.name, skill_name(skill) if skill else remark(untrained) or term(stat)])
    (result,) = roll(scene, what, [tried])
    scene.say(lines(Text("fantasy-outcome", success=result.success, what=what), describe_result(result)))
    flow.carry_on(scene)


def _take_skill(words: Words, name: str) -> bool:
    """Takes the skill's name from anywhere in the line, in any grammatical case."""
    return words.flag(name, *(word for word in {*words.peek()} if said(Words(word), name)))


ACTIONS = (
    check,
    turn,
    target,
    action(
        "move, подойти, approach, шаг, идти, иду, сблизиться, подходит",
        "move Archer Orc",
        "подойти Лучник к Орку",
    )(partial(step, by=-1)),
    action("retreat, отойти, отступить, отхожу, отходит", "retreat from Orc", "отойти от Орка")(
        partial(step, by=1)
    ),
    pass_turn,
)
