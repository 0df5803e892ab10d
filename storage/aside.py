"""Updates and posts that the bot can't get past. They are kept a while, for the host to look at."""

from typing import Literal

from storage import memos
from storage.statements import Read, Write

KEPT_SECONDS = 14 * 24 * 3600


def set_aside(kind: Literal["update", "post"], key: object, content: str, now: float) -> Write:
    return memos.keep(f"aside:{kind}:{key}:{int(now)}", content, now + KEPT_SECONDS)


async def count_aside(read: Read, kind: Literal["update", "post"]) -> int:
    [(count,)] = await read("SELECT count(*) FROM memos WHERE key GLOB ?", (f"aside:{kind}:*",))
    return int(count)
