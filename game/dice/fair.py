"""Rolls that anyone can recompute with SHA-256. The recipe is in docs/fair-dice.md."""

from hashlib import sha256
from itertools import count

_RANGE = 2**32


def commitment(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def fair_roll(secret: str, totals: str, label: str, sides: int) -> int:
    """Draws past the last whole multiple of `sides` are skipped, so that no face is favoured."""
    draws = (int(commitment(f"{secret}|{totals}|{label}|{attempt}")[:8], 16) for attempt in count())
    return next(draw for draw in draws if draw < _RANGE - _RANGE % sides) % sides + 1
