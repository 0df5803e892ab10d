"""The files that a quest can be taken out as."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.exports.book import book_of
from bot.exports.document import as_bytes, quest_document
from bot.exports.epub import as_epub
from bot.exports.fb2 import as_fb2
from bot.exports.markdown import as_markdown
from bot.exports.spreadsheets import balances_csv, ledger_csv
from storage.quests import WholeQuest


@dataclass(frozen=True)
class Format:
    suffix: str
    build: Callable[[WholeQuest], bytes]
    gm_only: bool = False

    def file_name(self, title: str) -> str:
        return ("_".join(re.findall(r"\w+", title))[:40] or "quest") + self.suffix


FORMATS = {
    "epub": Format(".epub", lambda whole: as_epub(book_of(whole.quest))),
    "fb2": Format(".fb2", lambda whole: as_fb2(book_of(whole.quest))),
    "md": Format(".md", lambda whole: as_markdown(book_of(whole.quest))),
    "balances": Format("-balances.csv", lambda whole: balances_csv(whole.quest)),
    "player": Format("-player.json", lambda whole: as_bytes(quest_document(whole, for_player=True))),
    "ledger": Format("-ledger.csv", ledger_csv, gm_only=True),
    "json": Format(".json", lambda whole: as_bytes(quest_document(whole)), gm_only=True),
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


def format_named(name: str, for_player: bool) -> Format:
    """For a player, `json` means the players' copy."""
    return FORMATS["player" if for_player and name == "json" else ALIASES.get(name, name)]
