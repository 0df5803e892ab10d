"""Splits text into a grid of cells: a CSV with any usual separator, or lines as people type them."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from game.quest.limits import Allowance
from game.quest.reading.cells import AMOUNT_TITLES, NUMBER, SPENT_TITLES, Line, is_number, tidy
from game.text import Refusal, fold

MAX_LINE = 10_000
MAX_TEXT_LINES = 50_000
"""Empty lines count too."""
MAX_TYPED = 600_000
"""The characters of a typed list, each line of which is tried against several patterns."""
_LONGEST_ROW = 200_000
_LONGEST_TYPED_LINE = 300
_SAMPLE = 200
_SAMPLED_WIDTH = 1_000
_SEPARATORS = "\t;|,"
_ROW_SIGNS = (":", "=", "—", "–", " - ", "%", "+")
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t ]*\n', re.IGNORECASE)
_EMPTY_ROWS = re.compile(rf'[{_SEPARATORS}" \n]*')
# A line whose only comma is inside a number, and so separates no cells.
_DECIMAL_COMMA = re.compile(
    r"""
      [^,]* [\s:=+–—] [0-9]+,[0-9]+ \s?%?\s*   # `Fox: 12,5%`
    | \s* [0-9]+,[0-9]+ \s?%?\s [^,]*          # `12,5% Fox`
    """,
    re.VERBOSE,
)
# Parts of the verbose patterns in `_TYPED`.
_BETWEEN = r"""(?:
      [ ]? (?: [:=→—;|] | [-=]> ) [ ]?   # `Fox: 10`, `Fox -> 10`
    | [ ] [-–]+ [ ]                      # `Fox - 10`
    | [-–,] [ ]                          # `Fox- 10`, `Fox, 10`
    | (?<![ ]) –                         # `Fox–10`; after a space the dash would be a minus
    | [ ]? \.{2,}+ [ ]?                  # `Fox.....10`
)"""
# Rules out a remark in brackets that casts doubt on which number is the balance.
_NO_SUM = rf"""(?!
      (?:[^()]*[ ,])? [-+−–] [ ]? [0-9]                  # a signed number: `50 (+10)`
    | (?=[^()]*[0-9])                                    # any number,
      [^()]* \b(?:{SPENT_TITLES}|{AMOUNT_TITLES[0]})\b   # with a word of accounting: `50 (spent 15)`
)"""
_REMARK = rf"""
    (?:
        [ ]? \( {_NO_SUM} [^()]* \)           # `50 (for the map)`
      | (?: (?<=%) | , | [ ][-–—] ) [ ] \D+   # `50% so far`, `50, thanks`, `50 - well done`
    )?
    [.,;]?
