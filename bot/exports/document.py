"""The JSON export. Its keys are a public format: add to them, never rename them.

Each list is named after a table of `storage.quests` and holds its records field by field.
"""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any, get_type_hints

from pydantic import ConfigDict, TypeAdapter
from typing_extensions import TypedDict

from bot.exports.public import Json, for_players
from game.quest.state.chapter import Chapter, Option
from game.quest.state.quest import Quest
from game.records import Record
from storage.quests import CHAPTER_PARTS, CHAPTERS, HISTORY_PARTS, QUEST_PARTS, QUESTS, STORIES, WholeQuest
from storage.rows import Rows

FORMAT = 1
_INDENTED_UP_TO = 1_000_000
# What means something only in the chat that the quest is in.
_LOCAL = {
    "quests": {"id", "chat_id", "topic_id", "thread_id", "wake_at"},
    "stories": {"posted_parts"},
    "drafts": {"shown"},
}


def quest_document(whole: WholeQuest, for_player: bool = False) -> Json:
    quest = whole.quest
    document = {
        "format": FORMAT,
        "audience": "gm",
        **_dump(QUESTS, [quest])[0],
        **{rows.table: _dump(rows, part(quest).values()) for rows, part in QUEST_PARTS.items()},
        "chapters": [_chapter(quest, quest.chapters[chapter_id]) for chapter_id in sorted(quest.chapters)],
        **{rows.table: _dump(rows, part(whole)) for rows, part in HISTORY_PARTS.items()},
    }
    return for_players(document, quest) if for_player else document


def as_bytes(document: Json) -> bytes:
    """A big one goes without indents, to stay within what Telegram lets a bot download."""
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    if len(text) <= _INDENTED_UP_TO:
        text = json.dumps(document, ensure_ascii=False, indent=1)
    return text.encode() + b"\n"


@cache
def exported_columns(rows: Rows[Any]) -> list[str]:
    nested = {"chapter_id"} if rows is STORIES or rows in CHAPTER_PARTS else set()
    return [column for column in rows.columns if column not in _LOCAL.get(rows.table, set()) | nested]


@cache
def list_adapter(rows: Rows[Any]) -> TypeAdapter[list[Json]]:
    hints = get_type_hints(rows.record)
    columns = {column: hints[column] for column in exported_columns(rows)}
    shape: Any = TypedDict(rows.table, columns, total=False)  # type: ignore[misc]
    return TypeAdapter(list[shape], config=ConfigDict(extra="forbid"))


def _dump(rows: Rows[Any], records: Iterable[Record]) -> list[Json]:
    columns = exported_columns(rows)
    values = [{column: getattr(record, column) for column in columns} for record in records]
    dumped: list[Json] = list_adapter(rows).dump_python(values, mode="json")
    return dumped


def _chapter(quest: Quest, chapter: Chapter) -> Json:
    [story] = _dump(STORIES, [quest.stories[chapter.id]])
    parts = {rows.table: _dump(rows, part(chapter).values()) for rows, part in CHAPTER_PARTS.items()}
    for option in parts["options"]:
        option |= _result(chapter, chapter.options[option["number"]])
    for seal, record in zip(parts["seals"], chapter.seals.values(), strict=True):
        seal |= {"hash": record.commitment, "secret": record.secret if record.revealed else None}
    # The story's `text` becomes two keys: the plain `text` and its `marks`.
    return _dump(CHAPTERS, [chapter])[0] | story | dict(story["text"]) | parts


def _result(chapter: Chapter, option: Option) -> Json:
    if result := chapter.result(option.number):
        return {"final_chance": result.chance, "roll": result.face, "outcome": result.outcome}
    chance = None if option.chance is None else option.total_chance
    return {"final_chance": chance, "roll": None, "outcome": None}
