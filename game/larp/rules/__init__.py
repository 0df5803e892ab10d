"""The rulebook as functions. Nothing here reads a line or tells a result."""
