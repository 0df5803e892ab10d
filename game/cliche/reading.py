"""Reading sheets and moves as players write them: `Отважный хоббит 1(3)`, `Воин подвиг 2`."""

import re
from dataclasses import replace
from typing import Any

from game.cliche.rules.arithmetic import Difficulty, Role
from game.cliche.state import (
    MAX_CLICHES,
    MAX_FITS,
    MAX_MODIFIERS,
    MAX_VALUE,
    Character,
    Cliche,
    Kind,
    Modifier,
    Source,
    Use,
)
from game.language.names import (
    find,
    pick,
    pick_by_part,
    pick_named,
    require_distinct,
    said,
    unread,
    valid_name,
)
from game.language.words import VERSUS, Words
from game.table import phrases
from game.table.phrases import DIFFICULTY, MAX_OPTIONS
from game.text import Joined, Refusal, fold, shorten

NO_CLICHE = ("no cliche", "no cliché", "without cliche", "none", "без клише")
_FEAT = ("feat", "подвиг", "с подвигом")
_UNSUITABLE = ("unsuitable", "unsuited", "неподходящее", "не подходит")
_CHARGE = ("ring", "charge", "кольцо", "заряд", "из кольца")
ADVANTAGE = ("advantage", "adv", "преимущество", "с преимуществом")
UNARMED = ("unarmed", "no tool", "без оружия", "без инструмента")
_LADDER = {
    name: step
    for step, names in {
        Difficulty.ELEMENTARY: ("elementary", "элементарно"),
        Difficulty.EASY: ("easy", "легко"),
        Difficulty.PROFESSIONAL: ("professional", "pro", "usual", "профи", "обычно"),
        Difficulty.HEROIC: ("heroic", "героически"),
        Difficulty.EPIC: ("epic", "эпически", "эпично"),
        Difficulty.DIVINE: ("divine", "божественно"),
    }.items()
    for name in names
}
_ROLES = {
    **dict.fromkeys(("attack", "атака", "атакую", "нападение"), Role.ATTACK),
    **dict.fromkeys(("defence", "defense", "defend", "защита", "защищаюсь", "оборона"), Role.DEFENCE),
}
_MARK_WORDS: list[tuple[tuple[str, ...], dict[str, Any]]] = [
    (("personal", "личное"), {"kind": Kind.PERSONAL, "magical": False, "cursed": False}),
    (("item", "artifact", "предмет", "артефакт"), {"kind": Kind.ITEM}),
    (("ring", "кольцо"), {"kind": Kind.RING}),
    (("consumable", "потребляемое", "расходуемое", "расходник"), {"kind": Kind.CONSUMABLE}),
    (("spell", "заклинание"), {"kind": Kind.SPELL}),
    (("magic", "magical", "магия", "магическое", "волшебное"), {"magical": True}),
    (("cursed", "проклятое", "проклято"), {"cursed": True}),
    (("(", ")", "[", "]"), {}),
]
_MARKS = {name: change for names, change in _MARK_WORDS for name in names}
_ENTRY = re.compile(r"(.+?)((?:\s[-−–]|\+|\(\s*)?[0-9].*)")  # `Воин 3`, `Хоббит (3)`, `Меч +1`
# A cliché's value, repeated after its name in a move. It is skipped: the sheet has the value.
_ECHOED_VALUE = re.compile(
    rf"""
      ([0-9]+ [ ]?)? \( [0-9]+ \)                             # `(3)`, `1(3)`
    | [0-9]+ (?= [ ] ({"|".join(VERSUS + DIFFICULTY)}) \b )   # the first number of `3 vs 5`
    """,
    re.VERBOSE,
)


def split_entry(entry: str) -> tuple[str, Words]:
    """A name, and the words from its number on."""
    if not entry.strip():
        raise Refusal("table-name-missing")
    if (found := _ENTRY.fullmatch(entry.strip())) is None:
        raise Refusal("cliche-bad-entry", entry=shorten(entry, 40))
    return valid_name(found[1].rstrip(": ")), Words(found[2])


def write_entries(character: Character, typed: str) -> None:
    """Adds what is listed, or corrects it. Clichés go first, so that a modifier can name a later one."""
    entries = [split_entry(entry) for entry in re.split(r"[,;](?![^(]*\))", typed.strip(",; "))]
    require_distinct(name for name, _ in entries)
    for name, words in sorted(entries, key=lambda entry: _is_signed(entry[1])):
        if _is_signed(words):
            put_modifier(character, read_modifier(character, name, words))
        else:
            put_cliche(character, _read_cliche(find(character.cliches, name) or Cliche(name, 0, 0), words))
        words.finish()


def put_cliche(character: Character, cliche: Cliche) -> None:
    character.cliches = list({each.name: each for each in (*character.cliches, cliche)}.values())
    if len(character.cliches) > MAX_CLICHES:
        raise Refusal("cliche-too-many-cliches", limit=MAX_CLICHES)
    require_distinct(character.sheet_names())


