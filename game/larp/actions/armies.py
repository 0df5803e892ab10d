"""Armies, and who holds which territory."""

from game.language.names import valid_name
from game.language.words import Words
from game.larp.actions.declaration import action
from game.larp.reading.actors import acting, certified, has_role, require_role
from game.larp.reading.arguments import characters, clauses, note, target
from game.larp.reading.forces import (
    hand_territory,
    read_army,
    require_at_peace,
    require_general,
    require_room_for,
    territory_named,
)
from game.larp.rules import limits
from game.larp.rules.requirements import require_alive
from game.larp.rules.terms import Role
from game.larp.state import Army, Play
from game.text import Arg, Refusal, Text, fold, lines

_SIZE_UNIT = r"""(?x)
      dancers? | people | soldiers?
    | человека? | бойц\w+ | солдата? | танцор\w*   # `бойцов`, `танцора`
"""


def _describe(scene: Play, army: Army) -> Arg:
    general = scene.state.characters[army.general].name if army.general else "—"
    return Text("larp-army", army=army.name, size=army.size, general=general, track=army.track)


@action(
    "army, армия, armies, армии", en="army Rome: 12, track Iron March", ru="армия Рим: 12, трек Железный марш"
)
def muster(scene: Play, words: Words) -> None:
    armies = scene.state.armies
    if not words:
        scene.answer(lines(*[_describe(scene, army) for army in armies.values()] or [Text("larp-no-armies")]))
        return
    name = valid_name(words.until(":", ","))
    if not (army := armies.get(fold(name))):
        army = armies[fold(name)] = Army(
            name, None if has_role(scene, Role.MARSHAL) else acting(scene).id, "", 0
        )
    require_general(scene, army)
    if words.take("disband", "распустить"):
        require_at_peace(scene, army)
        del armies[fold(name)]
        scene.say(Text("larp-removed", name=army.name))
        return
    for clause in clauses(words):
        if clause.take("track", "song", "трек", "песня"):
            army.track = note(clause.rest(), "track")
        elif clause.take("general", "генерал"):
            army.general = certified(target(scene, clause)).id
        else:
            army.size = clause.number(max(1, len(army.members)), limits.DANCERS)
            clause.match(_SIZE_UNIT)
        clause.finish()
    if not (army.size and army.track):
        raise Refusal("larp-army-usage")
    others = [other for other in armies.values() if other is not army]
    if any(fold(other.track) == fold(army.track) for other in others):
        raise Refusal("larp-track-taken")
    if army.general and any(other.general == army.general for other in others):
        raise Refusal("larp-one-army")
    limits.require_within(limits.ARMIES, len(armies), "armies")
    scene.say(_describe(scene, army))


@action("enlist, в строй, записаться, записать", en="enlist Rome", ru="в строй Рим")
def enlist(scene: Play, words: Words) -> None:
    army = read_army(scene, words)
    require_at_peace(scene, army)
    leaving = words.take("off", "выйти")
    for recruit in characters(scene, words, by_part=True) or [acting(scene)]:
        if not has_role(scene, Role.MARSHAL):
            acting(scene, recruit)
        require_alive(certified(recruit))
        for other in scene.state.armies.values():
            if recruit.id in other.members:
                require_at_peace(scene, other)
                other.members.remove(recruit.id)
        if not leaving:
            army.members.append(recruit.id)
    army.size = max(army.size, len(army.members))
    scene.answer(Text("larp-enlisted", army=army.name, named=len(army.members), size=army.size))


@action(
    "territory, территория, territories, территории, земли",
    en="territory Gaul: Rome",
    ru="территория Галлия: Рим",
)
def territory(scene: Play, words: Words) -> None:
    lands = scene.state.territories
    if not words:
        held = [Text("larp-holds", territory=land, holder=holder) for land, holder in lands.items()]
        scene.answer(lines(*held) if held else Text("larp-no-territories"))
        return
    require_role(scene, Role.MARSHAL)
    land = territory_named(scene, words.until(":"))
    if words.take("nobody", "ничья"):
        lands.pop(land, None)
        scene.say(Text("larp-holds", territory=land, holder="—"))
        return
    require_room_for(scene, land)
    scene.say(hand_territory(scene, land, valid_name(words.rest())))


ACTIONS = (muster, enlist, territory)
