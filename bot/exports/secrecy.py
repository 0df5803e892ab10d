"""What a GM's export shows of secret votes.

While a hidden or secret vote is open, the quest is exported as if nobody had voted in this round or pledged
in this chapter, so that its books still balance. Only the totals that the card shows stay.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bot.exports.players_copy import Json
from game.quest.state.chapter import Chapter, Stage, Story
from game.quest.state.players import Entry
from game.quest.state.quest import Quest
from storage.columns import Rows
from storage.quests import LEDGER
from storage.streams import QuestStream


def is_open_in_secret(quest: Quest, chapter: Chapter) -> bool:
    return chapter.stage is Stage.OPEN and not quest.shows_voters(chapter)


def without_vote(stream: QuestStream, live: Chapter) -> QuestStream:
    """It changes `live` and the stream's players, so they must have been loaded for this export alone."""
    for ballot in [each for each in live.ballots.values() if each.round == live.round]:
        live.ballots.remove(ballot)
    for pledge in list(live.pledges.values()):
        player = stream.quest.players[pledge.user_id]
        player.balance += pledge.amount
        player.reserved -= pledge.amount
        live.options[pledge.option].pledged -= pledge.amount
        live.pledges.remove(pledge)

    def chapters() -> Iterator[tuple[Chapter, Story]]:
        return ((live if chapter.id == live.id else chapter, story) for chapter, story in stream.chapters())

    def history(rows: Rows[Any]) -> Iterator[Any]:
        return (each for each in stream.history(rows) if not (rows is LEDGER and _is_about(each, live)))

    return replace(stream, chapters=chapters, history=history, withheld=True)


def without_tally(chapter: Json) -> Json:
    """Of the open round only: an earlier one's was shown when it closed."""
    return chapter | {"options": [each | {_tally_key(chapter): None} for each in chapter["options"]]}


def restarted(chapter: Json, options: list[Json]) -> Json:
    """A file's chapter whose ballots were withheld, with its count back at zero."""
    key = _tally_key(chapter)

    def from_zero(option: Json) -> Json:
        takes_part = key == "votes" or option.get("tied") or option.get(key) is not None
        return option | {key: 0} if takes_part else option

    return chapter | {"voters": 0, "options": list(map(from_zero, options))}


class SecretWatch:
    """Notes whether the ballots or pledges of a chapter with secret ballots were read from its `stream`."""

    def __init__(self, source: QuestStream) -> None:
        self.seen = False
        self.stream = replace(source, chapters=self._chapters, history=self._history)
        self._source = source

    def _chapters(self) -> Iterator[tuple[Chapter, Story]]:
        for chapter, story in self._source.chapters():
            if chapter.secret_ballots and (chapter.ballots or chapter.pledges):
                self.seen = True
            yield chapter, story

    def _history(self, rows: Rows[Any]) -> Iterator[Any]:
        headings = self._source.headings() if rows is LEDGER else ()
        secret = {each.number for each in headings if each.secret_ballots}
        for record in self._source.history(rows):
            if rows is LEDGER and record.chapter in secret:
                self.seen = True
            yield record


def _is_about(entry: Entry, live: Chapter) -> bool:
    """Ids grow with time, which tells it from a cancelled chapter that had the same number."""
    return entry.chapter == live.number and entry.id > live.id


def _tally_key(chapter: Json) -> str:
    return "votes" if chapter.get("round", 1) == 1 else "runoff_votes"
