"""The longest and oddest input, and a watch on what would be cut off without a word."""

import pytest

from bot.delivery import wire
from bot.sandbox.markup import parse_html
from bot.sandbox.text import ENTITY_LIMIT, Text

FILLERS = {"wide": "𝕏", "markup": "<&\"'>"}
"""Two UTF-16 units and four bytes a character; and up to five times longer once it is escaped."""


def fill(filler, length, start=""):
    return (start + filler * length)[:length]


@pytest.fixture
def nothing_is_cut(monkeypatch):
    """Telegram refuses neither: a panel or an edit keeps only its first page, and a message 100 entities."""
    cut, paginate, entities = [], wire.paginate, Text.entities

    def watch_pages(html):
        if len(pages := paginate(html)) > 1 or pages[0] != html:
            cut.append(f"{len(pages)} pages: {parse_html(str(html)).plain[:60]}")
        return pages

    def watch_entities(text):
        if len(text.spans) > ENTITY_LIMIT:
            cut.append(f"{len(text.spans)} entities: {text.plain[:60]}")
        return entities(text)

    monkeypatch.setattr(wire, "paginate", watch_pages)
    monkeypatch.setattr(Text, "entities", watch_entities)
    yield
    assert not cut, sorted(set(cut))
