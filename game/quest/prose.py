"""Formatted text as plain characters plus marks, so that it can be cut anywhere and shown in any format."""

from dataclasses import dataclass, replace
from typing import Literal

Style = Literal["bold", "italic", "underline", "strike", "spoiler", "code", "quote", "link"]


@dataclass(frozen=True)
class Mark:
    style: Style
    start: int
    end: int
    url: str | None = None


@dataclass(frozen=True)
class Prose:
    """Offsets count code points."""

    text: str = ""
    marks: tuple[Mark, ...] = ()

    def cut(self, start: int, end: int | None = None) -> "Prose":
        end = len(self.text) if end is None else min(end, len(self.text))
        marks = (
            replace(mark, start=max(mark.start, start) - start, end=min(mark.end, end) - start)
            for mark in self.marks
            if max(mark.start, start) < min(mark.end, end)
        )
        return Prose(self.text[start:end], tuple(marks))

    def strip(self) -> "Prose":
        return self.cut(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))

    def __add__(self, other: "Prose") -> "Prose":
        shift = len(self.text)
        moved = (replace(mark, start=mark.start + shift, end=mark.end + shift) for mark in other.marks)
        return Prose(self.text + other.text, (*self.marks, *moved))
