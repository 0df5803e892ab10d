"""A quest as a file."""
