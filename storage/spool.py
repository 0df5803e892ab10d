"""The folder beside the database where files wait: uploads to be read, and exports to be sent."""

import secrets
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from storage.backups import SIDE_FILES

KEPT_SECONDS = 3600


class Spool:
    def __init__(self, database: Path) -> None:
        self._folder = database.with_name(f"{database.name}.files")

    def path(self, name: str) -> Path:
        return self._folder / Path(name).name

    def new_path(self) -> Path:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        return self.path(secrets.token_hex(12))

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        path = self.new_path()
        try:
            yield path
        finally:
            for suffix in ("", *SIDE_FILES):
                Path(f"{path}{suffix}").unlink(missing_ok=True)

    def sweep(self, wanted: Collection[str], older_than: float = KEPT_SECONDS) -> None:
        """Removes what a crash left behind."""
        for path in self._folder.glob("*"):
            with suppress(OSError):
                if path.name not in wanted and path.stat().st_mtime <= time.time() - older_than:
                    path.unlink()
