"""Reading an untrusted JSON object in one pass, in bounded memory and whatever the order of its keys.

The lists at its top level are spooled to disk as they come. The limits are far above what a quest gives.
"""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sys import intern
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO, Any

import ijson

from bot.exports.players_copy import Json
from bot.exports.spool import Spool
from game.quest.limits import MAX_CHAPTER
from game.text import Arg, Refusal, Text, shorten

CHUNK = 128 * 1024
MAX_DEPTH = 32
MAX_KEYS = 200
MAX_STRING = 2 * MAX_CHAPTER * len(r"\ud83c\udfb2") + CHUNK
"""In bytes: the longest story, with every character escaped."""
MAX_TOKENS_IN_ITEM = 1_500_000
"""In one chapter, say. A token is a key, a value or a bracket."""
BYTES_LIKE_A_TOKEN = 16
"""So much of an item's text takes the memory of one token, and counts as one."""
# An export has four or more bytes to a token, and `{},{},{}` has one and a half.
LEAST_BYTES_TO_A_TOKEN = 3
SPARE_TOKENS = 300_000

_STEPS_NAMED = 3
_KEPT_IN_MEMORY = 1024 * 1024
# The first half of a surrogate pair with no second, as in "\ud800 and". The parser would make it a "?".
_HALF_A_PAIR = re.compile(rb"\\u[dD][89abAB]..(?!\\u[dD][c-fC-F])(?=....)", re.DOTALL)
_SECOND_HALF = re.compile(rb"(?<!\\u[dD][89abAB]..)\\u[dD][c-fC-F]")
# A line break can't be in a string, so this ends whatever was left open.
_ENDING = b"\n" * 4
_ARROW = b"(right here) ------^"
_ARROW_COLUMN = 40


def invalid(where: str, cause: Arg) -> Refusal:
    return Refusal("import-invalid", where=shorten(where, 100), cause=cause)


def too_much(where: str, kind: str) -> Refusal:
    return invalid(where, Text("import-too-much", kind=kind))


@contextmanager
def spooled_object(file: IO[bytes], errors: str = "strict", folder: Path | None = None) -> Iterator[Json]:
    """Each list at the top level is a `Spool`, which waits in `folder`. Each object there is emptied."""
    where = str(folder or gettempdir())
    with SpooledTemporaryFile(_KEPT_IN_MEMORY, dir=where) as store:
        reader = _Reader(store)
        try:
            for chunk in _as_utf8(file, errors):
                reader.feed(chunk)
        except OSError as error:
            raise Refusal("cli-cannot-write", path=where, cause=error.strerror or "") from None
        yield reader.finish()


def _as_utf8(file: IO[bytes], errors: str) -> Iterator[bytes]:
    data, line = file.read(CHUNK), 1
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))(errors)
    try:
        while data:
            yield decoder.decode(data).encode()
            line += data.count(b"\n")
            data = file.read(CHUNK)
        yield decoder.decode(b"", final=True).encode()
    except UnicodeDecodeError as error:
        raise Refusal("files-bad-encoding", line=line + error.object.count(b"\n", 0, error.start)) from None


class _Reader:
    """Hands the text to the parser, and knows where it is in it."""

    def __init__(self, store: IO[bytes]) -> None:
        self._tree = _Tree(store)
        self._tokens = ijson.sendable_list()
        self._parser = ijson.basic_parse_coro(self._tokens, use_float=True)
        self._line = self._column = 1
        self._tail = b""
        self._bytes_in_token = 0
        self._tokens_allowed = SPARE_TOKENS

    def feed(self, chunk: bytes) -> None:
        if not chunk:  # the parser would take it for the end
            return
        # A zero byte would cut the parser's message short, and its stand-in is just as wrong anywhere.
        chunk = chunk.replace(b"\0", b"\1")
        self._check_escapes(chunk)
        try:
            self._parser.send(chunk)
        except UnicodeDecodeError:  # the second half of a surrogate pair, alone
            found = _SECOND_HALF.search(chunk)
            raise self._not_json(chunk[: found.start() if found else 0]) from None
        except ijson.JSONError as error:
            self._tree.add(self._tokens)
            if "overflow" in str(error):
                raise invalid(self._tree.path(to_value=True), Text("import-fault", kind="range")) from None
            raise self._not_json(chunk[: _offset_of(error, chunk)]) from None
        self._tree.add(self._tokens, len(chunk))
        self._check_size(len(chunk), len(self._tokens))
        self._tokens.clear()
        self._line, self._column = self._after(chunk)

    def finish(self) -> Json:
        self._check_escapes(_ENDING)
        try:
            self._parser.send(_ENDING)
            self._parser.close()
        except ijson.JSONError:
            raise self._not_json(b"") from None
        self._tree.add(self._tokens)
        return self._tree.root

    def _check_escapes(self, chunk: bytes) -> None:
        # With the end of the last chunk, where an escape may have begun. An escaped backslash begins none.
        text = (self._tail + chunk).replace(b"\\\\", b"__")
        if found := _HALF_A_PAIR.search(text):
            raise self._not_json(chunk[: max(found.start() - len(self._tail), 0)])
        self._tail = text[-len(r"\ud83c\udfb2") :]

    def _check_size(self, size: int, tokens: int) -> None:
        self._bytes_in_token = 0 if tokens else self._bytes_in_token + size
        self._tokens_allowed += size // LEAST_BYTES_TO_A_TOKEN - tokens
        if self._bytes_in_token > MAX_STRING:
            raise too_much(self._tree.path(to_value=True), "text")
        if self._tokens_allowed < 0:
            raise too_much(self._tree.path(), "values")

    def _after(self, text: bytes) -> tuple[int, int]:
        _, broken, last_line = text.rpartition(b"\n")
        column = (1 if broken else self._column) + len(last_line.decode(errors="ignore"))
        return self._line + text.count(b"\n"), column

    def _not_json(self, sound_part: bytes) -> Refusal:
        line, column = self._after(sound_part)
        return Refusal("import-not-json", line=line, column=column)


