"""A roll that nobody opposes, and the quick forms, which need no sheet."""

import re

from game.cliche import views
from game.cliche.reading import (
    ADVANTAGE,
    NO_CLICHE,
    UNARMED,
    read_description,
    read_difficulty,
    read_options,
    read_use,
    read_value,
)
from game.cliche.rules import arithmetic, odds
from game.cliche.rules.rolls import Roll, pay, prepare, settle_check, settle_round
from game.cliche.state import MAX_VALUE, Character, Cliche, Kind, Modifier, Source, State, Tool, Use
from game.dice.odds import percent
from game.language.names import said, unread, valid_name
from game.language.words import VERSUS, Words
from game.table.phrases import MAX_OPTIONS, describe_deed
from game.table.roster import acting
from game.table.scene import Scene
from game.text import Arg, Refusal, Text, lines

_LABEL = re.compile(r"[^0-9(]*")
_QUICK_RING = "💍"


def check(scene: Scene[State], words: Words) -> None:
    # `3 vs 5` is a quick roll of value 3, but a lone `3` is the difficulty for the player's own cliché.
    if not scene.state.characters or re.match(r"\(?[0-9]+[^0-9]", unread(words)):
        return quick(scene, words, number_is_difficulty=True)
    character = acting(scene, words, scene.state.characters)
    use = read_use(character, words)
    words.take(*VERSUS)
    difficulty = read_difficulty(words, bare_number=True)
    read_options(character, use, words)
    result = _roll_alone(scene, character, use, difficulty, read_description(words))
    if character.is_defeated:
        scene.state.release(character)
    if not scene.state.contests_of(character):
        character.end_encounter()
    character.cliches = [e for e in character.cliches if not (e.kind is Kind.SPELL and e.name == use.cliche)]
    scene.say(lines(result, views.describe_status(character)))


def quick(scene: Scene[State], words: Words, number_is_difficulty: bool = False) -> None:
    character, use = _read_stranger(words, "A")
    is_opposed = words.take(*VERSUS)
    difficulty = read_difficulty(words, bare_number=number_is_difficulty or not is_opposed)
    if is_opposed and difficulty is None:
        return _quick_round(scene, (character, use), _read_stranger(words, "B"), read_description(words))
    _read_quick_options(character, use, words)
    result = _roll_alone(scene, character, use, difficulty, read_description(words))
    scene.answer(lines(result, *_changed(character)))


def ladder(scene: Scene[State], words: Words) -> None:
    steps = (
        Text("cliche-ladder-step", number=int(step), step=step.name.lower()) for step in arithmetic.Difficulty
    )
    scene.answer(lines(*steps, Text("cliche-ladder-note")))


def _roll_alone(
    scene: Scene[State], character: Character, use: Use, difficulty: int | None, description: str
) -> Arg:
    if use.unsuitable:
        raise Refusal("cliche-unsuitable-alone")
    [roll] = prepare(character, [use])
    deed = describe_deed(description)
    if difficulty is None:
        span = Text(
            "cliche-span",
            low=roll.bonus + roll.dice_count,
            high=roll.bonus + roll.dice_count * arithmetic.SIDES,
        )
        scene.foresee(views.describe_roll(roll), lambda: span)
        roll.throw(scene.dice)
        pay([roll])
        return lines(Text("cliche-total", total=roll.total), views.describe_roll(roll), deed)
    scene.foresee(_against(roll, difficulty), lambda: views.describe_check_odds(roll, difficulty))
    roll.throw(scene.dice)
    outcome = settle_check(roll, difficulty)
    loss = arithmetic.check_loss(outcome)
    return lines(
        Text("cliche-checked", outcome=outcome.name.lower()),
        _against(roll, difficulty),
        Text("cliche-loss", cliche=roll.cliche.name, points=loss) if roll.cliche and loss else None,
        deed,
    )


def _against(roll: Roll, difficulty: int) -> Arg:
    return Text("cliche-against", roll=views.describe_roll(roll), difficulty=difficulty)


def _quick_round(
    scene: Scene[State], one: tuple[Character, Use], other: tuple[Character, Use], description: str
) -> None:
    ours, theirs = (prepare(character, [use]) for character, use in (one, other))
    rolls = ours + theirs
    scene.foresee(
        views.describe_rolls(rolls),
        lambda: lines(views.describe_round_odds(ours, theirs), _describe_fought_out(*rolls)),
    )
    for roll in rolls:
        roll.throw(scene.dice)
    [clash] = settle_round(ours, theirs)
    scene.answer(
        lines(
            views.describe_clash(clash),
            views.describe_rolls(rolls),
            describe_deed(description),
            *_changed(one[0], other[0]),
        )
    )


def _describe_fought_out(one: Roll, other: Roll) -> Arg | None:
    for roll in (one, other):
        is_plain = len(roll.terms) == roll.dice_count == 1 and not roll.use.unsuitable
        if not (
            is_plain and roll.cliche and roll.cliche.tool is Tool.HELD and roll.bonus <= odds.MAX_FOUGHT_OUT
        ):
            return None
    chance = percent(odds.chance_to_outlast(one.bonus, other.bonus))
    return Text("cliche-fought-out", name=one.character.name, chance=chance)


def _read_stranger(words: Words, default_name: str) -> tuple[Character, Use]:
    """`3`, or `Эльфийский лучник (3)`: a character for one roll. The value 0 means no cliché."""
    name, value, full = default_name, 0, None
    if not words.take(*NO_CLICHE):
        typed = words.ahead().rest()
        label = _LABEL.findall(typed)[0]
        is_sheet = ":" in label.rstrip(": ")
        if label == typed or is_sheet or set(unread(Words(label)).split()) & set(VERSUS):
            raise Refusal("cliche-quick-hint")
        if label.strip("+-−– ") and words.take(label.rstrip("+-−– ")):
            name = valid_name(label.rstrip("+: "))
        value, full = read_value(words)
    cliches = [Cliche(name, value, full or value)] if value else []
    character, use = Character(0, name, None, cliches=cliches), Use(name if value else None)
    _read_quick_options(character, use, words)
    return character, use


def _read_quick_options(character: Character, use: Use, words: Words) -> None:
    """A quick roll has no sheet, so its modifiers, advantage and lost tool come from the line."""
    ring = Cliche(_QUICK_RING, MAX_VALUE, MAX_VALUE, Kind.RING)
    character.cliches = [*(each for each in character.cliches if each.kind is not Kind.RING), ring]
    for _ in range(MAX_OPTIONS):
        read_options(character, use, words)
        if signed := words.match(r"[+-][0-9]{1,2}"):
            if use.cliche is None:
                raise Refusal("cliche-bare-die")
            amount = int(signed[0]) + sum(each.amount for each in character.modifiers)
            character.modifiers = [Modifier("", amount, Source.WORN)]
        elif said(words, *ADVANTAGE):
            character.advantage = True
        elif said(words, *UNARMED):
            character.cliches[0].tool = Tool.LOST
        else:
            return


def _changed(*strangers: Character) -> list[Arg]:
    for stranger in strangers:
        stranger.cliches = [each for each in stranger.cliches if each.kind is not Kind.RING]
    return [
        views.describe_status(each)
        for each in strangers
        if each.beaten or any(cliche.current < cliche.full for cliche in each.cliches)
    ]
