import asyncio
from pathlib import Path

import click

from bot.cli.terminal import translator
from bot.settings import load_settings
from game.text import Refusal, Text
from storage.backups import back_up
from storage.restoring import sound_version


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the database to FILE. Safe while the bot runs."""
    database = load_settings().database
    if not database.is_file():
        raise Refusal("cli-database-missing", path=str(database))
    asyncio.run(sound_version(database))  # so that a damaged one can't overwrite a good copy
    back_up(database, file)
    click.echo(translator().plain(Text("cli-backup-done", path=str(file))))
