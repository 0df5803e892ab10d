"""The one driver of the table rulesets: their commands, buttons, timers and inline mode."""
