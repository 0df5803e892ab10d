"""How a ruleset declares itself. One driver makes its slash command, inline results, buttons and undo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from game.language.words import Words
from game.table.scene import Scene
from game.text import Arg

S = TypeVar("S")


@dataclass(frozen=True)
class Action(Generic[S]):
    """Its one line of help is the text `RULESET-help-NAME`, where NAME is its first name."""

    names: tuple[str, ...]
    """English first, then Russian, then any others. A name may be several words."""
    run: Callable[[Scene[S], Words], None]
    example: dict[str, str]
    """By language: a whole line, as typed after the ruleset's name."""
    gm_only: bool = False
    covert: bool = False
    """Only in the private chat with the bot, and never inline."""


@dataclass(frozen=True)
class Sheet:
    """A character, or anything else worth a card in the Mini App."""

    name: str
    owner_id: int | None
    lines: Sequence[Arg]


@dataclass(frozen=True)
class Ruleset(Generic[S]):
    """Its title is the text `NAME-title`."""

    names: tuple[str, ...]
    state: type[S]
    """A dataclass with defaults for everything, stored as JSON. A new field needs a default."""
    actions: Sequence[Action[S]]
    quick: Action[S]
    """Takes any line that starts with no action's name, and needs no set-up."""
    sheets: Callable[[S, int, bool], Sequence[Sheet]]
    """The sheets that a user may see, given the state, the user's id and whether they are the GM."""
    wake: Callable[[Scene[S]], None] = lambda scene: None
    """Does what is due at `scene.now`, with no actor. If due, it also runs before an action."""
    next_wake: Callable[[S], int | None] = lambda state: None
    upgrades: Sequence[Callable[[Any], Any]] = field(default_factory=tuple)
    """Each turns the stored JSON of one version into that of the next."""
    forget: Callable[[S, int, set[str]], None] | None = None
    """Erases a person's name, given their id and every name they had. Only if the state keeps such names."""

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)


def examples(en: str, ru: str) -> dict[str, str]:
    return {"en": en, "ru": ru}
