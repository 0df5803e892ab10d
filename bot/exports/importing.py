"""Bringing in a JSON export: it is checked in a scratch database, copied in, and settled in its chat."""

import asyncio
from contextlib import suppress
from io import BytesIO

from bot.exports.import_check import Prepared, prepare_from
from bot.files.text import MEGABYTE
from game.people import Person, Place
from game.quest.rules.arrival import arrive
from game.quest.state.quest import Quest
from game.text import Refusal
from storage.backups import scratch_beside
from storage.database import CommitFailed
from storage.store import Store
from storage.transplant import copy_in, discard
from storage.work import Worked

MAX_JSON = 20 * MEGABYTE
"""All that Telegram lets a bot download."""


def settle(
    store: Store, quest: Quest, place: Place, actor: Person, prepared: Prepared, worked: Worked | None = None
) -> None:
    """Moves a copied quest to its place. The caller has just checked that the place is free."""
    store.play(
        quest, actor, lambda turn: arrive(turn, place, prepared.chapters, prepared.vote_withheld), worked
    )


async def bring_in(store: Store, prepared: Prepared, place: Place, actor: Person) -> Quest:
    """The caller keeps the place free. What it stages next is in the same transaction as the arrival."""
    await copy_in(store.database, prepared.scratch, prepared.quest_id)
    try:
        if (quest := await store.quests.get(prepared.quest_id)) is None:
            raise Refusal("chat-quest-gone")
        settle(store, quest, place, actor, prepared)
    except Exception:
        with suppress(CommitFailed):
            await discard(store.database, prepared.quest_id)
        raise
    return quest


async def import_quest(store: Store, data: bytes, place: Place, actor: Person) -> Quest:
    """All the steps, for a file that is in memory."""
    with scratch_beside(store.database.path) as scratch:
        prepared = await asyncio.to_thread(prepare_from, BytesIO(data), scratch)
        return await bring_in(store, prepared, place, actor)
