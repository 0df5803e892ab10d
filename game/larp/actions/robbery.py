"""Robbery, one named place at a time."""

from game.language.words import Words
from game.larp.actions.declaration import action, button
from game.larp.actions.shared.conditions import start, tell, touch
from game.larp.reading.actors import acting, doer_and_target
from game.larp.reading.arguments import maybe_character, note, require_step, things
from game.larp.rules import goods
from game.larp.rules.requirements import require_present
from game.larp.rules.terms import Timer
from game.larp.state import Character, Play, Robbery
from game.larp.views.sheets import amounts
from game.text import Refusal, Text


def begin_robbery(scene: Play, robber: Character, victim: Character) -> Robbery:
    if not (victim.dead or victim.senseless or victim.bonds or victim.beaten_by(robber)):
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
    robber, victim = doer_and_target(scene, words)
    require_present(victim)
    place, robbery = note(words.rest(), "hiding"), victim.robbery
    if robbery is None or robbery.robber != robber.id:
        robbery = begin_robbery(scene, robber, victim)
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
    loot = Text("larp-loot" if found else "larp-no-loot", name=victim.name, what=amounts(found))
    tell(scene, robber, loot)
    scene.answer(loot)


ACTIONS = (rob, hand_over)
