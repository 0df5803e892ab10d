"""Where a quest's or a table's counters go on from, after a backup has taken the database's place."""

from dataclasses import dataclass

from game.dice.source import Dice

ID_JUMP = 100_000, 1_000_000
BLIND_ROLL_JUMP = 10_000, 100_000


@dataclass(frozen=True)
class Counters:
    last_id: int
    last_roll: int


def skip_lost(restored: Counters, lost: Counters | None, dice: Dice) -> Counters:
    """The chat still has the lost time's buttons and rolls, so none of its numbers may come again.

    `lost` is how far the replaced database had got, if that is known.
    """
    if lost is None:
        return Counters(
            restored.last_id + jump(dice, *ID_JUMP), restored.last_roll + jump(dice, *BLIND_ROLL_JUMP)
        )
    return Counters(
        max(restored.last_id, lost.last_id) + jump(dice, *ID_JUMP), max(restored.last_roll, lost.last_roll)
    )


def jump(dice: Dice, least: int, most: int) -> int:
    """Random, so that one backup restored twice does not go on from the same number twice."""
    return least - 1 + dice(most - least + 1)
