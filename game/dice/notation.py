"""Reads dice notation.

line    = roll {";" roll}
roll    = [N "x"] sum {"x" N | comparison sum} [comment]
sum     = product {("+" | "-") product}
product = factor {("*" | "/") factor}
factor  = ["+" | "-"] ("(" sum ")" | pool | N)
pool    = ([N] "d" (N | "%" | "F") | "100d") [("r" | "ro") faces] {"!" | keep [N]} ["cs" faces]
keep    = "kh" | "kl" | "dh" | "dl"
faces   = [comparison] N
"""

import re
from dataclasses import replace

from game.dice.expression import Brackets, Expression, Faces, Negation, Operation, Pool, Target, Term, pools
from game.dice.limits import MAX_DEPTH, MAX_LENGTH, bounds, check_budget, check_expression, check_pool
from game.language.figures import figure_at
from game.language.line import Line
from game.text import Refusal, shorten

_LETTER = r"[^\W\d_]"
_DASH = "[-\u2010-\u2015\u2212\u2e3a\u2e3b\ufe58\ufe63\uff0d\u2796]"
_DIE = "[dдк][ ]?([0-9]+|%)"
_TIMES = "[xх×]"
_VERSUS = r"(?:vs\.?|против)"
_DIFFICULTY = "(?:dc|сл|кс|сложность)"
_SELECTION = "(kh|kl|dh|dl)"
_SIGNS = {">=": "≥", "=>": "≥", "⩾": "≥", "<=": "≤", "=<": "≤", "⩽": "≤", "==": "="}
_COMPARISON = f"({'|'.join(_SIGNS)}|[≥≤><=])"
_FATE = rf"([0-9]+)? ?[dдк][fф](?=$|{_SELECTION}|{_TIMES}[0-9]|[\W\d])"
_QUEST_DIE = rf"100[dд](?!{_LETTER})"  # the quest rulebook's way to write d100
_FACES = f"{_COMPARISON}?([0-9]+)"
_NEXT_ROLL = re.compile(r"[;\n]|, | (?:и|and) ")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_KEEP_OR_DROP = rf"""(?x:
    {_SELECTION}
    (?:
        [ ]? ([0-9]+)                           # with a count: `kh3`
      | (?! (?!{_TIMES}[ ]?[0-9]) {_LETTER} )   # or with no letter next, except for repeats: `kh`, `khx3`
    )
)"""
_BEFORE_TARGET = rf"""(?x:
    (?: {_VERSUS} (?:[ ]{_DIFFICULTY})? | {_DIFFICULTY} )   # `vs 15`, `vs dc 15`, `сл 15`
    (?= [ ]? (?: [0-9(+] | {_DASH} | {_DIE} ) )             # but "против дракона" is a comment
)"""

