"""The fantasy ruleset, as the driver sees it."""

from game.fantasy.actions import blows, characters, corrections, encounters, moves, spells
from game.fantasy.actions.quick import quick
from game.fantasy.state import World
from game.fantasy.telling.sheets import sheets
from game.table.ruleset import Ruleset

RULESET = Ruleset(
    names=("fantasy", "фэнтези", "фентези", "фэнтэзи"),
    state=World,
    actions=[
        action
        for subject in (characters, moves, blows, spells, encounters, corrections)
        for action in subject.ACTIONS
    ],
    quick=quick,
    sheets=sheets,
)
