"""How the rules speak: a locale key and its arguments, put into words by `locales`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(init=False)
class Text:
    key: str
    args: dict[str, Arg]

    def __init__(self, key: str, /, **args: Arg) -> None:
        self.key = key
        self.args = args


@dataclass(init=False)
class Joined:
    parts: tuple[Arg, ...]
    separator: str

    def __init__(self, parts: Iterable[Arg], separator: str = ", ") -> None:
        self.parts = tuple(parts)
        self.separator = separator


@dataclass(frozen=True)
class Moment:
    """A Unix time, shown as a date and time in a zone."""

    at: int
    zone: str
    clock_only: bool = False
    """It is so near that the date goes without saying."""


Arg: TypeAlias = str | int | Text | Joined | Moment


class Refusal(Exception):
    """The rules say no, and why. A refused command changes nothing."""

    def __init__(self, key: str, /, **args: Arg) -> None:
        super().__init__(key)
        self.text = Text(key, **args)


def lines(*parts: Arg | None) -> Joined:
    """One part per line; `None` is left out."""
    return Joined((part for part in parts if part is not None), "\n")


def shorten(words: str, limit: int) -> str:
    """At most `limit` characters on one line, with an ellipsis where it was cut."""
    words = " ".join(words.split())
    return words if len(words) <= limit else words[: limit - 1].rstrip() + "…"


def fold(name: str) -> str:
    """The form in which names are compared: regardless of case, ё and spacing."""
    return " ".join(name.casefold().replace("ё", "е").split())
