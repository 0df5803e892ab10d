"""Cycles, feat points and stickers."""

from game.language.words import Words
from game.larp.actions.declaration import action, button
from game.larp.actions.shared.cycles import begin_cycle, describe_cycle, require_cycle
from game.larp.actions.shared.throws import die_of
from game.larp.reading.actors import actor, certified, has_role
from game.larp.reading.arguments import require_step, target
from game.larp.reading.vocabulary import POINTS, STICKERS
from game.larp.rules import limits
from game.larp.rules.clocks import MINUTE
from game.larp.rules.die import PRICES, SIDES, points_granted
from game.larp.rules.requirements import require_alive
from game.larp.rules.terms import Role
from game.larp.state import Character, Play
from game.larp.views.names import die_name
from game.text import Refusal, Text, lines

SHORTEST_CYCLE, LONGEST_CYCLE = 10, 7 * 24 * 60  # minutes


@action(
    "next, новый цикл, next cycle, new cycle, следующий цикл", en="next cycle", ru="новый цикл", gm_only=True
)
def advance(scene: Play, words: Words) -> None:
    game = scene.state
    confirmed = require_step(words, game.cycle)
    limits.require_within(limits.CYCLES, game.cycle + 1, "cycles")
    if game.cycle and scene.now < game.cycle_began + SHORTEST_CYCLE * MINUTE and not confirmed:
        anyway = button("next-cycle", f"next step {game.cycle}", cycle=game.cycle + 1)
        scene.answer(Text("larp-cycle-just-began", cycle=game.cycle), anyway)
    else:
        begin_cycle(scene)


@action("cycle, цикл", en="cycle every 240", ru="цикл каждые 240")
def cycle(scene: Play, words: Words) -> None:
    game = scene.state
    if words:
        scene.require_gm()
    require_cycle(game)
    if words.match(r"every|кажд\w+"):
        length = words.number(1, LONGEST_CYCLE)
        minutes = length * 60 if words.match(r"h|hours?|ч|час\w*") else length
        words.match(r"min\w*|мин\w*")
        if not SHORTEST_CYCLE <= minutes <= LONGEST_CYCLE:
            raise Refusal("table-number-needed", least=SHORTEST_CYCLE, most=LONGEST_CYCLE)
        game.cycle_minutes = minutes
    elif words.match(r"manual(ly)?|вручную"):
        game.cycle_minutes = None
    elif words:
        game.cycle = words.number(1, limits.CYCLES)
    scene.answer(describe_cycle(scene))


@action(
    "award, наградить, награда, подвиг, feat", en="award Kleo 1", ru="наградить Клео 1", role=Role.REGIONAL
)
def award(scene: Play, words: Words) -> None:
    require_cycle(scene.state)
    hero, cap = certified(target(scene, words)), scene.state.cycle
    require_alive(hero)
    deserved = words.maybe_number(1, limits.CYCLES) or 1
    words.take("feat")
    words.match(POINTS)
    words.take("подвига")
    if not (granted := points_granted(deserved, hero.awarded, cap)):
        raise Refusal("larp-points-capped", cycle=cap)
    hero.awarded += granted
    hero.points += granted
    awarded = Text(
        "larp-awarded", name=hero.name, before=hero.points - granted, granted=granted, points=hero.points
    )
    scene.say(
        lines(awarded, Text("larp-points-capped", cycle=cap) if granted < deserved else None),
        *([button("buy", f"buy #{hero.id} {hero.stickers + 1}")] if _can_buy(hero) else []),
    )


def _can_buy(hero: Character) -> bool:
    return hero.has_die and hero.stickers < SIDES and hero.points >= PRICES[hero.stickers + 1]


def _next_sticker(hero: Character, words: Words) -> int:
    require_alive(hero)
    die_of(hero)
    words.match(STICKERS)
    face = hero.stickers + 1
    if face > SIDES:
        raise Refusal("larp-six-faces")
    if words.maybe_number() not in (None, face):
        raise Refusal("larp-stickers-in-order", face=face)
    if not _can_buy(hero):
        raise Refusal("larp-sticker-price", face=face, price=PRICES[face])
    return face


def _sell(scene: Play, hero: Character, face: int) -> None:
    hero.stickers = face
    hero.points -= PRICES[face]
    scene.say(
        Text(
            "larp-bought",
            name=hero.name,
            face=face,
            before=hero.points + PRICES[face],
            price=PRICES[face],
            points=hero.points,
        ),
        button("stick", f"stick #{hero.id} {face}", once=False, face=face),
        *([button("buy", f"buy #{hero.id} {face + 1}", once=False)] if _can_buy(hero) else []),
    )


@action("buy, купить, куплю", en="buy", ru="купить")
def buy(scene: Play, words: Words) -> None:
    hero = actor(scene, words)
    face = _next_sticker(hero, words)
    if has_role(scene, Role.REGIONAL):
        _sell(scene, hero, face)
    else:
        wanted = Text("larp-wants-sticker", name=hero.name, face=face, price=PRICES[face])
        scene.say(wanted, button("certify", f"sticker #{hero.id} {face}"))


@action(
    "sticker, наклейка, выдать наклейку, выдать грань",
    en="sticker Kleo",
    ru="наклейка Клео",
    role=Role.REGIONAL,
)
def sticker(scene: Play, words: Words) -> None:
    hero = certified(target(scene, words))
    _sell(scene, hero, _next_sticker(hero, words))


@action("stick, наклеить, клею, apply", en="stick 2", ru="наклеить 2")
def stick(scene: Play, words: Words) -> None:
    hero = actor(scene, words)
    require_alive(hero)
    words.match(STICKERS)
    face = words.number(1, SIDES)
    if face > hero.stickers:
        raise Refusal("larp-sticker-not-owned")
    if face in die_of(hero):
        raise Refusal("larp-sticker-applied", face=face)
    hero.applied = sorted([*hero.applied, face])
    scene.say(Text("larp-stuck", name=hero.name, die=die_name(hero.applied)))


ACTIONS = (advance, cycle, award, buy, sticker, stick)
