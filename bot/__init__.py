"""Telegram: handlers, message views, delivery, files and the command line."""
