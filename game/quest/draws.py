"""Rolls from a chapter's sealed secrets."""

from collections.abc import Iterable

from game.dice.fair import fair_roll
from game.dice.outcome import judge
from game.quest.state.chapter import Chapter, Purpose, Roll, Seal, Source
from game.quest.turn import Turn


def format_totals(options: Iterable[tuple[int, int, int | None]]) -> str:
    """From each option's number, votes and run-off votes: `1:0,2:4/3,3:4/2`."""
    return ",".join(f"{n}:{votes}" + ("" if runoff is None else f"/{runoff}") for n, votes, runoff in options)


def tie_label(among: Iterable[int]) -> str:
    return "tie:" + ",".join(map(str, among))


def reveal(chapter: Chapter, seal_id: int | None) -> Seal:
    seal = chapter.seals[seal_id or 0]
    assert not seal.revealed
    seal.totals = format_totals((each.number, each.votes, each.runoff_votes) for each in chapter.listed)
    return seal


def draw(seal: Seal, label: str, sides: int) -> int:
    assert seal.totals is not None
    return fair_roll(seal.secret, seal.totals, label, sides)


def check(
    turn: Turn, chapter: Chapter, option: int, chance: int, face_from: Seal | int, reroll_id: int = 0
) -> Roll:
    """Records a d100 check, drawn from a revealed seal or made elsewhere."""
    seal = face_from if isinstance(face_from, Seal) else None
    face = draw(face_from, str(option), 100) if isinstance(face_from, Seal) else face_from
    roll = Roll(
        chapter.id,
        turn.quest.new_roll_number(),
        Purpose.REROLL if reroll_id else Purpose.CHAPTER,
        Source.FAIR if seal else Source.MANUAL,
        option,
        face,
        turn.actor.id,
        turn.now,
        chance,
        judge(face, chance),
        seal_id=seal.id if seal else None,
        reroll_id=reroll_id,
    )
    return chapter.rolls.add(roll)
