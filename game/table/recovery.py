"""A table that was put back to a backup."""

from game.counters import Counters, skip_lost
from game.dice.source import Dice
from game.table.state import Table


def resume(table: Table, lost: Counters | None, dice: Dice) -> None:
    """Skips the ids given out since the backup, so that the buttons of lost offers are refused."""
    counters = skip_lost(Counters(table.last_id, table.throw_count), lost, dice)
    table.last_id, table.throw_count = counters.last_id, counters.last_roll
