"""A check with no set-up: `2d6+1 vs 7 +25%`."""

from game.fantasy.actions.catalogue import ACTIONS
from game.fantasy.actions.characters import create
from game.fantasy.actions.declaration import action, roll
from game.fantasy.actions.moves import check
from game.fantasy.reading.names import read_name, read_part_of_name, split_sheet
from game.fantasy.reading.order import DIFFICULTY, SITUATION, Order, read_order_and_text, remark
from game.fantasy.reading.sheets import HERO_FIELDS
from game.fantasy.reading.terms import read_dice, read_number, read_term, skip_filler
from game.fantasy.rules import combat
from game.fantasy.rules.checks import Check, Difficulty, Roll
from game.fantasy.rules.gear import range_penalty
from game.fantasy.rules.magic import SYNERGY
from game.fantasy.state import MAX_ENEMIES, MAX_LEVEL, MAX_VALUE, SCHOOLS, STATS, WEAPONS, Play, Skill
from game.fantasy.views.checks import describe_result, term
from game.language.words import Words
from game.text import Refusal, Text, lines

_KINDS = (*combat.MANOEUVRE_WEAPONS, "synergy")
_TERMS = (*DIFFICULTY, *SITUATION, *_KINDS, "distance", "allies", "enemies")
_MAX_BONUSES = 4


@action("roll, бросок, кинуть, бросить", "2d6+1 vs 7 +25%", "2д6+1 против 7 +25%")
def quick(scene: Play, words: Words) -> None:
    if not (skill := read_dice(words)):
        return _begins_with_word(scene, words)
    thrown = _read_roll(words, skill)
    order, text = read_order_and_text(scene.state, words, *_TERMS, names=0)
    comment = remark(text)
    if not order.difficulty:
        raise Refusal("fantasy-needs-difficulty")
    kind = order.one_of(*_KINDS)
    fixed_count = 2 if kind in ("double", "synergy") else 1
    count = order.numbers.pop("enemies", 1) if kind == "sweep" else fixed_count
    if count > MAX_ENEMIES:
        raise Refusal("fantasy-too-many-enemies", limit=MAX_ENEMIES)
    checks = [Check(thrown, _difficulty(order, order.difficulty, kind, n + 1)) for n in range(count)]
    what = comment or term(kind or "check")
    results = roll(scene, what, checks, until_miss=kind == "sweep", one_is_enough=kind == "synergy")
    hits = sum(result.success for result in results)
    if count == 1 or kind == "synergy":
        outcome = Text("fantasy-outcome", success=hits > 0, what=what)
    else:
        outcome = Text("fantasy-hits", hits=hits, count=count)
    scene.answer(lines(outcome, *map(describe_result, results)))


def _begins_with_word(scene: Play, words: Words) -> None:
    """`Warrior attacks Orc`, `dexterity vs 7`, or a new character's sheet."""
    line = words.ahead().rest()
    verbs = {name: each for each in ACTIONS for name in each.names if not each.gm_only}
    doer = read_name(scene.state, words) or read_part_of_name(scene.state, words)
    if doer and (verb := words.pick(verbs)):
        verb.run(scene, Words(f"{doer.name} {words.rest()}"))
    elif _is_sheet(line):
        words.rest()
        create.run(scene, Words(line))
    elif read_term(words.ahead(), STATS):
        words.rest()
        check.run(scene, Words(line))
    else:
        raise Refusal("fantasy-unknown")


def _is_sheet(line: str) -> bool:
    """A sheet needs no command before it, if it has a dash or a colon and goes on with a term."""
    name, rest = split_sheet(line)
    words = Words(rest)
    skip_filler(words)
    dashed = line.removeprefix(name).lstrip()[:1] in ("-", "–", "—", ":")
    return dashed and read_term(words, (*HERO_FIELDS, *WEAPONS, *SCHOOLS)) is not None


def _read_roll(words: Words, skill: Skill) -> Roll:
    times = words.number(1, MAX_LEVEL) if read_term(words, ["copies"]) else 1
    bonuses: list[tuple[str, int]] = []
    while len(bonuses) < _MAX_BONUSES and (bonus := read_number(words, -MAX_VALUE, MAX_VALUE)) is not None:
        bonuses.append(("", bonus))
    return Roll(skill.dice, skill.sides, tuple(bonuses), times)


def _difficulty(order: Order, base: int, kind: str | None, blow: int) -> Difficulty:
    number = order.numbers.get
    special = (SYNERGY,) if kind == "synergy" else combat.manoeuvre_penalty(kind, blow)
    percents = (*special, ("distance", range_penalty(number("distance", 0))), *order.percents)
    crowd = combat.ganging_up(number("enemies", 1)) - combat.ganging_up(number("allies", 1))
    return Difficulty(base, percents, (("ganging", crowd),), number("environment", 0))
