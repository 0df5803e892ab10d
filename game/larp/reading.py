"""Reading names, ids and amounts from a line, and deciding who acts."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from game.larp import limits
from game.larp.state import Character, Item, Play
from game.larp.terms import Good, Role
from game.larp.vocabulary import read_good
from game.table.words import VERSUS, Words
from game.text import Refusal, Text, fold

T = TypeVar("T")

_NAME = re.compile(r"[^\W\d_][\w '’.-]*")
_LINKS = (*VERSUS, "to", "with", "and", "с", "со", "и", "у", "для")
# Genitive (twice, as spelling varies), dative, accusative and instrumental, by the ending they replace.
_CASES = (
    (r"а\b", ("ы", "и", "е", "у", "ой")),
    (r"я\b", ("и", "и", "е", "ю", "ей")),
    (r"[йь]\b", ("я", "и", "ю", "я", "ем")),
    (r"(?<=[бвгджзклмнпрстфхцчшщ])\b", ("а", "а", "у", "а", "ом")),
    (r"ки\b", ("ок", "ков", "кам", "ок", "ками")),
    (r"ы\b", ("ов", "ов", "ам", "ов", "ами")),
)


def _inflect(word: str, case: int) -> str:
    for ending, forms in _CASES:
        if re.search(ending, word):
            return re.sub(ending, forms[case], word)
    return word


@lru_cache(maxsize=4 * limits.CHARACTERS)
def _forms(name: str) -> frozenset[str]:
    return frozenset(" ".join(_inflect(word, case) for word in fold(name).split()) for case in range(5))


def named(words: Words, among: Mapping[str, T]) -> T | None:
    """By name, as it is or in a Russian case. A form that two names share means neither."""
    if not words:
        return None
    forms: dict[str, set[str]] = {}
    for name in among:
        for form in _forms(name):
            forms.setdefault(form, set()).add(name)
    exact = {fold(name): value for name, value in among.items()}
    return words.pick({form: among[names.pop()] for form, names in forms.items() if len(names) == 1} | exact)


def new_name(typed: str) -> str:
    name = " ".join(typed.strip(' «»"“”').split())
    if len(name) > limits.NAME_LENGTH or not _NAME.fullmatch(name):
        raise Refusal("larp-bad-name", limit=limits.NAME_LENGTH)
    return name


def item_name(typed: str) -> str:
    name = new_name(typed)
    if read_good(rest := Words(name)) and not rest:
        raise Refusal("larp-name-taken", name=name)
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


def maybe_character(scene: Play, words: Words) -> Character | None:
    everyone = scene.state.characters.values()
    return named(words, {name: each for each in everyone for name in (each.name, f"#{each.id}")})


def characters(scene: Play, words: Words) -> list[Character]:
    found: dict[int, Character] = {}
    while each := maybe_character(scene, words):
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
    found = maybe_character(scene, words) or (scene.mentioned and played_by(scene, scene.mentioned.id))
    if not found:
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
    return acting(scene, maybe_character(scene, words))


def actor_and_target(scene: Play, words: Words, oneself: bool = False) -> tuple[Character, Character]:
    """`TARGET`, or `ACTOR TARGET`."""
    words.take(*_LINKS)
    first = acting(scene) if words.take("myself", "себя") else target(scene, words)
    words.take(*_LINKS)
    second = maybe_character(scene, words)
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
        while clause:
            count = clause.maybe_number(1, limits.AMOUNT)
            thing = (maybe_item(clause, holder) if holder else None) or read_good(clause)
            if thing is None:
                raise Refusal("larp-what")
            found.append((thing, count or clause.maybe_number(1, limits.AMOUNT) or 1))
            if len(found) > limits.CLAUSES:
                raise Refusal("larp-limit", limit=limits.CLAUSES)
            clause.take("and", "и")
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
