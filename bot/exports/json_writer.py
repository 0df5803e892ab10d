"""Writing a JSON object whose lists may be iterators, an item at a time."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import IO

from bot.exports.players_copy import Json

INDENTED_UP_TO = 1_000_000

_compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def write_json(document: Json, out: IO[bytes]) -> None:
    """A big one goes without indents, to stay within what Telegram lets a bot download."""
    pieces = _pieces(document)
    start, length = [], 0
    for piece in pieces:
        start.append(piece)
        length += len(piece)
        if length > INDENTED_UP_TO:
            break
    else:
        start = [json.dumps(json.loads("".join(start)), ensure_ascii=False, indent=1)]
    for piece in chain(start, pieces, ["\n"]):
        out.write(piece.encode())


def _pieces(document: Json) -> Iterator[str]:
    yield "{"
    for position, (key, value) in enumerate(document.items()):
        yield f"{',' if position else ''}{_compact(key)}:"
        if isinstance(value, Iterator):
            yield "["
            for index, item in enumerate(value):
                yield f"{',' if index else ''}{_compact(item)}"
            yield "]"
        else:
            yield _compact(value)
    yield "}"
