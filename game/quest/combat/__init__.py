"""Combat: the rulebook's rolls, a fight's state and log, its account in words, and the forecast."""
