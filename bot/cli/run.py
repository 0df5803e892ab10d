import asyncio
import os
from contextlib import AsyncExitStack

import click

from bot.process import serve, unless_stopped
from bot.settings import load_settings
from locales import Translator


@click.command()
def run() -> None:
    """Run the bot and the Mini App. Needs QUESTBOT_TOKEN."""
    settings = load_settings()
    settings.required_token()
    os.umask(0o077)  # the database holds drafts, and the secrets of rolls not yet made
    from bot.app import running

    async def main(stop: asyncio.Event) -> None:
        async with AsyncExitStack() as stack:
            if (app := await unless_stopped(stop, stack.enter_async_context(running(settings)))) is None:
                return
            t = Translator(settings.language)
            click.echo(
                t("cli-running", bot=app.services.me.username or "", path=str(settings.database)).unescape()
            )
            await app.run_until(stop)

    serve(main, settings.secrets)
