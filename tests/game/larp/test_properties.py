from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.language.names import MAX_NAME
from game.larp.rules import limits
from game.larp.rules.terms import Good, Kind, Skill, Timer
from game.larp.ruleset import RULESET
from game.larp.state import Character, Item, Larp
from game.larp.views.sheets import passport
from game.table.guide import all_actions
from game.text import Refusal
from locales import LANGUAGES, Translator
from tests.dice import seeded
from tests.effort import effort
from tests.game.larp.examples import table_for
from tests.game.larp.polygon import ELK, Polygon
from tests.table import FOX, GM, OWL

EXAMPLES = [action.example["en"] for action in all_actions(RULESET)]
NAMES = [name for action in all_actions(RULESET) for name in action.names]
PIECES = sorted({word for line in EXAMPLES for word in line.split()})
PIECES += [
    "#",
    "#1",
    "#2",
    "#9",
    "step",
    "rolled",
    "blank",
    "0",
    "-1",
    "999999999999",
    "dead",
    "timer",
    "Xena",
]
pieces = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=5).map(" ".join)
lines = (
    st.sampled_from(EXAMPLES) | st.tuples(st.sampled_from(NAMES + EXAMPLES), pieces).map(" ".join) | pieces
)


def attempt(game, person, line, dice):
    """Gives what was told, or the refusal."""
    try:
        played = game.play(person, line, dice=dice, private=True)
    except Refusal as refusal:
        return Translator("ru").plain(refusal.text)
    return played.preview if played.scene.foreseen else played.to()


@effort(60)
@given(st.sampled_from(EXAMPLES), st.lists(st.tuples(st.sampled_from([GM, GM, FOX]), lines), max_size=12))
def test_any_line_gives_a_result_or_a_refusal(setting, moves):
    game, dice = table_for(setting, "en"), seeded()
    for person, line in moves:
        assert attempt(game, person, line, dice)
    game.wait(5 * 3600, *[2] * 3)  # enough faces for a torture left to run out
    assert (RULESET.next_wake(game.state) or game.now + 1) > game.now


def holdings(game):
    total = Counter(stake for debate in game.debates for stake in debate.stakes)
    for character in game.characters.values():
        assert all(
            count > 0 for count in [*character.goods.values(), *(each.count for each in character.items)]
        )
        total.update(character.goods)
        for item in character.items:
            total[item.name] += item.count
    return total


things = st.tuples(st.integers(-1, 6), st.sampled_from(["drachmas", "idea", "fire idea", "air", "Beads"]))
bundles = st.lists(things.map("{0[0]} {0[1]}".format), min_size=1, max_size=2).map(", ".join)
others = st.sampled_from("ABC")
transfers = st.one_of(
    st.builds("give {} {}".format, others, bundles),
    st.builds("hand over {}".format, bundles),
    st.builds("{} {}".format, st.sampled_from(["debate", "stun", "untie"]), others),
    st.sampled_from(["rob C: boot", "stake", "round", "concede", "suicide"]),
)


@effort(30)
@given(st.lists(st.tuples(st.sampled_from([FOX, OWL, ELK]), transfers), min_size=8, max_size=25))
def test_transfers_create_and_lose_nothing(moves):
    game = Polygon(*(f"{name}: 4 faces, philosopher, 9 drachmas, 2 ideas, 3 fire ideas" for name in "ABC"))
    for line in ("grant A item 5 Beads", "grant C item 5 Beads", "bind A C", "rob A C: hat", "debate A B"):
        game.gm(line, private=True)
    before, dice = holdings(game.state), seeded()
    for person, line in moves:
        attempt(game, person, line, dice)
        assert holdings(game.state) == before


def test_the_fullest_passport_fits_one_message():
    name, note = "Я" * MAX_NAME, "я" * limits.NOTE_LENGTH
    item = Item(99_999, name, 99, Kind.MAGIC, effect=note, art=True, value=999)
    hoarder = Character(1, name, skills=list(Skill), diary=[name] * limits.DIARY, location=note, brews=1)
    hoarder.items, hoarder.goods = [item] * limits.STACKS, dict.fromkeys(Good, limits.AMOUNT)
    hoarder.timers = dict.fromkeys(Timer, 1_000_000)
    assert (
        max(len(Translator(each).plain(passport(Larp(), hoarder, full=True))) for each in LANGUAGES) <= 4096
    )
