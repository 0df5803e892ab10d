from typing import BinaryIO

import click

from bot.cli.terminal import translator
from bot.exports.parsing import read_json, seen_quest
from game.quest.audit import mismatches
from game.quest.state.chapter import Source
from game.text import Text

MISMATCH = 1


@click.command()
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> int:
    """Recompute the chapter rolls of a JSON export. Exits 1 on a mismatch."""
    # A text in the wrong encoding changes no roll.
    quest, t = seen_quest(read_json(file.read(), errors="replace")), translator()
    faults = list(mismatches(quest))
    sources = [roll.source for chapter in quest.chapters for roll in chapter.rolls]
    checked = sources.count(Source.FAIR)
    for line in faults or [Text("cli-verified", checked=checked, skipped=len(sources) - checked)]:
        click.echo(t.plain(line))
    return MISMATCH if faults else 0
