import asyncio
from pathlib import Path

import click

from bot.cli.terminal import translator
from bot.settings import load_settings
from game.text import Text, lines
from storage import restoring


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
def restore(file: Path) -> None:
    """Put the backup FILE in place of the database, which is kept. Stop the bot first."""
    database = load_settings().database
    kept = asyncio.run(restoring.restore(file.absolute(), database))
    done = Text("cli-restore-done", path=str(database))
    previous = Text("cli-restore-kept", path=str(kept)) if kept else None
    click.echo(translator().plain(lines(done, Text("cli-restore-next"), previous)))
