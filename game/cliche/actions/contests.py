"""Contests: a challenge, a move from each side, a round. Making the first move is the consent."""

import re

from game.cliche import views
from game.cliche.reading import implied_cliche, read_description, read_move, read_value, starts_move
from game.cliche.rules.rolls import Roll, prepare, require_standing, settle_round, usable
from game.cliche.state import MAX_CONTESTS, Character, Contest, Side, State, Use
from game.language.names import find, pick_named, said, unread
from game.language.words import VERSUS, Words
from game.table.phrases import describe_deed
from game.table.roster import acting, named
from game.table.scene import Choice, Scene
from game.text import Arg, Refusal, Text, lines

_AGAINST = (*VERSUS, "against", "with", "с", "со")
_ONE_TURN = ("one turn", "one round", "один ход", "в один ход", "на один ход", "один раунд")
_PROMPT = "#"
"""Marks the buttons of a message that only asks for moves. It may be replaced; a round's result may not."""


def challenge(scene: Scene[State], words: Words) -> None:
    state = scene.state
    one_turn = words.flag(*_ONE_TURN)
    character = acting(scene, words, state.characters)
    picks_later = said(words.ahead(), *_AGAINST) and implied_cliche(character) is None
    move = [] if picks_later else read_move(character, words)
    if not words.take(*_AGAINST):
        raise Refusal("cliche-against-whom")
    opponent = named(scene, words, state.characters)
    if opponent is character:
        raise Refusal("cliche-against-oneself")
    require_standing(character)
    require_standing(opponent)
    between = [each for each in state.contests_of(character) if each in state.contests_of(opponent)]
    contest = between[0] if between else _open(state, Side(character.id), Side(opponent.id), one_turn)
    if one_turn and not contest.one_turn:
        raise Refusal("cliche-terms-fixed")
    _side_of(contest, character).move = move
    if find(opponent.cliches, opponent.name) and re.match(r"\(?[0-9]", unread(words)):
        read_value(words)  # `vs Стая волков 5`, as in the rulebook; the sheet's value is used
    if starts_move(opponent, words):
        scene.require_owner(opponent.name, opponent.owner_id)
        _side_of(contest, opponent).move = read_move(opponent, words)
    _go_on(scene, contest, read_description(words))


def curse(scene: Scene[State], words: Words) -> None:
    character = acting(scene, words, scene.state.characters)
    cursed = [each for each in character.cliches if each.cursed]
    if not cursed:
        raise Refusal("cliche-nothing-cursed", name=character.name)
    item = usable(character, (pick_named(words, cursed) or cursed[0]).name)
    require_standing(character)
    for earlier in scene.state.contests_of(character):
        if earlier.sides[0].cursed_item:
            scene.state.contests.remove(earlier)
    item_side = Side(character.id, cursed_item=item.name)
    contest = _open(scene.state, item_side, Side(character.id), words.flag(*_ONE_TURN))
    if words.take(*_AGAINST):
        contest.sides[1].move = read_move(character, words)
    _go_on(scene, contest, read_description(words))


def make_move(scene: Scene[State], words: Words) -> None:
    is_prompted, pressed = words.take(_PROMPT), _pressed(scene.state, words)
    character = acting(scene, words, scene.state.characters)
    move = read_move(character, words)
    contest = pressed or _contest_of(scene, character, words)
    side = _side_of(contest, character)
    if side.move == move and not all(each.move for each in contest.sides):
        raise Refusal("cliche-already-declared")
    side.move = move
    _go_on(scene, contest, read_description(words), is_prompted)


def stop(scene: Scene[State], words: Words) -> None:
    state, tell = scene.state, scene.update if words.take(_PROMPT) else scene.say
    contest = _pressed(state, words) or _contest_of(scene, acting(scene, words, state.characters), words)
    if not scene.is_gm and all(state.character(side).owner_id != scene.actor.id for side in contest.sides):
        raise Refusal("cliche-not-your-contest")
    state.end(contest)
    tell(Text("cliche-stopped", sides=_title(state, contest), begun=contest.round > 1))


def _open(state: State, one: Side, other: Side, one_turn: bool) -> Contest:
    if len(state.contests) >= MAX_CONTESTS:
        state.end(min(state.contests, key=lambda each: each.step))
    contest = Contest(state.new_id(), [one, other], one_turn)
    state.contests.append(contest)
    return contest


def _pressed(state: State, words: Words) -> Contest | None:
    if (step := words.maybe_number()) is None:
        return None
    for contest in state.contests:
        if contest.step == step:
            return contest
    raise Refusal("cliche-round-over")


def _contest_of(scene: Scene[State], character: Character, words: Words) -> Contest:
    state = scene.state
    contests = state.contests_of(character)
    if words.take(*_AGAINST):
        ids = {character.id, named(scene, words, state.characters).id}
        contests = [each for each in contests if {side.character_id for side in each.sides} == ids]
    if len(contests) != 1:
        raise Refusal("cliche-which-contest" if contests else "cliche-no-contest", name=character.name)
    return contests[0]


