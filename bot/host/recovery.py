"""The first start after `questbot restore`: the chats remember a time that the database does not."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from bot.services import Services
from game.counters import Counters
from game.people import NOBODY, Place
from game.quest.rules import recovery as quest_rules
from game.quest.state.quest import Quest
from game.table import recovery as table_rules
from game.text import Refusal
from storage import memos, setbacks
from storage.database import CommitFailed, Database
from storage.posts import Refresh
from storage.setbacks import Setback
from storage.store import Store

log = logging.getLogger(__name__)

_SET_BACK = "set-back:"
_UPDATES_KEPT = 24 * 3600


async def recover(services: Services) -> None:
    """Call it before any update is handled. A start that is cut short leaves the rest to the next one."""
    await _resume_all(services.store)
    noted = await services.store.database.read(
        "SELECT key, value FROM memos WHERE key GLOB ?", (f"{_SET_BACK}*",)
    )
    services.set_back_at = {int(key.removeprefix(_SET_BACK)): int(at) for key, at in noted}


async def _resume_all(store: Store) -> None:
    database = store.database
    waiting = await setbacks.pending(database)
    if not waiting:
        return
    panels = await _panels_by_owner(database)
    for setback in waiting:
        try:
            if setback.kind == "quest":
                await _resume_quest(store, setback, panels[str(setback.id)])
            else:
                await _resume_table(store, setback)
            # With no await since the rule, so both are stored or neither is.
            await database.stage(memos.drop(setback.key)).committed()
        except CommitFailed as error:
            cause = str(error.__cause__ or error)
            raise Refusal("cli-database-unusable", path=str(database.path), cause=cause) from None
        except Exception:
            # One that can't be loaded can't be played either, and must not keep the others waiting.
            log.exception("The restored %s %s could not be resumed", setback.kind, setback.id)


async def _resume_quest(store: Store, setback: Setback, panels: Iterable[Refresh]) -> None:
    quest = await store.quests.get(setback.id)
    if quest and not quest.ended:
        is_behind = setback.lost != Counters(quest.last_id, quest.roll_count)
        store.play(quest, NOBODY, partial(quest_rules.resume, backup_at=setback.backup_at, lost=setback.lost))
        store.outbox.add(*_in_play(quest, panels))
        if is_behind:
            store.database.stage(
                memos.keep(f"{_SET_BACK}{quest.id}", str(store.now), store.now + _UPDATES_KEPT)
            )


async def _resume_table(store: Store, setback: Setback) -> None:
    if table := await store.tables.get(setback.id):
        with store.tables.changing(table):
            table_rules.resume(table, setback.lost, store.dice)


async def _panels_by_owner(database: Database) -> defaultdict[str, list[Refresh]]:
    """By the first id in the key, as in `plan:QUEST:CHAPTER:PLAN`."""
    panels = defaultdict(list)
    for chat_id, topic_id, key in await database.read("SELECT chat_id, topic_id, key FROM panels"):
        panels[key.split(":")[1]].append(Refresh(Place(chat_id, topic_id), key))
    return panels


def _in_play(quest: Quest, panels: Iterable[Refresh]) -> list[Refresh]:
    """Those that may show something lost. Editing all of a long past would take hours."""
    ids = {str(each) for each in (quest.chapter_id, quest.rolled_id, *quest.claims, *quest.capes)}
    return [panel for panel in panels if ids.intersection(panel.key.split(":")[2:3])]
