"""From a message or a press to its handler, and the ways to answer."""
