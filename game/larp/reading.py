"""Reading names, ids and amounts from a line, and deciding who acts."""

import re
from collections.abc import Mapping
from typing import TypeVar

from game.larp import limits
from game.larp.state import Character, Item, Play
from game.larp.terms import Good, Role
from game.larp.vocabulary import read_good
from game.table.names import pick, pick_by_part, valid_name
from game.table.words import VERSUS, Words
from game.text import Refusal, Text

T = TypeVar("T")

_LINKS = (*VERSUS, "to", "with", "and", "с", "со", "и", "у", "для")


def named(words: Words, among: Mapping[str, T]) -> T | None:
    forms = {re.sub(r"ки\b", "ок", name): value for name, value in among.items()} | dict(among)  # «Амазонок»
    return pick(words, forms)


def item_name(typed: str) -> str:
    name = valid_name(typed)
    if read_good(rest := Words(name)) and not rest:
        raise Refusal("table-name-taken", name=name)
    return name


def note(typed: str, what: str) -> str:
    if not 0 < len(typed) <= limits.NOTE_LENGTH:
        raise Refusal("larp-note-needed", what=Text(f"larp-note-{what}"), limit=limits.NOTE_LENGTH)
    return typed


def maybe_id(words: Words) -> int | None:
    return words.number(0, 10**12) if words.take("#") else None


def require_step(words: Words, current: int) -> bool:
    """A button names the step that it was made for. Gives whether this line did."""
    pressed = words.take("step")
    if pressed and words.number(0) != current:
        raise Refusal("larp-stale")
    return pressed


def maybe_character(scene: Play, words: Words, by_part: bool = False) -> Character | None:
    """One word of a longer name will do only where nothing else can stand: «Меч» may be a thing."""
    everyone = scene.state.characters.values()
    whole = named(words, {name: each for each in everyone for name in (each.name, f"#{each.id}")})
    return whole or (pick_by_part(words, everyone) if by_part else None)


def characters(scene: Play, words: Words, by_part: bool = False) -> list[Character]:
    found: dict[int, Character] = {}
    while each := maybe_character(scene, words, by_part):
        found[each.id] = each
        words.take(*_LINKS)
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
        raise Refusal("larp-who")
    return found


def acting(scene: Play, character: Character | None = None) -> Character:
    """That character if the actor may act for them; with none given, the actor's own."""
    if not (character := character or played_by(scene, scene.actor.id)):
        raise Refusal("larp-name-actor" if scene.is_gm else "larp-no-passport")
    scene.require_owner(character.name, character.owner_id)
    return certified(character)


def certified(character: Character) -> Character:
    if not character.certified:
        raise Refusal("larp-uncertified", name=character.name)
    return character


def actor(scene: Play, words: Words) -> Character:
    return acting(scene, maybe_character(scene, words, by_part=scene.is_gm))


def actor_and_target(scene: Play, words: Words, oneself: bool = False) -> tuple[Character, Character]:
    """`TARGET`, or `ACTOR TARGET`."""
    words.take(*_LINKS)
    first = acting(scene) if words.take("myself", "себя") else target(scene, words)
    words.take(*_LINKS)
    second = maybe_character(scene, words, by_part=scene.is_gm)
    who, whom = (acting(scene, first), second) if second else (acting(scene), first)
    if who is whom and not oneself:
        raise Refusal("larp-not-oneself")
    return who, certified(whom)


def holds(scene: Play, role: Role) -> bool:
    return scene.is_gm or scene.state.has_role(scene.actor.id, role)


def require(scene: Play, role: Role) -> None:
    if not holds(scene, role):
        raise Refusal(f"larp-only-{role}")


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
            if len(found) > limits.CLAUSES:
                raise Refusal("larp-limit", limit=limits.CLAUSES)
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
    if len(found) > limits.CLAUSES:
        raise Refusal("larp-limit", limit=limits.CLAUSES)
    return found
