limit-reached = 🐢 Not so fast: I can send this group only so many messages. For a minute I'll skip your commands and rolls here. Votes and bonuses still count.
