"""The real source of randomness that is handed to the rules."""

import secrets


def system_dice(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def new_secret() -> str:
    return secrets.token_hex(32)


def new_root_id() -> int:
    """Random, so that a link can't be guessed and an old button never meets a new quest."""
    return 10**12 + secrets.randbelow(9 * 10**12)
