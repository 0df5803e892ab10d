"""The rulesets that a table can play."""

from typing import Any

from game.table.ruleset import Ruleset

_ALL: tuple[Ruleset[Any], ...] = ()
RULESETS = {ruleset.name: ruleset for ruleset in _ALL}
