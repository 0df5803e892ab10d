"""Plays a move, and stages its messages in the same step."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from bot.buttons import Data, rows_of
from bot.delivery.pages import views
from bot.handlers.tables import updating
from bot.handlers.tables.seating import sitting_of
from bot.registry import WAKERS
from bot.request import Request
from bot.routing import LONGEST_READABLE_TOAST
from bot.services import Services
from game.people import Place
from game.table import moves
from game.table.hosting import Sitting
from game.table.moves import Move
from game.table.notices import Notice, echo
from game.table.ruleset import Ruleset
from game.table.rulesets import RULESETS
from game.table.state import Table
from game.text import Text, lines
from locales import Translator
from storage.posts import Button, Keyboard, Say
from storage.store import Store

_ROW_LETTERS = 36  # what fits across a phone
_MAX_ROW = 4


def make_move(
    request: Request, sitting: Sitting, ruleset: Ruleset[Any], decide: Callable[[Move[Any]], list[Notice]]
) -> None:
    store, here = request.store, request.place
    reply_to = request.message.message_id if request.message and not here.is_private else None
    with store.tables.changing(sitting.table):
        notices = decide(Move(sitting, ruleset, store.now, store.dice, request.person, here))
        feedback = [notice for notice in notices if _fits_toast(request, notice)][:1]
        if not any(notice.place == here for notice in notices):
            done = Notice(here, Text("chat-done"), personal=True)
            if request.pressed and not any(notice.signed for notice in notices):
                feedback.append(done)
            else:
                notices.append(echo(notices, sitting.table, here) or done)
        rendered = [(notice, list(_posts(sitting, notice))) for notice in notices if notice not in feedback]
    pressed_id = request.pressed_id
    for notice, posts in rendered:
        if pressed_id and notice.updates and notice.place == here:
            message_id, pressed_id = pressed_id, None
            # A roll is always a new message, where the whole table will see it.
            if len(posts) == 1 and not notice.signed:
                updating.update(request, message_id, posts[0].view)
                continue
            updating.remove(request, message_id)
        request.post(*(replace(post, reply_to=reply_to) if post.place == here else post for post in posts))
    request.stage()
    for notice in feedback:
        request.answer(notice.words)


def catch_up(store: Store, sitting: Sitting, ruleset: Ruleset[Any]) -> None:
    """A step of its own, so that what was due stands even if the action after it is refused."""
    with store.tables.changing(sitting.table):
        notices = moves.wake(Move(sitting, ruleset, store.now, store.dice))
        posts = [post for notice in notices for post in _posts(sitting, notice)]
    store.outbox.add(*posts)


async def wake_table(services: Services, table_id: int) -> None:
    if table := await services.store.tables.get(table_id):
        sitting = await sitting_of(services, table)
        for ruleset in RULESETS.values():
            catch_up(services.store, sitting, ruleset)


WAKERS["tables"] = wake_table


def heading(table: Table, place: Place) -> Text | None:
    """Away from a table, a message says which one it is about."""
    return Text("table-heading", title=table.title) if place != table.place else None


def _fits_toast(request: Request, notice: Notice) -> bool:
    if not (request.pressed and notice.personal) or request.place.is_private:
        return False
    words = request.t.plain(notice.words)
    return len(words) <= LONGEST_READABLE_TOAST and "\n" not in words


def _posts(sitting: Sitting, notice: Notice) -> Iterator[Say]:
    table, t = sitting.table, Translator(sitting.language)
    for view in views(
        t.html(lines(heading(table, notice.place), notice.words)), _keyboard(t, table.id, notice)
    ):
        yield Say(notice.place, view)


def _keyboard(t: Translator, table_id: int, notice: Notice) -> Keyboard:
    buttons = [
        Button(t.plain(choice.label), Data("t", table_id, None, f"{notice.offer_id}:{index}").pack())
        for index, choice in enumerate(notice.choices)
    ]
    longest = max((len(button.label) for button in buttons), default=1)
    return rows_of(buttons, min(max(_ROW_LETTERS // longest, 1), _MAX_ROW))