def _offset_of(error: Exception, chunk: bytes) -> int:
    """The parser gives no position, but quotes the text around the fault, above an arrow."""
    message = error.args[0] if isinstance(error.args[0], bytes) else str(error).encode()
    quoted = message.partition(b"\n")[2].rpartition(_ARROW)[0].rstrip()
    start = chunk.replace(b"\n", b" ").replace(b"\r", b" ").find(quoted.lstrip(b" "))
    indent = len(quoted) - len(quoted.lstrip(b" "))
    return max(start - indent + _ARROW_COLUMN - 1, 0) if quoted and start >= 0 else 0


class _Tree:
    """Builds the object from the parser's tokens."""

    def __init__(self, store: IO[bytes]) -> None:
        self.root: Json = {}
        self._store = store
        self._open: list[Any] = []
        """The objects and lists that have begun and not ended, from the root down."""
        self._key = ""
        self._tokens_in_item = 0

    def add(self, tokens: list[tuple[str, Any]], size: int = 0) -> None:
        self._build(tokens)
        self._tokens_in_item += len(tokens) + size // BYTES_LIKE_A_TOKEN
        self._free_memory()
        if self._tokens_in_item > MAX_TOKENS_IN_ITEM:
            raise too_much(self.path(), "values")
        if any(isinstance(each, dict) and len(each) > MAX_KEYS for each in self._open):
            raise too_much(self.path(), "keys")

    def path(self, to_value: bool = False) -> str:
        """Of the object or list that is being read, like `chapters.3`, or else of its next value."""
        steps: list[object] = []
        for depth, each in enumerate(self._open[:-1]):
            if isinstance(each, dict):
                steps.append(next(reversed(each)))
            else:
                spool = self._open_spool() if depth == 1 else None
                steps.append(len(spool or each) - 1)
        if to_value and self._open and isinstance(self._open[-1], dict):
            steps.append(self._key)
        return ".".join(map(str, steps[:_STEPS_NAMED])) or "quest"

    def _build(self, tokens: list[tuple[str, Any]]) -> None:
        opened = self._open
        parent = opened[-1] if opened else None
        for kind, value in tokens:
            if kind == "map_key":
                self._key = intern(value)  # millions of keys, and a few dozen different ones
            elif kind == "end_map" or kind == "end_array":
                if kind == "end_map" and len(opened[-1]) > MAX_KEYS:
                    raise too_much(self.path(), "keys")
                opened.pop()
                parent = opened[-1] if opened else None
            elif kind == "start_map" or kind == "start_array":
                parent = self._begin(parent, {} if kind == "start_map" else [])
            elif type(parent) is dict:
                parent[self._key] = value
            elif parent is not None:
                parent.append(value)
            else:
                raise Refusal("import-not-an-export")

    def _begin(self, parent: Any, child: Any) -> Any:
        if parent is None and isinstance(child, list):
            raise Refusal("import-not-an-export")
        if parent is None:
            child = self.root
        elif parent is self.root and isinstance(child, list):
            parent[self._key] = spool = Spool(self._store)
            child = spool.fresh
        elif type(parent) is dict:
            parent[self._key] = child
        else:
            parent.append(child)
        self._open.append(child)
        if len(self._open) > MAX_DEPTH:
            raise too_much(self.path(), "depth")
        return child

    def _open_spool(self) -> Spool | None:
        spools = (each for each in self.root.values() if isinstance(each, Spool))
        return next((each for each in spools if len(self._open) > 1 and each.fresh is self._open[1]), None)

    def _free_memory(self) -> None:
        """Only the item that is still being read stays."""
        unfinished = self._open_spool() if len(self._open) > 2 else None
        for value in self.root.values():
            if isinstance(value, Spool) and value.write_out(keep=int(value is unfinished)):
                self._tokens_in_item = 0
            elif isinstance(value, dict) and not any(value is each for each in self._open):
                value.clear()
