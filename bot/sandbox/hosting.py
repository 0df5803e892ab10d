"""Which Bot API server the bot talks to: Telegram's own, or one that its host runs."""

from dataclasses import dataclass
from pathlib import Path

Version = tuple[int, int]
LATEST: Version = (10, 3)


@dataclass(frozen=True)
class Server:
    # A self-hosted server has no /file/.
    self_hosted: bool = False
    # Where a server started with --local keeps the files that the bot asks for.
    local_folder: Path | None = None
    version: Version = LATEST
