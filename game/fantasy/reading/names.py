"""Finding creatures by name, and naming new ones."""

import re
from copy import copy

from game.fantasy.reading.terms import read_term
from game.fantasy.state import MAX_NAME, STATS, WEAPONS, Creature, World
from game.table.words import Words
from game.text import Refusal, fold

_CASE_ENDINGS = ("а", "я", "у", "ю", "е", "ы", "и", "ой", "ей", "ом", "ем")
_SHEET_OPENERS = (*STATS, *WEAPONS, "level", "hp", "difficulty")
_SEPARATOR = re.compile(r"\s[-\u2010-\u2015\u2212]|-\s|[–—:,]")


def aliases(world: World, words: Words) -> dict[str, Creature]:
    """The ways in which this line may name somebody: as written, in a Russian case, or `#7` on a button."""
    known = {form: each for each in world.creatures for form in case_forms(fold(each.name))}
    known |= {form: each for each in world.creatures for form in (fold(each.name), f"#{each.id}")}
    line = fold(copy(words).rest())
    return {form: each for form, each in known.items() if form.split()[0] in line}


def split_sheet(line: str) -> tuple[str, str]:
    """A name, and what follows it: after a dash, or else from the first stat, weapon or figure."""
    name, *rest = _SEPARATOR.split(line, maxsplit=1)
    pieces = name.split()
    dashed = bool(rest) and line[len(name)] != ","
    terms = (index for index, piece in enumerate(pieces) if index and read_term(Words(piece), _SHEET_OPENERS))
    end = len(pieces) if dashed else next(terms, len(pieces))
    return " ".join(pieces[:end]), ", ".join([" ".join(pieces[end:]), *rest])


def fresh_name(world: World, typed: str, renamed: Creature | None = None) -> str:
    name = " ".join(typed.strip('«»"“”. ').split())
    if len(name) > MAX_NAME or not re.fullmatch(r"[^\W\d_][\w '’.-]*", name):
        raise Refusal("fantasy-bad-name", limit=MAX_NAME)
    if any(fold(each.name) == fold(name) for each in world.creatures if each is not renamed):
        raise Refusal("fantasy-name-taken", name=name)
    return name


def case_forms(name: str) -> list[str]:
    found = re.fullmatch(r"([а-я]{2,}?)[аяьй]?( [0-9]+)?", name)
    return [f"{found[1]}{ending}{found[2] or ''}" for ending in _CASE_ENDINGS] if found else []
