"""What to do when a quest's place changes under it: an upgrade, a deleted topic, a bot that can't write."""

from functools import partial

from bot.services import Services
from game.people import NOBODY, Place
from game.quest.rules import lifecycle
from game.quest.turn import Turn
from game.text import Text
from locales import Translator
from storage import memos
from storage.posts import Menu, Say, View

_DAY = 24 * 3600


async def upgrade(services: Services, old_chat_id: int, new_chat_id: int) -> None:
    """Telegram says so in three ways, in any order; all but the first find nothing left to move."""
    store, old, new = services.store, Place(old_chat_id), Place(new_chat_id)
    quests = await store.quests_in(old_chat_id)
    table, taken = await store.tables.at(old), await store.tables.at(new)
    store.outbox.redirect(old_chat_id, new_chat_id)
    for quest in quests:
        if quest.chat_id == old_chat_id:
            store.play(quest, NOBODY, partial(lifecycle.relocate, place=new))
            store.outbox.add(
                *(Menu(new, gm.user_id, quest.language, True) for gm in quest.gms if not quest.ended)
            )
    if table and not taken:
        with store.tables.changing(table):
            table.chat_id = new_chat_id


async def lose_topic(services: Services, place: Place) -> None:
    """The quest moves to General. If another one runs there, only its messages do."""
    store, general = services.store, Place(place.chat_id)
    told_key = f"lost:{place.chat_id}:{place.topic_id}"
    told = await memos.recall(store.database, told_key)
    neighbour, quest = await store.quests.at(general), await store.quests.at(place)
    if quest is None or quest.ended or told:
        return
    notice = Text("chat-topic-lost", title=quest.title)

    def retreat(turn: Turn) -> None:
        turn.announce(notice)
        if neighbour is None or neighbour.ended:
            lifecycle.relocate(turn, general)

    store.database.stage(memos.keep(told_key, "told", store.now + _DAY))
    store.play(quest, NOBODY, retreat)


async def warn_gms(services: Services, place: Place) -> None:
    if not place.is_private and (quest := await services.store.quests.at(place)) and not quest.ended:
        view = View(Translator(quest.language)("chat-cannot-write", title=quest.title))
        services.store.outbox.add(*(Say(Place(gm.user_id), view, addressee="") for gm in quest.gms))
