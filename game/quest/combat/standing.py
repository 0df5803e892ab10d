"""How a fight stands, in words and without a single roll."""

from collections.abc import Iterator

from game.quest.combat.fight import Fight
from game.quest.combat.rules import CAN_ACT, Harm, Health, Lethality, harm_of
from game.text import Arg, Joined, Text, lines

MARKS = dict(zip(Health, "💚🩹🩸💫💀", strict=True))


def health_name(health: Health) -> Arg:
    return Joined([MARKS[health], Text("fight-health", health=health)], " ")


def mode_name(lethality: Lethality) -> Arg:
    return Text("fight-mode", mode=lethality)


def side_name(fight: Fight, side: int) -> Arg:
    return fight.sides[side] or Text("fight-side", number=side + 1)


def verdict(fight: Fight) -> Arg:
    if len(standing := fight.standing_sides) == 1:
        return Text("fight-won", side=side_name(fight, *standing))
    return Text("fight-no-winner")


def side_lines(fight: Fight, side: int, named: int | None = None) -> Iterator[Arg]:
    """The side's people by their state; at most `named` of them in each."""
    members = fight.members(side)
    standing = sum(member.health in CAN_ACT for member in members)
    yield ""
    yield Text("fight-side-title", side=side_name(fight, side), standing=standing, total=len(members))
    for health in Health:
        if names := [member.name for member in members if member.health is health]:
            shown = names[:named]
            more = [f"+{len(names) - len(shown)}"] if shown != names else []
            yield Joined([health_name(health), Joined(shown + more)], ": ")


def summary(fight: Fight) -> Arg:
    """What the group may be told. It owns up to whatever the GM took back or decided by hand."""
    in_force = fight.in_force
    harms = [harm_of(blow.consequence, fight.lethality) for entry in in_force for blow in entry.blows]
    collateral, rulings = harms.count(Harm.COLLATERAL), sum(bool(entry.ruling) for entry in in_force)
    return lines(
        Text("fight-summary", rounds=fight.rounds, mode=mode_name(fight.lethality)),
        verdict(fight),
        Text("fight-collateral", count=collateral) if collateral else None,
        Text("fight-stepped-back", count=fight.steps_back) if fight.steps_back else None,
        Text("fight-overruled", count=rulings) if rulings else None,
        *(line for side, _ in sorted(fight.initiative) for line in side_lines(fight, side)),
    )
