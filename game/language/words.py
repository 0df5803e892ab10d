"""An action's arguments, read a piece at a time. Words match regardless of case and ё."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.text import Refusal, fold, shorten

T = TypeVar("T")

MAX_NUMBER = 1_000_000
VERSUS = ("vs", "v", "против", "пр")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_TOKEN = re.compile(
    r"""
      [+-]? [0-9]{1,12} (?:[dдк][0-9]{1,4})? %? (?![0-9])   # `-3`, `2d6`, `+25%`
    | (?:vs|против) (?=[0-9])                               # the word in `vs7`
    | [^\W\d]\w* (?: ['’-] [^\W\d]\w* )*                    # `волк`, `two-handed`, `d6`
    | \S                                                    # any other sign: `(`
    """,
    re.IGNORECASE | re.VERBOSE,
)
_NUMBER = re.compile(r"([+-]?[0-9]+)%?")
_FILLERS = frozenset(',;:.!«»"“”')


class _Token(NamedTuple):
    start: int
    folded: str
    typed: str
    """With the space before it, if it has one."""


class Words:
    """Whatever is read is removed, and the driver refuses a line with anything left over."""

    def __init__(self, line: str) -> None:
        tokens = []
        for found in _TOKEN.finditer(_DASHES.sub("-", line)):
            start, end = found.span()
            space = " " if line[start - 1 : start].isspace() else ""
            tokens.append(_Token(start, fold(found[0]), space + line[start:end]))
        self._keep(tuple(tokens))

    def __bool__(self) -> bool:
        return bool(self._folded)

    def ahead(self) -> "Words":
        """A copy for looking ahead: what is read from the copy stays unread here."""
        return copy(self)

    def peek(self, count: int | None = None) -> tuple[str, ...]:
        """The next words, folded and without punctuation. They stay unread."""
        return self._folded[:count]

    def skip(self, count: int) -> None:
        if count := min(count, len(self._folded)):
            self._remove(0, count)

    def take(self, *phrases: str) -> bool:
        """One of these phrases, if it comes next."""
        return self.pick(dict.fromkeys(phrases, True)) or False

    def pick(self, among: Mapping[str, T]) -> T | None:
        """The value of the longest name that comes next. Names may have spaces and digits."""
        for name in sorted(among, key=len, reverse=True):
            if self._remove_at(0, split(name)):
                return among[name]
        return None

    def flag(self, *phrases: str) -> bool:
        """One of these phrases, wherever it stands. Read names first: a name may contain the phrase."""
        for wanted in map(split, sorted(phrases, key=len, reverse=True)):
            if wanted and wanted[0] in self._folded:
                for index in range(self._folded.index(wanted[0]), len(self._folded)):
                    if self._remove_at(index, wanted):
                        return True
        return False

    def maybe_number(self, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int | None:
        found = _NUMBER.fullmatch(self._folded[0]) if self else None
        if not found:
            return None
        if not least <= int(found[1]) <= most:
            raise Refusal("table-number-needed", least=least, most=most)
        self._remove(0, 1)
        return int(found[1])

    def number(self, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int:
        if (number := self.maybe_number(least, most)) is None:
            raise Refusal("table-number-needed", least=least, most=most)
        return number

    def match(self, pattern: str, anywhere: bool = False) -> re.Match[str] | None:
        """A token, folded, that fits the pattern: `2d6`, `+25%`."""
        fits = re.compile(pattern).fullmatch
        for index, word in enumerate(self.peek(None if anywhere else 1)):
            if found := fits(word):
                self._remove(index, 1)
                return found
        return None

    def until(self, *marks: str) -> str:
        """The text as typed, up to the first of these words or signs, which is dropped; or all of it."""
        stops, tokens = {fold(mark) for mark in marks}, self._tokens
        end = next((index for index, token in enumerate(tokens) if token.folded in stops), len(tokens))
        self._keep(tokens[end + 1 :])
        return "".join(token.typed for token in tokens[:end]).strip(" ,;:")

    def rest(self) -> str:
        return self.until()

    def finish(self) -> None:
        if self:
            raise Refusal("table-not-understood", words=shorten(self.rest(), 60))

    def _keep(self, tokens: tuple[_Token, ...]) -> None:
        """Tuples, so that a copy from `ahead` can share them. `_folded` and `_starts` omit punctuation."""
        self._tokens = tokens
        self._folded = tuple(token.folded for token in tokens if token.folded not in _FILLERS)
        self._starts = tuple(token.start for token in tokens if token.folded not in _FILLERS)

    def _remove(self, index: int, count: int) -> None:
        end = index + count
        first, last = (bisect_left(self._tokens, (self._starts[at],)) for at in (index, end - 1))
        self._tokens = self._tokens[:first] + self._tokens[last + 1 :]
        self._folded = self._folded[:index] + self._folded[end:]
        self._starts = self._starts[:index] + self._starts[end:]

    def _remove_at(self, index: int, wanted: tuple[str, ...]) -> bool:
        if not wanted or self._folded[index : index + len(wanted)] != wanted:
            return False
        self._remove(index, len(wanted))
        return True


@lru_cache(maxsize=4096)
def split(phrase: str) -> tuple[str, ...]:
    """The words that a line must have to match this phrase."""
    return Words(phrase).peek()
