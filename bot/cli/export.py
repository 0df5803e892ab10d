import asyncio
from pathlib import Path

import click

from bot.exports.formats import ALIASES, FORMATS, format_named
from bot.settings import load_settings
from game.people import Place
from game.text import Refusal
from storage.backups import is_ours
from storage.database import snapshot
from storage.quests import QUESTS, WholeQuest, load_whole, quest_id_at

_ID = click.IntRange(-(2**63), 2**63 - 1)
_NAMES = click.Choice([name for name in (*FORMATS, *ALIASES) if name != "player"], case_sensitive=False)


@click.command()
@click.option("--chat", type=_ID, required=True, metavar="ID", help="The group's id, such as -1001234567890.")
@click.option("--topic", type=_ID, default=0, metavar="ID", help="The forum topic's id.")
@click.option("--format", "format_", type=_NAMES, default="json", help="json by default; csv means balances.")
@click.option("--player", is_flag=True, help="Leave out whatever is hidden from players.")
@click.option("--output", type=click.Path(path_type=Path), help="A file, instead of standard output.")
def export(chat: int, topic: int, format_: str, player: bool, output: Path | None) -> None:
    """Write out a chat's current quest. Safe while the bot runs."""
    chosen = format_named(format_, player)
    if player and chosen.gm_only:
        raise Refusal("export-gm-only")
    content = chosen.build(asyncio.run(_load(load_settings().database, Place(chat, topic))))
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
    known = [f"{q.chat_id}{f' --topic {q.topic_id}' if q.topic_id else ''} ({q.title})" for q in quests]
    raise Refusal("cli-no-quest", chat=place.chat_id, known=", ".join(known) or "—")
