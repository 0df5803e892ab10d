"""The rules. Pure: no Telegram, SQL, clock, randomness or user-facing text."""

from game.moved import forward_old_paths

forward_old_paths()
