"""A table's characters: whose they are, and who is meant."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar

from game.people import Person
from game.table.names import ahead, find, pick, pick_by_part, pick_named, require_distinct, said, valid_name
from game.table.ruleset import Action
from game.table.scene import Choice, Scene
from game.table.words import Words, split
from game.text import Arg, Refusal, Text, lines, shorten

MAX_CHARACTERS = 30
MAX_OWN = 5
EVERYONE = ("all", "everyone", "все", "всех", "всем")
INTO = ("to", "with", "на", "в", "=", ":")


@dataclass
class Member:
    id: int
    name: str
    owner_id: int | None
    approved: bool = False

    def sheet_names(self) -> list[str]:
        return []

    def require_settled(self) -> None:
        """Refuses while losing the sheet would also lose a roll that its player has seen."""


M = TypeVar("M", bound=Member)


class Roster(Protocol[M]):
    characters: list[M]

    def release(self, character: M) -> None:
        """Calls off whatever the character is in the middle of."""


def owned(characters: Sequence[M], player: Person | None) -> list[M]:
    return [each for each in characters if player and each.owner_id == player.id]


def named(scene: Scene[Any], words: Words, characters: Sequence[M]) -> M:
    """The character named next, or else the only one of the player who is mentioned."""
    if character := _pick_character(words, characters):
        return character
    if len(theirs := owned(characters, scene.mentioned)) == 1:
        return theirs[0]
    raise Refusal("table-nobody" if words else "table-name-someone", words=shorten(ahead(words), 40))


def shown(scene: Scene[Any], words: Words, characters: Sequence[M]) -> M:
    return (named if owned(characters, scene.mentioned) else meant)(scene, words, characters)


def meant(scene: Scene[Any], words: Words, characters: Sequence[M]) -> M:
    """The character named next, or else the player's only one."""
    own = owned(characters, scene.actor)
    if len(own) != 1:
        if not own and not scene.is_gm and _pick_character(words.ahead(), characters) is None:
            raise Refusal("table-no-character")
        return named(scene, words, characters)
    # A player's own «Воин» comes before somebody else's character of that name.
    is_character = (
        {each.name: True for each in characters}
        | dict.fromkeys(own[0].sheet_names(), False)
        | {own[0].name: True}
    )
    if (is_named := pick(words.ahead(), is_character)) is None:
        on_sheet = (part for name in own[0].sheet_names() for part in split(name))
        is_named = not said(words.ahead(), *on_sheet) and bool(pick_by_part(words.ahead(), characters))
    return named(scene, words, characters) if is_named else own[0]


def _pick_character(words: Words, characters: Sequence[M]) -> M | None:
    return pick_named(words, characters) or pick_by_part(words, characters)


def acting(scene: Scene[Any], words: Words, characters: Sequence[M]) -> M:
    character = meant(scene, words, characters)
    scene.require_owner(character.name, character.owner_id)
    return character


def acting_or_all(scene: Scene[Any], words: Words, characters: Sequence[M]) -> Sequence[M]:
    if pick_named(words.ahead(), characters) is None and words.take(*EVERYONE):
        scene.require_gm()
        return characters
    return [acting(scene, words, characters)]


def rewritable(scene: Scene[Any], characters: Sequence[M], name: str) -> M | None:
    """The character that a sheet under this name replaces. Approval ends a player's own rewriting."""
    if character := find(characters, name):
        scene.require_owner(character.name, character.owner_id)
        if character.approved and not scene.is_gm:
            raise Refusal("table-sheet-locked", name=character.name)
        if not scene.is_gm:
            character.require_settled()
    return character


def enrol(scene: Scene[Any], characters: list[M], character: M, is_npc: bool) -> None:
    if len(characters) >= MAX_CHARACTERS:
        raise Refusal("table-table-full", limit=MAX_CHARACTERS)
    if not scene.is_gm and len(owned(characters, scene.actor)) >= MAX_OWN:
        raise Refusal("table-too-many-own", limit=MAX_OWN)
    owner = scene.mentioned if scene.is_gm and scene.mentioned else scene.actor
    character.owner_id, character.approved = None if is_npc else owner.id, scene.is_gm
    characters.append(character)


def approval(character: Member) -> list[Choice]:
    """A rewritten sheet gets a new id, so an old button cannot approve what the GM has not seen."""
    return [] if character.approved else [Choice(Text("table-button-approve"), f"approve {character.id}")]


def approve(describe_sheet: Callable[[M], Arg], scene: Scene[Roster[M]], words: Words) -> None:
    if (draft := words.maybe_number()) is None:
        character = named(scene, words, scene.state.characters)
    elif found := [each for each in scene.state.characters if each.id == draft]:
        character = found[0]
    else:
        raise Refusal("table-sheet-changed")
    character.approved = True
    scene.update(lines(describe_sheet(character), Text("table-approved", name=character.name)))


def rename(scene: Scene[Roster[M]], words: Words) -> None:
    character = acting(scene, words, scene.state.characters)
    if not words.take(*INTO) and words.ahead().flag(*INTO):
        raise Refusal("table-not-understood", words=words.until(*INTO))
    old, character.name = character.name, valid_name(words.rest())
    require_distinct(each.name for each in scene.state.characters)
    scene.say(Text("table-renamed", old=old, new=character.name))


def hand_over(scene: Scene[Roster[M]], words: Words) -> None:
    character = named(scene, words, scene.state.characters)
    words.take("to")
    if said(words, "npc", "нпс", "нпц"):
        character.owner_id = None
        scene.say(Text("table-now-npc", name=character.name))
    elif scene.mentioned:
        character.owner_id = scene.mentioned.id
        scene.say(Text("table-handed", name=character.name, player=scene.mentioned.name))
    else:
        raise Refusal("table-hand-to-whom")


def delete(scene: Scene[Roster[M]], words: Words) -> None:
    character = named(scene, words, scene.state.characters)
    rewritable(scene, scene.state.characters, character.name)
    scene.state.release(character)
    scene.state.characters.remove(character)
    scene.say(Text("table-deleted", name=character.name))


def roster_actions(en: str, ru: str, describe_sheet: Callable[[M], Arg]) -> list[Action[Any]]:
    """With examples about a character of these names."""
    return [
        Action(
            ("approve", "одобрить", "утвердить"),
            partial(approve, describe_sheet),
            examples(f"approve {en}", f"одобрить {ru}"),
            True,
        ),
        Action(
            ("rename", "переименовать"),
            rename,
            examples(f"rename {en} to Shadow", f"переименовать {ru} в Тень"),
        ),
        Action(("hand", "передать"), hand_over, examples(f"hand {en} npc", f"передать {ru} нпс"), True),
        Action(("delete", "удалить"), delete, examples(f"delete {en}", f"удалить {ru}")),
    ]


def examples(en: str, ru: str) -> dict[str, str]:
    return {"en": en, "ru": ru}
