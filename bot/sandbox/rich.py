"""Rich messages: Telegram's limits on their blocks, and the text that a reader sees in them."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.sandbox.errors import Impossible, Json
from bot.sandbox.text import Span, Text

CHARACTER_LIMIT = 32_768
BLOCK_LIMIT = 500
DEPTH_LIMIT = 16

# In reading order. Kinds that the sandbox has never heard of are read by these fields too.
_TEXT_FIELDS = ("summary", "text", "alternative_text", "expression")
_FOOTNOTE_FIELDS = ("caption", "credit")
_ENTITY_TYPES = {"url": "text_link", "pullquote": "blockquote"}


def read_blocks(blocks: Sequence[Json]) -> Text:
    """A line for each block, list item and table row, with a span for each block and style."""
    if not blocks:
        raise Impossible("the message is empty")
    reader = _Reader()
    reader.blocks(blocks, depth=0)
    return Text("".join(reader.pieces), reader.spans).trimmed()


class _Reader:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.spans: list[Span] = []
        self._length = self._characters = self._blocks = 0

    def blocks(self, blocks: Sequence[Json], depth: int) -> None:
        for block in self._joined(blocks, "\n"):
            self._blocks += 1
            if self._blocks > BLOCK_LIMIT:
                raise Impossible(f"a rich message has at most {BLOCK_LIMIT} blocks")
            self._part(block, depth)

    def _part(self, part: Any, depth: int) -> None:
        if isinstance(part, str):
            self._characters += len(part)
            if self._characters > CHARACTER_LIMIT:
                raise Impossible(f"a rich message has at most {CHARACTER_LIMIT} characters")
            self._write(part)
        elif isinstance(part, list):
            for each in part:
                self._part(each, depth)
        elif isinstance(part, dict):
            if depth > DEPTH_LIMIT:
                raise Impossible(f"a rich message is nested at most {DEPTH_LIMIT} deep")
            start, outermost = self._length, len(self.spans)
            self._inside(part, depth + 1)
            if kind := str(part.get("type", "")):
                details = {"url": part["url"]} if "url" in part else {}
                self.spans.insert(
                    outermost, Span(_ENTITY_TYPES.get(kind, kind), start, self._length, details)
                )

    def _inside(self, part: Json, depth: int) -> None:
        for name in _TEXT_FIELDS:
            self._part(part.get(name), depth)
        if "summary" in part:
            self._write("\n")
        self.blocks(part.get("blocks", ()), depth)
        for item in self._joined(part.get("items", ()), "\n"):
            self._write(f"{item['label']} ")
            self.blocks(item["blocks"], depth)
        for row in self._joined(part.get("cells", ()), "\n"):
            for cell in self._joined(row, " | "):
                self._part(cell.get("text"), depth)
        for name in _FOOTNOTE_FIELDS:
            if name in part:
                self._write("\n")
                self._part(part[name], depth)

    def _joined(self, parts: Sequence[Any], separator: str) -> Iterator[Any]:
        for index, part in enumerate(parts):
            if index:
                self._write(separator)
            yield part

    def _write(self, text: str) -> None:
        self.pieces.append(text)
        self._length += len(text)
