"""The three-stat fantasy ruleset."""
