"""Names and keywords, read in whatever case a Russian sentence puts them."""

import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Protocol, TypeVar

from game.table.words import Words
from game.text import Refusal, fold, shorten

MAX_NAME = 32
_WORD = re.compile(r"[\w'’-]+")
_NAME = re.compile(r"[^\W\d_][\w '’.-]*")
_ENDING = re.compile("[ое]го|[ое]му|[ыиая]ми|[аяуюоеыи][йяюемхв]?|й|ью?|s")


class Named(Protocol):
    name: str


T = TypeVar("T")
N = TypeVar("N", bound=Named)


def ahead(words: Words) -> str:
    """What is still unread, folded."""
    return fold(deepcopy(words).rest())


def pick(words: Words, among: Mapping[str, T]) -> T | None:
    """As `Words.pick`, but «против Злого волка» also finds «Злой волк»."""
    if (exact := words.pick(among)) is not None:
        return exact
    coming = _WORD.findall(ahead(words))
    for name in sorted(among, key=len, reverse=True):
        wanted = _WORD.findall(fold(name))
        typed = coming[: len(wanted)]
        if (
            len(typed) == len(wanted)
            and all(map(_is_same_word, typed, wanted))
            and words.take(" ".join(typed))
        ):
            return among[name]
    return None


def pick_named(words: Words, among: Iterable[N]) -> N | None:
    return pick(words, {each.name: each for each in among})


def said(words: Words, *phrases: str) -> bool:
    return pick(words, dict.fromkeys(phrases, True)) or False


def find(among: Iterable[N], name: str | None) -> N | None:
    return next((each for each in among if name and _key(each.name) == _key(name)), None)


def valid_name(typed: str) -> str:
    name = " ".join(typed.strip(' «»"“”.-–—').split())
    if len(name) > MAX_NAME or not _NAME.fullmatch(name):
        raise Refusal("cliche-bad-name", name=shorten(name, MAX_NAME), limit=MAX_NAME)
    return name


def require_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if _key(name) in seen:
            raise Refusal("cliche-name-taken", name=name)
        seen.add(_key(name))


def _key(name: str) -> str:
    return fold(name.replace(".", " "))


def _is_same_word(one: str, other: str) -> bool:
    return not _stems(one).isdisjoint(_stems(other))


def _stems(word: str) -> set[str]:
    return {word} | {word[:end] for end in range(2, len(word)) if _ENDING.fullmatch(word, end)}
