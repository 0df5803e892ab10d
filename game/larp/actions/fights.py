"""A duel or a group fight, from the challenge to the wounds."""

from game.language.words import Words
from game.larp.actions.declaration import action, button
from game.larp.actions.shared.conditions import hurt, start
from game.larp.actions.shared.debates import argue_with
from game.larp.actions.shared.throws import Hand, check, clash, die_of, verdict
from game.larp.actions.spoils import SPOILS
from game.larp.reading.actors import acting, doer_and_target, has_role
from game.larp.reading.arguments import by_id, characters, maybe_character, played_by, target
from game.larp.reading.vocabulary import read_wound
from game.larp.rules import contests, skills
from game.larp.rules.requirements import require_free, require_skill
from game.larp.rules.terms import Charm, Result, Role, Skill, Timer, Wound
from game.larp.state import Character, Defeat, Fight, Play, Side
from game.larp.views.odds import foresee_characters_fight
from game.table.scene import Choice
from game.text import Arg, Joined, Refusal, Text, lines


def _members(scene: Play, side: Side) -> list[Character]:
    return [scene.state.characters[each] for each in side.members]


def _principal(scene: Play, side: Side) -> Character:
    return scene.state.characters[side.members[0]]


def _side_of(fight: Fight, character: Character) -> Side:
    if side := next((side for side in fight.sides if side.members[0] == character.id), None):
        return side
    raise Refusal("larp-principals-only")


def _fight_by_id(scene: Play, words: Words) -> Fight | None:
    return by_id(words, scene.state.fights, "larp-fight-over")


def _fight_of(scene: Play, character: Character) -> Fight:
    if fight := scene.state.fight_of(character):
        return fight
    raise Refusal("larp-no-fight", name=character.name)


def _read_fight(scene: Play, words: Words) -> Fight:
    return _fight_by_id(scene, words) or _fight_of(
        scene, maybe_character(scene, words, by_part=True) or acting(scene)
    )


def _answers(fight: Fight) -> list[Choice]:
    """The same for everyone, as the buttons must not tell who has which skill."""
    return [
        button("accept", f"accept #{fight.id}", once=False),
        button("call", f"call #{fight.id}", once=False),
        button("flee", f"flee #{fight.id}", once=False),
        button("deal", f"deal #{fight.id}", once=False),
    ]


@action(
    "challenge, вызов, вызвать, вызываю, duel, дуэль, бой, fight", en="challenge Tinkus", ru="вызвать Тинкуса"
)
def challenge(scene: Play, words: Words) -> None:
    words.flag("на бой", "на дуэль", "на поединок", "to a fight", "to a duel")
    challenger, defender = doer_and_target(scene, words)
    require_free(scene, defender)
    fight = Fight(scene.state.new_id(), (Side([challenger.id], ready=True), Side([defender.id])))
    scene.state.fights.append(fight)
    scene.say(Text("larp-challenged", challenger=challenger.name, defender=defender.name), *_answers(fight))


@action(
    "call, позвать, зову, на помощь, позвать на помощь, зову на помощь, call for help",
    en="call",
    ru="позвать",
)
def call(scene: Play, words: Words) -> None:
    fight, friends = _fight_by_id(scene, words), characters(scene, words, by_part=True)
    named_caller = friends and scene.is_gm and scene.state.fight_of(friends[0])
    caller = acting(scene, friends.pop(0) if named_caller else None)
    fight = fight or _fight_of(scene, caller)
    side = _side_of(fight, caller)
    places = _require_place(caller, side)
    side.ready, side.invited = False, [friend.id for friend in friends]
    invited = Joined(friend.name for friend in friends[: contests.MOST_A_SIDE])
    scene.say(
        lines(Text("larp-calls", name=caller.name, places=places), invited if friends else None),
        *_rallying(fight, caller),
    )


def _rallying(fight: Fight, caller: Character) -> list[Choice]:
    return [
        button("join", f"join #{fight.id} #{caller.id}", once=False),
        button("accept", f"accept #{fight.id}", once=False),
    ]


def _require_place(principal: Character, side: Side) -> int:
    allowed = contests.helpers_allowed(principal)
    if len(side.members) > allowed:
        raise Refusal("larp-helpers-limit", name=principal.name, allowed=allowed)
    return allowed - len(side.members) + 1


@action("join, помочь, помогаю, вступиться за, вступиться", en="join Tinkus", ru="помочь Тинкусу")
def join(scene: Play, words: Words) -> None:
    fight = _fight_by_id(scene, words)
    helper, principal = doer_and_target(scene, words)
    fight = fight or _fight_of(scene, principal)
    side = _side_of(fight, principal)
    die_of(helper)
    if side.invited is None or (side.invited and helper.id not in side.invited):
        raise Refusal("larp-not-called")
    places = _require_place(principal, side) - 1
    side.members.append(helper.id)
    joined = Text("larp-joined", name=helper.name, side=Joined(each.name for each in _members(scene, side)))
    scene.update(
        lines(Text("larp-calls", name=principal.name, places=places), joined), *_rallying(fight, principal)
    )


