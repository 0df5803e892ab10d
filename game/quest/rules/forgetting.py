"""Erasing a player's name. Their id stays, so the ledger and the ballots still add up."""

from game.quest.turn import Turn
from game.table.state import Table

NAMELESS = "👤"


def forget_me(turn: Turn) -> list[str]:
    """Works in an ended quest too. Gives every name that they had, for erasing from the log."""
    quest, player = turn.quest, turn.me
    if player.forgotten:
        return []
    names = [player.name, *player.former_names]
    player.name, player.former_names = f"{NAMELESS}{quest.new_id()}", ()
    player.forgotten, player.wants_reminders = True, False
    for claim in [each for each in quest.claims.values() if each.user_id == player.user_id]:
        quest.claims.remove(claim)
    for balance in quest.waiting_balances.values():
        if balance.claimed_by == player.user_id:
            balance.erased, balance.nickname = balance.key, ""
    return names


def forget_at_table(table: Table, user_id: int) -> None:
    """Their next action at the table names them again."""
    seat = table.seats[user_id]
    for step in table.steps.values():
        if step.actor == seat.name:
            step.actor = NAMELESS
    seat.name = NAMELESS
