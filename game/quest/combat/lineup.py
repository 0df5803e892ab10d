"""Reads what is typed about a fight: a state, or a line such as "Лиса, Сова против 3 бугаёв, чс"."""

import re
from typing import NamedTuple

from game.quest.combat.rules import Health, Lethality
from game.text import Refusal, fold, shorten

_MODES = {
    Lethality.PEACE: r"мирное(?: время)?|мирно|peace(?:time)?",
    Lethality.EMERGENCY: r"чс|чп|чрезвычайная ситуация|военное положение|emergency",
    Lethality.ENDBRINGER: r"губительская(?: смертность)?|без правил|endbringer|no rules",
}
_HEALTH = {
    Health.UNHURT: r"цела?|без ранений|здорова?|невредима?|unhurt|healthy",
    Health.WOUNDED: r"ранена?|ранение|wounded",
    Health.SEVERE: r"тяжело(?: ранена?)?|тяжелое ранение|severe|severely wounded",
    Health.UNCONSCIOUS: r"без сознания|unconscious",
    Health.DEAD: r"убита?|мертва?|погиб(?:ла)?|гибель|dead|killed",
}
VERSUS = re.compile(
    r"""
      (?<!\S) (?: против | vs\.? | versus | against ) (?!\S)   # `Лиса против Совы`
    | (?<=\d) [ ] (?:на|v|on) [ ] (?=\d)                       # only between numbers: `2 на 3`
    | [;\n]                                                    # `Лиса; Сова`
    """,
    re.IGNORECASE | re.VERBOSE,
)
_AND = re.compile(r"(?<!\S)(?:и|and)(?!\S)|\+", re.IGNORECASE)


class TypedSide(NamedTuple):
    name: str
    members: list[str]


def read_lineup(line: str) -> tuple[list[TypedSide], Lethality | None]:
    """The lethality may come first or last."""
    lethality = None
    for mode, words in _MODES.items():
        at_start = rf"^(?:{words})[\s,:]+"  # `чс: Лиса против Совы`
        at_end = rf"[\s,]\(?(?:{words})\)?\.?$"  # `Лиса против Совы (чс)`
        line, found = re.subn(f"(?i){at_start}|{at_end}", "", line.strip(), count=1)
        lethality = mode if found else lethality
    sides = []
    for part in VERSUS.split(line):
        name, _, listed = part.rpartition(":")
        if members := [member.strip() for member in listed.split(",") if member.strip()]:
            sides.append(TypedSide(name.strip(), members))
    if len(sides) < 2:
        raise Refusal("fight-unreadable")
    return sides, lethality


def split_members(words: str) -> list[str]:
    """Splits at "and" or "+". A separate step from splitting at commas, since a name may contain "and"."""
    return [member.strip() for member in _AND.split(words) if member.strip()]


def find_lethality(words: str) -> Lethality | None:
    return next((mode for mode, names in _MODES.items() if re.fullmatch(names, fold(words))), None)


def find_health(words: str) -> Health | None:
    return next((health for health, names in _HEALTH.items() if re.fullmatch(names, fold(words))), None)


def read_health(words: str) -> Health:
    if (health := find_health(words)) is None:
        raise Refusal("fight-unknown-health", word=shorten(words, 30))
    return health
