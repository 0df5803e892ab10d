import asyncio
import os
from pathlib import Path
from typing import BinaryIO

import click

from bot.cli.terminal import telegram_id, topic_option, translator
from bot.exports.importing import import_quest
from bot.process import PRIVATE_FILES
from bot.settings import load_settings
from bot.views.presenter import present
from game.people import NOBODY, Place
from game.quest.rules.arrival import require_room
from game.text import Refusal, Text
from locales.capes import load_tables
from storage.clock import Clock
from storage.database import CommitFailed, open_database
from storage.store import Store


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--chat", type=telegram_id, required=True, metavar="ID", help="The group's id.")
@topic_option
def import_(file: BinaryIO, chat: int, topic: int) -> None:
    """Bring in a quest from its JSON export, of any size. Stop the bot first."""
    if chat >= 0 or not 0 <= topic < 2**31:
        raise Refusal("cli-not-a-group")
    os.umask(PRIVATE_FILES)
    title = asyncio.run(_store(load_settings().database, file.read(), Place(chat, topic)))
    click.echo(translator().plain(Text("import-stored", title=title, chat=chat)))


async def _store(path: Path, data: bytes, place: Place) -> str:
    async with open_database(path) as database:
        store = Store(database, Clock(), present, load_tables)
        await store.outbox.load()
        require_room(place.is_private, is_admin=True, previous=await store.quests.at(place))
        quest = await import_quest(store, data, place, NOBODY)
        try:
            await database.committed()
        except CommitFailed as error:
            raise Refusal("cli-cannot-write", path=str(path), cause=str(error.__cause__)) from None
    return quest.title
