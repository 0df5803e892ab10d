"""The quest's commands, by subject. Importing the package registers them all."""

from game.quest.rules import (
    bonuses,
    chapters,
    closing,
    deadlines,
    drafts,
    editing,
    gms,
    items,
    lifecycle,
    plans,
    rerolls,
    rolling,
    undo,
    voting,
)

__all__ = [
    "bonuses",
    "chapters",
    "closing",
    "deadlines",
    "drafts",
    "editing",
    "gms",
    "items",
    "lifecycle",
    "plans",
    "rerolls",
    "rolling",
    "undo",
    "voting",
]
