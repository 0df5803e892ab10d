"""Message text with its entities: cleaning, trimming, splitting and the entities that Telegram finds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from bot.sandbox.errors import Json

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
ENTITY_LIMIT = 100

_CONTROLS = {code: " " for code in range(32) if chr(code) != "\n"} | {ord("\r"): ""}
_DETECTED = re.compile(
    r"""
      (?P<url>
          \b (?: https?:// | t\.me/ ) [^\s<>]*            # `https://example.com/map`, `t.me/quest_bot`
          [^\s<>.,:;!?)»\"']                              # punctuation at the end is not part of the link
      )
    | (?<![\w/<>])
      (?P<bot_command>
          /[A-Za-z0-9_]{1,64}                             # `/roll`
          (?:@[A-Za-z0-9_]{3,32})?                        # `/roll@quest_bot`
      )
      (?![\w/<>])
    | (?<!\w) (?P<mention> @[A-Za-z0-9_]{4,32} ) (?!\w)   # `@red_fox`
    """,
    re.VERBOSE,
)
_OPAQUE = {"code", "pre", "text_link", "text_mention", "url", "bot_command", "mention"}


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clean(text: str) -> str:
    return text.translate(_CONTROLS)


@dataclass(frozen=True)
class Span:
    """An entity counted in code points, as Python slices are. Only the wire counts in UTF-16."""

    type: str
    start: int
    end: int
    details: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Text:
    plain: str = ""
    spans: Sequence[Span] = ()

    @classmethod
    def from_entities(cls, raw: str, entities: Sequence[Json] = ()) -> "Text":
        def position(units: int) -> int:
            return len(clean(raw.encode("utf-16-le")[: units * 2].decode("utf-16-le", "ignore")))

        spans = [
            Span(
                entity["type"],
                position(entity["offset"]),
                position(entity["offset"] + entity["length"]),
                {key: value for key, value in entity.items() if key not in ("type", "offset", "length")},
            )
            for entity in entities
        ]
        return cls(clean(raw), spans)

    def cut(self, start: int, end: int) -> "Text":
        clipped = (
            replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
            for span in self.spans
        )
        return Text(self.plain[start:end], [span for span in clipped if span.start < span.end])

    def trimmed(self) -> "Text":
        return self.cut(len(self.plain) - len(self.plain.lstrip()), len(self.plain.rstrip()))

    def split(self, limit: int = TEXT_LIMIT) -> Iterator["Text"]:
        """Break long input as clients do: at a line end or a space if there is one near the limit."""
        rest = self.trimmed()
        while len(rest.plain) > limit:
            breaks = (rest.plain.rfind(separator, limit // 2, limit + 1) for separator in "\n ")
            end = next((found for found in breaks if found > 0), limit)
            yield rest.cut(0, end).trimmed()
            rest = rest.cut(end, len(rest.plain)).trimmed()
        yield rest

    def entities(self) -> list[Json]:
        """Formatting past the limit is lost without a word, as it is in Telegram."""
        spans = sorted(self.spans, key=_outermost_first)[:ENTITY_LIMIT]
        opaque = [span for span in spans if span.type in _OPAQUE]
        spans += [
            Span(str(found.lastgroup), *found.span())
            for found in _DETECTED.finditer(self.plain)
            if not any(span.start < found.end() and found.start() < span.end for span in opaque)
        ]
        return Text(self.plain, spans).marked_entities()

    def marked_entities(self) -> list[Json]:
        """The spans just as they are: none dropped, none detected."""
        units: Sequence[int] = range(len(self.plain) + 1)
        if self.spans and utf16_length(self.plain) != len(self.plain):
            units = [0, *accumulate(1 + (character > "\uffff") for character in self.plain)]
        return [
            {"type": span.type, "offset": units[span.start], "length": units[span.end] - units[span.start]}
            | span.details
            for span in sorted(self.spans, key=_outermost_first)
        ]


def _outermost_first(span: Span) -> tuple[int, int]:
    return span.start, -span.end
