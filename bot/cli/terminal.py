"""What the subcommands share: the operator's language and JSON output."""

import json

import click

from bot.settings import load_settings
from game.text import Refusal
from locales import Translator

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def translator() -> Translator:
    try:
        return Translator(load_settings().language)
    except Refusal:
        return Translator("ru")


def echo_json(document: object) -> None:
    click.echo(json.dumps(document, ensure_ascii=False))
