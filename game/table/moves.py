"""What changes a ruleset's document: an action, a timer, an undo."""

from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from game.dice.source import Dice
from game.people import NOBODY, Person, Place
from game.table.dispatch import perform
from game.table.documents import keep_state, read_state, to_json
from game.table.guide import action_of, name_in
from game.table.notices import Notice, address, offer_choices, sign
from game.table.ruleset import Ruleset
from game.table.scene import Scene
from game.table.sitting import Sitting
from game.table.state import Offer, Step, Table
from game.text import Arg, Refusal, Text, lines, shorten

S = TypeVar("S")

MAX_STEPS = 20
"""For each ruleset."""
_MAX_QUOTED = 120


@dataclass
class NotingDice:
    dice: Dice
    faces: list[int] = field(default_factory=list)

    def __call__(self, sides: int) -> int:
        self.faces.append(self.dice(sides))
        return self.faces[-1]


@dataclass(frozen=True)
class Move(Generic[S]):
    sitting: Sitting
    ruleset: Ruleset[S]
    now: int
    dice: Dice
    actor: Person = NOBODY
    asked_in: Place | None = None

    def scene(self, dice: Dice, mentioned: Person | None = None) -> Scene[S]:
        sitting = self.sitting
        return Scene(
            sitting.state(self.ruleset),
            self.actor,
            is_gm=self.actor.id in sitting.gm_ids,
            now=self.now,
            dice=dice,
            in_private=bool(self.asked_in and self.asked_in.is_private),
            mentioned=mentioned,
            zone=sitting.zone,
            throw_number=sitting.table.throw_count + 1,
            at_own_table=sitting.table.place.is_private,
        )


def play(move: Move[S], line: str, mentioned: Person | None = None) -> list[Notice]:
    return _play(move, line, shorten(line, _MAX_QUOTED), mentioned=mentioned)


def press(move: Move[S], offer: Offer, index: int) -> list[Notice]:
    """A button's line is not meant for people, so an undo quotes only its action's name."""
    line = offer.lines[index]
    name = name_in(move.sitting.language, action_of(move.ruleset, line).names)
    return _play(move, line, name, spends=offer if offer.once[index] else None)


def _play(
    move: Move[S], line: str, quoted: str, mentioned: Person | None = None, spends: Offer | None = None
) -> list[Notice]:
    table, ruleset, dice = move.sitting.table, move.ruleset, NotingDice(move.dice)
    scene = move.scene(dice, mentioned)
    before = to_json(scene.state)
    action = perform(ruleset, scene, line)
    notices = address(move.sitting, scene.told, move.asked_in)
    step_id, number = table.new_id(), None
    asked_in = move.asked_in or table.place
    if dice.faces:
        purpose = f"{ruleset.name} {line}"
        number = table.record_throw(purpose, tuple(dice.faces), move.actor.id, move.now, action.covert).number
        # The table may hear of a covert act, but not whose roll it was.
        places = [table.place, asked_in] if _says(scene) and not action.covert else [asked_in]
        sign(notices, Text("roll-signature", name=move.actor.name, number=number), places)
    if to_json(scene.state) != before:
        keep_state(table, ruleset, scene.state)
        secret = action.covert or asked_in != table.place
        _remember(
            table,
            Step(step_id, ruleset.name, ruleset.version, before, move.actor.name, quoted, secret, number),
        )
        if mentioned and not (action.covert or table.place.is_private):
            table.seat(mentioned, move.now)
    if spends:
        spends.spent_by = step_id
    return offer_choices(table, ruleset.name, notices)


def wake(move: Move[S]) -> list[Notice]:
    """Runs what is due. This is no step for undo: whatever an undo makes due again simply runs again."""
    table, ruleset, dice = move.sitting.table, move.ruleset, NotingDice(move.dice)
    document = table.documents.get(ruleset.name)
    if document is None or document.wake_at is None or document.wake_at > move.now:
        return []
    scene = replace(move, actor=NOBODY, asked_in=None).scene(dice)
    ruleset.wake(scene)
    keep_state(table, ruleset, scene.state)
    notices = address(move.sitting, scene.told, None)
    if dice.faces:
        throw = table.record_throw(ruleset.name, tuple(dice.faces), NOBODY.id, move.now)
        places = [table.place] if _says(scene) else [notice.place for notice in notices]
        sign(notices, Text("table-timer-signature", number=throw.number), places)
    return offer_choices(table, ruleset.name, notices)


def undo(move: Move[S]) -> list[Notice]:
    table, ruleset = move.sitting.table, move.ruleset
    move.sitting.require_gm(move.actor)
    if not (steps := _steps(table, ruleset.name)):
        raise Refusal("table-nothing-to-undo")
    step = steps[-1]
    table.steps.remove(step)
    keep_state(table, ruleset, read_state(ruleset, step))
    for offer in [offer for offer in table.offers.values() if offer.ruleset == ruleset.name]:
        if offer.id > step.id:
            table.offers.remove(offer)
        elif offer.spent_by == step.id:
            offer.spent_by = None
    return [Notice(table.place, _undone(step, move.actor))]


def _says(scene: Scene[S]) -> bool:
    return any(told.to == "table" for told in scene.told)


def _undone(step: Step, gm: Person) -> Arg:
    if step.secret:
        return Text("table-undone-secret", gm=gm.name)
    return lines(
        Text("table-undone", gm=gm.name, name=step.actor, line=step.line),
        Text("table-throw-stays", number=step.throw) if step.throw else None,
    )


def _steps(table: Table, ruleset: str) -> list[Step]:
    return [step for _, step in sorted(table.steps.items()) if step.ruleset == ruleset]


def _remember(table: Table, step: Step) -> None:
    table.steps.add(step)
    for old in _steps(table, step.ruleset)[:-MAX_STEPS]:
        table.steps.remove(old)
