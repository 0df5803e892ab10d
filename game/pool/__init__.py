"""The dice pool: a die for each fitting trait and aspect, and a hit for each 4 or more."""
