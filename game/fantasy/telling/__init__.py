"""From the game to texts and buttons."""
