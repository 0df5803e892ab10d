"""The `questbot` command. Each subcommand is imported only when it is run: aiogram takes seconds."""

import io
import os
import sys
from importlib import import_module
from keyword import iskeyword

import click

from game.text import Refusal

BAD_INPUT = 2

# Each name is a module of this package that defines a click command of the same name.
SUMMARIES = {
    "run": "Run the bot and the Mini App.",
    "demo": "Try everything in the browser, with no token.",
    "roll": "Roll dice.",
    "enemy": "Generate capes.",
    "check": "Show how a chapter will be read.",
    "balances": "Show how a table of balances will be read.",
    "export": "Write out a chat's current quest.",
    "import": "Bring in a quest from its JSON export.",
    "verify": "Recompute the rolls of a JSON export.",
    "doctor": "Check the setup, and say how to fix it.",
    "backup": "Copy the database, even while the bot runs.",
    "restore": "Put a backup in place of the database.",
}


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


@click.group(cls=LazyGroup, invoke_without_command=True)
@click.version_option(package_name="questbot")
@click.help_option("-h", "--help")
@click.pass_context
def questbot(ctx: click.Context) -> None:
    """Run a reader-voted quest in Telegram."""
    if ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return questbot.main(arguments, "questbot", standalone_mode=False) or 0
    except click.ClickException as error:
        cause = error.format_message()
    except Refusal as refusal:
        from bot.cli.terminal import translator

        cause = translator().plain(refusal.text)
    except click.Abort:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    click.echo(f"questbot: {' '.join(cause.split())}", err=True)
    return BAD_INPUT