def put_modifier(character: Character, modifier: Modifier) -> None:
    old = find(character.modifiers, modifier.name)
    character.modifiers = [*(each for each in character.modifiers if each is not old), modifier]
    if len(character.modifiers) > MAX_MODIFIERS or len(modifier.fits) > MAX_FITS:
        raise Refusal("cliche-too-many-modifiers", limit=MAX_MODIFIERS, fits=MAX_FITS)
    require_distinct(character.sheet_names())


def read_modifier(character: Character, name: str, words: Words) -> Modifier:
    amount = words.number(-MAX_VALUE, MAX_VALUE)
    modifier = Modifier(name, amount, Source.ARTIFACT if amount > 0 else Source.LASTING)
    words.take("to", "к", "ко")
    while len(modifier.fits) <= MAX_FITS and (cliche := pick_named(words, character.cliches)):
        modifier.fits.append(cliche.name)
        words.take("and", "и")
    if said(words, "worn", "носимый", "оберег"):
        modifier.source = Source.WORN
    return modifier


def read_value(words: Words) -> tuple[int, int | None]:
    """`3`, `(3)` or `1(3)`: the current value, and the full one if it is given."""
    current = words.maybe_number(0, MAX_VALUE)
    if not (re.match(r"\( ?[0-9]", unread(words)) and words.take("(")):
        return words.number(0, MAX_VALUE) if current is None else current, None
    full = words.number(current or 1, MAX_VALUE)
    words.take(")")
    return full if current is None else current, full


def _read_cliche(cliche: Cliche, words: Words) -> Cliche:
    current, full = read_value(words)
    cliche = replace(cliche, current=current, full=full or max(cliche.full, current, 1))
    for _ in range(MAX_OPTIONS):
        if (change := pick(words, _MARKS)) is None:
            break
        cliche = replace(cliche, **change)
    if cliche.cursed and cliche.kind is Kind.PERSONAL:
        cliche.kind = Kind.ITEM
    return cliche


def _is_signed(words: Words) -> bool:
    return unread(words).startswith(("+", "-", "−", "–"))


def implied_cliche(character: Character) -> Cliche | None:
    """A character's only cliché, or the one that they are named after, need not be named."""
    only = character.cliches[0] if len(character.cliches) == 1 else None
    return find(character.cliches, character.name) or only


def read_cliche_name(character: Character, words: Words) -> Cliche:
    cliches = character.cliches
    if cliche := pick_named(words, cliches) or pick_by_part(words, cliches) or implied_cliche(character):
        return cliche
    raise Refusal(
        "cliche-which", name=character.name, cliches=Joined(each.name for each in character.cliches)
    )


def starts_move(character: Character, words: Words) -> bool:
    cliches = (each.name for each in character.cliches)
    is_part = pick_by_part(words.ahead(), character.cliches) is not None
    return is_part or said(words.ahead(), *cliches, *_ROLES, *NO_CLICHE, *_FEAT, *_UNSUITABLE)


def read_move(character: Character, words: Words) -> list[Use]:
    """One roll, or `defence X attack Y` in either order."""
    starts_with_cliche = any(unread(words).startswith(fold(each.name)) for each in character.cliches)
    if starts_with_cliche or (role := pick(words, _ROLES)) is None:
        return [read_use(character, words)]
    first = replace(read_use(character, words), role=role)
    words.take("and", "и")
    if (other := pick(words, _ROLES)) is None or other is role:
        raise Refusal("cliche-split-needs-two")
    return [first, replace(read_use(character, words), role=other)]


def read_use(character: Character, words: Words) -> Use:
    use = Use(None if words.take(*NO_CLICHE) else read_cliche_name(character, words).name)
    if echoed := _ECHOED_VALUE.match(unread(words)):
        words.take(echoed[0])
    read_options(character, use, words)
    return use


def read_options(character: Character, use: Use, words: Words) -> None:
    rings = [each for each in character.cliches if each.kind is Kind.RING]
    for _ in range(MAX_OPTIONS):
        if said(words, *_FEAT):
            use.feat = words.number(1, MAX_VALUE)
        elif said(words, *_UNSUITABLE):
            use.unsuitable = True
        elif ring := pick_named(words, rings):
            use.ring, use.charge = ring.name, words.number(1, MAX_VALUE)
        elif said(words, *_CHARGE):
            if len(rings) != 1:
                raise Refusal("cliche-which-ring" if rings else "cliche-no-ring", name=character.name)
            use.ring, use.charge = rings[0].name, words.number(1, MAX_VALUE)
        else:
            return


def read_difficulty(words: Words, bare_number: bool) -> int | None:
    return phrases.read_difficulty(words, _LADDER, MAX_VALUE, bare_number)


def read_description(words: Words) -> str:
    if not words.ahead().take("#") and words.ahead().flag(*ADVANTAGE, *UNARMED):
        raise Refusal("cliche-not-by-description")
    return phrases.read_description(words, *_UNSUITABLE, "с подвигом")
