"""A tiny ruleset that uses all that the driver offers."""

from dataclasses import dataclass, field
from fractions import Fraction

from game.table.odds import describe_chances
from game.table.ruleset import Action, Ruleset, Sheet
from game.table.scene import Choice
from game.text import Refusal

NAMES = ("toss", "join", "bet", "call", "peek", "steal", "fine")
TEXTS = "coins-title = Coins\n" + "".join(f"coins-help-{name} = About {name}\n" for name in NAMES)
ALARM_AFTER = 600


@dataclass
class Purse:
    name: str
    coins: int = 10


@dataclass
class State:
    purses: dict[int, Purse] = field(default_factory=dict)
    alarm_at: int | None = None


def purse_of(scene, person):
    if person is None or person.id not in scene.state.purses:
        raise Refusal("chat-not-a-person")
    return scene.state.purses[person.id]


def toss(scene, words):
    count = words.number(1, 9)
    words.finish()
    scene.foresee(f"{count} coins", lambda: describe_chances([("all heads", Fraction(1, 2**count))]))
    scene.answer(f"heads: {sum(scene.dice(2) - 1 for _ in range(count))}")


def join(scene, words):
    scene.state.purses[scene.actor.id] = purse = Purse(words.rest())
    scene.say(f"{purse.name} joins")


def bet(scene, words):
    purse, stake = purse_of(scene, scene.actor), words.number(1, 10)
    purse.coins -= stake
    scene.say(f"{purse.name} bets", Choice("call", f"call {stake}"), Choice("peek", "peek", once=False))


def call(scene, words):
    purse = purse_of(scene, scene.actor)
    purse.coins += words.number() * scene.dice(2)
    scene.say(f"{purse.name} has {purse.coins}")


def peek(scene, words):
    scene.answer(f"you have {purse_of(scene, scene.actor).coins}")
    scene.whisper("gm", "somebody peeked")


def steal(scene, words):
    purse_of(scene, scene.mentioned).coins -= scene.dice(6)
    scene.state.alarm_at = scene.now + ALARM_AFTER
    scene.say("a floorboard creaks")
    scene.answer("stolen", Choice("bet it", "bet 1"))


def fine(scene, words):
    purse = purse_of(scene, scene.mentioned)
    purse.coins -= words.number()
    scene.say(f"{purse.name} has {purse.coins}")


def raise_alarm(scene):
    scene.state.alarm_at = None
    scene.say("thief!")


def sheets(state, user_id, is_gm):
    return [
        Sheet(purse.name, owner_id, [f"{purse.coins} coins" if is_gm or owner_id == user_id else "a purse"])
        for owner_id, purse in state.purses.items()
    ]


def action(run, arguments="", **options):
    example = f"{run.__name__} {arguments}".strip()
    return Action((run.__name__,), run, {"ru": example, "en": example}, **options)


COINS = Ruleset(
    ("coins", "монеты"),
    State,
    [
        action(join, "Bilbo"),
        action(bet, "3"),
        action(call, "3"),
        action(peek),
        action(steal, "@owl", covert=True),
        action(fine, "@owl 2", gm_only=True),
    ],
    action(toss, "2"),
    sheets,
    raise_alarm,
    lambda state: state.alarm_at,
)
