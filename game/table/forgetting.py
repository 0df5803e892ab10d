"""Erasing a person's name at a table. A character's name is not theirs, and stays."""

from game.larp.state import Larp
from game.people import NAMELESS
from game.pool.state import State as Pool
from game.table.documents import read_state, to_json
from game.table.rulesets import RULESETS
from game.table.state import Document, Step, Table


def forget_at_table(table: Table, user_id: int, known_names: set[str]) -> None:
    """A step and a throw keep a name but no id. The person's next action at the table names them again."""
    names = set(known_names)
    if seat := table.seats.get(user_id):
        names.add(seat.name)
        seat.name = NAMELESS
    for step in table.steps.values():
        if step.actor in names:
            step.actor = NAMELESS
        _forget_in(step, user_id, names)  # or an undo would bring the name back
    for document in table.documents.values():
        _forget_in(document, user_id, names)


def _forget_in(stored: Document | Step, user_id: int, names: set[str]) -> None:
    """Only two rulesets keep people's names: those of LARP officials, and of whoever threw an open check."""
    ruleset = RULESETS[stored.ruleset]
    if ruleset.state not in (Larp, Pool):
        return
    state = read_state(ruleset, stored)
    if isinstance(state, Pool):
        for check in (character.check for character in state.characters):
            if check and check.throw and check.throw.thrown_by in names:
                check.throw.thrown_by = NAMELESS
    elif isinstance(state, Larp) and user_id in state.staff:
        state.staff[user_id].name = NAMELESS
    stored.version, stored.body = ruleset.version, to_json(state)
