"""The rulebook as small functions. They read no words and tell no results."""
