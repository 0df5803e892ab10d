"""Collects the cells of a sheet, and the strings that sheets share, as their XML is parsed."""

import re

from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import from_ISO8601

from bot.files.workbook_numbers import Numbers
from game.quest.limits import Allowance
from game.quest.reading.balances import MAX_AREA, MAX_CELLS
from game.quest.reading.cells import Line
from game.text import Refusal

MAX_FILLED_ROWS = 30_000
_LAST_ROW = 1_048_576  # as in Excel
_BLANK = rb"""
    <c [ ] r="[A-Z0-9]++"    # a cell and its address: `<c r="C7"`
    (?: [ ] s="[0-9]++" )?   # its style: ` s="2"`
    (?: [ ] t="[a-z]" )?     # its type: ` t="n"`
    [ ]? (?: /> | ></c> )    # no content: `/>`, `></c>`
"""
# A blank cell or row is cut only if the next one states its own address, so nothing shifts.
# A row's last cell is thus kept, and with it the row's length.
_BLANK_CELLS = re.compile(rb"%s (?=<c[ ]r=) (?: %s (?=<c[ ]r=) )*" % (_BLANK, _BLANK), re.VERBOSE)
_BLANK_ROW = re.compile(
    rb"""
    <row [ ] r= [^<>]*+
    (?:
        (?<=/) >           # `<row r="7"/>`
      | > (?:%s)? </row>   # `<row r="7"><c r="C7" s="2"/></row>`
    )
    (?=<row[ ]r=)
    """
    % _BLANK,
    re.VERBOSE,
)


def without_blanks(chunk: bytes) -> bytes:
    """Formatting whole columns can leave a million empty cells. They are cut before they count as tags."""
    return _BLANK_ROW.sub(b"", _BLANK_CELLS.sub(b"", chunk))


class Room:
    """What all the sheets of a workbook may hold between them."""

    def __init__(self, characters: Allowance) -> None:
        self.characters = characters
        self.rows = Allowance(MAX_FILLED_ROWS, "balances-too-many-filled-rows")
        self.cells = Allowance(MAX_CELLS, "balances-too-many-cells")
        self.area = Allowance(MAX_AREA, "balances-too-wide")


class _Words:
    """The text of a string or a cell, without its formula and its phonetic hints."""

    def __init__(self, characters: Allowance) -> None:
        self._characters = characters
        self._pieces: list[str] = []
        self._is_wanted = False
        self._in_hint = False

    def text(self, text: str) -> None:
        if self._is_wanted:
            self._characters.spend(len(text))
            self._pieces.append(text)

    def _take(self) -> str:
        words = "".join(self._pieces)
        self._pieces.clear()
        return words


class SharedStrings(_Words):
    def __init__(self, characters: Allowance) -> None:
        super().__init__(characters)
        self.strings: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._in_hint = self._in_hint or tag == "rPh"
        self._is_wanted = tag == "t" and not self._in_hint

    def end(self, tag: str) -> None:
        self._is_wanted = False
        if tag == "rPh":
            self._in_hint = False
        elif tag == "si":
            self.strings.append(self._take().replace("x005F_", ""))  # `_x005F_` is an escaped `_`


class Sheet(_Words):
    def __init__(self, strings: list[str], numbers: Numbers, room: Room) -> None:
        super().__init__(room.characters)
        self.grid: list[Line] = []
        self._strings, self._numbers = strings, numbers
        self._room = room
        self._row = self._column = 0
        self._cells: dict[int, str] = {}
        self._kind = self._style = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            letters = attributes.get("r", "").rstrip("0123456789")
            self._column = column_index_from_string(letters) if letters else self._column + 1
            self._kind, self._style = attributes.get("t", "n"), attributes.get("s", "")
        elif tag == "row":
            self._row = int(float(attributes["r"])) if "r" in attributes else self._row + 1
            self._column = 0
        elif tag == "rPh":
            self._in_hint = True
        else:
            self._is_wanted = tag == ("t" if self._kind == "inlineStr" else "v") and not self._in_hint

    def end(self, tag: str) -> None:
        self._is_wanted = False
        if tag == "c" and self._pieces:
            self._end_cell(self._take())
        elif tag == "row" and self._cells:
            self._end_row()
        elif tag == "rPh":
            self._in_hint = False

    def _end_cell(self, written: str) -> None:
        self._room.cells.spend(1)
        if shown := self._shown(written):
            if len(shown) > len(written):  # one long string can be shown in every cell
                self._characters.spend(len(shown) - len(written))
            self._cells[self._column] = shown

    def _shown(self, written: str) -> str:
        match self._kind:
            case "n":
                return self._numbers.shown(written, int(self._style or 0))
            case "s":
                return self._strings[int(written)]
            case "b":
                return str(bool(int(written)))
            case "d":
                return str(from_ISO8601(written))
        return written

    def _end_row(self) -> None:
        above = self.grid[-1].number if self.grid else 0
        if not above < self._row <= _LAST_ROW:
            raise Refusal("files-damaged")
        width = max(self._column, *self._cells)
        self._room.rows.spend(1)
        self._room.area.spend(width)
        cells = [""] * width
        for column, shown in self._cells.items():
            cells[column - 1] = shown
        self.grid.append(Line(self._row, tuple(cells)))
        self._cells.clear()
