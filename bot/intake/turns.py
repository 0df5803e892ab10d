"""Whether an update may be handled yet: `storage.order` has the rule, and this finds the quests for it."""

import asyncio
import logging

from bot.services import Services
from game.people import Place
from game.quest.state.quest import Quest
from storage.database import CommitFailed
from storage.order import Ticket
from storage.quests import quests_of

log = logging.getLogger(__name__)

GAP_CHECK = 0.01


async def has_turn(services: Services, ticket: Ticket, place: Place, is_talk: bool) -> bool:
    """If not, it has waited until it is worth asking again, about whichever is then first in the lane."""
    order, update_id = services.store.order, ticket.position[0]
    if order.is_plainly_first(ticket) and services.backlog.has_all_before(update_id):
        return True
    # Their own earlier updates come first, since those may bring them into a quest.
    ahead = order.ahead_of(ticket)
    # A GM's mere talk must not keep the group's votes waiting for what the GM is doing elsewhere.
    quests = [] if ahead or is_talk else await _quests_for(services, ticket, place)
    if order.next_in(ticket.lane) is not ticket:
        return False
    if ahead := ahead or order.ahead_of(ticket, *quests):
        await order.wait_for(ahead, ticket)
        return False
    may_decide = ticket.decides or any(quest.is_gm(ticket.sender_id) for quest in quests)
    if may_decide and not services.backlog.has_all_before(update_id):
        await asyncio.sleep(GAP_CHECK)
        return False
    return True


async def _quests_for(services: Services, ticket: Ticket, place: Place) -> list[Quest]:
    """In private, any quest of the sender's: a button can name one that is not the chosen one."""
    store = services.store
    try:
        if ticket.lane.kind == "private":
            listed = await quests_of(store.database.read, ticket.sender_id)
            found = [await store.quests.get(each.id) for each in listed if not each.ended]
        else:
            found = [await store.quests.at(place)] if ticket.lane.kind == "group" else []
    except CommitFailed:
        raise
    except Exception as error:
        log.info("The quests of %s could not be read, which its handler will report: %r", place, error)
        return []
    return [quest for quest in found if quest]
