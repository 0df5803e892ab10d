"""Which dice a check has, and what it leaves in the pools."""

from dataclasses import dataclass

from game.pool.rules import arithmetic
from game.pool.state import MAX_DICE, Character, Check, State, Throw, Trait
from game.text import Refusal


@dataclass(frozen=True)
class Hand:
    trait: Trait | None
    aspects: list[str]
    extras: list[str]
    """Aspects of other traits, related traits and flags."""
    free_dice: int
    pool_dice: int
    helpers: list[Character]

    @property
    def size(self) -> int:
        own = 1 + (self.trait is not None) + len(self.aspects)
        return own + self.free_dice + self.pool_dice + len(self.helpers)

    @property
    def is_enough(self) -> bool:
        return self.trait is not None and self.size >= arithmetic.MIN_DICE


@dataclass(frozen=True)
class Settlement:
    passed: bool
    series: bool
    lost: int
    banked: int
    pool: int


def main_trait(character: Character, picks: list[str]) -> Trait | None:
    """The first trait picked, or else the one that the first aspect belongs to."""
    by_name = {trait.name: trait for trait in character.traits}
    by_aspect = {aspect.name: trait for trait in character.traits for aspect in trait.aspects}
    return next((among[name] for among in (by_name, by_aspect) for name in picks if name in among), None)


def hand_of(state: State, character: Character, check: Check) -> Hand:
    trait = main_trait(character, check.picks)
    own = [aspect.name for aspect in trait.aspects] if trait else []
    aspects = [name for name in check.picks if name in own]
    extras = [name for name in check.picks if name not in own and not (trait and name == trait.name)]
    free_dice = len(extras) * state.free_extras
    return Hand(trait, aspects, extras, free_dice, check.pool_dice, state.helpers(check))


def draw_on_pool(state: State, character: Character, check: Check, asked: int | None = None) -> Hand:
    """Each extra permits one pool die. Unless extras are free, it also takes one."""
    extras = len(hand_of(state, character, check).extras)
    if asked is not None and asked > extras:
        raise Refusal("pool-unbacked", extras=extras)
    if asked is None:
        asked = min(check.pool_dice, extras) if state.free_extras else extras
    if asked < extras and not state.free_extras:
        raise Refusal("pool-extras-cost", extras=extras)
    spare = state.spare_dice(character) + check.pool_dice
    if asked > max(spare, 0):
        raise Refusal("pool-too-few", name=character.name, needed=asked, spare=max(spare, 0))
    check.pool_dice = asked
    hand = hand_of(state, character, check)
    if hand.size > MAX_DICE:
        raise Refusal("pool-too-many-dice", limit=MAX_DICE)
    return hand


def settlement(character: Character, check: Check, throw: Throw) -> Settlement:
    """How the check ends if every undecided six is kept."""
    passed, series = arithmetic.passes(throw.hits, check.difficulty), arithmetic.is_series(throw.faces)
    lost = check.pool_dice * arithmetic.are_dice_lost(passed, series)
    banked = sum(six.banked for six in throw.sixes)
    return Settlement(
        passed, series, lost, banked, arithmetic.pool_after(character.pool, lost, passed, banked)
    )
