"""A passport in words: what anyone on the field can see, and what only its player and the GMs may."""

from collections.abc import Iterable, Iterator

from game.larp.rules.terms import Good, Kind, Skill, Timer, Wound
from game.larp.state import Character, Item, Larp
from game.larp.views.names import die_name, face_name
from game.table.ruleset import Sheet
from game.text import Arg, Joined, Moment, Text

VISIBLE_TIMERS = (Timer.STUNNED, Timer.MAKEUP)


def amounts(things: Iterable[tuple[Good | Item, int]]) -> Arg:
    return Joined(
        Joined([thing.name if isinstance(thing, Item) else Text(f"larp-good-{thing}"), str(count)], " ×")
        for thing, count in things
    )


def received(receiver: Character, things: Iterable[tuple[Good | Item, int]]) -> Arg:
    return Text("larp-received", name=receiver.name, what=amounts(things))


def describe_item(item: Item) -> Arg:
    """A potion shows only its name."""
    notes: list[Arg] = []
    if item.charm or item.effect:
        notes.append(Text(f"larp-charm-{item.charm}") if item.charm else item.effect)
    elif item.kind is not Kind.PLAIN:
        notes.append(Text(f"larp-kind-{item.kind}"))
    if item.art:
        notes.append(Text("larp-art-unmarked") if item.value is None else Text("larp-art", value=item.value))
    title = f"#{item.id} {item.name}" + f" ×{item.count}" * (item.count > 1)
    return Joined([title, Joined(notes)], " — ") if notes else title


def _timers(game: Larp, character: Character, timers: Iterable[Timer]) -> Iterator[Arg]:
    for timer in timers:
        if timer in character.timers:
            until = Moment(character.timers[timer], game.zone)
            yield Text("larp-until", what=Text(f"larp-timer-{timer}"), until=until)


def public_lines(game: Larp, character: Character) -> Iterator[Arg]:
    looks: list[Arg] = [Text(f"larp-rank-{character.rank}")]
    if character.has_die:
        looks.append(die_name(character.applied))
    states = {
        "state-uncertified": not character.certified,
        "state-in-hades": character.dead,
        f"wound-{character.wound}": character.wound is not Wound.NONE and not character.dead,
        "state-unconscious": character.unconscious,
        "state-bound": character.bonds,
    }
    yield Joined([*looks, *(Text(f"larp-{state}") for state, holds in states.items() if holds)], " · ")
    yield from _timers(game, character, VISIBLE_TIMERS)


def _skill(character: Character, skill: Skill) -> Arg:
    name = Text(f"larp-skill-{skill}")
    if skill not in character.success_faces:
        return name
    return Text(
        "larp-own-faces", skill=name, faces=Joined(map(face_name, character.success_faces[skill]), " ")
    )


def full_lines(game: Larp, character: Character) -> Iterator[Arg]:
    yield from public_lines(game, character)
    yield Text("larp-sheet-growth", stickers=character.stickers, points=character.points)
    abilities = [_skill(character, skill) for skill in character.skills]
    if character.combat_bonus:
        abilities.append(Text("larp-sheet-bonus", bonus=f"{character.combat_bonus:+}"))
    if abilities:
        yield Joined(abilities)
    if character.goods:
        yield amounts((good, character.goods[good]) for good in Good if good in character.goods)
    yield from map(describe_item, character.items)
    if character.diary:
        yield Text("larp-sheet-diary", recipes=Joined(character.diary))
    if character.location:
        yield Text("larp-sheet-location", place=character.location)
    if character.awarded or character.brews or character.crafts:
        yield Text(
            "larp-sheet-cycle", awarded=character.awarded, brews=character.brews, crafts=character.crafts
        )
    yield from _timers(game, character, (timer for timer in Timer if timer not in VISIBLE_TIMERS))


def passport(game: Larp, character: Character, full: bool) -> Arg:
    body = (full_lines if full else public_lines)(game, character)
    return Joined([Text("larp-heading", name=character.name), *body], "\n")


def sheets(game: Larp, user_id: int, is_gm: bool) -> list[Sheet]:
    return [
        Sheet(
            each.name,
            each.owner_id,
            list((full_lines if game.may_read(each, user_id, is_gm) else public_lines)(game, each)),
        )
        for each in game.characters.values()
    ]
