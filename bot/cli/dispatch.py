"""Finds and runs the subcommand, and turns bad input into one line and an exit code."""

import io
import os
import sys
from importlib import import_module
from keyword import iskeyword

import click

from bot.cli import INTERRUPTED, SUMMARIES
from game.text import Refusal, Text

BAD_INPUT = 2


class LazyGroup(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUMMARIES:
            return None
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"bot.cli.{name}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(SUMMARIES.items()))


@click.group(
    cls=LazyGroup, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="questbot")
@click.pass_context
def questbot(ctx: click.Context) -> None:
    """Run a reader-voted quest in Telegram."""
    if ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())


def dispatch(arguments: list[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return questbot.main(arguments, "questbot", standalone_mode=False) or 0
    except click.ClickException as error:
        unopened = error.__context__
        cause = (
            _in_words(_why_unopened(unopened)) if isinstance(unopened, OSError) else error.format_message()
        )
    except Refusal as refusal:
        cause = _in_words(refusal.text)
    except click.Abort:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    click.echo(f"questbot: {' '.join(cause.split())}", err=True)
    return BAD_INPUT


def _why_unopened(error: OSError) -> Text:
    if isinstance(error, FileNotFoundError):
        return Text("cli-file-missing", path=str(error.filename))
    return Text("cli-file-unreadable", path=str(error.filename), cause=error.strerror or "")


def _in_words(text: Text) -> str:
    from bot.cli.terminal import translator

    return translator().plain(text)
