import json
from typing import BinaryIO

import click
from pydantic import TypeAdapter, ValidationError

from bot.cli.terminal import translator
from game.quest.audit import SeenQuest, mismatches
from game.quest.state.chapter import Source
from game.text import Refusal, Text, shorten

MISMATCH = 1


@click.command()
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> int:
    """Recompute the chapter rolls of a JSON export. Exits 1 on a mismatch."""
    t, data = translator(), file.read()
    try:
        quest = TypeAdapter(SeenQuest).validate_json(data.decode(json.detect_encoding(data), "replace"))
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))} {first['msg']}"
        raise Refusal("cli-not-an-export", cause=shorten(cause, 200)) from None
    faults = list(mismatches(quest))
    sources = [roll.source for chapter in quest.chapters for roll in chapter.rolls]
    checked = sources.count(Source.FAIR)
    for line in faults or [Text("cli-verified", checked=checked, skipped=len(sources) - checked)]:
        click.echo(t.plain(line))
    return MISMATCH if faults else 0
