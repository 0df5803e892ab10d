"""Separates an option's chance from its words, which may hold percentages of their own."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from game.quest.limits import MAX_OPTION_TEXT
from game.quest.reading.cleanup import is_sub_numbered
from game.quest.reading.patterns import any_of


class Doubt(Enum):
    UNCLEAR = auto()
    SEVERAL = auto()


class _Kind(Enum):
    LABELLED = auto()  # шанс 50
    SET_APART = auto()  # — 50%, (50%)
    BARE = auto()  # Напасть 50%
    UNCLEAR = auto()  # 40-60%
    CONDITIONAL = auto()  # (70% с планом)
    OTHER = auto()  # риск 30%, +10%: suspicious only where there is no chance beside it
    WORDS = auto()  # отдать 30% добычи


@dataclass(frozen=True)
class Split:
    text: str
    chance: int | None = None
    doubt: Doubt | None = None
    bare: bool = False


@dataclass(frozen=True)
class _Figure:
    kind: _Kind
    start: int = 0
    end: int = 0
    value: int = 0


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE | re.VERBOSE)


_CONTEXT = 60
_MOST_FIGURES = 40
_DASH = r"\-–—−―‒"
_SUCCESS = any_of("успех[а]?, удач[иу], success")
_CHANCE = any_of("шанс(?:ы|ом|а|ов)?, вероятност(?:ь|ью|и), chances?, odds, probability")
_LABEL = rf"""(?x:
      (?: (?:базов|итогов)\w\w[ ] | base[ ] | success[ ] )? {_CHANCE}   # `шанс`, `базовый шанс`
      (?: [ ] (?: на[ ] | of[ ] | for[ ] )? {_SUCCESS}                  # `шанс на успех`
        | [ ]to[ ]succeed )?                                            # `chance to succeed`
    | (?: на[ ] | of[ ] | процент[ ] )? {_SUCCESS} (?:[ ]rate)?         # `процент успеха`, `success rate`
)"""
_ROUGHLY = any_of("около, примерно, about, around, roughly")
_ABOUT = rf"(?:[~≈][ ]?|{_ROUGHLY}[ ])?"
_WITH_WORD = r"\b" + any_of("с, with(?: an?)?")
_FIGURE = _pattern(r"""
    (?<![0-9]) ([0-9]++)                                    # `50`
    ( [.,] [0-9]{1,2} (?![0-9]) )?                          # `50,5`
    ( [ ]? (?: %+ | проц(?:ент\w*|\.)? | per[ ]?cent ) )?   # `50%`, `50 процентов`
""")

# These are searched for in the words before a figure.
_LABEL_BEFORE = _pattern(rf"""
    (?: {_WITH_WORD} [ ] )? \b {_LABEL}      # `с шансом `
    [ :={_DASH}]{{0,4}}                      # `шанс: `
    (?: в[ ] | is[ ] | of[ ] )? {_ABOUT} $   # `chance is about `
""")
# Here the label is just the last word of the option.
_LAST_WORD = _pattern(rf"""
    [^\W\d] (?<!\bс) (?<!\bwith) [ ]                        # after any word but these: not `with chance - `
    (?: на[ ]успех | шанс | chance ) [ ]? [{_DASH}] [ ] $   # `Дать ему шанс - `
