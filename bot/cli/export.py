import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import click

from bot.cli.terminal import telegram_id, topic_option
from bot.exports.formats import ALIASES, FORMATS, format_key
from bot.exports.writing import write_export
from bot.settings import load_settings
from game.people import Place
from game.text import Refusal
from storage.backups import is_ours
from storage.blocking import blocking_snapshot, finish, up_to_date
from storage.quests import NO_CHAT, latest_quests, quest_id_at

QUESTS_LISTED = 20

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
    name = format_key(name, player)
    if player and FORMATS[name].gm_only:
        raise Refusal("export-gm-only")
    path = load_settings().database
    with up_to_date(path) as database:
        quest_id = _find(database, Place(chat or NO_CHAT, topic), shown_as=path)
        if output is None:
            with _temporary(database, quest_id, name) as file:
                shutil.copyfileobj(file, sys.stdout.buffer)
                sys.stdout.buffer.flush()
            return
        try:
            _save(database, quest_id, name, output)
        except OSError as error:
            raise Refusal("cli-cannot-write", path=str(output), cause=error.strerror or "") from None


def _save(database: Path, quest_id: int, name: str, output: Path) -> None:
    if output.is_file() and is_ours(output):
        raise Refusal("cli-output-is-database", path=str(output))
    if output.is_symlink() or output.exists():
        # What is there already, a pipe or yesterday's export, must outlive a failure.
        with _temporary(database, quest_id, name) as file, output.open("wb") as out:
            shutil.copyfileobj(file, out)
    else:
        write_export(database, quest_id, name, output, complete=True)


@contextmanager
def _temporary(database: Path, quest_id: int, name: str) -> Iterator[BinaryIO]:
    with TemporaryDirectory(prefix="questbot-") as folder:
        path = Path(folder) / name
        write_export(database, quest_id, name, path, complete=True)
        with path.open("rb") as file:
            yield file


def _find(database: Path, place: Place, shown_as: Path) -> int:
    with blocking_snapshot(database) as read:
        if place.chat_id != NO_CHAT and (quest_id := finish(quest_id_at(read, place))):
            return quest_id
        quests = finish(latest_quests(read, QUESTS_LISTED))
    if not quests:
        raise Refusal("cli-no-quests", path=str(shown_as))
    known = ", ".join(
        f"--chat {each.chat_id}{f' --topic {each.topic_id}' if each.topic_id else ''} ({each.title})"
        for each in quests
    )
    if not place.chat_id:
        raise Refusal("cli-which-chat", known=known)
    raise Refusal("cli-no-quest", chat=place.chat_id, known=known)
