"""The HTML parse mode, and the limits on the text that a bot sends."""

import re
from dataclasses import dataclass

from bot.sandbox.errors import ApiError, Json, bad_request, not_modelled
from bot.sandbox.text import Span, Text, clean

RAW_BYTE_LIMIT = 32768
ENTITY_BYTE_LIMIT = 9500
_BYTES_PER_ENTITY = 12

_ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(
    r"""
    & (?:
        (lt|gt|amp|quot) (?![A-Za-z])   # `&amp;`
      | \# (\d{1,7}) (?!\d)             # `&#171;`
      | \#x ([0-9A-Fa-f]{1,6})          # `&#xAB;`
    ) ;?
    """,
    re.VERBOSE,
)
_TAG_NAME = re.compile(r"</?([^\s>]*)\s*")
_ATTRIBUTE = re.compile(
    r"""
    ([^\s=>]+) \s*                       # the name, which may stand alone: `expandable`
    (?:
        = \s* (?:
            "([^"]*)"                    # `class="tg-spoiler"`
          | '([^']*)'                    # `class='tg-spoiler'`
          | ([A-Za-z0-9.-]*) (?=[\s>])   # `class=tg-spoiler>`
        )
    )? \s*
    """,
    re.VERBOSE,
)
_LINK = re.compile(
    r"""
      (?:tg|ton): \S+                       # `tg://user?id=7`
    | (?:https?://)? [\w-]+ (?:\.[\w-]+)+   # `https://example.com`, `example.com`
      (?::\d+)? (?:[/?\#].*)?               # with a port and a path: `example.com:8080/quest`
    """,
    re.IGNORECASE | re.VERBOSE,
)
_DATE_FORMAT = re.compile(r"r|w?[dD]?[tT]?")


@dataclass
class _OpenTag:
    name: str
    start: int
    attributes: dict[str, str]


def read_text(raw: str, parse_mode: str | None, entities: list[Json] | None = None) -> Text:
    if len(raw.encode()) > RAW_BYTE_LIMIT:
        raise bad_request("text is too long")
    if parse_mode and parse_mode.lower() != "html":
        raise not_modelled(f'parse_mode "{parse_mode}"')
    text = parse_html(raw) if parse_mode else Text.from_entities(raw, entities or ())
    weight = sum(_BYTES_PER_ENTITY + len(span.details.get("url", "").encode()) for span in text.spans)
    if weight > ENTITY_BYTE_LIMIT:
        raise bad_request("ENTITIES_TOO_LONG")
    return text.trimmed()


def parse_html(source: str) -> Text:
    source = clean(source)
    plain = ""
    spans: list[Span] = []
    opened: list[_OpenTag] = []
    position = 0
    while tag := _TAG_NAME.search(source, position):
        plain += _unescape(source[position : tag.start()])
        if tag[0].startswith("</"):
            position = _read_end_tag(source, tag, opened)
            if span := _span(opened.pop(), plain):
                spans.append(span)
        else:
            attributes, position = _read_start_tag(source, tag)
            opened.append(_OpenTag(tag[1].lower(), len(plain), attributes))
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1].name}"')
    return Text(plain + _unescape(source[position:]), spans)


def _read_start_tag(source: str, tag: re.Match[str]) -> tuple[dict[str, str], int]:
    name = tag[1].lower()
    if tag.end(1) == len(source):
        raise _unparsable(f"Unclosed start tag {_where(tag)}")
    if name not in _ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{name}" {_where(tag)}')
    attributes, position = {}, tag.end()
    while attribute := _ATTRIBUTE.match(source, position):
        attributes[attribute[1].lower()] = _unescape(attribute[2] or attribute[3] or attribute[4] or "")
        position = attribute.end()
    if not source.startswith(">", position):
        raise _unparsable(f"Unclosed start tag {_where(tag)}")
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_where(tag)}')
    return attributes, position + 1


def _read_end_tag(source: str, tag: re.Match[str], opened: list[_OpenTag]) -> int:
    if not opened:
        raise _unparsable(f"Unexpected end tag {_where(tag)}")
    if not source.startswith(">", tag.end()):
        raise _unparsable(f"Unclosed end tag {_where(tag)}")
    name, expected = tag[1].lower(), opened[-1].name
    if name and name != expected:
        raise _unparsable(f'Unmatched end tag {_where(tag)}, expected "</{expected}>", found "</{name}>"')
    return tag.end() + 1


def _span(tag: _OpenTag, plain: str) -> Span | None:
    kind, attributes = _ENTITY_OF_TAG[tag.name], tag.attributes
    details: Json = {}
    if kind == "text_link":
        url = attributes.get("href") or plain[tag.start :]
        if not _LINK.fullmatch(url):
            return None
        details = {"url": url if re.match(r"(?i)(https?|tg|ton):", url) else f"http://{url}"}
    elif kind == "blockquote" and "expandable" in attributes:
        kind = "expandable_blockquote"
    elif kind == "custom_emoji":
        if not attributes.get("emoji-id", "").isdecimal():
            raise _unparsable("Invalid custom emoji identifier specified")
        details = {"custom_emoji_id": attributes["emoji-id"]}
    elif kind == "date_time":
        if not _DATE_FORMAT.fullmatch(attributes.get("format", "")):
            raise _unparsable("Invalid date format used")
        if not attributes.get("unix", "").isdecimal():
            return None
        details = {"unix_time": int(attributes["unix"]), "date_time_format": attributes.get("format", "")}
    return Span(kind, tag.start, len(plain), details)


def _unescape(text: str) -> str:
    def character(reference: re.Match[str]) -> str:
        if reference[1]:
            return _NAMED[reference[1]]
        code = int(reference[2]) if reference[2] else int(reference[3], 16)
        return clean(chr(code)) if 0 < code < 0x10FFFF and not 0xD800 <= code <= 0xDFFF else reference[0]

    return _REFERENCE.sub(character, text)


def _where(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode())}"


def _unparsable(detail: str) -> ApiError:
    return bad_request(f"can't parse entities: {detail}")
