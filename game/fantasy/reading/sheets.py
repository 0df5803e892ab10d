"""A sheet as the rulebook writes it: `сила 1, одноручное оружие 1, щит`."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.fantasy.reading.terms import RANGES, WEAPON_NOUNS, read_dice, read_number, read_term, skip_filler
from game.fantasy.state import ARMOURS, MAX_DICE, MAX_VALUE, SCHOOLS, STATS, WEAPONS, Skill
from game.language.names import valid_name
from game.language.words import Words
from game.text import Refusal, Text, shorten

GEAR = (*WEAPON_NOUNS, "shield", "staff", "item", "empty", *ARMOURS, "no_armour")
HERO_FIELDS = (*STATS, "level", "xp", "hp", "max_hp")
_RANGES = RANGES | dict.fromkeys(STATS, (-MAX_VALUE, MAX_VALUE))


@dataclass
class TypedSheet:
    numbers: dict[str, int] = field(default_factory=dict)
    skills: dict[str, Skill | None] = field(default_factory=dict)
    """None if no dice were typed: the character's level then decides them."""
    terms: list[str] = field(default_factory=list)


def read_sheet(line: str, *allowed: str) -> TypedSheet:
    sheet = TypedSheet()
    for part in line.replace(";", ",").split(","):
        words = Words(part)
        while words:
            _read_entry(sheet, words, allowed)
    return sheet


def read_skill_name(words: Words, known: Iterable[str] = ()) -> str | None:
    """One of the rulebook's skills, or any words: a skill of the player's own."""
    if name := words.pick({name: name for name in known if name not in (*WEAPONS, *SCHOOLS)}):
        return name
    if name := read_term(words, (*WEAPONS, *SCHOOLS)):
        return name
    pieces = []
    while found := words.match(r"(?![dдк][0-9])[^\W\d_][\w'’-]*"):
        pieces.append(found[0])
    return valid_name(" ".join(pieces)) if pieces else None


def _read_entry(sheet: TypedSheet, words: Words, allowed: tuple[str, ...]) -> None:
    term = read_term(words, (*allowed, *GEAR, *WEAPONS, *SCHOOLS))
    if term in _RANGES:
        if (number := read_number(words, *_RANGES[term])) is None:
            raise Refusal("table-number-after", word=Text(f"fantasy-term-{term}"))
        sheet.numbers[term] = number
    elif term in WEAPONS and read_term(words, WEAPON_NOUNS):  # "two-handed axe" is a thing, not a skill
        sheet.terms.append(term)
    elif term in WEAPONS or term in SCHOOLS:
        while skip_filler(words):
            pass
        sheet.skills[term] = _read_skill_dice(words)
    elif term in WEAPON_NOUNS and (skill := _read_skill_dice(words)):  # "bow 1" is the skill
        sheet.skills[WEAPON_NOUNS[term]] = skill
    elif term:
        sheet.terms.append(WEAPON_NOUNS.get(term, term))
    elif not skip_filler(words):
        unread = words.ahead().rest()
        name, skill = read_skill_name(words), _read_skill_dice(words)
        if not (name and skill):
            raise Refusal("fantasy-bad-sheet", words=shorten(unread, 60))
        sheet.skills[name] = skill


def _read_skill_dice(words: Words) -> Skill | None:
    number = read_number(words, 0, MAX_DICE)
    return read_dice(words) if number is None else Skill(number)
