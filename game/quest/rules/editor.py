"""Writing in an editor, which holds the whole text at once and corrects options in place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from game.prose import Mark, Prose
from game.quest.guards import Answer, gm_command
from game.quest.limits import MAX_TITLE, within_chapter
from game.quest.reading.chapter import ReadOption, read_chapter
from game.quest.reading.cleanup import tidy
from game.quest.rules import drafts, editing
from game.quest.state.quest import Draft
from game.quest.turn import Turn
from game.text import Refusal, shorten


@dataclass(frozen=True)
class Correction:
    """To one option, which an empty text removes, or to how many are chosen."""

    number: int | None = None
    text: str = ""
    chance: int | None = None
    pick: int | None = None


def fingerprint(draft: Draft | None) -> str:
    return sha256(repr(draft.text).encode()).hexdigest()[:16] if draft and draft.text.text else ""


@gm_command
def save_draft(turn: Turn, text: Prose, base: str = "") -> Answer:
    """Answers with the new fingerprint. `base` is the one it replaces, so no unseen change is lost."""
    if (draft := turn.quest.draft_of(turn.actor.id)) and draft.text == text:
        return fingerprint(draft)
    draft = _unchanged_draft(turn, base)
    if draft and draft.publish_at is not None:
        raise Refusal("draft-is-scheduled")
    within_chapter(text)
    draft = draft or turn.quest.drafts.add(Draft(turn.quest.new_id(), turn.actor.id, Prose(), turn.now))
    draft.text, draft.updated_at = text.cut(0), turn.now
    return fingerprint(draft)


@gm_command
def release_draft(turn: Turn, base: str, when: str | None = None) -> Answer:
    """Publishes the text that the GM saw, now or at `when`."""
    if (draft := _unchanged_draft(turn, base)) is None:
        raise Refusal("draft-gone")
    return drafts.schedule_draft(turn, draft.id, when) if when else drafts.publish_draft(turn, draft.id)


@gm_command
def rewrite_story(turn: Turn, chapter_id: int, text: Prose, notes: Prose) -> Answer:
    """A title is the story's first line, so it follows the story."""
    answer = editing.edit_story(turn, chapter_id, text.strip(), notes.strip())
    chapter = turn.quest.chapters[chapter_id]
    if chapter.title:
        chapter.title = title_line(text.strip())
    return answer


def title_line(story: Prose) -> str:
    """A title is plain text, so a line with a spoiler gives none."""
    line = story.first_line()
    return "" if line.has("spoiler") else shorten(line.text.strip("#= "), MAX_TITLE)


def corrected(text: Prose, correction: Correction, heading: str, no_roll: str) -> Prose:
    """Spells the list of options out anew. `heading` is "Choose N:", with N for the count."""
    reading = read_chapter(text.text)
    fixed = ReadOption(correction.number or 0, " ".join(correction.text.split()), correction.chance)
    options = [fixed if each.number == fixed.number else each for each in reading.options]
    options = [each for each in options if each.text]
    pick = correction.pick or min(reading.pick, len(options))
    old_list = text.cut(reading.story_end, reading.notes_start)
    was = {each.number: each.text for each in reading.options}
    result = text.cut(0, reading.story_end).strip() + Prose("\n\n" + heading.replace("N", str(pick)))
    for each in options:
        words = Prose(each.text, tuple(_marks_kept(old_list, was[each.number], each.text)))
        chance = f"({no_roll})" if each.chance is None else f"- {each.chance}%"
        result += Prose(f"\n{each.number}. ") + words + Prose(f" {chance}")
    result = (result + Prose("\n\n") + text.cut(reading.notes_start).strip()).strip()
    again = read_chapter(result.text)
    if again.pick != pick or _chances(again.options) != _chances(options):
        raise Refusal("app-correction-unclear")
    return result


def _marks_kept(old_list: Prose, was: str, now: str) -> Iterator[Mark]:
    """Links and spoilers follow their words. A spoiler whose words were changed hides the whole option."""
    for mark in (each for each in old_list.marks if each.style in ("link", "spoiler")):
        for line in filter(None, map(tidy, old_list.text[mark.start : mark.end].splitlines())):
            words = line.rstrip(".,;") or line
            if was in line or (mark.style == "spoiler" and words in was and words not in now):
                yield replace(mark, start=0, end=len(now))
            else:
                for found in re.finditer(re.escape(words), now):
                    yield replace(mark, start=found.start(), end=found.end())


def _chances(options: Sequence[ReadOption]) -> dict[int, int | None]:
    return {each.number: each.chance for each in options}


def _unchanged_draft(turn: Turn, base: str) -> Draft | None:
    draft = turn.quest.draft_of(turn.actor.id)
    if fingerprint(draft) != base:
        raise Refusal("app-draft-changed")
    return draft
