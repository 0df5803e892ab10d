"""A rich message as `Prose`.

Its blocks and styles nest, and new kinds keep coming. So it is walked with a stack instead of recursion,
and a kind that is not known here still gives its words.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from bot.telegram.formatting import STYLES
from bot.telegram.shapes import Json, integer, string
from game.prose import Mark, Prose, Style, Tag

_STYLES: dict[str, Style] = {**STYLES, "heading": "bold", "marked": "bold", "pullquote": "quote"}
_WORDS = ("text", "alternative_text", "expression")
_DEEPEST_INDENT = 8


@dataclass
class Rich:
    prose: Prose = field(default_factory=Prose)
    mentions: list[tuple[Mark, Any]] = field(default_factory=list)
    """People linked by name, each with Telegram's `user`."""
    attachments: Json = field(default_factory=dict)
    """The first `photo` and the first `document`, as an ordinary message would have them."""


@dataclass(frozen=True)
class _Break:
    """Written only between words, so an empty block leaves no gap."""

    text: str


@dataclass(frozen=True)
class _End:
    """Of a styled part, or of a list."""

    tag: Tag | None
    user: Any = None


_PARAGRAPH, _LINE = _Break("\n\n"), _Break("\n")


def read_rich(message: Json) -> Rich:
    return _Walk().read(message)


class _Walk:
    def __init__(self) -> None:
        self._rich = Rich()
        self._pieces: list[str] = []
        self._length = 0
        self._gap = ""
        self._marks: list[Mark] = []
        self._open: dict[Tag, int | None] = {}
        """Where each began; `None` until its first word."""
        self._lists = 0

    def read(self, message: Json) -> Rich:
        stack: list[Any] = [message]
        while stack:
            match node := stack.pop():
                case str():
                    self._write(node)
                case list():
                    stack += reversed(node)
                case dict():
                    stack += reversed(self._begin(node))
                case _Break():
                    self._gap = max(self._gap, node.text, key=len)
                case _End():
                    self._end(node)
        self._rich.prose = Prose("".join(self._pieces), tuple(self._marks))
        return self._rich

    def _write(self, words: str) -> None:
        if not words:
            return
        gap, self._gap = self._gap if self._length else "", ""
        start = self._length + len(gap)
        self._open = {tag: start if began is None else began for tag, began in self._open.items()}
        self._pieces += [gap, words]
        self._length = start + len(words)

    def _begin(self, node: Json) -> list[Any]:
        kind = string(node.get("type")) or ""
        if kind in ("photo", "document"):
            self._rich.attachments.setdefault(kind, node.get(kind))
        parts, tag = self._parts(kind, node), _tag(kind, node)
        if tag is None or tag in self._open:
            return parts
        self._open[tag] = None
        return [*parts, _End(tag, node.get("user") if kind == "text_mention" else None)]

    def _end(self, end: _End) -> None:
        if end.tag is None:
            self._lists -= 1
        elif (start := self._open.pop(end.tag)) is not None:
            self._marks.append(mark := Mark(end.tag.style, start, self._length, end.tag.url))
            if end.user:
                self._rich.mentions.append((mark, end.user))

    def _parts(self, kind: str, node: Json) -> list[Any]:
        if kind == "divider":
            return ["* * *"]
        if kind == "list":
            self._lists += 1
            return [*_separated(map(self._item, _objects(node.get("items"))), _LINE), _End(None)]
        if kind == "table":
            rows = [_separated(_objects(row), " | ") for row in _listed(node.get("cells"))]
            return _separated([node.get("caption"), *rows], _LINE)
        sections = [
            node.get("summary") and {"type": "bold", "text": node["summary"]},
            next((node[key] for key in _WORDS if key in node), None),
            _separated(_listed(node.get("blocks")), _LINE if self._lists else _PARAGRAPH),
            node.get("caption"),
            node.get("credit"),
        ]
        return _separated(sections, _LINE)

    def _item(self, item: Json) -> list[Any]:
        label = (string(item.get("label")) or str(integer(item.get("value")) or "•")).strip()
        indent = "  " * min(self._lists - 1, _DEEPEST_INDENT)
        return [f"{indent}{label}{'.' if label.isalnum() else ''} ", {"blocks": item.get("blocks")}]


def _tag(kind: str, node: Json) -> Tag | None:
    if kind == "url":
        return Tag("link", string(node.get("url")))
    if kind == "text_mention" and isinstance(user := node.get("user"), dict):
        return Tag("link", f"tg://user?id={integer(user.get('id'))}")
    return Tag(_STYLES[kind]) if kind in _STYLES else None


def _separated(parts: Iterable[Any], separator: object) -> list[Any]:
    return [each for part in parts if part for each in (separator, part)][1:]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _objects(value: Any) -> list[Json]:
    return [each for each in _listed(value) if isinstance(each, dict)]
