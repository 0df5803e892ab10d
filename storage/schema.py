"""Numbered migrations. `PRAGMA user_version` is the number of the last one applied."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import aiosqlite

from game.text import Refusal

APPLICATION_ID = int.from_bytes(b"QstB")


def migrations() -> dict[int, str]:
    return dict(_scripts())


@cache
def _scripts() -> dict[int, str]:
    """Read once, since every snapshot asks for the latest number."""
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda script: script.name)
    return {int(script.name[:3]): script.read_text(encoding="utf-8") for script in scripts}


async def known_version(connection: aiosqlite.Connection, path: Path) -> int:
    """Refuses a newer release's database, or another program's, before anything in it is touched."""
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    if version > max(migrations()):
        raise Refusal("cli-database-newer", path=str(path))
    [(owner,)] = await connection.execute_fetchall("PRAGMA application_id")
    if owner != APPLICATION_ID and await connection.execute_fetchall("SELECT 1 FROM sqlite_master LIMIT 1"):
        raise Refusal("cli-database-foreign", path=str(path))
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    for number, script in migrations().items():
        if number > version:
            marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            await connection.executescript(f"BEGIN;\n{script}\n{marks}\nCOMMIT;")
