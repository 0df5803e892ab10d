"""From typed words to the terms, names and numbers of the game."""
