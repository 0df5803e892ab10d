"""Decides which of a chapter's lists is the vote, and warns when the choice is a guess."""

import re
from dataclasses import dataclass

from game.quest.reading.headings import calls_to_vote, heads_a_record, hints_at_vote, is_note
from game.quest.reading.lines import BOX, BULLET, DASHES, NUMBER, PLAIN, Line
from game.quest.reading.lists import Item, Listing, find_lists
from game.text import Refusal, Text, shorten

_CRITICAL = r"(?:крит\w*\.?[ ]?)?"
_ROLLED = re.compile(
    rf"""
      \b выпал[оа]? :? [ ] [0-9]                                                   # `выпало 42`
    | \b rolled :? [ ] (?:an?[ ])? [0-9]                                           # `rolled a 42`
    | (?:бросок|roll) :? [ ] [0-9]{{1,3}} \W{{1,4}} (?:крит|усп|пров|succ|fail)    # `бросок 42 — успех`
    | [0-9)] \W{{1,4}} {_CRITICAL} (?:провал|неудача|failure|failed) \W{{0,3}} $   # `97 — крит. провал!`
    | % \W{{1,5}} [0-9]{{1,3}} \W{{1,4}} {_CRITICAL} (?:успех|success)             # `50% → 42, успех`
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SPEECH = re.compile(
    r"""
      [,!?…] [ ] [-–—] [ ] [a-zа-яё]   # `— Бежим, — сказал он`
    | % [?!]                           # `— Всего 30%?`
    | , [ ] [0-9]+ [ ]? % \. $         # `— Думаю, 30%.`
    """,
    re.VERBOSE,
)
_LINES_ABOVE = 2


@dataclass(frozen=True)
class _Candidate:
    listing: Listing
    called: bool
    hinted: bool
    has_chances: bool
    is_record: bool

    @property
    def weight(self) -> int:
        ordered = self.listing.items[0].head.is_ordered
        heading = 3 if self.called else int(self.hinted)
        alone = len(self.listing.items) == 1
        return 3 * self.has_chances + heading + ordered - 3 * alone - 8 * self.is_record

    @property
    def is_plausible(self) -> bool:
        family, several = self.listing.family, len(self.listing.items) > 1
        if family in (*DASHES, PLAIN):
            firm = sum(item.split.chance is not None and not item.split.bare for item in self.listing.items)
            every = all(item.split.chance is not None for item in self.listing.items)
            return self.called or (several and (firm > 0 or (every and self.hinted)))
        return several or self.called or self.has_chances


def choose_list(lines: list[Line]) -> tuple[Listing, list[Text]]:
    weighed = (_weigh(listing, lines) for listing in find_lists(lines))
    candidates = [candidate for candidate in weighed if candidate.is_plausible]
    if not candidates:
        raise Refusal("reading-no-options")
    best = max(reversed(candidates), key=lambda candidate: candidate.weight)
    rivals = [other.listing.first for other in candidates if other is not best and _rivals(other, best)]
    warnings = []
    if rivals:
        warnings.append(
            Text("reading-two-lists", where=cite(lines[best.listing.first]), other=cite(lines[rivals[-1]]))
        )
    elif stray := _stray(best.listing, lines):
        warnings.append(Text("reading-stray-option", where=cite(stray)))
    elif _may_be_story(best, lines):
        warnings.append(Text("reading-maybe-story", where=cite(lines[best.listing.first])))
    return best.listing, warnings


def cite(line: Line) -> Text:
    return Text("reading-line", line=line.number, words=shorten(line.text, 40))


def _weigh(listing: Listing, lines: list[Line]) -> _Candidate:
    near = lines[max(0, listing.first - _LINES_ABOVE) : listing.first]
    above = [line.words if line.family in (PLAIN, BULLET) else "" for line in near] or [""]
    items = listing.items
    marker = items[0].head.marker
    called = calls_to_vote(above[-1]) or (
        calls_to_vote(above[0]) and not above[-1].endswith(":") and bool(above[-1])
    )
    hinted = hints_at_vote(above[-1]) or listing.family == BOX or bool(marker and marker.named)
    rolled = sum(bool(_ROLLED.search(item.head.text[-200:])) for item in items)
    return _Candidate(
        listing,
        called,
        hinted,
        has_chances=any(item.split.chance is not None or item.split.doubt for item in items),
        is_record=not calls_to_vote(above[-1]) and (heads_a_record(above[-1]) or 2 * rolled >= len(items)),
    )


def _rivals(other: _Candidate, best: _Candidate) -> bool:
    if other.is_record:
        return False
    if other.called or other.weight == best.weight:
        return True
    if other.listing.first > best.listing.first:
        unheaded = not (best.called or best.hinted)
        return other.has_chances or other.hinted or (unheaded and other.listing.items[0].head.is_ordered)
    touching = best.listing.first == other.listing.end
    same_kind = other.listing.family == best.listing.family
    return other.has_chances and (touching or (same_kind and (other.hinted or not best.called)))


def _stray(listing: Listing, lines: list[Line]) -> Line | None:
    """A line beside the list that may be an option whose number was forgotten or mistyped."""
    first = lines[listing.first]
    if listing.first:
        above = lines[listing.first - 1]
        starts_late = (first.value or 1) > 1
        if not (calls_to_vote(above.text) or hints_at_vote(above.text)):
            if starts_late and (above.text[0].isdigit() or "%" in above.text or not first.after_gap):
                return above
            if not first.after_gap and above.family == first.family != PLAIN:
                return above
            if not first.after_gap and first.family != NUMBER and above.looks_like_option:
                return above
    last = listing.items[-1].head
    following = last.value and last.value + 1
    for below in lines[listing.end : listing.end + 1]:
        same_marker = below.family == last.family != PLAIN and below.style == last.style and below.value != 1
        if not is_note(below.text) and (below.looks_like_option or same_marker):
            return below
        if following and re.match(rf"{following}(?![0-9])", below.text) and not is_note(below.text):
            return below if "%" in below.text or not below.after_gap else None
        if listing.family == PLAIN and not below.after_gap and not is_note(below.text):
            return below
    return None


def _is_sentence(item: Item) -> bool:
    return item.split.chance is None and item.head.text.endswith((*".!?…",))


def _may_be_story(best: _Candidate, lines: list[Line]) -> bool:
    if best.listing.family == PLAIN and any(_is_sentence(item) for item in best.listing.items):
        return True
    if best.called:
        return False
    below = lines[best.listing.end : best.listing.end + 1]
    if best.is_record or (best.listing.family == PLAIN and not best.hinted and best.listing.first > 0):
        return True
    if best.listing.family in DASHES and any(_SPEECH.search(item.head.text) for item in best.listing.items):
        return True
    story_goes_on = any(not is_note(line.text) for line in below)
    return not best.has_chances and not best.hinted and story_goes_on
