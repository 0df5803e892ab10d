"""Clichés: a d6 plus the value of a phrase that describes the character."""
