"""Reading sheets and checks as players write them: `Воровка (взлом, тихий шаг); флаги: долг`."""

import re

from game.language.names import find, pick, require_distinct, said, valid_name
from game.language.words import VERSUS, Words
from game.pool.rules import arithmetic
from game.pool.rules.arithmetic import Difficulty
from game.pool.state import MAX_FLAGS, MAX_TRAITS, Aspect, Character, Trait
from game.table import phrases
from game.text import Refusal, shorten

MAX_DIFFICULTY = 20
POOL = ("pool", "запас", "из запаса", "пул")
_STEPS = {
    **dict.fromkeys(("easy", "легко"), Difficulty.EASY),
    **dict.fromkeys(("usual", "normal", "обычно", "средне"), Difficulty.USUAL),
    **dict.fromkeys(("challenging", "hard", "трудно", "сложно"), Difficulty.CHALLENGING),
    **dict.fromkeys(("extreme", "предельно", "экстремально"), Difficulty.EXTREME),
}
_POOL_SIZE = re.compile(
    r"""
    (?: ^ | [,;] ) \s*                   # a clause of its own
    (?:pool|запас) [\s:]* ([0-9]{1,9})   # `запас: 7`, `pool 7`
    \s* (?= $ | [,;.] )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_FLAGS = re.compile(
    r"""
    (?: ^ | [,;.] | (?<=\)) ) \s*     # at the start, or after a clause or a trait's brackets
    (?: flags? | флаги? ) \s* [:( ]   # `; флаги: долг`, `flags (debt)`
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TRAIT = re.compile(r"([^,;()]+)(?:\(([^()]*)\))?[\s,;.]*")  # `Воровка (взлом, тихий шаг);`


def write_sheet(character: Character, typed: str) -> None:
    """An aspect that stays on a rewritten sheet stays used."""
    if size := _POOL_SIZE.search(typed):
        character.pool = Words(size[1]).number(0, arithmetic.MAX_POOL)
    traits, *flags = _FLAGS.split(_POOL_SIZE.sub("", typed), maxsplit=1)
    if not traits.strip(" ,;") or _TRAIT.sub("", traits).strip(" ,;"):
        raise Refusal("pool-bad-sheet", words=shorten(typed, 40))
    old = character.aspects
    character.traits = [
        Trait(valid_name(name), [find(old, each) or Aspect(each) for each in _names(aspects)])
        for name, aspects in _TRAIT.findall(traits.strip(" ,;"))
    ]
    character.flags = _names("".join(flags).strip(" :()."))
    require_sound(character)


def require_sound(character: Character) -> None:
    if len(character.traits) > MAX_TRAITS or len(character.flags) > MAX_FLAGS:
        raise Refusal("pool-sheet-too-big", traits=MAX_TRAITS, flags=MAX_FLAGS)
    require_aspects(character, arithmetic.MOST_ASPECTS)
    require_distinct(character.sheet_names())


def require_aspects(character: Character, limit: int) -> None:
    for trait in character.traits:
        if len(trait.aspects) > limit:
            raise Refusal("pool-too-many-aspects", trait=trait.name)


def _names(listed: str) -> list[str]:
    return [valid_name(name) for name in re.split("[,;]", listed) if name.strip()]


def read_picks(character: Character, words: Words) -> list[str]:
    names, picks = {name: name for name in character.sheet_names()}, []
    while name := pick(words, names):
        if name in picks:
            raise Refusal("pool-already-picked", name=name)
        picks.append(name)
        words.take(")")
        words.take("+", "(", "and", "и")
    return picks


def read_pool_dice(words: Words) -> int | None:
    return words.number(0, arithmetic.MAX_POOL) if said(words, *POOL) else None


def read_difficulty(words: Words) -> int | None:
    is_opposed = words.take(*VERSUS)
    difficulty = phrases.read_difficulty(words, _STEPS, MAX_DIFFICULTY)
    return words.number(1, MAX_DIFFICULTY) if is_opposed and difficulty is None else difficulty
