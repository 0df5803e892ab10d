"""The Mini App."""

from game.moved import forward_old_paths

forward_old_paths()
