"""An action's arguments, read a piece at a time. Words match regardless of case and ё."""

import re
from collections.abc import Mapping
from typing import TypeVar

from game.text import Joined, Refusal, fold, shorten

T = TypeVar("T")

MAX_NUMBER = 1_000_000
VERSUS = ("vs", "v", "против", "пр")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_TOKEN = re.compile(
    r"[+-]?[0-9]{1,12}(?:[dдк][0-9]{1,4})?%?(?![0-9])|[^\W\d]\w*(?:['’-][^\W\d]\w*)*|\S", re.IGNORECASE
)
_NUMBER = re.compile(r"([+-]?[0-9]+)%?")
_FILLERS = frozenset(',;:.!«»"“”')


class Words:
    """Whatever is read is removed, and the driver refuses a line with anything left over."""

    def __init__(self, line: str) -> None:
        self._line = line
        self._tokens = list(_TOKEN.finditer(_DASHES.sub("-", line)))

    def __bool__(self) -> bool:
        return bool(self._meaningful())

    def take(self, *phrases: str) -> bool:
        """One of these phrases, if it comes next."""
        return self.pick(dict.fromkeys(phrases, True)) or False

    def pick(self, among: Mapping[str, T]) -> T | None:
        """The value of the longest name that comes next. Names may have spaces and digits."""
        tokens = self._meaningful()
        for name in sorted(among, key=len, reverse=True):
            if self._remove_at(tokens, 0, name):
                return among[name]
        return None

    def flag(self, *phrases: str) -> bool:
        """One of these phrases, wherever it stands. Read names first: one may hold such a word."""
        return self._remove_anywhere(phrases) is not None

    def option(self, *phrases: str, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int | None:
        """The number after one of these phrases, wherever it stands: `feat 2`."""
        if (index := self._remove_anywhere(phrases)) is None:
            return None
        if (number := self._number_at(index, least, most)) is None:
            raise Refusal("table-number-after", word=Joined(phrases[:2], " / "))
        return number

    def maybe_number(self, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int | None:
        return self._number_at(0, least, most)

    def number(self, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int:
        if (number := self.maybe_number(least, most)) is None:
            raise Refusal("table-number-needed", least=least, most=most)
        return number

    def match(self, pattern: str, anywhere: bool = False) -> re.Match[str] | None:
        """A token, folded, that fits the pattern: `2d6`, `+25%`."""
        for token in self._meaningful()[: None if anywhere else 1]:
            if found := re.fullmatch(pattern, fold(token[0])):
                self._tokens.remove(token)
                return found
        return None

    def until(self, *marks: str) -> str:
        """The text as typed, up to the first of these words or signs, which is dropped; or all of it."""
        stops = {fold(mark) for mark in marks}
        end = next(
            (index for index, token in enumerate(self._tokens) if fold(token[0]) in stops), len(self._tokens)
        )
        taken, self._tokens = self._tokens[:end], self._tokens[end + 1 :]
        return self._typed(taken)

    def rest(self) -> str:
        return self.until()

    def finish(self) -> None:
        if self:
            raise Refusal("table-not-understood", words=shorten(self.rest(), 60))

    def _meaningful(self) -> list[re.Match[str]]:
        return [token for token in self._tokens if token[0] not in _FILLERS]

    def _remove_at(self, tokens: list[re.Match[str]], index: int, phrase: str) -> bool:
        wanted = [fold(token[0]) for token in Words(phrase)._meaningful()]
        found = tokens[index : index + len(wanted)]
        if not wanted or [fold(token[0]) for token in found] != wanted:
            return False
        self._tokens = [t for t in self._tokens if not found[0].start() <= t.start() <= found[-1].start()]
        return True

    def _remove_anywhere(self, phrases: tuple[str, ...]) -> int | None:
        tokens = self._meaningful()
        for phrase in sorted(phrases, key=len, reverse=True):
            for index in range(len(tokens)):
                if self._remove_at(tokens, index, phrase):
                    return index
        return None

    def _number_at(self, index: int, least: int, most: int) -> int | None:
        for token in self._meaningful()[index : index + 1]:
            if found := _NUMBER.fullmatch(token[0]):
                if not least <= int(found[1]) <= most:
                    raise Refusal("table-number-needed", least=least, most=most)
                self._tokens.remove(token)
                return int(found[1])
        return None

    def _typed(self, tokens: list[re.Match[str]]) -> str:
        pieces = (
            " " * self._line[: token.start()][-1:].isspace() + self._line[token.start() : token.end()]
            for token in tokens
        )
        return "".join(pieces).strip(" ,;:")
