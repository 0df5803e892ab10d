"""Every named action, in the order of the help."""

from game.fantasy.actions import blows, characters, corrections, encounters, moves, roster, spells
from game.fantasy.state import World
from game.table.ruleset import Action

ACTIONS: tuple[Action[World], ...] = tuple(
    action
    for subject in (characters, moves, blows, spells, encounters, corrections, roster)
    for action in subject.ACTIONS
)
