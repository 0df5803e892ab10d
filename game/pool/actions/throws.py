"""Throwing a check, deciding its sixes one at a time, and settling the pools."""

from copy import deepcopy

from game.language.words import Words
from game.pool import views
from game.pool.actions import quick
from game.pool.actions.checks import open_check, own_check, present
from game.pool.rules import arithmetic
from game.pool.rules.hand import draw_on_pool, hand_of, settlement
from game.pool.state import MAX_REWARDS, Character, Check, Six, State, Throw
from game.table.phrases import describe_deed
from game.table.roster import EVERYONE, acting
from game.table.scene import Choice, Scene
from game.text import Arg, Refusal, Text, lines


def begin(scene: Scene[State], words: Words) -> None:
    """With no arguments, shows the open check again: an undo may have left it with no buttons."""
    character = acting(scene, words, scene.state.characters)
    check = character.check if character.check and not words else open_check(scene.state, character, words)
    if check.throw:
        return _go_on(scene, character, check, check.throw)
    present(scene, character, check)


def roll(scene: Scene[State], words: Words) -> None:
    """`roll` throws what was gathered; `roll Воровка взлом vs 3` gathers and throws at once."""
    state = scene.state
    if words.take("#"):
        character, check = own_check(scene, words)
    elif words.ahead().match("[0-9].*"):
        return quick.roll(scene, words)
    else:
        character = acting(scene, words, state.characters)
        check = character.check if character.check and not words else open_check(state, character, words)
    character.require_settled()
    hand = draw_on_pool(state, character, check)
    if not hand.is_enough:
        give_up = Choice(Text("pool-button-fail"), f"fail {check.step}")
        return present(scene, character, check, give_up)
    gathered = views.describe_hand(character, check, hand)
    scene.foresee(gathered, lambda: views.describe_odds(hand.size, check.difficulty))
    faces = [scene.dice(arithmetic.SIX) for _ in range(hand.size)]
    check.throw = Throw(faces, [Six() for _ in range(faces.count(arithmetic.SIX))], scene.actor.name)
    for aspect in character.aspects:
        aspect.used = aspect.used or aspect.name in check.picks
    _go_on(scene, character, check, check.throw)
    check.throw.numbers.append(scene.throw_number)


def fail(scene: Scene[State], words: Words) -> None:
    """Giving up earns no pool die, or players could fill the pool by failing on purpose."""
    character, check = own_check(scene, words)
    if check.throw or draw_on_pool(scene.state, character, check).is_enough:
        raise Refusal("pool-enough-dice")
    character.check = None
    scene.update(lines(Text("pool-failed-unrolled"), Text("pool-gave-up", name=character.name)))


def keep(scene: Scene[State], words: Words) -> None:
    character, check, throw = _undecided(scene, words)
    for six in throw.undecided[: None if words.take(*EVERYONE) else 1]:
        six.decided = True
    _go_on(scene, character, check, throw)


def bank(scene: Scene[State], words: Words) -> None:
    character, check, throw = _undecided(scene, words)
    for six in throw.undecided[: None if words.take(*EVERYONE) else 1]:
        if six.rerolls:
            raise Refusal("pool-exploded-not-banked")
        six.banked = six.decided = True
    _go_on(scene, character, check, throw)


def explode(scene: Scene[State], words: Words) -> None:
    character, check, throw = _undecided(scene, words)
    six = throw.undecided[0]
    scene.foresee(Text("pool-exploding", name=character.name), lambda: views.describe_reroll_odds(six))
    six.rerolls.append(scene.dice(arithmetic.SIX))
    six.decided = not arithmetic.may_explode(six.rerolls)
    _go_on(scene, character, check, throw)
    throw.numbers.append(scene.throw_number)


def _undecided(scene: Scene[State], words: Words) -> tuple[Character, Check, Throw]:
    character, check = own_check(scene, words)
    if check.throw is None:
        raise Refusal("pool-not-thrown")
    return character, check, check.throw


def _go_on(scene: Scene[State], character: Character, check: Check, throw: Throw) -> None:
    check.step = scene.state.new_id()
    gathered = views.describe_hand(character, check, hand_of(scene.state, character, check))
    if not throw.undecided:
        return _settle(scene, character, check, throw, gathered)
    scene.update(
        lines(
            Text("pool-so-far", name=character.name, hits=throw.hits, difficulty=check.difficulty),
            views.describe_throw(throw),
            gathered,
            describe_deed(check.description),
            Text("pool-series") if arithmetic.is_series(throw.faces) else None,
            Text("pool-decide", left=len(throw.undecided), chain=bool(throw.undecided[0].rerolls)),
            views.describe_rolls(throw),
        ),
        *_choices(character, check, throw),
    )


def _choices(character: Character, check: Check, throw: Throw) -> list[Choice]:
    def showing_outcome(key: str, line: str, after: Throw) -> Choice:
        settled = settlement(character, check, after)
        return Choice(Text(key, outcome=Text("pool-outcome", passed=settled.passed, pool=settled.pool)), line)

    choices = [showing_outcome("pool-button-keep", f"keep {check.step}", throw)]
    if not throw.undecided[0].rerolls:
        banked = deepcopy(throw)
        banked.undecided[0].banked = True
        choices.append(showing_outcome("pool-button-bank", f"bank {check.step}", banked))
    choices.append(Choice(Text("pool-button-explode"), f"explode {check.step}"))
    if len(throw.undecided) > 1:
        choices.append(Choice(Text("pool-button-keep-all"), f"keep {check.step} all"))
    return choices


def _settle(scene: Scene[State], character: Character, check: Check, throw: Throw, gathered: Arg) -> None:
    settled, helpers = settlement(character, check, throw), scene.state.helpers(check)
    pool = views.describe_pool(character, settled)
    character.pool, character.check = settled.pool, None
    for helper in helpers:
        helper.pool = max(helper.pool - arithmetic.are_dice_lost(settled.passed, settled.series), 0)
    match arithmetic.reward(throw.faces):
        case arithmetic.Reward.ASPECT:
            character.rewards = min(character.rewards + 1, MAX_REWARDS)
        case arithmetic.Reward.SEVENTH_ASPECT:
            character.seventh_rewards = min(character.seventh_rewards + 1, MAX_REWARDS)
    scene.update(
        lines(
            views.describe_verdict(throw.hits, check.difficulty),
            views.describe_throw(throw),
            gathered,
            describe_deed(check.description),
            Text("pool-series") if settled.series else None,
            pool,
            *(Text("pool-helper", name=helper.name, pool=helper.pool) for helper in helpers),
            views.describe_reward(throw),
            Text("pool-how-to-learn") if arithmetic.reward(throw.faces) else None,
            views.describe_rolls(throw),
        )
    )
