"""From an untrusted JSON export back to records: this checks its shape, and `soundness` the rest."""

import json
import re
from collections.abc import Iterable
from dataclasses import MISSING, fields
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json, to_json

from bot.exports.document import FORMAT, exported_columns, list_adapter
from bot.exports.public import Json
from game.dice.fair import commitment
from game.people import Place
from game.quest.audit import SeenQuest
from game.records import Records
from game.text import Arg, Refusal, Text, shorten
from storage.quests import CHAPTER_PARTS, CHAPTERS, HISTORY_PARTS, QUEST_PARTS, QUESTS, STORIES, WholeQuest
from storage.rows import Rows

_DERIVED = {"options": ("final_chance", "roll", "outcome"), "seals": ("hash",)}


def looks_like_json(data: bytes) -> bool:
    start = data[:200].decode(json.detect_encoding(data), "ignore").lstrip()
    return start.startswith("{") and not start.startswith("{\\rtf")


def invalid(where: str, cause: Arg) -> Refusal:
    return Refusal("import-invalid", where=shorten(where, 100), cause=cause)


def read_json(data: bytes, errors: str = "strict") -> Json:
    try:
        document = from_json(data.decode(json.detect_encoding(data), errors), allow_inf_nan=False)
    except UnicodeDecodeError as error:
        raise Refusal("files-bad-encoding", line=data.count(b"\n", 0, error.start) + 1) from None
    except ValueError as error:
        at = re.search(r"line (\d+) column (\d+)", str(error))
        line, column = map(int, at.groups()) if at else (1, 1)
        raise Refusal("import-not-json", line=line, column=column) from None
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        raise Refusal("import-not-an-export")
    if document["format"] != FORMAT:
        raise Refusal("import-other-format")
    return document


def seen_quest(document: Json) -> SeenQuest:
    """What it takes to check the rolls, which a player's copy has too."""
    try:
        return TypeAdapter(SeenQuest).validate_python(document)
    except ValidationError as error:
        first = error.errors()[0]
        where = shorten(".".join(map(str, first["loc"])), 100)
        raise Refusal("cli-not-an-export", where=where, cause=_cause(first)) from None


def parse(document: Json, quest_id: int, place: Place) -> WholeQuest:
    """A seal that is not revealed is left with an empty secret."""
    if (audience := document.get("audience")) != "gm":
        raise Refusal("import-players-copy" if audience == "player" else "import-not-an-export")
    lists = [rows.table for rows in (*QUEST_PARTS, CHAPTERS, *HISTORY_PARTS)]
    own = _without(document, ["format", "audience", *lists])
    [quest] = _records(QUESTS, [own], "quest", id=quest_id, chat_id=place.chat_id, topic_id=place.topic_id)
    whole = WholeQuest(quest)
    for rows, part in QUEST_PARTS.items():
        _fill(part(quest), rows, _objects(document, rows.table), rows.table)
    for index, chapter in enumerate(_objects(document, "chapters")):
        _add_chapter(whole, chapter, f"chapters.{index}")
    for rows, history in HISTORY_PARTS.items():
        history(whole).extend(_records(rows, _objects(document, rows.table), rows.table))
    return whole


def _add_chapter(whole: WholeQuest, given: Json, where: str) -> None:
    story = {key: given[key] for key in exported_columns(STORIES) if key in given}
    story["text"] = {"text": given.get("text"), "marks": given.get("marks", [])}
    own = _without(given, [*story, "marks", *(rows.table for rows in CHAPTER_PARTS)])
    [chapter] = _fill(whole.quest.chapters, CHAPTERS, [own], where)
    _fill(whole.quest.stories, STORIES, [story], where, chapter_id=chapter.id)
    for rows, part in CHAPTER_PARTS.items():
        objects = _objects(given, rows.table)
        if rows.table == "seals":
            objects = [seal | {"secret": _secret(seal, f"{where}.seals")} for seal in objects]
        stored = [_without(each, _DERIVED.get(rows.table, ())) for each in objects]
        _fill(part(chapter), rows, stored, f"{where}.{rows.table}", chapter_id=chapter.id)


def _secret(seal: Json, where: str) -> str:
    if seal.get("totals") is None:
        return ""
    if not isinstance(secret := seal.get("secret"), str) or commitment(secret) != seal.get("hash"):
        raise invalid(where, Text("import-wrong-secret"))
    return secret


def _objects(parent: Json, key: str) -> list[Json]:
    """A list that is missing is empty: the export may be older than that kind of record."""
    objects = parent.get(key, [])
    if not isinstance(objects, list) or not all(isinstance(each, dict) for each in objects):
        raise invalid(key, Text("import-not-a-list"))
    return objects


def _without(given: Json, keys: Iterable[str]) -> Json:
    left_out = set(keys)
    return {key: value for key, value in given.items() if key not in left_out}


def _records(rows: Rows[Any], objects: list[Json], where: str, **known: object) -> list[Any]:
    try:
        values = list_adapter(rows).validate_json(to_json(objects), strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        path = first["loc"][1:] if rows in (QUESTS, CHAPTERS, STORIES) else first["loc"]
        raise invalid(".".join(map(str, (where, *path))), _cause(first)) from None
    optional = {f.name for f in fields(rows.record) if (f.default, f.default_factory) != (MISSING, MISSING)}
    needed = set(exported_columns(rows)) - optional
    for each in values:
        if missing := needed - each.keys():
            raise invalid(f"{where}.{min(missing)}", Text("import-missing-key"))
    return [rows.record(**each, **known) for each in values]


def _cause(error: ErrorDetails) -> Text:
    """Pydantic's own messages are in English. It names its faults like `int_type` and `missing_argument`."""
    kind = error["type"].partition("_")[0]
    if kind == "missing":
        return Text("import-missing-key")
    if kind in ("extra", "unexpected"):
        return Text("import-unknown-key")
    return Text("import-wrong-type", kind=kind)


def _fill(
    part: Records[Any, Any], rows: Rows[Any], objects: list[Json], where: str, **known: object
) -> list[Any]:
    records = _records(rows, objects, where, **known)
    key = [column for column in rows.key if rows not in CHAPTER_PARTS or column != "chapter_id"]
    for record in records:
        values = tuple(getattr(record, column) for column in key)
        if (values if len(values) > 1 else values[0]) in part:
            raise invalid(where, Text("import-repeated"))
        part.add(record)
    return records
