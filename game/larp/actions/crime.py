"""Stunning, backstabbing, binding and escape. Only the GM learns who struck from behind."""

from game.language.words import Words
from game.larp.actions.declaration import action
from game.larp.actions.shared import conditions
from game.larp.actions.shared.conditions import start, tell, touch
from game.larp.actions.shared.throws import Hand, check, die_of
from game.larp.reading.actors import actor, actor_and_target, doer_and_target
from game.larp.reading.arguments import note
from game.larp.rules import skills
from game.larp.rules.clocks import MINUTE, may_chase
from game.larp.rules.requirements import (
    require_able,
    require_alive,
    require_mortal,
    require_present,
    require_skill,
)
from game.larp.rules.terms import Charm, Result, Skill, Timer
from game.larp.state import Character, Play
from game.text import Arg, Refusal, Text, lines


def _report(scene: Play, culprit: Character, victim: Character, what: Arg) -> None:
    scene.answer(what)
    if not scene.is_gm:
        # Under a spoiler, as a GM may be playing the victim.
        scene.whisper("gm", Text("larp-culprit", victim=victim.name, culprit=culprit.name, what=what))


@action("stun, оглушить, оглушаю, оглушение", en="stun Tinkus", ru="оглушить Тинкуса", covert=True)
def stun(scene: Play, words: Words) -> None:
    attacker, victim = doer_and_target(scene, words)
    require_present(victim)
    stunned = conditions.stun(scene, victim)
    scene.say(stunned)
    if victim.owner_id:
        tell(scene, victim, lines(stunned, Text("larp-stunned-rules")))
    _report(scene, attacker, victim, stunned)


@action(
    "backstab, заколоть, кулуарка, зарезать, змея убила, stab",
    en="backstab Tinkus",
    ru="заколоть Тинкуса",
    covert=True,
)
def backstab(scene: Play, words: Words) -> None:
    killer, victim = doer_and_target(scene, words)
    if not killer.charms(Charm.BACKSTAB):
        require_skill(killer, Skill.SNAKE)
    require_mortal(victim)
    require_present(victim)
    if scene.now < killer.next_stab_at:
        raise Refusal("larp-stab-too-soon")
    result, report = check(Hand(scene, words), Skill.SNAKE, die_of(killer), skills.backstab)
    # The roll stays private: a die's stickers would point to its owner.
    if result is Result.STABBED:
        scene.say(conditions.kill(scene, victim, "stabbed"))
    else:
        killer.next_stab_at = scene.now + MINUTE
        if victim.owner_id:
            tell(scene, victim, Text("larp-stab-missed", name=victim.name))
    _report(scene, killer, victim, report)


@action("bind, связать, связываю, tie", en="bind Tinkus", ru="связать Тинкуса")
def bind(scene: Play, words: Words) -> None:
    captor, victim = doer_and_target(scene, words)
    require_alive(victim)
    if victim.senseless and not scene.in_private:
        raise Refusal("table-covert")
    if victim.bonds and not victim.bonds.noticed:
        raise Refusal("larp-is-bound", name=victim.name)
    bound = conditions.bind(scene, victim)
    scene.say(bound)
    if scene.in_private:
        _report(scene, captor, victim, bound)


@action("untie, развязать, освободить, release", en="untie Tinkus", ru="развязать Тинкуса")
def untie(scene: Play, words: Words) -> None:
    _, captive = doer_and_target(scene, words)
    if not captive.bonds:
        raise Refusal("larp-not-bound", name=captive.name)
    conditions.unbind(scene, captive)
    touch(scene, captive)
    scene.say(Text("larp-free", name=captive.name))


@action(
    "carry, унести, увести, нести, lead",
    en="carry Tinkus: the den",
    ru="унести Тинкуса: берлога",
    covert=True,
)
def carry(scene: Play, words: Words) -> None:
    _, victim = doer_and_target(scene, words)
    require_present(victim)
    if not (victim.senseless or victim.bonds):
        raise Refusal("larp-cannot-carry")
    victim.location = note(words.rest(), "place")
    touch(scene, victim)
    moved = Text("larp-carried", name=victim.name, place=victim.location)
    tell(scene, victim, moved)
    scene.answer(moved)


@action("escape, выбраться, освободиться, вырваться", en="escape", ru="выбраться", covert=True)
def escape(scene: Play, words: Words) -> None:
    captive = actor(scene, words)
    if not captive.bonds or Timer.FLEEING in captive.timers:
        raise Refusal("larp-not-bound", name=captive.name)
    if captive.senseless:
        raise Refusal("larp-is-senseless", name=captive.name)
    if captive.torture:
        raise Refusal("larp-under-torture")
    report = None
    if Timer.HELD in captive.timers:
        if Skill.RUNNER not in captive.skills or captive.bonds.tried_skill:
            raise Refusal("larp-held", until=scene.moment(captive.timers[Timer.HELD]))
        captive.bonds.tried_skill = True
        result, report = check(Hand(scene, words), Skill.RUNNER, die_of(captive), skills.flee)
        if result is Result.STAYED:
            scene.answer(report)
            return
        del captive.timers[Timer.HELD]
    scene.answer(lines(report, Text("larp-fleeing", until=start(scene, captive, Timer.FLEEING))))


@action("missing, пропажа, пропал, пропала, погоня, chase", en="missing Tinkus", ru="пропажа Тинкуса")
def missing(scene: Play, words: Words) -> None:
    """Always public, so that nobody can quietly poll the bot in place of watching their captive."""
    guard, captive = actor_and_target(scene, words)
    require_able(guard)
    if not captive.bonds:
        raise Refusal("larp-not-bound", name=captive.name)
    if (free_at := captive.timers.get(Timer.FLEEING)) is None:
        scene.say(Text("larp-false-alarm", guard=guard.name, name=captive.name))
        return
    captive.bonds.noticed = True
    key = "larp-chase" if may_chase(free_at, scene.now) else "larp-no-chase"
    scene.say(Text(key, name=captive.name, until=scene.moment(free_at)))


ACTIONS = (stun, backstab, bind, untie, carry, escape, missing)
