"""Updates the message whose button was pressed.

An edit counts against a group's flood limit as a new message does. So the message becomes a panel: a run of
presses merges into one edit, and that gives way to everything else.
"""

from pydantic import TypeAdapter

from bot.chat.request import Request
from bot.services import Services
from bot.views.panels import panel_key
from storage import memos
from storage.outbox import Panel, store_panel
from storage.posts import Refresh, Retire, View

KIND = "pressed"
_VIEW = TypeAdapter(View)
_KEPT = 14 * 24 * 3600  # as long as the courier keeps trying


def update(request: Request, message_id: int, view: View) -> None:
    place, key = request.place, panel_key(KIND, request.place.chat_id, message_id)
    request.stage(
        memos.keep(key, _VIEW.dump_json(view).decode(), request.store.now + _KEPT),
        store_panel(Panel(place, key, message_id, digest="", pinned=False)),
    )
    request.post(Refresh(place, key))


def remove(request: Request, message_id: int) -> None:
    """Deleting costs no message."""
    request.stage(memos.drop(panel_key(KIND, request.place.chat_id, message_id)))
    request.post(Retire(request.place, message_id, pinned=False))


async def pressed_panel(services: Services, chat_id: int, message_id: int) -> View | None:
    kept = await memos.recall(services.store.database, panel_key(KIND, chat_id, message_id))
    return _VIEW.validate_json(kept) if kept else None
