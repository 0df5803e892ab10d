"""Gathering the dice of a check: traits, aspects, flags, the pool and helpers."""

from game.language.names import unread
from game.language.words import Words
from game.pool import views
from game.pool.reading import read_difficulty, read_picks, read_pool_dice
from game.pool.rules import arithmetic
from game.pool.rules.hand import Hand, draw_on_pool
from game.pool.state import MAX_HELPERS, Character, Check, State
from game.table.phrases import describe_deed, read_description
from game.table.roster import acting, named, owned
from game.table.scene import Choice, Scene
from game.text import Joined, Refusal, Text, lines, shorten


def open_check(state: State, character: Character, words: Words) -> Check:
    """It replaces a check that is not thrown yet."""
    character.require_settled()
    picks, asked = read_picks(character, words), read_pool_dice(words)
    difficulty = read_difficulty(words)
    if difficulty is None and words and not unread(words).startswith("#"):
        raise _not_on_sheet(character, words)
    asked = read_pool_dice(words) if asked is None else asked
    picks += _read_late_picks(character, words, picks)
    check = Check(
        state.new_id(), difficulty or int(arithmetic.Difficulty.USUAL), read_description(words), picks
    )
    character.check = check
    draw_on_pool(state, character, check, asked)
    return check


def _read_late_picks(character: Character, words: Words, picks: list[str]) -> list[str]:
    """If only names from the sheet follow the difficulty, they are picks and not a description."""
    trial = words.ahead()
    if not read_picks(character, trial) or trial:
        return []
    return [name for name in read_picks(character, words) if name not in picks]


def add(scene: Scene[State], words: Words) -> None:
    character, check = own_check(scene, words)
    character.require_settled()
    picks, asked = read_picks(character, words), read_pool_dice(words)
    if words or not (picks or asked is not None):
        raise _not_on_sheet(character, words)
    if again := [name for name in picks if name in check.picks]:
        raise Refusal("pool-already-picked", name=again[0])
    check.picks += picks
    draw_on_pool(scene.state, character, check, asked)
    present(scene, character, check)


def drop(scene: Scene[State], words: Words) -> None:
    character, check = own_check(scene, words)
    character.require_settled()
    picks = read_picks(character, words)
    if not picks or set(picks) - set(check.picks):
        raise Refusal("pool-not-picked", picks=Joined(check.picks or ["—"]))
    check.picks = [name for name in check.picks if name not in picks]
    present(scene, character, check)


def assist(scene: Scene[State], words: Words) -> None:
    state = scene.state
    target = pressed(state, words)
    helper = _read_helper(scene, words)
    target = target or _read_helped(scene, helper, words)
    check = _check_of(target)
    target.require_settled()
    if helper is target or helper.id in check.helper_ids:
        raise Refusal("pool-one-die-each")
    if len(check.helper_ids) >= MAX_HELPERS:
        raise Refusal("pool-too-many-helpers", limit=MAX_HELPERS)
    if state.spare_dice(helper) < 1:
        raise Refusal("pool-too-few", name=helper.name, needed=1, spare=0)
    check.helper_ids.append(helper.id)
    present(scene, target, check)


def _read_helper(scene: Scene[State], words: Words) -> Character:
    """`assist Лиса` names who is helped, if the player's only character is somebody else."""
    own = owned(scene.state.characters, scene.actor)
    if len(own) == 1 and not scene.is_gm:
        words.take(own[0].name)
        return own[0]
    if len(own) > 1 and not words:
        raise Refusal("pool-which-helper")
    return acting(scene, words, scene.state.characters)


def _read_helped(scene: Scene[State], helper: Character, words: Words) -> Character:
    state = scene.state
    words.take("to", "for", "для")
    waiting = [
        each for each in state.characters if each is not helper and each.check and not each.check.throw
    ]
    if not waiting:
        raise Refusal("pool-nobody-to-help")
    return waiting[0] if len(waiting) == 1 and not words else named(scene, words, state.characters)


def cancel(scene: Scene[State], words: Words) -> None:
    character, _ = own_check(scene, words)
    if not scene.is_gm:
        character.require_settled()
    character.check = None
    scene.update(Text("pool-cancelled", name=character.name))


def pressed(state: State, words: Words) -> Character | None:
    """Whose check a button's step belongs to."""
    if (step := words.maybe_number()) is None:
        return None
    for character in state.characters:
        if character.check and character.check.step == step:
            return character
    raise Refusal("pool-stale")


def own_check(scene: Scene[State], words: Words) -> tuple[Character, Check]:
    character = pressed(scene.state, words) or acting(scene, words, scene.state.characters)
    scene.require_owner(character.name, character.owner_id)
    return character, _check_of(character)


def present(scene: Scene[State], character: Character, check: Check, *more: Choice) -> None:
    state, step = scene.state, check.step
    hand = draw_on_pool(state, character, check)
    choices = [
        Choice(f"☑️ {name}", f"drop {step}: {name}", once=False)
        if name in check.picks
        else Choice(name, f"add {step}: {name}", once=False)
        for name in _offered(character, check, hand)
    ]
    if state.free_extras and hand.pool_dice < len(hand.extras) and state.spare_dice(character) > 0:
        choices.append(Choice(Text("pool-button-pool"), f"add {step}: pool {hand.pool_dice + 1}", once=False))
    if len(state.characters) > 1:
        choices.append(Choice(Text("pool-button-assist"), f"assist {step}", once=False))
    scene.update(
        lines(
            views.describe_hand(character, check, hand),
            describe_deed(check.description),
            views.describe_success(hand.size, check.difficulty, arithmetic.Exploding.NEVER)
            if hand.is_enough
            else Text("pool-minimum"),
            Text("pool-pick", trait=hand.trait is None, free=state.free_extras),
        ),
        *choices,
        *more,
        Choice(Text("pool-button-roll"), f"roll #{step}", once=False),
        Choice(Text("pool-button-cancel"), f"cancel {step}"),
    )


def _offered(character: Character, check: Check, hand: Hand) -> list[str]:
    """The traits, until a main one is picked. Then that trait, its free aspects, and the rest of the sheet.

    Later picks do not change the order, so that the buttons stay in place.
    """
    if hand.trait is None:
        return [trait.name for trait in character.traits] + check.picks
    own = [hand.trait.name, *(aspect.name for aspect in hand.trait.aspects)]
    return own + [name for name in character.sheet_names() if name not in own]


def _check_of(character: Character) -> Check:
    if character.check is None:
        raise Refusal("pool-no-check", name=character.name)
    return character.check


def _not_on_sheet(character: Character, words: Words) -> Refusal:
    return Refusal("pool-not-on-sheet", name=character.name, words=shorten(words.rest(), 40))
