"""A table: the dice and rulesets of one chat or topic, which need no quest."""
