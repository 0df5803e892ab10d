"""`questbot check`."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import BinaryIO

import click

from bot.files.documents import read_document
from bot.files.text import MAX_FILE
from game.quest.reading.chapter import Reading, read_chapter
from game.text import Text


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def check(file: BinaryIO, as_json: bool) -> None:
    """Show how a chapter will be read. FILE is .txt, .md or .docx, or - for standard input."""
    reading = read_chapter(read_document(getattr(file, "name", ""), file.read(MAX_FILE + 1)).text)
    if not as_json:
        click.echo("\n".join(_in_words(list(_report(reading)))))
        return
    document = {
        "title": reading.title,
        "pick": reading.pick,
        "options": [asdict(option) for option in reading.options],
        "warnings": _in_words(reading.warnings),
    }
    click.echo(json.dumps(document, ensure_ascii=False))


def _in_words(texts: Sequence[Text]) -> list[str]:
    if not texts:
        return []
    # The translator is slow to import, and JSON with no warnings needs none.
    from bot.cli.terminal import translator

    return list(map(translator().plain, texts))


def _report(reading: Reading) -> Iterator[Text]:
    if reading.title:
        yield Text("reading-check-title", title=reading.title)
    yield Text("reading-check-pick", pick=reading.pick, size=len(reading.options))
    for option in reading.options:
        if option.chance is None:
            yield Text("reading-check-no-roll", number=option.number, text=option.text)
        else:
            yield Text("reading-check-option", number=option.number, text=option.text, chance=option.chance)
    for warning in reading.warnings:
        yield Text("reading-check-warning", warning=warning)
