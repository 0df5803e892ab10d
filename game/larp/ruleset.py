"""The LARP, as the driver sees it."""

from game.larp.actions import (
    armies,
    brewing,
    crafting,
    crime,
    dance,
    fights,
    growth,
    medicine,
    passports,
    philosophy,
    quick,
    robbery,
    spoils,
    torture,
    trade,
    war,
)
from game.larp.actions.timers import next_wake, wake
from game.larp.state import Larp
from game.larp.views.sheets import sheets
from game.table.ruleset import Ruleset

# In the order of the help.
SUBJECTS = (
    passports,
    growth,
    fights,
    spoils,
    crime,
    torture,
    robbery,
    medicine,
    trade,
    brewing,
    crafting,
    philosophy,
    armies,
    war,
    dance,
)

RULESET = Ruleset(
    names=("larp", "ларп", "ролёвка"),
    state=Larp,
    actions=[action for subject in SUBJECTS for action in subject.ACTIONS],
    quick=quick.quick,
    sheets=sheets,
    wake=wake,
    next_wake=next_wake,
    forget=Larp.forget,
)
