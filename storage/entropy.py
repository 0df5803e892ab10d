"""The real source of randomness that is handed to the rules."""

import secrets


def system_dice(sides: int) -> int:
    return secrets.randbelow(sides) + 1
