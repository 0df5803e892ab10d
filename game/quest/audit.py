"""Checks an export's rolls against its own secrets and votes, trusting nothing else in it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.dice.fair import commitment, fair_roll
from game.dice.outcome import Outcome, judge
from game.quest.draws import format_totals, tie_label
from game.quest.state.chapter import Chapter, Option, Purpose, Source
from game.text import Text


@dataclass(frozen=True)
class SeenOption:
    number: int
    votes: int | None
    """None while the tally is hidden."""
    final_chance: int | None
    roll: int | None
    outcome: Outcome | None
    runoff_votes: int | None = None


@dataclass(frozen=True)
class SeenSeal:
    id: int
    hash: str
    secret: str | None
    totals: str | None


@dataclass(frozen=True)
class SeenRoll:
    purpose: Purpose
    source: Source
    option: int
    face: int | None
    chance: int | None
    outcome: Outcome | None
    among: tuple[int, ...]
    seal_id: int | None
    voided: str | None


@dataclass(frozen=True)
class SeenChapter:
    number: int
    options: tuple[SeenOption, ...]
    seals: tuple[SeenSeal, ...]
    rolls: tuple[SeenRoll, ...]


@dataclass(frozen=True)
class SeenQuest:
    format: int
    chapters: tuple[SeenChapter, ...]


class Audit:
    """Takes a quest's chapters one at a time, and remembers only which draws they used."""

    def __init__(self) -> None:
        self._drawn: set[tuple[str | None, str]] = set()

    def mismatches(self, chapter: SeenChapter) -> Iterator[Text]:
        faults = [(roll.option, _roll_fault(chapter, roll, self._drawn)) for roll in chapter.rolls]
        faults += [(option.number, "option") for option in chapter.options if not _agrees(chapter, option)]
        for option, what in faults:
            if what:
                yield Text("cli-mismatch", chapter=chapter.number, option=option, what=what)


def mismatches(quest: SeenQuest) -> Iterator[Text]:
    audit = Audit()
    for chapter in quest.chapters:
        yield from audit.mismatches(chapter)


def as_seen(chapter: Chapter) -> SeenChapter:
    """As its export would show it."""
    options = (seen_option(chapter, option) for option in chapter.options.values())
    seals = (
        SeenSeal(seal.id, seal.commitment, seal.secret if seal.revealed else None, seal.totals)
        for seal in chapter.seals.values()
    )
    rolls = (
        SeenRoll(r.purpose, r.source, r.option, r.face, r.chance, r.outcome, r.among, r.seal_id, r.voided)
        for r in chapter.rolls.values()
    )
    return SeenChapter(chapter.number, tuple(options), tuple(seals), tuple(rolls))


def seen_option(chapter: Chapter, option: Option) -> SeenOption:
    number, votes, runoff_votes = option.number, option.votes, option.runoff_votes
    if roll := chapter.result(number):
        return SeenOption(number, votes, roll.chance, roll.face, roll.outcome, runoff_votes)
    chance = None if option.chance is None else option.total_chance
    return SeenOption(number, votes, chance, None, None, runoff_votes)


def _roll_fault(chapter: SeenChapter, roll: SeenRoll, drawn: set[tuple[str | None, str]]) -> str | None:
    is_tie = roll.purpose is Purpose.TIE
    if not is_tie and roll.face is not None and judge(roll.face, roll.chance or 0) is not roll.outcome:
        return "outcome"
    if roll.source is not Source.FAIR:
        return None
    seal = next((seal for seal in chapter.seals if seal.id == roll.seal_id), None)
    if seal is None or seal.secret is None or seal.totals is None or commitment(seal.secret) != seal.hash:
        return "secret"
    label = tie_label(roll.among) if is_tie else str(roll.option)
    if (seal.secret, label) in drawn:
        return "reused"
    drawn.add((seal.secret, label))
    # A vote may be reopened after its tie roll, so only that roll's totals may differ from the final ones.
    options = sorted(chapter.options, key=lambda option: option.number)
    counted = ((o.number, o.votes, o.runoff_votes) for o in options if o.votes is not None)
    if not is_tie and seal.totals != format_totals(counted):
        return "totals"
    face = fair_roll(seal.secret, seal.totals, label, (len(roll.among) or 1) if is_tie else 100)
    if face != roll.face or (is_tie and roll.among[face - 1 : face] != (roll.option,)):
        return "face"
    return None


def _agrees(chapter: SeenChapter, option: SeenOption) -> bool:
    rolls = [
        roll for roll in chapter.rolls if roll.option == option.number and roll.purpose is not Purpose.TIE
    ]
    if not rolls or rolls[-1].voided is not None:
        return option.roll is None and option.outcome is None
    last = rolls[-1]
    return (option.roll, option.final_chance, option.outcome) == (last.face, last.chance, last.outcome)
