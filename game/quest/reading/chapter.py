"""Reads a chapter: the story, the options with their chances, how many to choose, and the notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from game.quest.limits import MAX_CHANCE, MAX_CHAPTER, MAX_OPTION_NUMBER, MAX_OPTION_TEXT, MAX_OPTIONS
from game.quest.reading.chances import Doubt, Split, split_chance
from game.quest.reading.cleanup import is_sub_numbered, tidy
from game.quest.reading.headings import Count, calls_to_vote, has_unread_number, is_formal, read_counts
from game.quest.reading.lines import BOX, DASHES, NUMBER, Line, read_lines
from game.quest.reading.lists import Item, Listing
from game.quest.reading.patterns import any_of
from game.quest.reading.vote_list import choose_list, cite
from game.text import Refusal, Text, shorten

_LONGEST_TITLE = 120
_COUNT_LINES_ABOVE = 3
_NUMBERED_PART = any_of("глава, часть, эпизод, арка, ход, chapter, part, episode, arc, turn")
_NAMED_PART = any_of("пролог, эпилог, интерлюдия, prologue, epilogue, interlude")
_TITLE_WORD = re.compile(
    rf"""
      \W* {_NUMBERED_PART} [ ]? [№\#]?
      (?: [0-9] | [ivxlc]+\b | \w+(?:[.:]|$) )   # `Глава 7`, `Part IV`, `Глава седьмая.`
    | \W* {_NAMED_PART} \b                       # `Пролог`
    | \#+ [ ]                                    # `## Шторм`
    """,
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class ReadOption:
    number: int
    text: str
    chance: int | None


@dataclass(frozen=True)
class Reading:
    """`text[:story_end]` is the story, its title included; `text[notes_start:]` follows the options."""

    title: str
    pick: int
    options: tuple[ReadOption, ...]
    warnings: tuple[Text, ...]
    story_end: int
    notes_start: int


def read_chapter(text: str) -> Reading:
    if len(text) > MAX_CHAPTER:
        raise Refusal("reading-too-long", length=len(text), limit=MAX_CHAPTER)
    lines = read_lines(text)
    listing, warnings = choose_list(lines)
    items = listing.items
    if len(items) > MAX_OPTIONS:
        raise Refusal("reading-too-many", where=cite(items[0].head), count=len(items), limit=MAX_OPTIONS)
    for item in items:
        _check_limits(item.split, cite(item.head))
    numbers = _numbers(items, warnings)
    warnings.extend(_option_warnings(items))
    pick = _pick(lines, listing, warnings)
    story_end = _story_end(text, lines, listing.first)
    return Reading(
        _title([line for line in lines[:2] if line.end <= story_end]),
        pick,
        tuple(
            ReadOption(n, item.split.text, item.split.chance) for n, item in zip(numbers, items, strict=True)
        ),
        tuple(warnings),
        story_end,
        lines[listing.end - 1].end,
    )


def read_option(text: str) -> tuple[str, int | None]:
    """Reads one option with no number. A doubtful chance is refused, as no preview will show a warning."""
    where = Text("reading-quote", words=shorten(text, 40))
    split = split_chance("\n".join(filter(None, map(tidy, text.splitlines()))))
    _check_limits(split, where)
    if split.doubt:
        raise Refusal("reading-option-unclear", where=where)
    return split.text, split.chance


def _check_limits(split: Split, where: Text) -> None:
    if not split.text:
        raise Refusal("reading-option-empty", where=where)
    if len(split.text) > MAX_OPTION_TEXT:
        raise Refusal("reading-option-too-long", where=where, limit=MAX_OPTION_TEXT)
    if (split.chance or 0) > MAX_CHANCE:
        raise Refusal("reading-chance-too-high", where=where, limit=MAX_CHANCE)


def _numbers(items: list[Item], warnings: list[Text]) -> list[int]:
    in_order = list(range(1, len(items) + 1))
    if items[0].head.family != NUMBER:
        return in_order
    numbers: list[int] = []
    for item in items:
        number = max(numbers) + 1 if item.head.value is None else item.head.value
        if number in numbers:
            warnings.append(Text("reading-number-repeated", where=cite(item.head), number=number))
            return in_order
        if not 1 <= number <= MAX_OPTION_NUMBER:
            warnings.append(Text("reading-number-range", where=cite(item.head), limit=MAX_OPTION_NUMBER))
            return in_order
        numbers.append(number)
    for item, (number, following) in zip(items, pairwise(numbers), strict=False):
        if following > number + 1 and len(item.lines) > 1 and not item.split.doubt:
            warnings.append(Text("reading-number-skipped", where=cite(item.lines[1]), number=number + 1))
    return numbers


def _option_warnings(items: list[Item]) -> Iterator[Text]:
    if len(items) == 1:
        yield Text("reading-one-option", where=cite(items[0].head))
    # In "Отдать 30%" the figure may not be a chance. Warn, unless all the list's chances are written so.
    chances = [item.split for item in items if item.split.chance is not None]
    bare_is_odd = len({split.text for split in chances if split.bare}) < max(2, len(chances))
    for item in items:
        split, where = item.split, cite(item.head)
        if split.doubt is Doubt.UNCLEAR:
            yield Text("reading-chance-unclear", where=where)
        elif split.chance is not None and split.doubt is Doubt.SEVERAL:
            yield Text("reading-chance-several", where=where, chance=split.chance)
        elif split.chance is not None and ((split.bare and bare_is_odd) or split.chance > 100):
            yield Text("reading-chance-odd", where=where, chance=split.chance)
        elif inner := _may_be_separate(item):
            yield Text("reading-inner-line", where=cite(inner))
        if re.search(r"~~|\[/?s\]|</?s>", item.head.text):
            yield Text("reading-struck", where=where)


def _may_be_separate(item: Item) -> Line | None:
    """A sub-option, or a heading over the options that follow."""
    for line in item.lines[1:]:
        is_heading = line is item.lines[-1] and line.text.endswith(":")
        if is_heading or line.family.startswith(BOX) or is_sub_numbered(line.text):
            return line
    return None


def _pick(lines: list[Line], listing: Listing, warnings: list[Text]) -> int:
    size = len(listing.items)
    near = max(0, listing.first - _COUNT_LINES_ABOVE)
    counts = _counts([*lines[near : listing.first], *lines[listing.end :]], size)
    counts = counts or _distant_counts(lines[:near], size)
    if not counts:
        last = lines[listing.end - 1]
        aside = re.search(r"\(([^()]+)\)\W*$", last.text)
        if aside and read_counts(aside[1]):
            warnings.append(Text("reading-count-unclear", where=cite(last), pick=1))
        for line in (*lines[near : listing.first][-1:], *lines[listing.end :][:1]):
            if calls_to_vote(line.text) and not read_counts(line.text) and has_unread_number(line.text):
                warnings.append(Text("reading-count-unclear", where=cite(line), pick=1))
        return 1
    counts = [(line, count) for line, count in counts if count.firm] or counts
    line, count = counts[0]
    if not 1 <= count.pick <= size:
        raise Refusal("reading-count-impossible", where=cite(line), pick=count.pick, size=size)
    disagreeing = [other for other, other_count in counts if other_count.pick != count.pick]
    if disagreeing:
        other = disagreeing[0]
        warnings.append(Text("reading-count-twice", where=cite(line), other=cite(other), pick=count.pick))
    elif count.vague:
        warnings.append(Text("reading-count-unclear", where=cite(line), pick=count.pick))
    elif count.total not in (None, size):
        warnings.append(Text("reading-count-total", where=cite(line), size=size))
    return count.pick


def _counts(lines: list[Line], size: int) -> list[tuple[Line, Count]]:
    return [
        (line, count)
        for line in lines
        if line.family not in DASHES or is_formal(line.words)
        for count in read_counts(line.text)
        if count.firm or count.pick < size
    ]


def _distant_counts(story: list[Line], size: int) -> list[tuple[Line, Count]]:
    """Far above the list, a count of two or more is certain only in a formal heading."""
    calls = [line for line in story if calls_to_vote(line.text)]
    counts = []
    for line, count in _counts(calls, size):
        may_be_story = count.pick > 1 and not is_formal(line.text)
        counts.append((line, replace(count, vague=count.vague or may_be_story)))
    return counts


def _story_end(text: str, lines: list[Line], first: int) -> int:
    """Leaves out the heading above the options, unless the heading says more than the vote card will."""
    end = lines[first].start
    for line in reversed(lines[max(0, first - _COUNT_LINES_ABOVE) : first]):
        if is_formal(line.text) and not any(count.vague for count in read_counts(line.text)):
            end = line.start
            continue
        raw = text[line.start : line.end].rstrip()
        sentence = max(raw.rfind(stop + " ") for stop in ".!?…") + 2
        if sentence > 1 and raw.endswith(":") and is_formal(tidy(raw[sentence:])):
            end = line.start + sentence
        break
    return end


def _title(opening: list[Line]) -> str:
    if not opening or len(opening[0].text) > _LONGEST_TITLE or opening[0].family in DASHES:
        return ""
    words = opening[0].text
    if "://" in words:
        return ""
    unpunctuated = not words.endswith((*".,:;!?…",)) and len(words.split()) <= 10
    return words.strip("#= ") if _TITLE_WORD.match(words) or unpunctuated else ""
