"""Bringing in a JSON export. Everything is checked, played and rendered before anything is staged."""

import asyncio

from bot.exports.document import quest_document
from bot.exports.parsing import invalid, parse, read_json, seen_quest
from bot.exports.soundness import require_sound
from bot.files.text import MEGABYTE
from bot.views import claims  # noqa: F401  (it declares its panel)
from bot.views.presenter import present
from game.people import Person, Place
from game.quest.audit import mismatches
from game.quest.rules.arrival import arrive
from game.quest.state.quest import Quest
from game.records import recording
from storage.database import Write
from storage.entropy import new_root_id
from storage.posts import Post
from storage.rows import ROWS
from storage.store import Store
from storage.transplant import all_records, rehearse

MAX_JSON = 20 * MEGABYTE
"""All that Telegram lets a bot download."""


async def import_quest(store: Store, data: bytes, place: Place, actor: Person) -> Quest:
    """The caller has checked that the place is free. What it stages next is in the same transaction."""
    quest, writes, posts = await asyncio.to_thread(_prepare, store, data, place, actor)
    store.database.stage(*writes)
    store.quests.forget_places()
    store.outbox.add(*posts)
    return quest


def _prepare(store: Store, data: bytes, place: Place, actor: Person) -> tuple[Quest, list[Write], list[Post]]:
    whole = parse(read_json(data), new_root_id(), place)
    require_sound(whole)
    for mismatch in mismatches(seen_quest(quest_document(whole))):
        raise invalid("rolls", mismatch)
    quest = whole.quest
    turn = store.turn(quest, actor)
    with recording() as journal:
        arrive(turn)
        posts = list(present(turn, journal))
    quest.wake_at = quest.next_wake()
    records = dict.fromkeys([*all_records(whole), *journal.changes])
    writes = [ROWS[type(record)].write(quest.id, record) for record in records]
    rehearse(writes)
    return quest, writes, posts
