"""Short ways to write the blocks of a rich message, and parts of a message that aiogram rejects."""

from itertools import cycle, islice

STYLES = ("bold", "italic", "underline", "strikethrough", "spoiler", "marked")


def styled(kind, text, **fields):
    return {"type": kind, "text": text, **fields}


def command(name):
    return styled("bot_command", name, bot_command=name)


def nested(text, depth):
    for style in islice(cycle(STYLES), depth):
        text = styled(style, text)
    return text


def paragraph(*parts):
    return styled("paragraph", list(parts))


def heading(text):
    return styled("heading", text, size=1)


def quote(*blocks):
    return {"type": "blockquote", "blocks": list(blocks)}


def numbered(*texts, start=1):
    items = [
        {"label": f"{number}.", "value": number, "type": "1", "blocks": [paragraph(text)]}
        for number, text in enumerate(texts, start)
    ]
    return {"type": "list", "items": items}


def table(*rows):
    cells = [[{"text": text, "align": "left", "valign": "top"} for text in row] for row in rows]
    return {"type": "table", "cells": cells}


UNKNOWN_TEXT = styled("ton_address", "UQAbc", ton_address="UQAbc")
UNKNOWN_ORIGIN = {"forward_origin": {"type": "oracle", "date": 1}}
BROKEN_STICKER = {"sticker": {"file_id": "new kind"}}
