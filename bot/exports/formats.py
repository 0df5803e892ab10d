"""The files that a quest can be taken out as."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from typing import IO

from bot.exports.book import book_of
from bot.exports.document import lazy_document
from bot.exports.epub import write_epub
from bot.exports.fb2 import write_fb2
from bot.exports.json_writer import write_json
from bot.exports.markdown import write_markdown
from bot.exports.spreadsheets import write_balances, write_ledger
from storage.quests import WholeQuest
from storage.streams import QuestStream, stream_of


@dataclass(frozen=True)
class Format:
    suffix: str
    write: Callable[[QuestStream, IO[bytes]], None]
    gm_only: bool = False

    def build(self, whole: WholeQuest) -> bytes:
        content = BytesIO()
        self.write(stream_of(whole), content)
        return content.getvalue()

    def file_name(self, title: str) -> str:
        return ("_".join(re.findall(r"\w+", title))[:40] or "quest") + self.suffix


FORMATS = {
    "epub": Format(".epub", lambda stream, out: write_epub(book_of(stream), out)),
    "fb2": Format(".fb2", lambda stream, out: write_fb2(book_of(stream), out)),
    "md": Format(".md", lambda stream, out: write_markdown(book_of(stream), out)),
    "balances": Format("-balances.csv", write_balances),
    "player": Format("-player.json", lambda stream, out: write_json(lazy_document(stream, True), out)),
    "ledger": Format("-ledger.csv", write_ledger, gm_only=True),
    "json": Format(".json", lambda stream, out: write_json(lazy_document(stream), out), gm_only=True),
}
ALIASES = {
    "markdown": "md",
    "csv": "balances",
    "excel": "balances",
    "балансы": "balances",
    "бонусы": "balances",
    "book": "epub",
    "книга": "epub",
}


def format_key(name: str, for_player: bool) -> str:
    """The key in `FORMATS` for what someone typed. For a player, `json` means the players' copy."""
    return "player" if for_player and name == "json" else ALIASES.get(name, name)


def format_named(name: str, for_player: bool) -> Format:
    return FORMATS[format_key(name, for_player)]
