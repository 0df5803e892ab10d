"""From a grid of cells to balances. A doubtful row is always reported, in a refusal or a warning."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from game.quest.limits import Allowance
from game.quest.reading.cells import (
    NICKNAME_TITLES,
    Line,
    is_number,
    is_statistic,
    is_title,
    is_total,
    read_amount,
    read_nickname,
    says,
    tidy,
)
from game.quest.reading.columns import HEADER_WITHIN, Columns, find_columns, find_header
from game.quest.state.balances import fingerprint
from game.text import Refusal, Text, lines, shorten

MAX_ROWS = 10_000
MAX_LINES = MAX_ROWS + 100
"""Leaves room for the title, the header and the totals."""
MAX_CELLS = 160_000
"""Filled cells, on all the sheets together."""
MAX_AREA = 3_000_000
"""All the cells, filled or empty, of the rows that are not blank."""
MAX_CHARACTERS = 2_000_000
MAX_TITLES = 25_000
"""The filled cells of the top rows, each of which is tried as a column's title."""
SUSPICIOUS_AMOUNT = 1_000
_FAULTS_SHOWN = 5
_RULE = re.compile(r"[-=_:+|—–─ ]*|```\w*")  # a ruled line or a code fence
_DECIMALS = re.compile(r"(?!00 ?%?$)[0-9]+ ?%?")  # `5%`, but not `00`


@dataclass
class Balances:
    rows: list[tuple[str, int]] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.rows)

    @property
    def summary(self) -> Text:
        return Text("balances-read", count=len(self.rows), total=self.total)


def read_balances(grid: Iterable[Line]) -> Balances:
    return _read_table(_Tables().filled(grid))


def _read_table(table: Sequence[Line]) -> Balances:
    columns = find_columns(table)
    reading = Balances(warnings=[columns.doubt] if columns.doubt else [])
    body = _without_margins(table, columns, reading.warnings)
    faults, seen, subtotal = [], dict[str, int](), 0
    for line in _without_numbering(body, columns.nickname):
        try:
            if _is_totals(line, columns, reading, subtotal, is_last=line.number == body[-1].number):
                subtotal = 0
                continue
            nickname, amount = _row(line, columns)
            first = seen.setdefault(fingerprint(nickname), line.number)
            if first != line.number:
                raise Refusal("balances-repeated", first=first)
        except Refusal as refusal:
            faults.append(_about(line, refusal.text))
            continue
        if amount > SUSPICIOUS_AMOUNT:
            reading.warnings.append(_about(line, Text("balances-suspicious", amount=amount)))
        reading.rows.append((nickname, amount))
        subtotal += amount
    if faults:
        raise Refusal("balances-bad-rows", count=len(faults), faults=lines(*faults[:_FAULTS_SHOWN]))
    if not reading.rows:
        raise Refusal("balances-no-table")
    if len(reading.rows) > MAX_ROWS:
        raise Refusal("balances-too-many", limit=MAX_ROWS)
    return reading


def read_sheets(sheets: dict[str, list[Line]]) -> Balances:
    """Reads the one sheet of a workbook that holds balances."""
    filled = _Tables().filled
    tables = {name: filled(grid) for name, grid in sheets.items()}
    tables = {name: table for name, table in tables.items() if table}
    if len(tables) < 2:
        return _read_table(next(iter(tables.values()), []))
    likely = [name for name, table in tables.items() if find_header(table)]
    likely = likely or [name for name, table in tables.items() if _has_columns(table)]
    if len(likely) > 1:
        raise Refusal("balances-which-sheet", sheets=shorten(", ".join(likely), 200))
    reading = _read_table(tables[likely[0]] if likely else [])
    reading.warnings.insert(0, Text("balances-sheet-used", sheet=shorten(likely[0], 40)))
    return reading


class _Tables:
    """Turns the grids of one file into tables. The limits apply to the whole file, not to each grid."""

    def __init__(self) -> None:
        self._cells = Allowance(MAX_CELLS, "balances-too-many-cells")
        self._area = Allowance(MAX_AREA, "balances-too-wide")
        self._characters = Allowance(MAX_CHARACTERS, "files-too-much-text")
        self._titles = Allowance(MAX_TITLES, "balances-too-many-titles")

    def filled(self, grid: Iterable[Line]) -> list[Line]:
        table: list[Line] = []
        for number, cells in grid:
            if not any(cells):
                continue
            filled = len(cells) - cells.count("")
            self._area.spend(len(cells))
            self._cells.spend(filled)
            self._characters.spend(len("".join(cells)))
            line = Line(number, tuple([cell and tidy(cell) for cell in cells]))
            if _RULE.fullmatch("".join(line.cells)):
                continue
            if len(table) < HEADER_WITHIN:
                self._titles.spend(filled)
            table.append(line)
            if len(table) > MAX_LINES:
                raise Refusal("balances-too-many", limit=MAX_ROWS)
        return table


