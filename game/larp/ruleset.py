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
from game.larp.sheets import sheets
from game.larp.state import Larp
from game.larp.timers import next_wake, wake
from game.table.ruleset import Action, Ruleset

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
    actions=[each for subject in SUBJECTS for each in vars(subject).values() if isinstance(each, Action)],
    quick=quick.quick,
    sheets=sheets,
    wake=wake,
    next_wake=next_wake,
)