"""
_TYPED = [
    re.compile(pattern, re.IGNORECASE | re.VERBOSE)
    for pattern in (
        rf"""
        (?P<name> .+? ) {_BETWEEN}
        (?P<amount> {NUMBER} | [0-9]{{1,3}} [ ] [0-9]{{3}} [ ]?%? )   # `Fox: 10`, `Fox: 1 200`
        {_REMARK}
        """,
        rf"(?P<name> .+? ) [ ] \( (?P<amount> {NUMBER} ) \) [.,;]?",  # `Fox (10)`
        r"(?P<name> .*[^\W\d] ) - (?P<amount> [0-9]+% )",  # `Fox-10%`
        rf"(?P<amount> {NUMBER} ) {_BETWEEN} (?P<name> .*\D ) (?<![0-9]%)",  # `10 - Fox`
        # With only a space between name and amount, a second number is ambiguous: `Agent 47 35`.
        rf"""
        (?P<name> (?: (?![ ]{NUMBER}[ ]) . )+? )   # a name with no number standing alone in it
        [ ] (?P<amount> {NUMBER} ) {_REMARK}       # `Red Fox 10`
        """,
        rf"""
        (?P<amount> {NUMBER} ) (?: {_BETWEEN} | [ ] )   # `10 Red Fox`
        (?P<name> (?!.*[ ][-+]?[0-9]) .+ )              # a name with no number after a space
        """,
    )
]
# Signs that the text before the last number of a line is more than a name.
_NOT_ONE_NAME = re.compile(
    r"""
      \S [ ]? [:=] [ ]           # `Fox: about 15`
    | \S [ ] [-–—] [ ]           # `Fox - about 15`
    | : [ ]? [0-9]               # `Fox:10 or 15`
    | \S [ ] \+ ([ ]|$)          # `Fox + 5`
    | [0-9] [ ]? \+ [ ]? [0-9]   # `Fox 10+5 = 15`
    """,
    re.VERBOSE,
)


def text_grid(text: str, quest_title: str = "") -> Iterator[Line]:
    if declared := _DECLARED.match(text):
        text = "\n" + text[declared.end() :]
    lines = text.split("\n", MAX_TEXT_LINES)
    if len(lines) > MAX_TEXT_LINES:
        # Excel saves the empty rows of a formatted column, up to a million of them.
        if not _EMPTY_ROWS.fullmatch(lines.pop()):
            raise Refusal("balances-too-many-lines", limit=MAX_TEXT_LINES)
        text = "\n".join(lines)
    if too_long := next((number for number, line in enumerate(lines, 1) if len(line) > MAX_LINE), None):
        raise Refusal("balances-long-line", line=too_long)
    sample = [line[:_SAMPLED_WIDTH] for line in islice(filter(str.strip, lines), _SAMPLE)]
    if separator := (declared[1] if declared and declared[1] != '"' else _separator(sample)):
        return _separated(text, separator)
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    if _is_aligned(sample):
        return (Line(number, _aligned(line)) for number, line in filled)
    return _typed_list(filled, _numbered_title(sample, quest_title))


def _separator(sample: list[str]) -> str | None:
    """The first separator that sets a number apart in most of the lines that have a digit."""
    counted = [line for line in sample if re.search(r"[0-9]", line)]
    for separator in _SEPARATORS:
        rows = [line for line in counted if _holds_row(_cells(line, separator))]
        has_header = any(re.fullmatch(r"\D+,[^\s\d]\D*", line) for line in sample[:5])
        if separator == "," and not has_header and all(map(_DECIMAL_COMMA.fullmatch, rows)):
            continue
        if rows and 2 * len(rows) >= len(counted):
            return separator
    # Too few lines have a valid number. Take any separator but the comma that is inside several lines.
    trimmed = [line.strip(" \t;") for line in sample]
    for separator in _SEPARATORS[:-1]:
        if sum(separator in line for line in trimmed) > 1:
            return separator
    return None


def _holds_row(cells: tuple[str, ...]) -> bool:
    filled = list(filter(None, map(tidy, filter(None, cells))))
    return len(filled) > 1 and any(map(is_number, filled))


def _cells(line: str, separator: str) -> tuple[str, ...]:
    return tuple(next(csv.reader([line], delimiter=separator, skipinitialspace=True), ()))


def _separated(text: str, separator: str) -> Iterator[Line]:
    try:
        for _ in _rows(text, separator):
            pass
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        return (Line(number, _cells(line, separator)) for number, line in enumerate(text.split("\n"), 1))
    return (Line(number, tuple(cells)) for number, cells in enumerate(_rows(text, separator), 1) if cells)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    length = 0

    def lines() -> Iterator[str]:
        nonlocal length
        for line in StringIO(text):
            # Quotes can join all the lines into one row of millions of cells.
            if (length := length + len(line)) > _LONGEST_ROW:
                raise csv.Error
            yield line

    for row in csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True):
        length = 0
        yield row


def _aligned(line: str) -> tuple[str, ...]:
    return tuple(re.split(r"\s{2,}", line.strip()))


def _is_aligned(sample: list[str]) -> bool:
    """Columns lined up with spaces."""
    rows = [cells for cells in map(_aligned, sample) if _holds_row(cells)]
    is_typed = any(re.search(r"[-–—:=]$", cell) for cells in rows for cell in cells)
    is_wide = sum(len(cells) > 2 for cells in rows) > 1
    counted = sum(bool(re.search(r"[0-9]", line)) for line in sample)
    return not is_typed and len(rows) >= max(1, counted - 2 * is_wide)


def _numbered_title(sample: list[str], quest_title: str) -> str | None:
    """A first line such as `Low Tide 2`, if it is a title and not a row.

    It is a title if it names the quest, or lacks a sign that all the rows have.
    """
    first, *rows = [line for line in sample if re.search(r"[0-9]", line)] or [""]
    bare = re.fullmatch(r"(.+) [0-9]+", fold(first))
    if not bare or any(sign in first for sign in _ROW_SIGNS):
        return None
    stands_out = len(rows) > 1 and any(all(sign in row for row in rows) for sign in _ROW_SIGNS)
    return first if stands_out or fold(quest_title) in (bare[0], bare[1]) else None


def _typed_list(lines: Iterator[tuple[int, str]], title: str | None) -> Iterator[Line]:
    characters = Allowance(MAX_TYPED, "balances-long-list")
    for number, line in lines:
        characters.spend(len(line))
        yield Line(number, (line,) if line == title else _typed(tidy(line)))


def _typed(line: str) -> tuple[str, ...]:
    line = re.sub(r'"([^"]+)"(?=\s|$)', r"\1", line) if line.startswith('"') else line
    for pattern in _TYPED if len(line) <= _LONGEST_TYPED_LINE else ():
        if (found := pattern.fullmatch(line)) and not _NOT_ONE_NAME.search(found["name"]):
            return found["name"], found["amount"]
    # A line with digits but no clear amount is still split in two, so that it is refused as a bad row.
    return tuple(line.split(" ", 1)) if re.search(r"[0-9]", line) else (line,)
