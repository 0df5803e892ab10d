import asyncio
import os
from pathlib import Path

import click

from bot.cli.terminal import translator
from bot.settings import load_settings
from game.text import Refusal, Text
from storage.backups import back_up
from storage.restoring import sound_version


@click.command()
@click.argument("file", type=click.Path(readable=False))
def backup(file: str) -> None:
    """Copy the database to FILE. Safe while the bot runs."""
    database = load_settings().database
    if not database.is_file():
        raise Refusal("cli-database-missing", path=str(database))
    target = Path(file).absolute()
    if file.endswith(("/", os.sep)) or os.path.isdir(target):  # noqa: PTH112 (Path's raises if forbidden)
        raise Refusal("cli-backup-is-folder", path=str(target), example=str(target / "copy.sqlite3"))
    asyncio.run(sound_version(database))
    back_up(database, target)
    click.echo(translator().plain(Text("cli-backup-done", path=str(target))))
