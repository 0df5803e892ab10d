"""Reading names, ids and amounts from a line."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.language.names import pick, pick_by_part, valid_name
from game.language.words import VERSUS, Words
from game.larp.reading.vocabulary import read_good
from game.larp.rules import limits
from game.larp.rules.terms import Good
from game.larp.state import Battle, Character, Debate, Fight, Item, Play
from game.text import Refusal, Text

T = TypeVar("T")
Event = TypeVar("Event", Fight, Debate, Battle)

LINKS = (*VERSUS, "to", "with", "and", "с", "со", "и", "у", "для")


def named(words: Words, among: Mapping[str, T]) -> T | None:
    # «Амазонок» for «Амазонки»: the stem changes, so `pick` alone would miss it.
    genitives = {re.sub(r"ки\b", "ок", name): value for name, value in among.items()}
    return pick(words, genitives | dict(among))


def item_name(typed: str) -> str:
    name = valid_name(typed)
    rest = Words(name)
    if read_good(rest) and not rest:
        raise Refusal("table-name-taken", name=name)
    return name


def note(typed: str, what: str) -> str:
    if not 0 < len(typed) <= limits.NOTE_LENGTH:
        raise Refusal("larp-note-needed", what=Text(f"larp-note-{what}"), limit=limits.NOTE_LENGTH)
    return typed


def maybe_id(words: Words) -> int | None:
    return words.number(0, 10**12) if words.take("#") else None


def by_id(words: Words, among: Iterable[Event], gone: str) -> Event | None:
    """The event that a button names with `#12`. `gone` is the refusal's key if that event is over."""
    if (wanted := maybe_id(words)) is None:
        return None
    if found := next((each for each in among if each.id == wanted), None):
        return found
    raise Refusal(gone)


def require_step(words: Words, current: int) -> bool:
    """Refuses a button made for another step. Returns whether the line came from a button."""
    pressed = words.take("step")
    if pressed and words.number(0) != current:
        raise Refusal("larp-stale")
    return pressed


def maybe_character(scene: Play, words: Words, by_part: bool = False) -> Character | None:
    """`by_part` accepts one word of a name. Use it only where no item can stand: «Меч» may be an item."""
    everyone = scene.state.characters.values()
    whole = named(words, {name: each for each in everyone for name in (each.name, f"#{each.id}")})
    return whole or (pick_by_part(words, everyone) if by_part else None)


def characters(scene: Play, words: Words, by_part: bool = False) -> list[Character]:
    found: dict[int, Character] = {}
    while each := maybe_character(scene, words, by_part):
        found[each.id] = each
        words.take(*LINKS)
    return list(found.values())


def played_by(scene: Play, user_id: int) -> Character | None:
    """A player's newest character: an older one is dead."""
    return next(
        (each for each in reversed(scene.state.characters.values()) if each.owner_id == user_id), None
    )


def target(scene: Play, words: Words) -> Character:
    """The character named, or that of the person mentioned."""
    found = maybe_character(scene, words, by_part=True)
    if not (found := found or (played_by(scene, scene.mentioned.id) if scene.mentioned else None)):
        raise Refusal("larp-who" if words or scene.mentioned else "larp-name-someone")
    return found


def maybe_item(words: Words, holder: Character) -> Item | None:
    return named(
        words, {name: item for item in reversed(holder.items) for name in (item.name, f"#{item.id}")}
    )


def things(words: Words, holder: Character | None = None) -> list[tuple[Good | Item, int]]:
    """`5 drachmas, salt 2, Sword`: goods, and the holder's items. There must be at least one."""
    found: list[tuple[Good | Item, int]] = []
    for clause in clauses(words):
        shared = False
        while clause:
            count = clause.maybe_number(1, limits.AMOUNT)
            thing = (maybe_item(clause, holder) if holder else None) or read_good(clause)
            if thing is None:
                raise Refusal("larp-what")
            after = None if count else clause.maybe_number(1, limits.AMOUNT)
            if shared and not (count or after):  # in `salt 5 drachmas` the number may be either's
                raise Refusal("larp-whose-number")
            found.append((thing, count or after or 1))
            limits.require_within(limits.CLAUSES, len(found), "clauses")
            shared = not clause.take("and", "и") and bool(after)
    if not found:
        raise Refusal("larp-what")
    return found


def clauses(words: Words) -> list[Words]:
    """The rest of the line, cut at commas, so that a number stays with its own word."""
    found = []
    while words:
        if clause := Words(words.until(",", ";")):
            found.append(clause)
    limits.require_within(limits.CLAUSES, len(found), "clauses")
    return found
