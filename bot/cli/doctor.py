import asyncio

import click

from bot.cli.terminal import echo_json, json_option
from bot.settings import Settings, load_settings
from locales import Translator

_MARKS = {"ok": "✓", "warning": "!", "problem": "✗"}


@click.command()
@json_option
@click.pass_context
def doctor(context: click.Context, as_json: bool) -> None:
    """Check the setup, and say how to fix it. Exits 1 if there is a problem. Needs QUESTBOT_TOKEN."""
    settings = load_settings()
    settings.required_token()
    context.exit(0 if asyncio.run(_report(settings, as_json)) else 1)


async def _report(settings: Settings, as_json: bool) -> bool:
    from bot.host.doctor import examine

    t, checks = Translator(settings.language), []
    async for check, status, words in examine(settings):
        checks.append({"check": check, "status": status, "message": " ".join(t.plain(words).split())})
        if not as_json:
            click.echo(f"{_MARKS[status]} {checks[-1]['message']}")
    is_fine = all(each["status"] != "problem" for each in checks)
    if as_json:
        echo_json({"ok": is_fine, "checks": checks})
    return is_fine