# What may stand between a roll and its comment: "2d6 — удар", "2d6, удар", "2d6 # 3 гоблина".
_SEPARATOR = re.compile(f" ?[,:;] | {_DASH} | ")
# A comment that begins like this is far more likely a mistyped piece of the roll.
_LIKE_NOTATION = re.compile(
    rf"""
    [(\[]* [ ]?
    (?:
        [\d+*/\\÷·×^%!<>=≥≤).,&|~] | {_DASH}     # a digit or a sign: `5`, `^2`, `-1`
      | {_DIE}                                   # `d8`
      | {_LETTER}{{1,3}} [<>=]* \d               # another bot's suffix: `r1`, `ro<3`
      | {_TIMES} (?: [ ] | $ )                   # `x 3`
      | (?: {_VERSUS} | {_SELECTION} ) [ ]? \d   # `vs 15`, `kh 3`
      | (?: {_VERSUS} | [dдк] )? $               # unfinished: `vs`, `d`, or nothing at all
    )
    """,
    re.IGNORECASE | re.VERBOSE,
)
# A modifier, a target or a die inside a comment was probably meant to count: "d20 атака +5".
_HOLDS_NOTATION = re.compile(
    rf"""
      \+ [ ]? \d                                                                  # `атака +5`
    | (?<!\w) (?:
          {_DASH} \d                                                              # `атака -2`
        | (?: {_VERSUS} | {_DIFFICULTY} | плюс | минус | plus | minus ) [ ]? \d   # `атака vs 15`
        | \d* [dдк] \d                                                            # `и 1d8`
      )
    | [<>≥≤] =? [ ]? \d                                                           # `атака >= 15`
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ADVANTAGE = re.compile(
    r"""
    (?: (?:with|с) [ ] )?
    (?:
        (?:dis)? adv (?:antage)?         # `adv`, `with disadvantage`
      | преимуществом? | помех(?:а|ой)   # `с преимуществом`, `помеха`
    ) \b
    """,
    re.IGNORECASE | re.VERBOSE,
)
_REROLL_OR_COUNT = re.compile(
    r"""
    (?: (?:with|с) [ ] )?
    (?:
        (?: reroll(?:ing)? | перебр[оа]с\w* ) [ ] (?: 1'?s | ones | единиц\w* | единич\w* ) \b   # `reroll 1s`
      | (?: success(?:es)? | успех\w* ) [ ] (?: (?:on|на|от) [ ] )? \d                           # `успехи 8+`
    )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TARGET_WORDS = re.compile(f"(?:{_VERSUS}|{_DIFFICULTY}) (.+)", re.IGNORECASE)
_ROLL_START = re.compile(
    rf"[ (]*(?:[0-9]+ ?{_TIMES} ?)?(?:[0-9]* ?{_DIE}|{_FATE}|{_QUEST_DIE})", re.IGNORECASE
)


def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    text = " ".join(_INVISIBLE.sub("", text).split())
    if not text:
        raise Refusal("dice-empty")
    expression = _Reader(text).expression()
    check_expression(expression)
    _refuse_a_range(expression.term)
    return expression


def parse_all(text: str) -> list[Expression]:
    """One roll, or several in a line: `d20+5 атака; 2d6 урон`. What reads as one roll is one."""
    try:
        return [parse(text)]
    except Refusal:
        pieces = _split_rolls(text)
        if len(pieces) < 2 or len(text) > MAX_LENGTH:
            raise
    expressions = [parse(piece) for piece in pieces]
    check_budget(expressions)
    return expressions


def _split_rolls(text: str) -> list[str]:
    """A separator counts only if dice follow it. All after `#` is the last roll's comment."""
    cuts = [
        found for found in _NEXT_ROLL.finditer(text.partition("#")[0]) if _ROLL_START.match(text, found.end())
    ]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)]
    return [text[start:end].rstrip(" ;,") for start, end in zip(starts, ends, strict=True)]


def _refuse_a_range(term: Term) -> None:
    """Whoever types "100" or "1-100" wants a random number, not that sum passed off as a roll."""
    match term:
        case int(sides) if sides > 0:
            raise Refusal("dice-no-dice", example=f"1d{sides}")
        case Operation(int(low), "−", int(high)) if low < high:
            shift = f"{low - 1:+}" if low != 1 else ""
            raise Refusal("dice-no-dice", example=f"1d{high - low + 1}{shift}")


def _versus(term: Term, number: int) -> Target:
    """One d100 rolls under, as in the quest, and has its criticals if unmodified. The rest roll over."""
    if [(pool.kept, pool.best_die, pool.counted) for pool in pools(term)] != [(1, 100, None)]:
        return Target("≥", number)
    while isinstance(term, Brackets):
        term = term.inner
    return Target("≤", number, criticals=isinstance(term, Pool))


def _is_spelt_target(comment: str) -> bool:
    """«Против пятнадцати» is, but «против трёх орков» is not."""
    found = _TARGET_WORDS.match(comment)
    line = Line(found[1] if found else "")
    figure = figure_at(line, 0)
    return figure is not None and not figure.ordinal and line.breaks(figure.end)


