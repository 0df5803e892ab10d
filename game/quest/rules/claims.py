"""Balances brought from elsewhere wait under nicknames until a player claims one and a GM agrees."""

from collections import Counter
from collections.abc import Iterable

from game.quest import ledger
from game.quest.events import Shown
from game.quest.guards import Answer, gm_command, player_command
from game.quest.reading.balances import MAX_ROWS
from game.quest.rules.undo import remember
from game.quest.state.balances import Claim, WaitingBalance, fingerprint
from game.quest.state.players import Undoable
from game.quest.state.quest import Quest
from game.quest.turn import Turn
from game.text import Refusal, Text

MAX_OWN_CLAIMS = 3
CLAIMS_SHOWN = 10
BROUGHT_IN = "📥"
"""The reason in the ledger. Not the nickname, which its owner may want erased."""


def unclaimed(quest: Quest) -> list[WaitingBalance]:
    return [balance for balance in quest.waiting_balances.values() if balance.claimed_by is None]


def changes(quest: Quest, rows: Iterable[tuple[str, int]]) -> list[Text]:
    """What importing these rows would do. Nothing needs saying if all of them are new."""
    known, kinds = _by_key(quest), Counter[str]()
    for nickname, amount in rows:
        if (balance := known.get(fingerprint(nickname))) is None:
            kinds["new"] += 1
        elif balance.claimed_by is not None:
            kinds["claimed"] += 1
        else:
            kinds["same" if balance.amount == amount else "changed"] += 1
    if kinds.keys() == {"new"}:
        return []
    return [Text("balances-changes", kind=kind, count=count) for kind, count in kinds.most_common()]


def namesakes(quest: Quest, rows: Iterable[tuple[str, int]]) -> list[str]:
    """New nicknames that are names of players with bonuses: a table exported from here would pay twice."""
    paid = [player for player in quest.players.values() if player.awarded]
    keys = {fingerprint(name) for player in paid for name in (player.name, *player.former_names)}
    keys -= _by_key(quest).keys()
    return [nickname for nickname, _ in rows if fingerprint(nickname) in keys]


def require_room(quest: Quest, rows: Iterable[tuple[str, int]]) -> None:
    new = {fingerprint(nickname) for nickname, _ in rows} - _by_key(quest).keys()
    if len(unclaimed(quest)) + len(new) > MAX_ROWS:
        raise Refusal("balances-too-many", limit=MAX_ROWS)


@gm_command
def add_balances(turn: Turn, rows: list[tuple[str, int]]) -> Answer:
    """A nickname that still waits takes the new amount; one that was claimed is left alone."""
    quest, known = turn.quest, _by_key(turn.quest)
    for nickname, amount in rows:
        if (balance := known.get(key := fingerprint(nickname))) is None:
            known[key] = quest.waiting_balances.add(WaitingBalance(quest.new_id(), nickname, amount))
        elif balance.claimed_by is None and balance.amount != amount:
            balance.amount = amount
    return None


@gm_command
def import_balances(turn: Turn, rows: list[tuple[str, int]]) -> Answer:
    require_room(turn.quest, rows)
    add_balances(turn, rows)
    return announce_balances(turn, len(rows))


@gm_command
def announce_balances(turn: Turn, count: int) -> Answer:
    waiting = len(unclaimed(turn.quest))
    turn.log("import_balances", count)
    turn.announce(Text("balances-imported", waiting=waiting, number=turn.quest.next_number))
    return None


@player_command
def claim_balance(turn: Turn, balance_id: int) -> Answer:
    quest = turn.quest
    if (balance := quest.waiting_balances.get(balance_id)) is None:
        raise Refusal("quest-bad-request")
    if balance.claimed_by is not None:
        raise Refusal("balances-taken")
    own = [claim.balance_id for claim in quest.claims.values() if claim.user_id == turn.actor.id]
    if balance_id in own:
        raise Refusal("balances-already-asked")
    if len(own) >= MAX_OWN_CLAIMS:
        raise Refusal("balances-too-many-claims")
    turn.emit(Shown(quest.claims.add(Claim(quest.new_id(), balance_id, turn.actor.id))))
    return None


@gm_command
def confirm_claim(turn: Turn, claim_id: int) -> Answer:
    quest = turn.quest
    claim, balance = _open_claim(quest, claim_id)
    player = turn.player(claim.user_id)
    balance.claimed_by = player.user_id
    for rival in [each for each in quest.claims.values() if each.balance_id == balance.id]:
        quest.claims.remove(rival)
    if balance.amount:
        ledger.credit(turn, player, balance.amount, BROUGHT_IN)
        remember(turn, Undoable(quest.new_id(), balance.amount, player.user_id, balance_id=balance.id))
    turn.log("confirm_claim", player.name, f"+{balance.amount}%")
    turn.announce(
        Text(
            "balances-claimed",
            name=player.name,
            nickname=balance.nickname,
            amount=balance.amount,
            balance=player.balance,
        )
    )
    return None


@gm_command
def decline_claim(turn: Turn, claim_id: int) -> Answer:
    claim, balance = _open_claim(turn.quest, claim_id)
    turn.quest.claims.remove(claim)
    turn.log("decline_claim", name := turn.quest.name(claim.user_id))
    turn.announce(Text("balances-declined", name=name, nickname=balance.nickname))
    return None


def show_claims(turn: Turn) -> None:
    turn.events += [Shown(claim) for claim in list(turn.quest.claims.values())[:CLAIMS_SHOWN]]


def _open_claim(quest: Quest, claim_id: int) -> tuple[Claim, WaitingBalance]:
    if (claim := quest.claims.get(claim_id)) is None:
        raise Refusal("balances-claim-over")
    return claim, quest.waiting_balances[claim.balance_id]


def _by_key(quest: Quest) -> dict[str, WaitingBalance]:
    return {balance.key: balance for balance in quest.waiting_balances.values()}
