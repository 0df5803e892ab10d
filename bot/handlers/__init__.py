"""The chat's commands and buttons, by subject. `bot.app` lists each module's router."""