def _faces(found: re.Match[str], usual_sign: str) -> Faces:
    sign = found[2] or usual_sign
    return Faces(_SIGNS.get(sign, sign), int(found[3]))


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    def expression(self) -> Expression:
        repeats = self._take(f"([0-9]+) ?(?:{_TIMES}|#(?= ?[0-9]*{_DIE}))")  # `6 x 4d6`, `6#4d6`
        term = self._sum(depth=0)
        target = self._target(term)
        if not repeats:
            repeats = self._take(f"{_TIMES} ?([0-9]+)")
            target = target or self._target(term)
        return Expression(term, int(repeats[1]) if repeats else 1, target, self._comment())

    def _sum(self, depth: int) -> Term:
        term = self._product(depth)
        while not self._at_comment() and (sign := self._take(rf"\+|{_DASH}")):
            term = Operation(term, "+" if sign[0].endswith("+") else "−", self._product(depth))
        return term

    def _product(self, depth: int) -> Term:
        term = self._factor(depth)
        while sign := self._take("([*·])|[/÷]"):
            term = Operation(term, "*" if sign[1] else "/", self._factor(depth))
        return term

    def _factor(self, depth: int) -> Term:
        if self._take(_DASH):
            return Negation(self._operand(depth))
        self._take(r"\+")
        return self._operand(depth)

    def _operand(self, depth: int) -> Term:
        if self._take(r"\("):
            if depth == MAX_DEPTH:
                raise Refusal("dice-too-deep", limit=MAX_DEPTH)
            inner = self._sum(depth + 1)
            if not self._take(r"\)"):
                raise self._confusion() if self._rest else Refusal("dice-unclosed")
            return Brackets(inner)
        if dice := self._take(f"([0-9]+)? ?{_DIE}"):
            return self._suffixes(Pool(int(dice[1] or 1), 100 if dice[2] == "%" else int(dice[2])))
        if dice := self._take(_FATE):
            return self._suffixes(Pool(int(dice[1] or 1), 3, fate=True))
        if self._take(_QUEST_DIE):
            return self._suffixes(Pool(1, 100))
        if number := self._take("([0-9]+)"):
            return int(number[1])
        raise self._confusion()

    def _suffixes(self, pool: Pool) -> Pool:
        if reroll := self._take(f"(?<! )(ro|rr?){_FACES}"):
            pool = replace(pool, rerolled=_faces(reroll, "="), reroll_once=reroll[1].lower() == "ro")
        explodes = self._take("!")
        if chosen := self._take(_KEEP_OR_DROP):
            pool = replace(pool, selection=chosen[1].lower(), selected=int(chosen[2] or 1))
        pool = replace(pool, explodes=bool(explodes or self._take("!")))
        if counting := self._take(f"(?<! )(cs){_FACES}"):
            pool = replace(pool, counted=_faces(counting, "≥"))
        check_pool(pool)
        return pool

    def _target(self, term: Term) -> Target | None:
        comparison = self._take(f"(?:{_VERSUS} ?)?{_COMPARISON}")
        if not (comparison or self._take(_BEFORE_TARGET)):
            return None
        goal = self._sum(depth=0)
        if any(pools(goal)):
            raise Refusal("dice-rolled-target")
        self._take("%")
        number, _ = bounds(goal)
        if comparison:
            return Target(_SIGNS.get(comparison[1], comparison[1]), number)
        return _versus(term, number)

    def _comment(self) -> str:
        if self._take("#") or not self._rest:
            return self._rest.strip()
        if not (comment := self._at_comment()):
            raise self._confusion()
        if _ADVANTAGE.match(comment):
            raise Refusal("dice-advantage")
        if _REROLL_OR_COUNT.match(comment):
            raise Refusal("dice-reroll-or-count")
        if _HOLDS_NOTATION.search(comment.partition("#")[0]) or _is_spelt_target(comment):
            raise Refusal("dice-roll-in-comment", piece=shorten(comment, 40))
        return comment

    def _at_comment(self) -> str:
        separator = _SEPARATOR.match(self._rest)
        words = self._rest[separator.end() :] if separator else ""
        return "" if _LIKE_NOTATION.match(words) else words

    @property
    def _rest(self) -> str:
        return self.text[self.position :]

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(f" ?(?:{pattern})", re.IGNORECASE).match(self.text, self.position)
        if found:
            self.position = found.end()
        return found

    def _confusion(self) -> Refusal:
        if not self._rest:
            return Refusal("dice-unfinished")
        piece = shorten(self._rest, 20)
        if self._rest[0].isalpha() and re.search(f"{_DIE}!?$", self.text[: self.position], re.IGNORECASE):
            return Refusal("dice-unknown-suffix", piece=piece)
        return Refusal("dice-unreadable", piece=piece)
