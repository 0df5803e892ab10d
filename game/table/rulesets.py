"""The rulesets that a table can play."""

from typing import Any

from game.cliche.ruleset import RULESET as CLICHE
from game.table.ruleset import Ruleset

_ALL: tuple[Ruleset[Any], ...] = (CLICHE,)
RULESETS = {ruleset.name: ruleset for ruleset in _ALL}