""")
_OPENING = _pattern(rf"""
    (?: ^ | [{_DASH}(\[{{:;,.!?…|=/>\n\u2190-\U0010ffff] )   # punctuation or an emoji: `Ждать (`, `Ждать 🎲 `
    [ ]? {_ABOUT} $                                          # `Ждать - около `
""")
_WITH = _pattern(rf"(?: {_WITH_WORD} [ ] )? {_ABOUT} $")
_RANGE_SIGN = rf"(?:[{_DASH}/+±→]|->|или|or|to|до)"
_RANGE_BEFORE = _pattern(rf"""
    (?: [0-9] [{_DASH}/]                                     # `40-`
      | [0-9] [ ]? [+±]                                      # `40 + `
      | [0-9] (?: \.\.+ | … )                                # `40..`
      | % [ ]? {_RANGE_SIGN}                                 # `40% или `
      | \bот [ ] [0-9]+ [ ] до                               # `от 40 до `
      | (?: [{_DASH}:][ ] | [(\[] | {_LABEL}[ ] )
        [0-9]{{1,3}} [ ]? (?: [{_DASH}/] | или | or | to )   # `(40 или `, `шанс 40 - `
      | [<≤≥]                                                # `<`
      | [(:{_DASH}] [ ] >                                    # `Ждать: >`
    ) [ ]? $
""")
_AMOUNT_BEFORE = _pattern(rf"""
    \b {any_of("на, до, за, by, to, for")}
    [ ] [0-9]+ [ ]? % [ ] [{_DASH}] [ ] $   # `Сбить цену на 30% - `
""")
_SIGN = _pattern(r"""
    (?: \+ [ ]?                                 # `+`
      | (?: [(\[,;:] [ ]? | [-–—] [ ] ) [-−–]   # a minus rather than a dash: `(-`, `Ждать — -`
    ) $
""")
_PREPOSITIONS = any_of(
    "на, до, за, в, по, с, со, от, под, из, ниже, выше, by, to, at, for, of, with, from, than"
)
_PREPOSITION = _pattern(rf"\b {_PREPOSITIONS} [ ] $")
_MEASURE_STEM = any_of("""
    риск, провал, неудач, урон, здоровь, заряд, наград, цена, стоимость, штраф, бонус, скидк, крит, потер,
    risk, fail, damage, health, hp, reward, cost, penalty, bonus, discount, crit
""")
_OTHER_MEASURE = _pattern(rf"""
    (?: \b {_MEASURE_STEM} \w* \.? (?: [ ] \w+ )?   # `риск: `, `риск ранения `
      | \b {_CHANCE} [ ] (?!{_SUCCESS})             # not `шанс успеха: `
        [^\W\d]+ (?: [ ] [^\W\d]+ ){{0,2}}          # `шанс поднять тревогу: `
    ) [ :={_DASH}]{{1,4}} $
""")

# These are matched against the words after a figure.
_LABEL_AFTER = _pattern(rf"[ ]? {_LABEL} \b")
_CLOSING = re.compile(r" ?(?:$|[^\w ]|[A-ZА-ЯЁ])")
_ENDING = re.compile(
    r"""
      \W* $ | [ .]* \n   # the end of the option or of the line
    | [.!;] [ ]          # `. Это опасно`
    | [ ]? \(            # ` (опасно)`
    | [ ] [-–—] [ ]      # ` - опасно`
    """,
    re.VERBOSE,
)
_ENDING_WITHOUT_PERCENT = re.compile(
    r"""
    [ ]? (?: $ | [.,;)\]\n(]         # `)`
           | из[ ]100\b | /100\b )   # ` из 100`, `/100`
    """,
    re.VERBOSE,
)
_RANGE_AFTER = _pattern(rf"""
      [ ]? {_RANGE_SIGN} [ ]? [0-9]{{1,3}} [ ]? (?: % | $ | [).\n] )   # `-60%`, ` или 60)`
    | \+ | \?                                                          # `+`, `?`
""")
_CONDITION = _pattern(rf",? [ ] {any_of('если, при, с, со, без, if, with, without, when')} \b")

# These are searched for in the whole option.
_NO_ROLL = _pattern(r"""
    (?<= [-–—(\[,.:\n] ) [ ]?
    (?: без [ ] броск(?:а|ов)                   # `Ждать - без броска`
      | бросок [ ] не [ ] (?:нужен|требуется)   # `Ждать (бросок не нужен)`
      | no [ ] roll (?:[ ]needed)?              # `Wait, no roll needed.`
    ) (?= [)\].] | $ )
""")
# Signs of a chance written in a way that is not understood.
_UNREAD = _pattern(rf"""
      (?<![0-9]) (?<![0-9][ ]) (?<!%) %                        # a percent sign with no number: `Ждать - ??%`
      (?! [0-9a-f]{{2}} % )                                    # unless it starts an escape in a link
    | [^\W\d] [ ] (?:процентов|percent) \W{{0,3}} $            # `сорок процентов`
    | \b {any_of("сложность, бросок, difficulty, dc, roll")} :? [ ] [0-9]  # `сложность 15`
    | \b 1? [dдк] 100 \b                                       # `1d100`
    | \b 50 [ ]? (?:/|на) [ ]? 50 \b                           # `50 на 50`
    | (?: [{_DASH}:][ ] | [(\[] ) (?:0[.,])? [0-9]{{1,3}}      # a number ends the line: `Ждать - 0.5`
      (?: [ ]? (?:[{_DASH}/]|из) [ ]? [0-9]{{1,3}} )?          # `Ждать (1 из 3)`
      [)\]]? [.;]? (?:\n|$)
    | (?: ^ | [(\[,.{_DASH}\n] ) [ ]? {_LABEL} [ ]? (?: [:=?] | [0-9] )  # `Ждать (шанс: высокий)`
""")
_LINK = re.compile(r"https?://[^\s)\]]+")
_EDGE = " \n,;:|=>→⇒🎲-–—−―‒"


def split_chance(words: str) -> Split:
    if len(words) > 2 * MAX_OPTION_TEXT:
        return Split(words)  # too long to be an option, whatever it holds
    masked = _LINK.sub(lambda link: "w" * len(link[0]), words)
    if masked.count("%") > _MOST_FIGURES:
        return Split(words, doubt=Doubt.UNCLEAR)
    classified = (_classify(masked, found) for found in _FIGURE.finditer(masked))
    figures = [figure for figure in classified if figure]
    kinds = {figure.kind for figure in figures}
    firm = [figure for figure in figures if figure.kind in (_Kind.LABELLED, _Kind.SET_APART)]
    found = firm or [figure for figure in figures if figure.kind is _Kind.BARE]
    no_roll = _NO_ROLL.search(words)
    if not found:
        if kinds - {_Kind.WORDS} or _UNREAD.search(masked):
            return Split(_trim(words), doubt=Doubt.UNCLEAR)
        return Split(_without(words, *no_roll.span()) if no_roll else _trim(words))
    chosen = next((figure for figure in found if figure.kind is _Kind.LABELLED), found[-1])
    several = (
        len(found) > 1
        or no_roll
        or kinds & {_Kind.UNCLEAR, _Kind.CONDITIONAL}
        or is_sub_numbered(words[words.rfind("\n", 0, chosen.start) + 1 :])
    )
    text = _without(words, chosen.start, chosen.end)
    return Split(text, chosen.value, Doubt.SEVERAL if several else None, bare=not firm)


def _classify(words: str, found: re.Match[str]) -> _Figure | None:
    digits, fraction, percent = found.groups()
    start, end = found.span()
    before, after = words[max(0, start - _CONTEXT) : start], words[end : end + _CONTEXT]
    label = _LABEL_BEFORE.search(before)
    if label and _LAST_WORD.search(before):
        label = None
    if not percent and not (label and _ENDING_WITHOUT_PERCENT.match(after)):
        return None
    if not percent and (hundred := re.match(r" ?(?:из |/)100", after)):
        end, after = end + hundred.end(), after[hundred.end() :]
    if label_after := _LABEL_AFTER.match(after):
        end, after = end + label_after.end(), after[label_after.end() :]
    kind = _kind(before, after, labelled=bool(label or label_after))
    if fraction and kind in (_Kind.LABELLED, _Kind.SET_APART, _Kind.BARE):
        kind = _Kind.UNCLEAR
    lead = label or _WITH.search(before)
    # Cut to seven digits, which is already over every limit: int() raises on a very long number.
    return _Figure(kind, start - len(lead[0] if lead else ""), end, int(digits.lstrip("0")[:7] or 0))


def _kind(before: str, after: str, labelled: bool) -> _Kind:
    opened, closed = _OPENING.search(before), _CLOSING.match(after)
    if (
        _PREPOSITION.search(before)
        and not labelled
        and not _RANGE_BEFORE.search(before)
        and after[:2] in (" -", " –", " —")
    ):
        return _Kind.WORDS
    if (_RANGE_BEFORE.search(before) and not _AMOUNT_BEFORE.search(before)) or _RANGE_AFTER.match(after):
        return _Kind.UNCLEAR if closed else _Kind.OTHER
    if _SIGN.search(before):
        return _Kind.OTHER if closed else _Kind.WORDS
    if _is_other_measure(before, labelled):
        return _Kind.OTHER
    if (labelled or opened) and _CONDITION.match(after):
        return _Kind.CONDITIONAL
    if labelled:
        return _Kind.LABELLED if closed else _Kind.OTHER
    if opened:
        return _Kind.SET_APART if closed else _Kind.OTHER
    if _PREPOSITION.search(before):
        return _Kind.WORDS
    if _ENDING.match(after):
        return _Kind.BARE
    return _Kind.OTHER if closed else _Kind.WORDS


def _is_other_measure(before: str, labelled: bool) -> bool:
    """`(риск: 30%)` measures something else, but `Пойти на риск - 30%` is an option and its chance."""
    measure = _OTHER_MEASURE.search(before)
    if not measure:
        return False
    if labelled:
        return bool(re.search(r"крит\w*\.? |crit\w* ", measure[0], re.IGNORECASE))
    return before[: measure.start()].rstrip(" ").endswith((*"(,;.[\n-–—",)) or measure[0][-2].isalpha()


def _without(words: str, start: int, end: int) -> str:
    left, right = words[:start].rstrip(" 🎲"), words[end:].lstrip(" ")
    if left.endswith(("(", "[", "{")) and right.startswith((")", "]", "}")):
        left, right = left[:-1].rstrip(" "), right[1:].lstrip(" ")
    elif left.endswith(("(", "[")):
        return _trim(left + right.lstrip(_EDGE))
    if not left.strip(_EDGE):
        return _trim(right.lstrip(_EDGE + ".") if not right.startswith("..") else right)
    left = re.sub(r"(?<!\.)\.{4,}+$", "", left).rstrip(_EDGE)
    if left.endswith((".", "!", "?", "…")):
        right = right.removeprefix(".")
    gap = "" if right.startswith((*".,;:!)]\n",)) else "\n" if "\n" in words[len(left) : start] else " "
    return _trim(left + gap + right)


def _trim(words: str) -> str:
    words = words.strip().rstrip(_EDGE)
    return words if words.endswith("..") else words.removesuffix(".").rstrip()
