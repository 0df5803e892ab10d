"""Which columns of a table hold the nicknames and the balances: by its header, or else by what is in them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from game.quest.reading.cells import (
    AMOUNT_TITLES,
    NICKNAME_TITLES,
    OTHER_TITLES,
    SPENT_TITLES,
    UNIT,
    Line,
    is_number,
    says,
)
from game.text import Joined, Refusal, Text, shorten

HEADER_WITHIN = 30
_SAMPLE = 300
_NO_HEADER = Line(0, ())
_HOLDS_AMOUNT = re.compile(rf"[0-9] ?{UNIT}", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    header: Line
    """Line 0, with no cells, if the table has none."""
    nickname: int
    amount: int
    doubt: Text | None
    """Set if other columns could have been meant."""


def find_header(table: Sequence[Line]) -> Line | None:
    """The first row that names both columns. Failing that, a row above the numbers that names one."""
    partial, top = None, table[:HEADER_WITHIN]
    first = next((line for line in top if line.has_number), _NO_HEADER)
    for line in top:
        nicknames, amounts = _titled(line)
        if nicknames and amounts:
            return line
        fits = nicknames or any(is_number(first.cell(column)) for column in amounts)
        if fits and line.number < first.number and sum(map(bool, line.cells)) > 1:
            partial = line
    return partial


def find_columns(table: Sequence[Line]) -> Columns:
    header = find_header(table) or _NO_HEADER
    below = [line for line in table if line.number > header.number]
    sample = list(islice((line for line in below if line.has_number and not line.has_total), _SAMPLE))
    body = (line for line in below if not line.has_total)
    if not sample and not header.cells and any(line.cell(1)[:1].isdigit() for line in body):
        return Columns(header, 0, 1, None)  # no amount is valid; each row gets its own error later
    numeric, textual = _kinds(sample, header)
    nicknames, amounts = _titled(header)
    if len(amounts) > 1:
        amounts = [column for column in amounts if column in numeric] or amounts
    numeric = [column for column in numeric if column not in nicknames]
    textual = [column for column in textual if column not in amounts]
    if not (amounts or numeric) or not (nicknames or textual):
        raise Refusal("balances-no-table")
    if len(amounts or numeric) > 1:
        titles = [_title(header, column) for column in (amounts or numeric)[:5]]
        raise Refusal("balances-which-column", columns=Joined(titles))
    [amount] = amounts or numeric
    nickname = max(nicknames or textual, key=lambda column: len({line.cell(column) for line in sample}))
    doubt = Text("balances-columns-used", nickname=_title(header, nickname), amount=_title(header, amount))
    is_clear = set(numeric) <= {amount} and len(nicknames or textual) == 1
    return Columns(
        header, nickname, amount, _unsubtracted(header, sample, amount) or (None if is_clear else doubt)
    )


def _unsubtracted(header: Line, sample: Sequence[Line], amount: int) -> Text | None:
    """Warns if there is a "Spent" column: "Bonuses" may then mean all that was earned, not what is left."""
    if says(header.cell(amount), AMOUNT_TITLES[0]):
        return None
    for column, title in enumerate(header.cells):
        if (
            title
            and says(title, SPENT_TITLES)
            and any(re.search("[1-9]", line.cell(column)) for line in sample)
        ):
            return Text("balances-spent-ignored", amount=_title(header, amount), spent=_title(header, column))
    return None


def _titled(line: Line) -> tuple[list[int], list[int]]:
    """Taking this row as the header: the likeliest columns of nicknames, and the likeliest of balances."""
    titles = {at: cell for at, cell in enumerate(line.cells) if cell and not is_number(cell)}
    titles = {at: cell for at, cell in titles.items() if not _HOLDS_AMOUNT.search(cell)}
    titles = {at: cell for at, cell in titles.items() if not says(cell, OTHER_TITLES)}
    others = {at: cell for at, cell in titles.items() if not says(cell, "|".join(AMOUNT_TITLES))}
    return _best(others, NICKNAME_TITLES), _best(titles, AMOUNT_TITLES)


def _best(titles: dict[int, str], ranks: Sequence[str]) -> list[int]:
    ranked = ([column for column, title in titles.items() if says(title, rank)] for rank in ranks)
    return next(filter(None, ranked), [])


def _kinds(sample: Sequence[Line], header: Line) -> tuple[list[int], list[int]]:
    """The numeric columns and the text columns, leaving out row numbers, dates, comments and the like."""
    numbers: Counter[int] = Counter()
    words: Counter[int] = Counter()
    others = {column for column, title in enumerate(header.cells) if title and says(title, OTHER_TITLES)}
    for line in sample:
        for column, cell in enumerate(line.cells):
            if cell and column not in others:
                (numbers if is_number(cell) else words)[column] += 1
    numeric = sorted(column for column in numbers if numbers[column] > words[column])
    textual = sorted(column for column in words if column not in numeric)
    if numeric and textual and numeric[0] < textual[0] and _counts_rows(sample, numeric[0]):
        numeric = numeric[1:] if len(numeric) > 1 or len(sample) > 1 else numeric
    return numeric, textual


def _counts_rows(sample: Sequence[Line], column: int) -> bool:
    """Rows may have been deleted since they were numbered, so a few gaps are allowed."""
    cells = [line.cell(column).rstrip(".") for line in sample if line.cell(column)]
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 6]
    steps = [after - before for before, after in pairwise(numbers)]
    in_order = all(step > 0 for step in steps) and 4 * steps.count(1) >= 3 * len(steps)
    return len(numbers) == len(cells) and numbers[0] <= 1 and in_order


def _title(header: Line, column: int) -> str:
    return f"«{shorten(header.cell(column), 30)}»" if header.cell(column) else f"№{column + 1}"
