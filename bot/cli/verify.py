from collections import Counter
from typing import BinaryIO

import click

from bot.cli.terminal import translator
from bot.exports.parsing import open_export, seen_chapters
from game.quest.audit import Audit
from game.quest.state.chapter import Source
from game.text import Text

MISMATCH = 1


@click.command()
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> int:
    """Recompute the chapter rolls of a JSON export. Exits 1 on a mismatch."""
    audit, t, sources = Audit(), translator(), Counter[Source]()
    faults: list[Text] = []
    # A text in the wrong encoding changes no roll.
    with open_export(file, errors="replace") as document:
        for chapter in seen_chapters(document):
            faults += audit.mismatches(chapter)
            sources.update(roll.source for roll in chapter.rolls)
    checked = sources[Source.FAIR]
    for line in faults or [Text("cli-verified", checked=checked, skipped=sources.total() - checked)]:
        click.echo(t.plain(line))
    return MISMATCH if faults else 0
