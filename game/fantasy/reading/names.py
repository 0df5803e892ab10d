"""Finding creatures by name, and naming new ones."""

import re

from game.fantasy.reading.terms import PATTERNS, read_dice, read_term, skip_filler
from game.fantasy.state import SCHOOLS, STATS, WEAPONS, Creature, World
from game.language.endings import NOUN_IN_IA, seems_declined
from game.language.names import MAX_NAME, pick, pick_by_part, require_distinct, valid_name
from game.language.words import Words
from game.text import Refusal, fold

_SHEET_OPENERS = (*STATS, *WEAPONS, "level", "hp", "difficulty", "damage", "distance")
_SEPARATOR = re.compile(r"\s[-\u2010-\u2015\u2212]|-\s|[–—:,]")
# No rule can tell «волка» from «белка», so the usual familiars are listed.
_BEAST_FORMS = """
    волка/Волк волчицу/Волчица медведя/Медведь пса/Пёс собаку/Собака кота/Кот кошку/Кошка лису/Лиса
    льва/Лев тигра/Тигр пантеру/Пантера кабана/Кабан оленя/Олень крысу/Крыса змею/Змея паука/Паук
    ворона/Ворон ворону/Ворона сову/Сова филина/Филин орла/Орёл сокола/Сокол ястреба/Ястреб
    духа/Дух скелета/Скелет призрака/Призрак демона/Демон беса/Бес голема/Голем дракона/Дракон
"""
_BEASTS = dict(pair.split("/") for pair in _BEAST_FORMS.split())


def read_name(world: World, words: Words) -> Creature | None:
    """A whole name, or `#7` on a button."""
    known = {name: each for each in world.creatures for name in (each.name, f"#{each.id}")}
    if words.ahead().match(f"маги{NOUN_IN_IA}"):  # «магия» is not a form of the name «Маг»
        return words.pick(known)
    return pick(words, known)


def read_part_of_name(world: World, words: Words) -> Creature | None:
    """«Орка» for «Злой орк». A game term is never a name: «огонь» does not find «Маг огня»."""
    if skip_filler(words.ahead()) or read_term(words.ahead(), PATTERNS):
        return None
    return pick_by_part(words, world.creatures)


def split_sheet(line: str) -> tuple[str, str]:
    """A name, and what follows it: after a dash, or else from the first stat, weapon or figure."""
    name, *rest = _SEPARATOR.split(line, maxsplit=1)
    pieces = name.split()
    dashed = bool(rest) and line[len(name)] != ","
    terms = (
        index for index in range(1, min(len(pieces), MAX_NAME)) if _opens_sheet(pieces[index : index + 3])
    )
    end = len(pieces) if dashed else next(terms, len(pieces))
    return " ".join(pieces[:end]), ", ".join([" ".join(pieces[end:]), *rest])


def fresh_name(world: World, typed: str) -> str:
    name = valid_name(typed)
    require_distinct([*(each.name for each in world.creatures), name])
    return name


def familiar_name(typed: str) -> str:
    """«призвать волка» makes «Волк». Another name that seems to be declined is asked for again."""
    beast, _, rest = typed.partition(" ")
    if known := _BEASTS.get(fold(beast)):
        return f"{known} {rest}"
    if seems_declined(typed) and beast.capitalize() not in _BEASTS.values():
        raise Refusal("fantasy-name-declined")
    return typed[:1].upper() + typed[1:]


def _opens_sheet(pieces: list[str]) -> bool:
    """A school of magic opens a sheet only if its dice follow: alone, it may be part of a name."""
    words = Words(" ".join(pieces))
    if read_term(words, _SHEET_OPENERS):
        return True
    words.take("магия")
    school = read_term(words, SCHOOLS)
    skip_filler(words)
    return bool(school and (words.match("[0-9]+") or read_dice(words)))
