"""Capes: rolling, rewriting, saving and revealing them.

The GM's log is open to players, so only what the group sees anyway is entered in it.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.quest.capes import editing, generator, names, roster
from game.quest.capes.cape import Cape
from game.quest.capes.order import read_order
from game.quest.capes.state import KeptCape
from game.quest.combat.fights import advance, current_fight
from game.quest.combat.rules import Health
from game.quest.combat.standing import health_name
from game.quest.events import Shown
from game.quest.guards import Answer, gm_command
from game.quest.turn import Turn
from game.text import Joined, Refusal, Text


@gm_command
def roll_capes(turn: Turn, words: str = "", in_group: bool = False) -> Answer:
    """`words` are as after /enemy. The caller shows the new capes, which are the quest's latest."""
    quest, settings = turn.quest, roster.settings_of(turn.quest)
    order = read_order(words, settings.recipe, settings.class_names)
    for kept in roster.keep_rolled(turn, order.recipe, order.size):
        kept.long, kept.revealed = order.long, in_group
    if in_group:
        turn.log("roll_capes", order.size)
    roster.drop_oldest(quest)
    return None


@gm_command
def enter_capes(turn: Turn, text: str) -> Answer:
    """Heroes and allies, in the GM's own words. The bare name of an unsaved cape saves that cape."""
    quest, entered = turn.quest, []
    for cape in editing.write_capes(text, roster.settings_of(quest).class_names):
        known = names.owner_of(quest, cape.name)
        if known and (known.saved or cape.powers or cape.note):
            raise Refusal("roster-cape-exists", name=known.cape.name)
        _save(turn, [known] if known else roster.keep_team(quest, [cape]))
        entered.append(cape.name)
    if not entered:
        raise Refusal("quest-text-needed")
    return Text("roster-entered", names=Joined(entered))


@gm_command
def show_cape(turn: Turn, cape_id: int, in_group: bool = False) -> Answer:
    """Posts its live card: to the GM, or to a group that may see it."""
    kept = roster.cape_of(turn.quest, cape_id)
    kept.shown_to = 0 if in_group and kept.revealed else turn.actor.id
    turn.emit(Shown(kept))
    return None if in_group else Text("roster-sent-privately")


@gm_command
def reroll_cape(turn: Turn, cape_id: int, rerolls: int, field: str) -> Answer:
    """`rerolls` must equal the cape's count of rerolls so far, so that a double tap rolls once."""
    quest, kept = turn.quest, roster.cape_of(turn.quest, cape_id)
    if rerolls != kept.rerolls:
        raise Refusal("roster-stale")
    others = [each.cape for each in quest.capes.values()]
    cape = generator.reroll(turn.dice, kept.cape, field, turn.cape_tables(quest.language), others)
    if field == "name":
        cape = replace(cape, name=names.free_name(quest, cape.name))
    kept.rerolls += 1
    _change(turn, kept, cape)
    return Text("roster-rerolled")


@gm_command
def edit_cape(turn: Turn, cape_id: int, field: str, words: str) -> Answer:
    kept = roster.cape_of(turn.quest, cape_id)
    cape = editing.rewrite(kept.cape, field, words, roster.settings_of(turn.quest).class_names)
    if names.owner_of(turn.quest, cape.name) not in (None, kept):
        raise Refusal("roster-name-taken", name=cape.name)
    _change(turn, kept, cape)
    return Text("roster-edited")


@gm_command
def set_cape_long(turn: Turn, cape_id: int, long: bool) -> Answer:
    kept = roster.cape_of(turn.quest, cape_id)
    kept.long = long
    _change(turn, kept, kept.cape)
    return None


@gm_command
def set_cape_health(turn: Turn, cape_id: int, health: Health) -> Answer:
    kept, live = roster.cape_of(turn.quest, cape_id), current_fight(turn.quest)
    if live and live.fight.find(cape_id):
        if live.fight.begun:
            raise Refusal("roster-is-fighting")
        advance(live, live.fight.with_fighter(cape_id, health=health))
    kept.health = health
    return Joined([kept.cape.name, health_name(health)], ": ")


@gm_command
def save_cape(turn: Turn, cape_id: int) -> Answer:
    return _save(turn, [roster.cape_of(turn.quest, cape_id)])


@gm_command
def save_team(turn: Turn, team_id: int) -> Answer:
    return _save(turn, roster.team_of(turn.quest, team_id))


@gm_command
def remove_cape(turn: Turn, cape_id: int) -> Answer:
    """The cape stays among the unsaved for a while, so a slip of the finger loses nothing."""
    roster.cape_of(turn.quest, cape_id).saved = False
    return Text("roster-removed")


@gm_command
def reveal_cape(turn: Turn, cape_id: int) -> Answer:
    return _reveal(turn, [roster.cape_of(turn.quest, cape_id)])


@gm_command
def reveal_team(turn: Turn, team_id: int) -> Answer:
    return _reveal(turn, roster.team_of(turn.quest, team_id))


def _save(turn: Turn, team: Sequence[KeptCape]) -> Answer:
    for kept in team:
        kept.saved = True
    if sum(kept.saved for kept in turn.quest.capes.values()) > roster.MAX_ROSTER:
        raise Refusal("roster-full", limit=roster.MAX_ROSTER)
    return Text("roster-saved")


def _reveal(turn: Turn, team: Sequence[KeptCape]) -> Answer:
    if not (hidden := [kept for kept in team if not kept.revealed]):
        raise Refusal("roster-already-revealed")
    for kept in hidden:
        kept.revealed = True
    turn.announce(roster.describe_team(turn.quest, hidden, rolls=False))
    turn.log("reveal_capes", ", ".join(kept.cape.name for kept in hidden))
    return Text("roster-revealed")


def _change(turn: Turn, kept: KeptCape, cape: Cape) -> None:
    kept.cape, kept.revealed = cape, kept.shown_to == 0
    if live := current_fight(turn.quest):
        advance(live, live.fight.with_fighter(kept.id, name=cape.name))
