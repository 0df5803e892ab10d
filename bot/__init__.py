"""Telegram: handlers, message views, delivery, files and the command line."""

from game.moved import forward_old_paths

forward_old_paths()
