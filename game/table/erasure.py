"""Erasing a person's name at a table. The names of their characters stay."""

from collections.abc import Mapping
from typing import Any

from game.people import NAMELESS
from game.table.documents import read_state, to_json
from game.table.ruleset import Ruleset
from game.table.state import Document, Step, Table


def forget_at_table(
    table: Table, user_id: int, known_names: set[str], rulesets: Mapping[str, Ruleset[Any]]
) -> None:
    """A step or a throw keeps no user id, so it is matched by name. Acting again restores the name."""
    names = set(known_names)
    if seat := table.seats.get(user_id):
        names.add(seat.name)
        seat.name = NAMELESS
    for step in table.steps.values():
        if step.actor in names:
            step.actor = NAMELESS
        _forget_in(rulesets[step.ruleset], step, user_id, names)  # or an undo would bring the name back
    for document in table.documents.values():
        _forget_in(rulesets[document.ruleset], document, user_id, names)


def _forget_in(ruleset: Ruleset[Any], stored: Document | Step, user_id: int, names: set[str]) -> None:
    if ruleset.forget:
        state = read_state(ruleset, stored)
        ruleset.forget(state, user_id, names)
        stored.version, stored.body = ruleset.version, to_json(state)
