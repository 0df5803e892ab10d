import asyncio
from pathlib import Path

import click

from bot.cli.terminal import telegram_id, topic_option
from bot.exports.formats import ALIASES, FORMATS, format_named
from bot.settings import load_settings
from game.people import Place
from game.text import Refusal
from storage.backups import is_ours
from storage.database import snapshot
from storage.quests import QUESTS, WholeQuest, load_whole, quest_id_at

_SHOWN = [name for name in FORMATS if name != "player"]
_NAMES = click.Choice([*_SHOWN, *ALIASES], case_sensitive=False)


@click.command()
@click.option("--chat", type=telegram_id, metavar="ID", help="The group's id. Without it, lists the groups.")
@topic_option
@click.option(
    "--format", "name", type=_NAMES, default="json", metavar="|".join(_SHOWN), help="json by default."
)
@click.option("--player", is_flag=True, help="Leave out whatever is hidden from players.")
@click.option("--output", type=click.Path(path_type=Path), help="A file, instead of standard output.")
def export(chat: int | None, topic: int, name: str, player: bool, output: Path | None) -> None:
    """Write out a chat's current quest. Safe while the bot runs."""
    chosen = format_named(name, player)
    if player and chosen.gm_only:
        raise Refusal("export-gm-only")
    content = chosen.build(asyncio.run(_load(load_settings().database, Place(chat or 0, topic))))
    if output is None:
        return click.echo(content, nl=False)
    try:
        if output.is_file() and is_ours(output):
            raise Refusal("cli-output-is-database", path=str(output))
        output.write_bytes(content)
    except OSError as error:
        raise Refusal("cli-cannot-write", path=str(output), cause=error.strerror or "") from None


async def _load(database: Path, place: Place) -> WholeQuest:
    async with snapshot(database) as read:
        if whole := await load_whole(read, await quest_id_at(read, place) or 0):
            return whole
        quests = await QUESTS.select(read, "true", tail="ORDER BY started_at DESC LIMIT 20")
    if not quests:
        raise Refusal("cli-no-quests", path=str(database))
    known = ", ".join(
        f"--chat {each.chat_id}{f' --topic {each.topic_id}' if each.topic_id else ''} ({each.title})"
        for each in quests
    )
    if not place.chat_id:
        raise Refusal("cli-which-chat", known=known)
    raise Refusal("cli-no-quest", chat=place.chat_id, known=known)
