"""The Mini App."""
