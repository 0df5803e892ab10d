"""The game in words and buttons."""
