import asyncio
import os
from pathlib import Path
from typing import BinaryIO

import click

from bot.cli.terminal import telegram_id, topic_option, translator
from bot.exports.import_check import Prepared, prepare_from
from bot.host.process import PRIVATE_FILES
from bot.settings import load_settings
from game.people import NOBODY, Place
from game.quest.rules.arrival import require_room
from game.text import Refusal, Text
from locales.capes import load_tables
from storage.backups import scratch_beside
from storage.clock import Clock
from storage.database import CommitFailed, Database, open_database
from storage.quests import load_without_chapters, quest_id_at
from storage.store import Store
from storage.transplant import discard_unfinished


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--chat", type=telegram_id, required=True, metavar="ID", help="The group's id.")
@topic_option
def import_(file: BinaryIO, chat: int, topic: int) -> None:
    """Bring in a quest from its JSON export, of any size. Stop the bot first."""
    if chat >= 0 or not 0 <= topic < 2**31:
        raise Refusal("cli-not-a-group")
    os.umask(PRIVATE_FILES)
    title = asyncio.run(_store(load_settings().database, file, Place(chat, topic)))
    click.echo(translator().plain(Text("import-stored", title=title, chat=chat)))


async def _store(path: Path, file: BinaryIO, place: Place) -> str:
    async with open_database(path) as database:
        previous = await load_without_chapters(database.read, await quest_id_at(database.read, place) or 0)
        require_room(place.is_private, is_admin=True, previous=previous)
        try:
            await discard_unfinished(database)
            with scratch_beside(path) as scratch:
                prepared = prepare_from(file, scratch)
                await _bring_in(database, prepared, place)
        except CommitFailed as error:
            raise Refusal("cli-cannot-write", path=str(path), cause=str(error.__cause__)) from None
    return prepared.title


async def _bring_in(database: Database, prepared: Prepared, place: Place) -> None:
    # These load aiogram, which takes seconds: a bad file is refused without that wait.
    from bot.exports.importing import bring_in
    from bot.views.presenter import present
    from bot.views.story import count_messages

    store = Store(database, Clock(), present, load_tables, count_messages)
    await store.outbox.load()
    await bring_in(store, prepared, place, NOBODY)
    await database.committed()
