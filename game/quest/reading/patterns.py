"""Builds a piece of a regex from a list of words."""

import re


def any_of(words: str) -> str:
    """`yes, of course, sure(?:ly)?` as one group of alternatives, which is safe in a verbose pattern too."""
    alternatives = "|".join(re.split(r",\s+", words.strip()))
    return "(?:" + alternatives.replace(" ", r"\ ").replace("#", r"\#") + ")"
