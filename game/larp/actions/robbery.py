"""Robbery, one named place at a time, and what else the winners of a fight may do."""

from game.larp.conditions import (
    bind,
    kill,
    release_from_winners,
    require_able,
    require_alive,
    require_free,
    require_present,
    start,
    stun,
    tell,
    touch,
)
from game.larp.declaring import action, button
from game.larp.reading import acting, actor_and_target, maybe_character, maybe_id, note, require_step, things
from game.larp.rules import goods
from game.larp.sheets import amounts
from game.larp.state import Character, Play, Robbery
from game.larp.terms import Timer
from game.larp.vocabulary import read
from game.table.words import Words
from game.text import Arg, Refusal, Text, lines

SPOILS = {
    "rob": r"rob|о?грабить|обворовать|обобрать",
    "capture": r"capture|bind|плен\w*|связать",
    "stun": r"stun|оглушить",
    "finish": r"finish|kill|добить|убить",
    "leave": r"leave|оставить",
}


def _beaten_by(victim: Character, winner: Character) -> bool:
    return victim.defeat is not None and winner.id in victim.defeat.winners


def _begin_robbery(scene: Play, robber: Character, victim: Character) -> Robbery:
    if not (victim.dead or victim.senseless or victim.bonds or _beaten_by(victim, robber)):
        raise Refusal("larp-not-helpless")
    if robber.id in victim.robbed_by:
        raise Refusal("larp-robbery-spent")
    if victim.robbery:
        raise Refusal("larp-being-robbed", name=victim.name)
    victim.robbery = Robbery(robber.id)
    victim.robbed_by.append(robber.id)
    touch(scene, victim)
    until = start(scene, victim, Timer.ROBBERY)
    tell(scene, robber, Text("larp-robbery-began", name=victim.name, until=until))
    return victim.robbery


@action(
    "rob, грабить, граблю, ограбить, обыскать, search",
    en="rob Tinkus: left boot",
    ru="грабить Тинкуса: левый сапог",
    covert=True,
)
def rob(scene: Play, words: Words) -> None:
    robber, victim = actor_and_target(scene, words)
    require_free(scene, robber)
    require_present(victim)
    place, robbery = note(words.rest(), "hiding"), victim.robbery
    if robbery is None or robbery.robber != robber.id:
        robbery = _begin_robbery(scene, robber, victim)
    if robbery.search:
        raise Refusal("larp-one-place")
    robbery.search = scene.state.new_id()
    nothing = button("nothing", f"hand #{victim.id} step {robbery.search} nothing")
    tell(scene, victim, Text("larp-searched", name=victim.name, place=place), nothing)
    scene.answer(Text("larp-waiting", name=victim.name))


@action("hand, отдать, отдаю, hand over", en="hand over 5 drachmas", ru="отдать 5 драхм", covert=True)
def hand_over(scene: Play, words: Words) -> None:
    everyone = scene.state.characters.values()
    searched = (each for each in everyone if each.owner_id == scene.actor.id and each.robbery)
    victim = acting(scene, maybe_character(scene, words) or next(searched, None))
    if not (victim.robbery and victim.robbery.search):
        raise Refusal("larp-no-search")
    require_step(words, victim.robbery.search)
    robber, victim.robbery.search = scene.state.characters[victim.robbery.robber], None
    found = [] if words.take("nothing", "ничего", "пусто") else things(words, victim)
    for thing, count in found:
        goods.move(scene.state, victim, robber, thing, count)
    what = amounts(found) if found else "—"
    tell(scene, robber, Text("larp-loot", name=victim.name, what=what))
    scene.answer(Text("larp-lost", name=victim.name, what=what))


@action("spoils, итог, побеждённых", en="spoils capture rob", ru="итог пленить ограбить")
def spoils(scene: Play, words: Words) -> None:
    everyone = scene.state.characters
    fight = maybe_id(words)
    only = None if fight else maybe_character(scene, words)  # a button's "rob" is nobody's name
    chosen = set()
    while choice := words.pick({"взять в плен": "capture", "в плен": "capture"}) or read(words, SPOILS):
        chosen.add(choice)
        words.take("and", "и", "off")
    if not chosen:
        raise Refusal("larp-which-spoils")
    beaten = [
        (everyone[winner], loser)
        for loser in ([only] if only else everyone.values())
        if loser.defeat and fight in (None, loser.defeat.fight)
        for winner in loser.defeat.winners
    ]
    by_proxy = scene.is_gm and (fight or only)
    pairs = {
        loser.id: winner
        for winner, loser in reversed(beaten)
        if by_proxy or winner.owner_id == scene.actor.id
    }
    if not pairs:
        raise Refusal("larp-winners-only")
    told: list[Arg] = []
    for loser_id, winner in reversed(pairs.items()):
        require_able(winner)
        told += [_spoil(scene, choice, winner, everyone[loser_id]) for choice in SPOILS if choice in chosen]
    scene.say(lines(*told))


def _spoil(scene: Play, choice: str, winner: Character, loser: Character) -> Arg:
    match choice:
        case "rob":
            _begin_robbery(scene, winner, loser)
            return Text("larp-spoils-robbed", name=loser.name)
        case "capture":
            if loser.bonds:
                raise Refusal("larp-is-bound", name=loser.name)
            return bind(scene, loser)
        case "stun":
            if loser.senseless:
                raise Refusal("larp-is-senseless", name=loser.name)
            return stun(scene, loser)
        case "finish":
            return kill(scene, loser, "finished")
    release_from_winners(loser)
    return Text("larp-spoils-left", name=loser.name)


@action("finish, добить, добиваю, finish off", en="finish Tinkus", ru="добить Тинкуса")
def finish(scene: Play, words: Words) -> None:
    killer, victim = actor_and_target(scene, words)
    require_free(scene, killer)
    require_alive(victim)
    if not (victim.unconscious or _beaten_by(victim, killer)):
        raise Refusal("larp-cannot-finish")
    scene.say(kill(scene, victim, "finished"))
