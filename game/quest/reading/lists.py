"""Gathers a chapter's lines into lists. Any of them may be the options, or just a part of the story."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.quest.limits import MAX_OPTION_TEXT
from game.quest.reading.chances import Split, split_chance
from game.quest.reading.headings import calls_to_vote, heads_a_record, is_note
from game.quest.reading.lines import BOX, BULLET, DASHES, LETTER, NUMBER, PLAIN, Line

_MOST_LINES_BETWEEN = 8
_WRITE_IN = re.compile(r"(?:свой|ваш|другой) вариант|write[- ]?in\b", re.IGNORECASE)


@dataclass(frozen=True)
class Item:
    lines: list[Line]

    @property
    def head(self) -> Line:
        return self.lines[0]

    @cached_property
    def split(self) -> Split:
        words = "\n".join([self.head.words, *(line.text for line in self.lines[1:])])
        return Split(words) if len(words) > 2 * MAX_OPTION_TEXT else split_chance(words)


@dataclass(frozen=True)
class Listing:
    """`first` and `end` index the chapter's lines."""

    items: list[Item]
    first: int
    end: int

    @property
    def family(self) -> str:
        return self.items[0].head.family


def find_lists(lines: list[Line]) -> Iterator[Listing]:
    index = 0
    while index < len(lines):
        if not _starts_list(lines, index):
            index += 1
            continue
        first, items = index, []
        while (following := _next_item(lines, index)) is not None:
            items.append(Item(lines[index:following]))
            index = following
        end = _end_of_last(lines, index, items)
        yield Listing([*items, Item(lines[index:end])], first, end)
        index = end


def looks_like_option(line: Line) -> bool:
    """Has words of its own and a chance that is set apart from them."""
    if "%" not in line.text:
        return False
    split = Item([line]).split
    return bool(split.text) and split.chance is not None and not split.bare


def _starts_list(lines: list[Line], index: int) -> bool:
    line = lines[index]
    if line.family in DASHES:
        # A dash is far more often a line of dialogue.
        under_heading = index > 0 and lines[index - 1].family not in DASHES and _leads_in(lines[index - 1])
        return under_heading or not _is_speech(lines, index)
    return not _is_heading(line) and (line.marker is not None or looks_like_option(line))


def _is_speech(lines: list[Line], index: int) -> bool:
    words = lines[index].words
    sentence = words.endswith((".", "!", "?", "…", "»", '"', ":", ","))
    return sentence and not any(_has_chance(line) for line in _with_next_plain(lines, index))


def _with_next_plain(lines: list[Line], index: int) -> list[Line]:
    return [lines[index], *(line for line in lines[index + 1 : index + 2] if _is_chance_alone(line))]


def _leads_in(line: Line) -> bool:
    return calls_to_vote(line.text)


def _is_heading(line: Line) -> bool:
    if line.family == BULLET:
        return line.text.endswith(":") and calls_to_vote(line.words)
    return line.family == PLAIN and calls_to_vote(line.text) and not _has_chance(line)


def _has_chance(line: Line) -> bool:
    return Item([line]).split.chance is not None


def _is_chance_alone(line: Line) -> bool:
    if len(line.text) > 60:
        return False
    split = Item([line]).split
    return split.chance is not None and (not split.text or split.text.startswith("("))


def _next_item(lines: list[Line], index: int) -> int | None:
    head = lines[index]
    reach = len(lines) if head.family == NUMBER else min(len(lines), index + _MOST_LINES_BETWEEN + 2)
    for at in range(index + 1, reach):
        line = lines[at]
        if _is_heading(line):
            return None
        if line.family == head.family and not _is_nested(head, line):
            return at if _follows(head, lines[index + 1 : at], line) else None
        if at == index + 1 and line.marker and line.indent <= head.indent and _WRITE_IN.match(line.words):
            return at
    return None


def _is_nested(head: Line, line: Line) -> bool:
    if head.marker and line.marker and head.marker.number is not None:
        if line.marker.number == head.marker.number + 1 and _style(head) == _style(line):
            return False
        return line.indent >= head.indent + 2 and not _has_chance(head) == _has_chance(line) is True
    return line.indent >= head.indent + 2 or _is_chance_alone(line)


def _style(line: Line) -> str:
    return re.sub(r"\d", "", line.text.removesuffix(line.words))


def _follows(head: Line, between: list[Line], line: Line) -> bool:
    assert (head.marker is None) == (line.marker is None)
    if head.marker is None or line.marker is None:
        return looks_like_option(line) or (not line.after_gap and _WRITE_IN.match(line.text) is not None)
    if head.marker.number is not None and line.marker.number is not None:
        if line.marker.number == head.marker.number + 1:
            return True
        if line.marker.number <= 1 and (head.marker.number > 1 or between):
            return False
    if any(heads_a_record(other.text) and other.text.endswith(":") for other in between):
        return False
    if line.family == LETTER and line.marker.label in "aа" and (between or line.after_gap):
        return False
    if line.family in (LETTER, BOX) or (between and _is_chance_alone(between[-1])):
        return True
    return all(_hangs_on(head, other) for other in between)


def _hangs_on(head: Line, line: Line) -> bool:
    is_heading = line.text.endswith((":", "?"))
    return (not line.after_gap and not is_heading) or line.indent > head.indent or _is_chance_alone(line)


def _end_of_last(lines: list[Line], index: int, others: list[Item]) -> int:
    """The last option has no next one to end it, so it is taken to be shaped like the others."""
    head = lines[index]
    described = any(len(item.lines) > 1 for item in others)
    paragraphs = min((sum(line.after_gap for line in item.lines[1:]) for item in others), default=0)
    end = index + 1
    for at in range(end, min(len(lines), end + 4 * _MOST_LINES_BETWEEN)):
        line = lines[at]
        if _is_chance_alone(line) and (at == end or not line.after_gap):
            end = at + 1
            continue
        paragraphs -= line.after_gap
        outranks = line.family in (NUMBER, LETTER, BOX) and line.indent <= head.indent
        if is_note(line.text) or (outranks and (not others or head.family not in (NUMBER, BOX))):
            break
        if line.family == head.family != PLAIN and line.indent <= head.indent:
            break
        if paragraphs < 0 and line.indent < head.indent + 2:
            break
        if not described and line.text.endswith(":"):
            break
        continues = line.marker or line.text[0].islower() or line.text[0] == "("
        if at == end and (described or continues or line.indent > head.indent):
            end = at + 1
        elif not described and looks_like_option(line) and others and not _has_chance(head):
            end = at + 1
    return end
