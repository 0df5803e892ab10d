"""The rulebook as functions. Nothing here reads a line or tells a result."""

from game.cliche.rules.arithmetic import Outcome, compare, judge_check

__all__ = ["Outcome", "compare", "judge_check"]
