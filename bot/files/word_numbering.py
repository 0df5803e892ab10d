"""Word stores no list numbers, only the rules that produce them. This works them out."""

import re
from xml.etree.ElementTree import Element

_LEVELS = 9
_ALPHABETS = {"letter": "abcdefghijklmnopqrstuvwxyz", "russian": "абвгдежзиклмнопрстуфхцчшщыэюя"}
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def value(element: Element | None, path: str) -> str:
    found = None if element is None else element.find(path)
    return "" if found is None else found.get("val", "")


class Numbering:
    def __init__(self, definitions: Element) -> None:
        self._shapes = {
            (shape.get("abstractNumId", ""), level.get("ilvl")): level
            for shape in definitions.iterfind("abstractNum")
            for level in shape.iterfind("lvl")
        }
        named = {value(shape, "styleLink"): shape for shape in definitions.iterfind("abstractNum[styleLink]")}
        borrowed = {
            shape.get("abstractNumId", ""): named.get(value(shape, "numStyleLink"), shape).get(
                "abstractNumId", ""
            )
            for shape in definitions.iterfind("abstractNum[numStyleLink]")
        }
        self._shape_of: dict[str, str] = {}
        self._overrides: dict[tuple[str, str | None], Element] = {}
        for listing in definitions.iterfind("num"):
            list_id, shape_id = listing.get("numId", ""), value(listing, "abstractNumId")
            self._shape_of[list_id] = borrowed.get(shape_id, shape_id)
            for override in listing.iterfind("lvlOverride"):
                self._overrides[list_id, override.get("ilvl")] = override
        # Lists of one shape share their counters, until one of them restarts them.
        self._counters: dict[str, dict[int, int]] = {}
        self._started: set[tuple[str, int]] = set()

    def next_marker(self, list_id: str, depth: int) -> str:
        level = self._level(list_id, depth)
        if level is None or not 0 <= depth < _LEVELS:
            return ""
        counters = self._counters.setdefault(self._shape_of.get(list_id, ""), {})
        restart = value(self._overrides.get((list_id, str(depth))), "startOverride")
        if restart and (list_id, depth) not in self._started:
            counters[depth] = int(restart)
        else:
            counters[depth] = counters.get(depth, int(value(level, "start") or 1) - 1) + 1
        self._started.add((list_id, depth))
        for deeper in range(depth + 1, _LEVELS):
            counters.pop(deeper, None)

        def numeral(placeholder: re.Match[str]) -> str:
            at = int(placeholder[1]) - 1
            return _numeral(counters.get(at, 1), value(self._level(list_id, at), "numFmt"))

        marker = re.sub(r"%([1-9])", numeral, value(level, "lvlText")[:40])
        if value(level, "numFmt") == "bullet" and marker not in ("-", "–", "—"):
            marker = "•"  # A dash stays, since Word turns dialogue into such lists.
        return f"{'  ' * depth}{marker} " if marker else ""

    def _level(self, list_id: str, depth: int) -> Element | None:
        override = self._overrides.get((list_id, str(depth)))
        own = None if override is None else override.find("lvl")
        return self._shapes.get((self._shape_of.get(list_id, ""), str(depth))) if own is None else own


def _numeral(number: int, form: str) -> str:
    form = form.lower()
    alphabet = next((letters for name, letters in _ALPHABETS.items() if name in form), "")
    if 1 <= number <= len(alphabet):
        shown = alphabet[number - 1]
    elif "roman" in form and 1 <= number < 40:
        shown = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
    else:
        shown = str(number)
    return shown.upper() if "upper" in form else shown
