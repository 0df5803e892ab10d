"""Healing, plantain, bleeding out and death."""

from functools import partial

from game.language.words import Words
from game.larp.actions.declaration import action
from game.larp.actions.shared.conditions import kill, set_wound, start, touch
from game.larp.actions.shared.throws import Hand, die_of, success_faces, treatment
from game.larp.reading.actors import acting, actor, doer, doer_and_target
from game.larp.reading.arguments import maybe_character, note, require_step, target
from game.larp.reading.vocabulary import GOODS
from game.larp.rules import goods, limits, skills
from game.larp.rules.requirements import require_alive
from game.larp.rules.terms import Good, Result, Role, Skill, Timer, Wound
from game.larp.state import Character, Play
from game.larp.views.sheets import received
from game.text import Refusal, Text, lines


@action("heal, лечить, вылечить, лечу, treat", en="heal Tinkus", ru="лечить Тинкуса")
def heal(scene: Play, words: Words) -> None:
    medic, patient = doer_and_target(scene, words, Skill.MEDIC, oneself=True)
    require_alive(patient)
    if patient.wound is Wound.NONE:
        raise Refusal("larp-not-wounded", name=patient.name)
    if not (leaves := medic.goods.get(Good.PLANTAIN, 0)):
        raise Refusal("larp-no-plantain")
    treat = partial(
        skills.treat,
        wound=patient.wound,
        leaves=leaves,
        sixes=medic.sixes,
        succeeds=success_faces(medic, Skill.MEDIC),
    )
    done, report = treatment(Hand(scene, words), die_of(medic), treat)
    medic.sixes = done.sixes
    goods.take(medic, Good.PLANTAIN, len(done.faces))
    set_wound(scene, patient, Wound.NONE if done.result is Result.CURED else patient.wound)
    used = Text("larp-treated", medic=medic.name, patient=patient.name, leaves=len(done.faces))
    scene.say(
        lines(report, used, kill(scene, patient, "sixes") if done.result is Result.OVERTREATED else None)
    )


@action("plant, посадить, сажаю", en="plant", ru="посадить")
def plant(scene: Play, words: Words) -> None:
    gardener = doer(scene, words)
    words.take("plantain", "подорожник")
    if Timer.PLANTAIN in gardener.timers or gardener.plantain_ripe:
        raise Refusal("larp-already-planted")
    scene.answer(Text("larp-planted", until=start(scene, gardener, Timer.PLANTAIN)))


@action("harvest, урожай", en="harvest Kleo 5", ru="урожай Клео 5", role=Role.REGIONAL)
def harvest(scene: Play, words: Words) -> None:
    gardener, leaves = target(scene, words), words.number(1, limits.AMOUNT)
    words.match(GOODS[Good.PLANTAIN])
    if not gardener.plantain_ripe:
        raise Refusal("larp-not-ripe")
    gardener.plantain_ripe = False
    goods.add(gardener, Good.PLANTAIN, leaves)
    scene.answer(received(gardener, [(Good.PLANTAIN, leaves)]))


def _hold_on(scene: Play, patient: Character) -> None:
    require_alive(patient)
    if patient.wound is not Wound.HEAVY:
        raise Refusal("larp-not-bleeding", name=patient.name)
    touch(scene, patient)
    scene.answer(Text("larp-tended", name=patient.name, until=scene.moment(patient.timers[Timer.BLEEDING])))


@action("tend, проведать, навестить", en="tend Tinkus", ru="проведать Тинкуса")
def tend(scene: Play, words: Words) -> None:
    _, patient = doer_and_target(scene, words)
    _hold_on(scene, patient)


def _asked(scene: Play, words: Words) -> Character:
    patient = actor(scene, words)
    if patient.bleeding_question is None:
        raise Refusal("larp-not-bled")
    require_step(words, patient.bleeding_question)
    return patient


@action("bleed, истечь, bleed out, истечь кровью", en="bleed out", ru="истечь кровью")
def bleed(scene: Play, words: Words) -> None:
    scene.say(kill(scene, _asked(scene, words), "bled"))


@action("endure, держаться, держусь, hold on", en="hold on", ru="держаться")
def endure(scene: Play, words: Words) -> None:
    _hold_on(scene, _asked(scene, words))


@action("suicide, самоубийство, самоубиться", en="suicide: for Sparta", ru="самоубийство: за Спарту")
def suicide(scene: Play, words: Words) -> None:
    character = actor(scene, words)
    require_alive(character)
    reason = note(words.rest(), "reason") if words else None
    scene.say(lines(kill(scene, character, "suicide"), reason))


@action("charon, харон, харону", en="charon", ru="харон")
def charon(scene: Play, words: Words) -> None:
    """The dead pay for themselves, or a friend lays the coins on their eyes."""
    dead = maybe_character(scene, words) or acting(scene)
    if not dead.dead or dead.paid_charon:
        raise Refusal("larp-no-fare")
    payer = dead if scene.is_gm or dead.owner_id == scene.actor.id else acting(scene)
    goods.take(payer, Good.DRACHMAS, goods.CHARONS_FEE)
    dead.paid_charon = True
    scene.answer(Text("larp-fare-paid", name=dead.name, fee=goods.CHARONS_FEE))


ACTIONS = (heal, plant, harvest, tend, bleed, endure, suicide, charon)
