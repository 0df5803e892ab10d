"""Taking a quest out as a file."""

import asyncio
from pathlib import Path

from bot.buttons import rows_of
from bot.exports.formats import ALIASES, FORMATS, Format, format_named
from bot.exports.importing import MAX_JSON
from bot.files.text import MEGABYTE
from bot.registry import chat_command
from bot.request import Request, Usage
from game.people import Place
from game.text import Refusal, Text, lines
from storage.database import snapshot
from storage.posts import Document
from storage.quests import load_whole

MAX_SENT = 49 * MEGABYTE
"""Telegram takes 50 MB from a bot."""


@chat_command("export", "экспорт", audience="player", rank=81)
async def export(request: Request) -> None:
    quest, name = request.quest, request.words.lower().lstrip(".")
    is_gm = quest.is_gm(request.person.id)
    if not name:
        offered = [name for name, each in FORMATS.items() if is_gm or not each.gm_only]
        buttons = [request.buttons.run(Text("export-button", format=n), f"export {n}") for n in offered]
        return request.reply(Text("export-which", title=quest.title), [buttons[:3], *rows_of(buttons[3:], 2)])
    if name not in FORMATS and name not in ALIASES:
        raise Usage
    chosen = format_named(name, for_player=not is_gm and not request.pressed)
    if chosen.gm_only:
        request.require_gm()
    await request.store.database.committed()
    content = await asyncio.to_thread(
        lambda: asyncio.run(_build(request.store.database.path, quest.id, chosen))
    )
    if len(content) > MAX_SENT:
        raise Refusal("export-too-big", limit=MAX_SENT // MEGABYTE)
    _send(request, chosen, content)


async def _build(database: Path, quest_id: int, chosen: Format) -> bytes:
    """Runs on a loop of its own: decoding years of rows would hold up every chat."""
    async with snapshot(database) as read:
        whole = await load_whole(read, quest_id)
    if whole is None:
        raise Refusal("chat-quest-gone")
    return chosen.build(whole)


def _send(request: Request, chosen: Format, content: bytes) -> None:
    place, caption = request.place, None
    if chosen.gm_only:
        too_big = chosen is FORMATS["json"] and len(content) > MAX_JSON
        warning = Text("export-needs-host", limit=MAX_JSON // MEGABYTE) if too_big else None
        place, caption = Place(request.person.id), request.t.html(lines(Text("export-keep-private"), warning))
    request.post(Document(place, chosen.file_name(request.quest.title), content, caption))
    if place != request.place:
        request.answer(Text("export-sent-privately"))
    elif request.pressed:
        request.answer(Text("export-on-its-way"))
