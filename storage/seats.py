"""Who sits at which table."""

from game.people import Place
from game.table.sitting import Sitting
from game.table.state import Table
from storage import memos
from storage.statements import Write
from storage.store import Store
from storage.tables import tables_of


async def sitting_at(store: Store, table: Table, language: str = "ru", zone: str = "UTC") -> Sitting:
    """The language and the zone are for a table that has neither a quest nor a choice of its own."""
    quest = None if table.place.is_private else await store.quests.at(table.place)
    gms = {gm.user_id for gm in quest.gms} if quest and not quest.ended else set()
    if gm_id := table.chat_id if table.place.is_private else table.gm_id:
        gms.add(gm_id)
    if quest:
        language, zone = quest.language, quest.timezone
    return Sitting(table, frozenset(gms), table.language or language, zone)


def choose_table(user_id: int, table_id: int) -> Write:
    return memos.keep(f"table:{user_id}", str(table_id))


async def last_table(store: Store, user_id: int) -> Table | None:
    """The one that the user's private chat and inline previews are about."""
    chosen = await memos.recall(store.database, f"table:{user_id}")
    if chosen and (table := await store.tables.get(int(chosen))) and user_id in table.seats:
        return table
    in_groups = [each for each in await tables_of(store.database.read, user_id) if not each.place.is_private]
    return await (store.tables.get(in_groups[0].id) if in_groups else store.tables.at(Place(user_id)))
