"""Torture: up to three attempts on a bound victim."""

from game.language.words import Words
from game.larp.actions.declaration import action
from game.larp.actions.shared.conditions import end_torture
from game.larp.actions.shared.interrogation import begin_attempt, end_attempt
from game.larp.actions.shared.throws import Hand, die_of
from game.larp.reading.actors import acting, doer_and_target
from game.larp.reading.arguments import maybe_character, require_step
from game.larp.rules.requirements import require_present
from game.larp.rules.terms import Skill, Timer
from game.larp.state import Character, Play, Torture
from game.text import Refusal, Text


def _victim_of(scene: Play, torturer: Character) -> Character | None:
    everyone = scene.state.characters.values()
    return next((each for each in everyone if each.torture and each.torture.torturer == torturer.id), None)


@action("torture, пытать, пытка, пытаю", en="torture Tinkus", ru="пытать Тинкуса", covert=True)
def torture(scene: Play, words: Words) -> None:
    torturer, victim = doer_and_target(scene, words, Skill.TORTURER)
    die_of(torturer)
    if not victim.bonds:
        raise Refusal("larp-torture-bound")
    require_present(victim)
    if Timer.IMMUNE in victim.timers:
        raise Refusal("larp-immune", name=victim.name, until=scene.moment(victim.timers[Timer.IMMUNE]))
    if victim.senseless:
        raise Refusal("larp-is-senseless", name=victim.name)
    if victim.torture or _victim_of(scene, torturer):
        raise Refusal("larp-torture-on")
    victim.torture = Torture(scene.state.new_id(), torturer.id, scene.now)
    begin_attempt(scene, victim, victim.torture)


def _read_session(scene: Play, words: Words) -> tuple[Character, Torture]:
    victim = maybe_character(scene, words) or _victim_of(scene, acting(scene))
    torturer = scene.state.characters[victim.torture.torturer] if victim and victim.torture else None
    # "No torture" and "not your torture" get the same refusal, so that a stranger learns nothing.
    if not (victim and victim.torture and torturer and (scene.is_gm or torturer.owner_id == scene.actor.id)):
        raise Refusal("larp-no-torture")
    require_step(words, victim.torture.id)
    return victim, victim.torture


@action("question, допрос, допросить", en="question", ru="допрос", covert=True)
def question(scene: Play, words: Words) -> None:
    victim, session = _read_session(scene, words)
    end_attempt(Hand(scene, words), victim, session)


@action("mercy, пощадить, прекратить", en="mercy", ru="пощадить", covert=True)
def mercy(scene: Play, words: Words) -> None:
    victim, _ = _read_session(scene, words)
    scene.answer(Text("larp-mercy", name=victim.name))
    end_torture(scene, victim)


ACTIONS = (torture, question, mercy)
