"""The rulebook as functions. Nothing here reads a line or tells a result."""

from game.pool.rules.arithmetic import (
    Difficulty,
    Exploding,
    Reward,
    are_dice_lost,
    die_hits,
    explode,
    is_hit,
    is_series,
    may_explode,
    passes,
    pool_after,
    rested,
    reward,
)

__all__ = [
    "Difficulty",
    "Exploding",
    "Reward",
    "are_dice_lost",
    "die_hits",
    "explode",
    "is_hit",
    "is_series",
    "may_explode",
    "passes",
    "pool_after",
    "rested",
    "reward",
]
