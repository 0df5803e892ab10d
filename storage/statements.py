"""How SQL is passed around: a function that reads, and a write that waits for its commit."""

from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

Read: TypeAlias = Callable[[str, Sequence[object]], Awaitable[Iterable[Any]]]


class Write(NamedTuple):
    sql: str
    values: Sequence[object]
    row: Hashable = None
    """Names the one row that it sets or deletes, so that a later write to that row replaces it.

    A write that names no row keeps its place among the others.
    """
