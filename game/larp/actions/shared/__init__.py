"""Steps that several actions and timers have in common."""
