"""What the winners of a fight may do with the beaten."""

from game.language.words import Words
from game.larp.actions.declaration import action
from game.larp.actions.robbery import begin_robbery
from game.larp.actions.shared.conditions import bind, kill, release_from_winners, stun
from game.larp.reading.actors import doer_and_target
from game.larp.reading.arguments import maybe_character, maybe_id
from game.larp.reading.vocabulary import read
from game.larp.rules.requirements import require_able, require_alive
from game.larp.state import Character, Play
from game.text import Arg, Refusal, Text, lines

SPOILS = {
    "rob": r"rob|о?грабить|обворовать|обобрать",
    "capture": r"capture|bind|плен\w*|связать",
    "stun": r"stun|оглушить",
    "finish": r"finish|kill|добить|убить",
    "leave": r"leave|оставить",
}


@action("spoils, итог, побеждённых", en="spoils capture rob", ru="итог пленить ограбить")
def spoils(scene: Play, words: Words) -> None:
    everyone = scene.state.characters
    fight = maybe_id(words)
    only = None if fight else maybe_character(scene, words)  # on a button, "rob" is never a name
    chosen = set()
    while choice := words.pick({"взять в плен": "capture", "в плен": "capture"}) or read(words, SPOILS):
        chosen.add(choice)
        words.take("and", "и", "off")
    if not chosen:
        raise Refusal("larp-which-spoils")
    # A GM decides for the winners only by a button or by naming the loser.
    by_proxy = scene.is_gm and (fight or only)
    told: list[Arg] = []
    for loser in [only] if only else everyone.values():
        if not (loser.defeat and fight in (None, loser.defeat.fight)):
            continue
        winners = (everyone[each] for each in loser.defeat.winners)
        if winner := next((each for each in winners if by_proxy or each.owner_id == scene.actor.id), None):
            require_able(winner)
            told += [_spoil(scene, choice, winner, loser) for choice in SPOILS if choice in chosen]
    if not told:
        raise Refusal("larp-winners-only")
    scene.say(lines(*told))


def _spoil(scene: Play, choice: str, winner: Character, loser: Character) -> Arg:
    match choice:
        case "rob":
            begin_robbery(scene, winner, loser)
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
    killer, victim = doer_and_target(scene, words)
    require_alive(victim)
    if not (victim.unconscious or victim.beaten_by(killer)):
        raise Refusal("larp-cannot-finish")
    scene.say(kill(scene, victim, "finished"))


ACTIONS = (spoils, finish)
