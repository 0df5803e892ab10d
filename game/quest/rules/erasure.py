"""Erasing a player's name. Their id stays, so the ledger and the ballots still add up."""

from game.people import NAMELESS
from game.quest.turn import Turn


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
