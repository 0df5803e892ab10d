"""A quest's capes by name. No two share one, since a fight is typed by names."""

import re
from itertools import count

from game.language.names import pick
from game.language.words import Words
from game.quest.capes.state import KeptCape
from game.quest.state.quest import Quest
from game.text import Refusal, fold, shorten

_LONGEST_TYPED_NAME = 60
_GAP = re.compile(r"(?:[\s:=>→—]|-(?=[ >]))+|$")


def owner_of(quest: Quest, name: str) -> KeptCape | None:
    name = fold(name)
    return next((kept for kept in quest.capes.values() if fold(kept.cape.name) == name), None)


def free_name(quest: Quest, name: str) -> str:
    taken = {fold(kept.cape.name) for kept in quest.capes.values()}
    if fold(name) not in taken:
        return name
    stem = name.rstrip("0123456789 ") or name
    candidates = (f"{stem} {number}" for number in count(2))
    return next(candidate for candidate in candidates if fold(candidate) not in taken)


def find_cape(quest: Quest, name: str) -> KeptCape | None:
    """In any grammatical case: «против Совы» finds «Сова»."""
    if owner := owner_of(quest, name):
        return owner
    unread = Words(name)
    found = pick(unread, {kept.cape.name: kept for kept in quest.capes.values()})
    return None if unread else found


def cape_named(quest: Quest, name: str) -> KeptCape:
    if (kept := find_cape(quest, name)) is None:
        raise Refusal("roster-unknown-name", name=shorten(name, 40))
    return kept


def cape_and_rest(quest: Quest, words: str) -> tuple[KeptCape, str]:
    """From "Red Fox wounded" or "Red Fox = wounded". The longest name that fits is taken."""
    gaps = [gap for gap in _GAP.finditer(words) if gap.start() <= _LONGEST_TYPED_NAME]
    for gap in reversed(gaps):
        if kept := find_cape(quest, words[: gap.start()]):
            return kept, words[gap.end() :]
    raise Refusal("roster-unknown-name", name=shorten(words.partition("=")[0], 40))
