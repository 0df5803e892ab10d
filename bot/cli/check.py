from collections.abc import Iterator
from dataclasses import asdict
from typing import BinaryIO

import click

from bot.cli.terminal import echo_json, json_option, translator
from bot.files.documents import read_document
from bot.files.text import MAX_FILE
from game.quest.reading.chapter import Reading, read_chapter
from game.text import Text, lines


@click.command()
@click.argument("file", type=click.File("rb"))
@json_option
def check(file: BinaryIO, as_json: bool) -> None:
    """Show how a chapter will be read. FILE is .txt, .md or .docx, or - for standard input."""
    reading = read_chapter(read_document(getattr(file, "name", ""), file.read(MAX_FILE + 1)).text)
    if not as_json:
        click.echo(translator().plain(lines(*_report(reading))))
        return
    echo_json(
        {
            "title": reading.title,
            "pick": reading.pick,
            "options": [asdict(option) for option in reading.options],
            "warnings": [translator().plain(warning) for warning in reading.warnings],
        }
    )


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
