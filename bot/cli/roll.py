"""`questbot roll`."""

import click

from bot.cli.terminal import echo_json, json_option, translator
from game.dice import rolling
from game.dice.notation import parse
from game.dice.report import describe
from storage.entropy import system_dice


# An expression may start with a minus, so unknown options are words. There is no -h: it is in "-4d6kh3".
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("words", metavar="EXPR...", nargs=-1)
@json_option
def roll(words: tuple[str, ...], as_json: bool) -> None:
    """Roll dice: 2d6+3, 4d6kh3, 1d100 x 2, 1d100 vs 70."""
    if words == ("-h",):
        click.echo(click.get_current_context().get_help())
        return
    expression = parse(" ".join(words))
    results = rolling.roll(expression, system_dice)
    if not as_json:
        click.echo(translator().plain(describe(expression, results)))
        return
    rolls = [
        {"faces": result.faces, "dropped": result.dropped, "total": result.total, "outcome": result.outcome}
        for result in results
    ]
    echo_json({"formula": expression.formula, "comment": expression.comment, "rolls": rolls})
