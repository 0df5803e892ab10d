"""The rulesets that a table can play."""

from typing import Any

from game.cliche.ruleset import RULESET as CLICHE
from game.fantasy.ruleset import RULESET as FANTASY
from game.larp.ruleset import RULESET as LARP
from game.pool.ruleset import RULESET as POOL
from game.table.ruleset import Ruleset

_ALL: tuple[Ruleset[Any], ...] = (CLICHE, POOL, FANTASY, LARP)
RULESETS = {ruleset.name: ruleset for ruleset in _ALL}
