"""Finding armies and territories, and who may speak for them."""

from game.language.names import valid_name
from game.language.words import Words
from game.larp.reading.actors import has_role
from game.larp.reading.arguments import named
from game.larp.rules import limits
from game.larp.rules.terms import Role
from game.larp.state import Army, Play
from game.text import Arg, Refusal, Text


def read_army(scene: Play, words: Words) -> Army:
    if army := named(words, scene.state.armies):
        return army
    raise Refusal("larp-which-army")


def commands(scene: Play, army: Army) -> bool:
    general = scene.state.characters.get(army.general or 0)
    return general is not None and general.owner_id == scene.actor.id and not general.dead


def require_general(scene: Play, army: Army) -> None:
    if not (has_role(scene, Role.MARSHAL) or commands(scene, army)):
        raise Refusal("larp-generals-only", army=army.name)


def require_at_peace(scene: Play, army: Army) -> None:
    if scene.state.battle_of(army):
        raise Refusal("larp-at-war", army=army.name)


def territory_named(scene: Play, typed: str) -> str:
    """As it was first written, if it is known."""
    words = Words(typed)
    known = named(words, {name: name for name in scene.state.territories})
    return known if known and not words else valid_name(typed)


def hand_territory(scene: Play, territory: str, holder: str) -> Arg:
    scene.state.territories[territory] = holder
    return Text("larp-holds", territory=territory, holder=holder)


def require_room_for(scene: Play, territory: str) -> None:
    limits.require_within(limits.TERRITORIES, len({*scene.state.territories, territory}), "territories")
