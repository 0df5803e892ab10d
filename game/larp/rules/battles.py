"""A mass battle: whose turn it is, how far the song has gone, and who falls."""

from typing import NamedTuple

from game.larp.state import Battle, Contingent, Host

LINES_A_TURN = 2
MOVES_A_TURN = 4
TURNS_A_SONG = 5


class Verse(NamedTuple):
    tempo: int
    first_line: int
    last_line: int
    first_move: int
    last_move: int


def verse(turns_danced: int) -> Verse:
    """A song that runs out starts again, faster."""
    repeats, turn = divmod(turns_danced, TURNS_A_SONG)
    line, move = turn * LINES_A_TURN, turn * MOVES_A_TURN
    return Verse(repeats + 1, line + 1, line + LINES_A_TURN, move + 1, move + MOVES_A_TURN)


def strength(host: Host) -> int:
    return sum(part.standing for part in host.contingents)


def host_to_dance(battle: Battle) -> Host:
    """The sides alternate, and the declarer starts."""
    return battle.hosts[battle.turns % 2]


def contingent_to_dance(host: Host) -> Contingent:
    """A side's contingents share its turns in order. One with nobody left is skipped."""
    order = host.contingents[host.next :] + host.contingents[: host.next]
    return next(part for part in order if part.standing)


def end_turn(battle: Battle, danced: Contingent) -> None:
    host = host_to_dance(battle)
    host.next = (host.contingents.index(danced) + 1) % len(host.contingents)
    danced.turns += 1
    battle.turns += 1


def half(count: int) -> int:
    """Rounded up, so that a lone dancer can fall."""
    return (count + 1) // 2


def halve_host(host: Host) -> None:
    """The side loses half of its total, spread over its contingents by size."""
    left = strength(host) - half(strength(host))
    odd = [part for part in host.contingents if part.standing % 2]
    for part in host.contingents:
        part.standing -= half(part.standing)
    for part in odd[: left - strength(host)]:
        part.standing += 1


def last_standing(battle: Battle) -> int | None:
    return next((1 - side for side, host in enumerate(battle.hosts) if not strength(host)), None)


def has_declared_order(host: Host) -> bool:
    """Only a side with two flanks or more has an order of its own to break."""
    return len(host.contingents) > 2
