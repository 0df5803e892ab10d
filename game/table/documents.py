"""Between a ruleset's state and the JSON document that a table keeps of it."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from game.table.ruleset import Ruleset
from game.table.state import Document, Step, Table
from game.text import Refusal

S = TypeVar("S")

MAX_DOCUMENT = 1_000_000  # characters
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def read_state(ruleset: Ruleset[S], stored: Document | Step | None) -> S:
    """Always a fresh copy."""
    if stored is None:
        return ruleset.state()
    if stored.version > ruleset.version:
        raise Refusal("table-newer-document")
    body = stored.body
    for upgrade in ruleset.upgrades[stored.version - 1 :]:
        body = json.dumps(upgrade(json.loads(body)))
    state: S = _adapter(ruleset.state).validate_json(body)
    return state


def to_json(state: object) -> str:
    return _adapter(type(state)).dump_json(state).decode()


def keep_state(table: Table, ruleset: Ruleset[S], state: S) -> None:
    if len(body := to_json(state)) > MAX_DOCUMENT:
        raise Refusal("table-full")
    document = table.documents.get(ruleset.name) or table.documents.add(Document(ruleset.name, 0, ""))
    document.version, document.body, document.wake_at = ruleset.version, body, ruleset.next_wake(state)
