"""The commands: each reads a line, applies the rules and tells the result."""