def _side_of(contest: Contest, character: Character) -> Side:
    for side in contest.sides:
        if side.character_id == character.id and not side.cursed_item:
            return side
    raise Refusal("cliche-no-contest", name=character.name)


def _go_on(scene: Scene[State], contest: Contest, description: str, is_prompted: bool = False) -> None:
    state, tell = scene.state, scene.update if is_prompted else scene.say
    for side in contest.sides:
        side.move = side.move or _obvious_move(scene, side)
    ours, theirs = (_prepare(state, contest, side) for side in contest.sides)
    if ours and theirs:
        result, choices = _play_round(scene, contest, ours, theirs, description)
        return tell(result, *choices)
    waiting = [side for side in contest.sides if not side.move]
    tell(
        lines(
            Text("cliche-round", sides=_title(state, contest), round=contest.round, short=contest.one_turn),
            *map(views.describe_roll, ours + theirs),
            describe_deed(description),
            *(Text("cliche-waiting", name=_name(state, side), first=contest.round == 1) for side in waiting),
        ),
        *_choices(state, contest, waiting, _PROMPT),
    )


def _obvious_move(scene: Scene[State], side: Side) -> list[Use]:
    """A cursed item has no choice to make, and nor has the GM for an NPC with one cliché."""
    if side.cursed_item:
        return [Use(side.cursed_item)]
    character = scene.state.character(side)
    if scene.is_gm and character.owner_id is None and len(character.cliches) == 1:
        return [Use(each.name) for each in character.cliches if each.is_usable]
    return []


def _prepare(state: State, contest: Contest, side: Side) -> list[Roll]:
    if contest.one_turn and len(side.move) > 1:
        raise Refusal("cliche-split-in-one-turn")
    item = contest.sides[0].cursed_item
    if item and not side.cursed_item and any(item in (use.cliche, use.ring) for use in side.move):
        raise Refusal("cliche-curse-against-itself", cliche=item)
    rolls = prepare(state.character(side), side.move)
    if side.cursed_item:
        # The owner's modifiers and advantage do not apply to a cursed item.
        [roll] = rolls
        roll.alias, roll.dice_count, roll.terms = item, 1, [(roll.terms[0][0], "")]
    return rolls


def _play_round(
    scene: Scene[State], contest: Contest, ours: list[Roll], theirs: list[Roll], description: str
) -> tuple[Arg, list[Choice]]:
    state, rolls = scene.state, ours + theirs
    scene.foresee(
        views.describe_rolls(rolls), lambda: views.describe_round_odds(ours, theirs, contest.one_turn)
    )
    ties = 0
    while True:
        for roll in rolls:
            roll.throw(scene.dice)
        if not contest.one_turn or ours[0].total != theirs[0].total:
            break
        ties += 1
    clashes = settle_round(ours, theirs)
    contest.round, contest.step = contest.round + 1, state.new_id()
    for side in contest.sides:
        side.move = []
    characters = {side.character_id: state.character(side) for side in contest.sides}.values()
    is_over = contest.one_turn or any(_is_out(state, side) for side in contest.sides)
    told = lines(
        *map(views.describe_clash, clashes),
        views.describe_rolls(rolls),
        Text("cliche-ties-rerolled", ties=ties) if ties else None,
        describe_deed(description),
        *map(views.describe_status, characters),
        Text("cliche-contest-over") if is_over else Text("cliche-next-round", round=contest.round),
    )
    if not is_over:
        return told, _choices(state, contest, contest.sides)
    state.end(contest)
    for character in characters:
        if character.is_defeated:
            state.release(character)
    return told, []


def _is_out(state: State, side: Side) -> bool:
    item = find(state.character(side).cliches, side.cursed_item)
    return not item.current if item else state.character(side).is_defeated


def _choices(state: State, contest: Contest, sides: list[Side], mark: str = "") -> list[Choice]:
    """Both sides share the buttons, so a press can't spend them. The step number stops a repeated round."""
    choosing = [state.character(side) for side in sides if not side.cursed_item]
    moves = []
    for character in choosing:
        for cliche in character.cliches:
            if cliche.is_usable and cliche.name != contest.sides[0].cursed_item:
                move = f"{character.name}: {cliche.name}"
                label = cliche.name if cliche.name == character.name else move
                moves.append(Choice(label, f"move {mark}{contest.step} {move}", once=False))
    return [*moves, Choice(Text("cliche-button-stop", begun=contest.round > 1), f"stop {mark}{contest.step}")]


def _name(state: State, side: Side) -> str:
    return side.cursed_item or state.character(side).name


def _title(state: State, contest: Contest) -> Arg:
    one, other = (_name(state, side) for side in contest.sides)
    return Text("cliche-versus", one=one, other=other)
