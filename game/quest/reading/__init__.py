"""Reads what people type: chapters, votes and deadlines."""
