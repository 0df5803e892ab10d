"""The fantasy ruleset, as the driver sees it."""

from game.fantasy.actions.catalogue import ACTIONS
from game.fantasy.actions.quick import quick
from game.fantasy.state import World
from game.fantasy.views.sheets import sheets
from game.table.ruleset import Ruleset

RULESET = Ruleset(
    names=("fantasy", "фэнтези", "фентези", "фэнтэзи"),
    state=World,
    actions=ACTIONS,
    quick=quick,
    sheets=sheets,
)
