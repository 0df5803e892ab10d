"""Who runs the quest, and who is still in the group."""

from game.people import Person
from game.quest.events import RoleChanged
from game.quest.guards import Answer, gm_command
from game.quest.turn import Turn
from game.text import Refusal, Text


@gm_command
def add_gm(turn: Turn, user_id: int) -> Answer:
    _appoint(turn, user_id)
    return None


@gm_command
def remove_gm(turn: Turn, user_id: int) -> Answer:
    player = turn.player(user_id)
    if not player.is_gm:
        raise Refusal("gm-not-a-gm", name=player.name)
    if len(turn.quest.gms) == 1:
        raise Refusal("gm-last")
    player.is_gm = False
    turn.emit(RoleChanged(user_id, False))
    turn.log("remove_gm", player.name)
    turn.announce(Text("gm-removed", name=player.name))
    return None


@gm_command
def hand_over(turn: Turn, user_id: int) -> Answer:
    if user_id == turn.actor.id:
        raise Refusal("gm-already", name=turn.me.name)
    if not turn.quest.is_gm(user_id):
        _appoint(turn, user_id)
    return remove_gm(turn, turn.actor.id)


def take_over(turn: Turn, is_admin: bool) -> Answer:
    """A quest whose GMs have all left the group falls to a chat admin who asks for it."""
    if turn.quest.ended:
        raise Refusal("quest-is-over")
    if not is_admin or any(not gm.has_left for gm in turn.quest.gms):
        raise Refusal("gm-cannot-take-over")
    _appoint(turn, turn.meet(turn.actor).user_id)
    return None


def record_export(turn: Turn, name: str, has_secret_ballots: bool) -> None:
    """A GM's file shows who voted how, so taking one is no secret from the players."""
    turn.log("export", name.upper())
    if has_secret_ballots:
        turn.announce(Text("export-taken", name=turn.me.name))


def notice(turn: Turn, person: Person, present: bool) -> None:
    """A player who leaves keeps their ballot and bonuses, and finds them again on return."""
    if person.id in turn.quest.players:
        turn.meet(person).has_left = not present


def _appoint(turn: Turn, user_id: int) -> None:
    player = turn.player(user_id)
    if player.is_gm:
        raise Refusal("gm-already", name=player.name)
    player.is_gm = True
    turn.emit(RoleChanged(user_id, True))
    turn.log("add_gm", player.name)
    turn.announce(Text("gm-added", name=player.name))
