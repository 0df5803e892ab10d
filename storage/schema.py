"""Numbered migrations. `PRAGMA user_version` is the number of the last one applied."""

from importlib.resources import files
from pathlib import Path

import aiosqlite

from game.text import Refusal


def migrations() -> dict[int, str]:
    scripts = sorted((files("storage") / "migrations").iterdir(), key=lambda script: script.name)
    return {int(script.name[:3]): script.read_text(encoding="utf-8") for script in scripts}


async def known_version(connection: aiosqlite.Connection, path: Path) -> int:
    """Refuses a database from a newer release before anything in it is touched."""
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    if version > max(migrations()):
        raise Refusal("cli-database-newer", path=str(path))
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    for number, script in migrations().items():
        if number > version:
            await connection.executescript(f"BEGIN;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;")