def _has_columns(table: Sequence[Line]) -> bool:
    try:
        find_columns(table)
    except Refusal:
        return False
    return True


def _without_margins(table: Sequence[Line], columns: Columns, warnings: list[Text]) -> list[Line]:
    """Leaves out the titles above the rows and the notes below them."""
    header = columns.header
    body = [line for line in table if line.number > header.number and line.cells != header.cells]
    above = [line for line in table if line.number < header.number]
    skipped = [line for line in above if is_number(line.cell(columns.amount))]
    # A player's row such as `Fox: bonus 35` can be mistaken for the header, so warn that it is skipped.
    if re.search(r"\d", header.cell(columns.amount)) and not says(header.quote, "|".join(NICKNAME_TITLES)):
        skipped.append(header)
    skipped += [line for line in body if is_statistic(line.cell(columns.nickname))]
    body = [
        line for line in body if not (is_statistic(line.cell(columns.nickname)) or _is_aside(line, columns))
    ]
    counted = [at for at, line in enumerate(body) if re.search(r"\d", line.cell(columns.amount))]
    if not counted:
        return body
    start, end = 0, _end_of_rows(body, counted[-1])
    if not header.cells:
        start = counted[0]
        skipped += [line for line in body[:start] if not is_title(line.quote)]
        # In `Bonuses after chapter 40` the number is no balance.
        if _is_heading(body[start], columns):
            skipped.append(body[start])
            start += 1
        doubtful = _like_titles(body[start : counted[-1] + 1], columns)
        warnings += [_about(line, Text("balances-maybe-title")) for line in doubtful]
    warnings += [_about(line, Text("balances-skipped")) for line in (*skipped, *body[end:])]
    return body[start:end]


def _end_of_rows(body: Sequence[Line], last_counted: int) -> int:
    """Notes begin after a gap or the totals. Any earlier line may be a player whose number is missing."""
    for at, (line, below) in enumerate(pairwise(body[last_counted:]), last_counted + 1):
        if below.number > line.number + 1 or line.has_total:
            return at
    return len(body)


def _like_titles(rows: Sequence[Line], columns: Columns) -> list[Line]:
    """Rows that may be titles: they use a title's words, or come first and are set off by a gap."""
    gaps = [below.number > line.number + 1 for line, below in pairwise(rows[:3])]
    return [
        line
        for at, line in enumerate(rows)
        if is_title(line.cell(columns.nickname)) or (at == 0 and gaps == [True, False])
    ]


def _is_aside(line: Line, columns: Columns) -> bool:
    """A remark beside the table: no nickname, no amount, and no number in any other column."""
    return not (line.cell(columns.nickname) or line.cell(columns.amount) or line.has_number)


def _is_heading(line: Line, columns: Columns) -> bool:
    amount = line.cell(columns.amount)
    return is_title(line.cell(columns.nickname)) or (is_title(amount) and not is_number(amount))


def _without_numbering(body: Sequence[Line], column: int) -> Sequence[Line]:
    """Strips the numbers from `1 Fox`, `2 Owl`, but only if every row is numbered, and in order."""
    players = (line for line in body if not line.has_total)
    count = 0
    for count, line in enumerate(players, 1):
        if not line.cell(column).startswith(f"{count} "):
            return body
    if count < 2:
        return body
    return [_without_number(line, column) for line in body]


def _without_number(line: Line, column: int) -> Line:
    if column >= len(line.cells):
        return line
    nickname = re.sub(r"^\d+ ", "", line.cells[column])
    return Line(line.number, (*line.cells[:column], nickname, *line.cells[column + 1 :]))


def _is_totals(line: Line, columns: Columns, reading: Balances, subtotal: int, is_last: bool) -> bool:
    nickname, cell = line.cell(columns.nickname), line.cell(columns.amount)
    labelled = is_total(nickname) or (not nickname and line.has_total)
    if not (labelled or (is_last and not nickname)):
        return False
    stated = read_amount(cell, most=2**62) if is_number(cell) else None
    if reading.rows and stated in (reading.total, subtotal):
        return True
    if labelled and stated is not None:
        if not is_last:
            raise Refusal("balances-total-or-player")
        reading.warnings.append(_about(line, Text("balances-wrong-total", total=reading.total)))
    return labelled


def _row(line: Line, columns: Columns) -> tuple[str, int]:
    # An unquoted decimal comma splits a number over two cells, and so makes the row too long.
    spills = columns.header.cells and any(line.cells[len(columns.header.cells) :])
    if spills and _DECIMALS.fullmatch(line.cell(columns.amount + 1)):
        raise Refusal("balances-split-number")
    amount = read_amount(line.cell(columns.amount))
    return read_nickname(line.cell(columns.nickname)), amount


def _about(line: Line, cause: Text) -> Text:
    return Text("balances-row", line=line.number, quote=line.quote, cause=cause)
