"""The visible sheets of an .xlsx workbook as grids, with each cell as Excel shows it."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from game.quest.reading.cells import Line
from game.text import Refusal

_MAX_CELLS = 2_000_000
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')


def workbook_grids(parts: dict[str, bytes]) -> dict[str, list[Line]]:
    """Takes the unpacked parts, so that openpyxl never inflates anything itself."""
    stored = BytesIO()
    try:
        with ZipFile(stored, "w") as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
        with warnings.catch_warnings(action="ignore"):
            return dict(_sheets(load_workbook(stored, read_only=True, data_only=True, keep_links=False)))
    except Refusal:
        raise
    except Exception:  # openpyxl and defusedxml raise a dozen kinds on a damaged file
        raise Refusal("files-damaged") from None


def _sheets(workbook: Any) -> Iterator[tuple[str, list[Line]]]:
    cells_left = _MAX_CELLS
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs declare too few rows, and the rest would be lost
        grid = []
        for number, row in enumerate(sheet.iter_rows(), 1):
            if (cells_left := cells_left - len(row) - 1) < 0:
                raise Refusal("balances-too-many-cells")
            if any(cells := tuple(map(_shown, row))):
                grid.append(Line(number, cells))
        yield sheet.title, grid


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    is_percentage = "%" in _LITERAL.sub("", cell.number_format or "")
    digits = f"{value * 100 if is_percentage else value:.6f}".rstrip("0").rstrip(".")
    return f"{digits}%" if is_percentage else digits
