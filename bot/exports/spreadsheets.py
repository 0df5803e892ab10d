"""Balances and the ledger as CSV that Russian Excel opens by a double click: semicolons, and a BOM."""

import codecs
import csv
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import IO
from zoneinfo import ZoneInfo

from bot.exports.book import printable
from game.quest.rules.claims import unclaimed
from game.quest.state.players import EntryKind
from game.text import Text, fold
from locales import Translator
from storage.quests import LEDGER
from storage.streams import QuestStream


def write_balances(stream: QuestStream, out: IO[bytes]) -> None:
    quest = stream.quest
    t = Translator(quest.language)
    players = sorted(quest.players.values(), key=lambda player: (-player.balance, fold(player.name)))
    waiting = t.plain(Text("export-unclaimed"))
    rows = [
        *((each.name, each.balance, each.reserved, each.spent, each.awarded, "") for each in players),
        *((each.nickname, each.amount, 0, 0, each.amount, waiting) for each in unclaimed(quest)),
    ]
    _write_csv(out, t.plain(Text("export-balances-header")), rows)


def write_ledger(stream: QuestStream, out: IO[bytes]) -> None:
    quest = stream.quest
    t, zone = Translator(quest.language), ZoneInfo(quest.timezone)
    kinds = {kind: t.plain(Text("export-entry", kind=kind)) for kind in EntryKind}
    rows = (
        (
            f"{datetime.fromtimestamp(entry.at, zone):%Y-%m-%d %H:%M:%S}",
            quest.name(entry.user_id),
            entry.user_id,
            kinds[entry.kind],
            entry.change,
            entry.reserved_change,
            entry.chapter,
            entry.option,
            entry.reason,
            quest.name(entry.made_by) if entry.made_by in quest.players else "",
        )
        for entry in stream.history(LEDGER)
    )
    _write_csv(out, t.plain(Text("export-ledger-header")), rows)


def _write_csv(out: IO[bytes], header: str, rows: Iterable[Sequence[object]]) -> None:
    writer = csv.writer(codecs.getwriter("utf-8-sig")(out), delimiter=";")
    writer.writerow(header.split(";"))
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def _as_text(cell: str) -> str:
    """The apostrophe keeps a spreadsheet from reading a formula."""
    cell = " ".join(printable(cell).split())
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