@action(
    "accept, принять, принимаю, к бою, принять бой, принимаю бой, принять вызов, принимаю вызов"
    ", accept the fight",
    en="accept",
    ru="принять",
)
def accept(scene: Play, words: Words) -> None:
    fight = _read_fight(scene, words)
    hand = Hand(scene, words).for_both_sides()
    own = [side for side in fight.sides if _principal(scene, side).owner_id == scene.actor.id]
    if scene.is_gm or hand.entered is not None:
        own = list(fight.sides)
    if not own:
        raise Refusal("larp-principals-only")
    waiting = [side for side in fight.sides if not side.ready and side not in own]
    if waiting:
        awaited = _principal(scene, waiting[0]).name
        if own[0].ready:
            raise Refusal("larp-waiting", name=awaited)
        own[0].ready = True
        scene.say(Text("larp-waiting", name=awaited), button("accept", f"accept #{fight.id}"))
        return
    first, second = (_members(scene, side) for side in fight.sides)
    for each in first + second:
        die_of(each)
    foresee_characters_fight(scene, first, second)
    margin, report = clash(hand, [*map(contests.fighter, first)], [*map(contests.fighter, second)])
    _conclude(scene, fight, contests.leader(margin), contests.wound_for(margin), report)


def _conclude(scene: Play, fight: Fight, winner: int | None, wound: Wound, report: Arg) -> None:
    scene.state.fights.remove(fight)
    if winner is None:
        scene.say(report)
        return
    for loser in _members(scene, fight.sides[1 - winner]):
        hurt(scene, loser, wound)
        loser.defeat = Defeat(fight.id, list(fight.sides[winner].members))
        loser.robbed_by = []
        until = start(scene, loser, Timer.BEATEN)
    choices = [button(each, f"spoils #{fight.id} {each}", once=each == "leave") for each in SPOILS]
    scene.say(lines(report, Text("larp-spoils-until", until=until)), *choices)


@action("settle, рассудить", en="settle Kleo light", ru="рассудить Клео лёгкие", role=Role.MARSHAL)
def settle(scene: Play, words: Words) -> None:
    victor = target(scene, words)
    fight = _fight_of(scene, victor)
    winner, wound = fight.sides.index(_side_of(fight, victor)), read_wound(words) or Wound.NONE
    first, second = (_principal(scene, side).name for side in fight.sides)
    _conclude(
        scene, fight, winner, wound, lines(verdict((first, second), winner, wound), Text("larp-settled"))
    )


@action("withdraw, отозвать, отозвать вызов", en="withdraw", ru="отозвать")
def withdraw(scene: Play, words: Words) -> None:
    fight = _read_fight(scene, words)
    challenger = _principal(scene, fight.sides[0])
    if not has_role(scene, Role.MARSHAL):
        acting(scene, challenger)
    scene.state.fights.remove(fight)
    scene.say(Text("larp-fight-off", name=challenger.name))


def _avoiding(scene: Play, fight: Fight, skill: Skill) -> Character:
    defender = acting(scene, _principal(scene, fight.sides[1]))
    require_skill(defender, skill)
    if defender.charms(Charm.BRAVERY):
        raise Refusal("larp-always-fights")
    if skill in fight.tried or fight.sides[1].ready:
        raise Refusal("larp-must-fight")
    fight.tried.append(skill)
    return defender


@action("flee, сбежать, бежать, убежать, убегаю, run", en="flee", ru="сбежать")
def flee(scene: Play, words: Words) -> None:
    if not words and (own := played_by(scene, scene.actor.id)) and own.bonds:
        raise Refusal("larp-escape-instead")
    fight = _read_fight(scene, words)
    runner = _avoiding(scene, fight, Skill.RUNNER)
    result, report = check(Hand(scene, words), Skill.RUNNER, die_of(runner), skills.flee)
    _after_avoiding(scene, fight, runner, result is Result.FLED, report)
    if result is Result.FLED:
        runner.location = ""


@action("deal, договор, договориться", en="deal", ru="договор")
def deal(scene: Play, words: Words) -> None:
    fight = _read_fight(scene, words)
    philosopher = _avoiding(scene, fight, Skill.PHILOSOPHER)
    if argued := argue_with(scene, words, philosopher, _principal(scene, fight.sides[0]), fight.id):
        _after_avoiding(scene, fight, philosopher, argued[0] is Result.CONVINCED, argued[1])


def _after_avoiding(scene: Play, fight: Fight, defender: Character, avoided: bool, report: Arg) -> None:
    if avoided:
        scene.state.fights.remove(fight)
        scene.say(lines(report, Text("larp-fight-off", name=defender.name)))
    else:
        scene.say(lines(report, Text("larp-fight-stands", name=defender.name)), *_answers(fight))


ACTIONS = (challenge, call, join, accept, settle, withdraw, flee, deal)
