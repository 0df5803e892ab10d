"""Builds the `Prose` of a document piece by piece."""

from collections.abc import Iterable

from game.quest.limits import MAX_CHAPTER
from game.quest.prose import Mark, Prose, Tag
from game.text import Refusal


def check_length(length: int) -> None:
    if length > MAX_CHAPTER:
        raise Refusal("files-too-long", limit=MAX_CHAPTER)


class ProseWriter:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._length = 0
        self._marks: list[Mark] = []
        self._open: dict[Tag, int] = {}

    def write(self, text: str, tags: Iterable[Tag] = ()) -> None:
        if not text:
            return
        self._retag(dict.fromkeys(tags))
        self._pieces.append(text)
        self._length += len(text)
        check_length(self._length)

    def finish(self) -> Prose:
        self._retag({})
        prose = Prose("".join(self._pieces), tuple(self._marks))
        return prose.cut(0, len(prose.text.rstrip()))

    def _retag(self, tags: dict[Tag, None]) -> None:
        for tag, start in self._open.items():
            if tag not in tags:
                self._marks.append(Mark(tag.style, start, self._length, tag.url))
        self._open = {tag: self._open.get(tag, self._length) for tag in tags}
