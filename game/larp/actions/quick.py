"""Rolls that need no passport: `4`, `4 vs 2`, `3 warrior + 3 vs 4 light`, `medic 3 heavy`."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.language.words import VERSUS, Words
from game.larp.actions.declaration import action
from game.larp.actions.fights import flee
from game.larp.actions.shared.throws import Hand, check, clash, roll_side, treatment
from game.larp.reading.vocabulary import SKILLS, STICKERS, read, read_rank, read_wound
from game.larp.rules import contests, limits, odds, skills
from game.larp.rules.contests import Contestant
from game.larp.rules.die import SIDES, first_stickers
from game.larp.rules.terms import Rank, Result, Skill, Wound
from game.larp.state import Play
from game.larp.views.names import die_name, side_names
from game.larp.views.odds import foresee_debate
from game.table.odds import describe_chances
from game.text import Arg, Joined, Refusal, Text, lines

TABLES: dict[Skill, Callable[[int], Result]] = {
    Skill.TORTURER: skills.torture,
    Skill.BREWER: skills.brew,
    Skill.SNAKE: skills.backstab,
    Skill.RUNNER: skills.flee,
    Skill.ARTISAN: skills.craft,
}
NOT_WARRIOR = {skill: pattern for skill, pattern in SKILLS.items() if skill is not Skill.WARRIOR}


@action("roll, бросок, кинуть", en="4 vs 2", ru="4 против 2")
def quick(scene: Play, words: Words) -> None:
    skill = Skill.RUNNER if words.flag("gotta go", "мне пора") else read(words, NOT_WARRIOR, anywhere=True)
    if skill is Skill.RUNNER and not words and scene.state.characters:  # the skill's name alone means "flee"
        return flee.run(scene, words)
    if skill is None and not re.search("[0-9]", "".join(words.peek())):
        raise Refusal("larp-unknown-action")
    first = _read_side(words)
    versus = words.take(*VERSUS, "на")
    rank = read_rank(words) if skill is Skill.PHILOSOPHER else None
    second = _read_side(words) if versus and not rank else []
    hand = Hand(scene, words)
    words.finish()
    if skill is None:
        scene.answer(clash(hand, first, second)[1] if second else _plain_roll(hand, first))
    elif len(first) > 1 or len(second) > (skill is Skill.PHILOSOPHER):
        raise Refusal("larp-one-die")
    elif second:
        scene.answer(_debate(hand, *(replace(side[0], warrior=False) for side in (first, second))))
    elif skill is Skill.MEDIC:
        wound = contests.worse(first[0].wound, Wound.LIGHT)
        scene.answer(treatment(hand, first[0].applied, partial(skills.treat, wound=wound))[1])
    else:
        table = TABLES.get(skill, partial(skills.argue, opponent=rank or Rank.MORTAL))
        scene.answer(check(hand, skill, first[0].applied, table)[1])


def _read_side(words: Words) -> list[Contestant]:
    side: list[Contestant] = []
    while True:
        leading = _read_modifiers(words, Contestant(()))
        if (stickers := words.maybe_number(0, SIDES)) is None:
            if not side or leading != Contestant(()):
                raise Refusal("larp-quick-usage")
            return side
        words.match(STICKERS)
        side.append(_read_modifiers(words, replace(leading, applied=first_stickers(stickers))))
        if len(side) > contests.MOST_A_SIDE:
            raise Refusal("larp-side-too-big")
        words.take("+", "and", "и")


def _read_modifiers(words: Words, contestant: Contestant) -> Contestant:
    while True:
        if words.match(SKILLS[Skill.WARRIOR]):
            contestant = replace(contestant, warrior=True)
        elif wound := read_wound(words):
            contestant = replace(contestant, wound=wound)
        elif words.take("bonus", "бонус"):
            contestant = replace(contestant, ability=words.number(-limits.BONUS, limits.BONUS))
        else:
            return contestant


def _plain_roll(hand: Hand, side: list[Contestant]) -> Arg:
    hand.scene.foresee(
        " + ".join(die_name(each.applied) for each in side),
        lambda: describe_chances(
            (f"{total}:", chance) for total, chance in sorted(odds.margins(side, []).items())
        ),
    )
    total, rolls = roll_side(hand, side)
    return lines(Text("larp-total", total=total), rolls, hand.mark())


def _debate(hand: Hand, first: Contestant, second: Contestant) -> Arg:
    foresee_debate(hand.scene, first, second)
    rounds: list[Arg] = []
    wins = (0, 0)
    while (winner := contests.debate_winner(len(rounds), wins)) is None:
        if len(rounds) >= contests.DEBATE_ROUNDS and odds.can_only_tie(first, second):
            break
        (ours, our_roll), (theirs, their_roll) = roll_side(hand, [first]), roll_side(hand, [second])
        wins = contests.after_round(wins, ours - theirs)
        rounds.append(Joined([f"{len(rounds) + 1}.", our_roll, ":", their_roll], " "))
    name = Text("larp-tie") if winner is None else side_names([first], [second])[winner]
    score = Text("larp-debate-score", result=name, first=wins[0], second=wins[1])
    return lines(score, *rounds[-limits.ROUNDS_SHOWN :], hand.mark())
