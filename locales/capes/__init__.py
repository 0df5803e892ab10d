"""The tables that capes are drawn from: a folder for each language, a file for each theme.

A theme has one power of every class, and the names, looks and weaknesses that suit any of them. A power's
four `tiers` are for ratings 1-2, 3-5, 6-8 and 9-12. Words that depend on the cape's gender are written
`{he|she}`.
"""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from game.quest.capes.rules import PowerClass
from game.quest.capes.tables import Banner, PowerEntry, Tables, Theme, TriggerEntry


@cache
def load_tables(language: str) -> Tables:
    folder = files(__name__) / language
    triggers, gangs = _read(folder / "triggers.toml"), _read(folder / "gangs.toml")
    retired, common = _read(folder / "retired.toml"), _read(folder / "common.toml")
    sources = {source.name.removesuffix(".toml"): source for source in (folder / "themes").iterdir()}
    return Tables(
        themes={name: _theme(name, _read(sources[name])) for name in sorted(sources)},
        trigger_rows={kind: [TriggerEntry(**row) for row in triggers[kind]] for kind in PowerClass},
        retired=[PowerEntry(**row) for row in retired["powers"]],
        aftermaths=retired["aftermaths"],
        banners=[Banner(**row) for row in gangs["banners"]],
        trades=gangs["trades"],
        tensions=gangs["tensions"],
        manners=common["manners"],
        motives=common["motives"],
        weakness_rows=common["weaknesses"],
    )


def _theme(name: str, table: dict[str, Any]) -> Theme:
    rows = table.pop("powers")
    powers = {kind: PowerEntry(theme=name, **rows[kind]) for kind in PowerClass}
    return Theme(powers=powers, **table)


def _read(source: Traversable) -> dict[str, Any]:
    return tomllib.loads(source.read_text(encoding="utf-8"))
