"""The range of each field of an imported record: of its value for a number, and else of its length."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, TypeAlias

from game.quest import limits
from game.quest.prose import Prose
from game.quest.reading.cells import MAX_NICKNAME
from game.quest.rules.lifecycle import MAX_CHAPTER_NUMBER
from game.records import Record
from storage.rows import ROWS, Rows

Check: TypeAlias = tuple[bool, str, Literal["range", "reference", "sum", "state", "repeated"]]
"""Whether it holds, the key that it is about, and the kind of fault if it doesn't."""

MAX_ROLLS_IN_CHAPTER = 1_000
MAX_RECORDS = 100_000
"""In one chapter, or among a quest's players, items and other parts."""

_TIME = 0, 2**35
_COUNT = 0, 10**12
_USER = 0, 2**53
_NOTE = 0, limits.MAX_NOTE
_ANY = -(2**53), 2**53
_FILE_ID = re.compile(r"[\w-]{1,300}", re.ASCII)

_BY_FIELD = {
    **dict.fromkeys(("at", "started_at", "ended_at", "published_at", "updated_at", "used_at"), _TIME),
    **dict.fromkeys(("deadline", "remind_at", "publish_at"), _TIME),
    **dict.fromkeys(("balance", "reserved", "spent", "pledged", "votes", "runoff_votes", "voters"), _COUNT),
    **dict.fromkeys(("ending", "victory", "defeat", "reason", "struck", "details"), _NOTE),
    **dict.fromkeys(("plan_bonus", "previous_bonus", "grade"), (0, limits.MAX_GRADE)),
    **dict.fromkeys(("made_by", "asked_by", "gm_id"), _USER),
}
_BY_TABLE = {
    "quests": {
        "title": (1, limits.MAX_TITLE),
        "next_number": (0, 2 * MAX_CHAPTER_NUMBER),
        "last_id": (0, 10**9),
        "roll_count": (0, 10**9),
    },
    "players": {"user_id": (1, 2**53), "name": (1, MAX_NICKNAME)},
    "items": {"id": (1, 10**9), "name": (0, limits.MAX_TITLE), "note": (0, limits.MAX_PLAN)},
    "drafts": {"text": (0, 2 * limits.MAX_CHAPTER), "group_message_id": (1, 2**31 - 1)},
    "undoable": {"amount": (0, limits.MAX_AMOUNT)},
    "waiting_balances": {"nickname": (0, MAX_NICKNAME), "amount": (0, limits.MAX_AMOUNT)},
    "chapters": {
        "id": (1, 10**9),
        "number": (0, 2 * MAX_CHAPTER_NUMBER),
        "title": (0, limits.MAX_TITLE),
        "pick": (1, limits.MAX_OPTION_NUMBER),
        "round": (1, 10**6),
    },
    "stories": {"text": (0, 2 * limits.MAX_CHAPTER), "notes": (0, 2 * limits.MAX_CHAPTER)},
    "options": {
        "number": (0, limits.MAX_OPTION_NUMBER),
        "text": (0, limits.MAX_OPTION_TEXT),
        "chance": (0, limits.MAX_CHANCE),
    },
    "pledges": {"amount": (1, 10**12)},
    "plans": {"id": (1, 10**9), "text": (0, limits.MAX_PLAN)},
    "suggestions": {"text": (0, limits.MAX_PLAN)},
    "seals": {"id": (1, 10**9), "secret": (0, 128), "totals": (0, 2_000)},
    "rolls": {"face": (1, 100), "chance": _COUNT, "voided": _NOTE, "among": (0, limits.MAX_OPTION_NUMBER)},
    "rerolls": {"id": (1, 10**9), "chance": _COUNT},
    "follow_ups": {"expression": (0, limits.MAX_PLAN), "purpose": (0, limits.MAX_PLAN)},
}


def out_of_range(record: Record) -> Iterator[str]:
    """The names of its fields that are."""
    for column, least, most in _ranges(ROWS[type(record)]):
        value = getattr(record, column)
        # A picture is a Telegram file id. An address in its place would be fetched.
        if column == "picture" and value is not None and not _FILE_ID.fullmatch(value):
            yield column
        value = value.text if isinstance(value, Prose) else value
        size = len(value) if isinstance(value, (str, tuple)) else value
        if isinstance(size, int) and not least <= size <= most:
            yield column


@cache
def _ranges(rows: Rows[Any]) -> list[tuple[str, int, int]]:
    own = _BY_TABLE.get(rows.table, {})
    given = (column for column in rows.columns if column not in ("chat_id", "topic_id"))
    return [(column, *(own.get(column) or _BY_FIELD.get(column, _ANY))) for column in given]
