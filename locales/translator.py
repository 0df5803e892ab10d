"""Puts the rules' `Text` into words.

A message is Telegram HTML, and every argument is escaped unless it is `Markup`. The first word of a key
names its file or folder (`dice-too-many` is in dice.ftl or dice/), so a short command parses only that.
"""

import html
import re
import sys
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from zoneinfo import ZoneInfo

from babel.dates import format_datetime
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser
from markupsafe import Markup, escape

from game.text import Arg, Joined, Moment, Text

LANGUAGES = ("ru", "en")
_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True)
class Translator:
    language: str

    def __call__(self, key: str, /, **args: Arg) -> Markup:
        return _format(self.language, key, *((name, self._argument(value)) for name, value in args.items()))

    def knows(self, key: str) -> bool:
        return _bundle(self.language, key.partition("-")[0]).has_message(key)

    def html(self, words: Arg) -> Markup:
        match words:
            case Text():
                return self(words.key, **words.args)
            case Joined():
                return Markup(words.separator).join(self.html(part) for part in words.parts)
            case Moment():
                return escape(self._moment(words))
        return escape(words)

    def plain(self, words: Arg) -> str:
        """For places with no formatting: toasts, buttons, files and the terminal."""
        return to_plain(self.html(words))

    def _moment(self, moment: Moment) -> str:
        local = datetime.fromtimestamp(moment.at, ZoneInfo(moment.zone))
        offset = re.sub(r"([+-])0?(\d+)(\d\d)$", r"\1\2:\3", f"{local:%z}").removesuffix(":00")
        shown = format_datetime(
            local, "HH:mm" if moment.clock_only else "EEE, d MMM, HH:mm", locale=self.language
        )
        return f"{shown} (UTC{offset.removesuffix('+0')})"

    def _argument(self, value: Arg) -> int | str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return int(value)
        return str(self.html(value))


def to_plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup))


def sources(language: str, subject: str) -> list[Traversable]:
    folder = files("locales") / language
    if (folder / subject).is_dir():
        return sorted((folder / subject).iterdir(), key=lambda source: source.name)
    return [folder / f"{subject}.ftl"]


@lru_cache(maxsize=512)
def _format(language: str, key: str, *args: tuple[str, int | str]) -> Markup:
    """Remembered, since toasts repeat, and so does most of a card from one edit to the next."""
    bundle = _bundle(language, key.partition("-")[0])
    pattern = bundle.get_message(key).value
    assert pattern is not None
    values = {
        name: fluent_number(value, useGrouping=False) if isinstance(value, int) else value
        for name, value in args
    }
    words, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return Markup(words)


@cache
def _bundle(language: str, subject: str) -> FluentBundle:
    # Fluent refuses an argument of over 2,500 characters, and a plan or a list of rolls may be longer.
    resolver.MAX_PART_LENGTH = sys.maxsize
    bundle = FluentBundle([language], use_isolating=False)
    parser = FluentParser(with_spans=False)  # positions in the source would double the memory
    for source in sources(language, subject):
        bundle.add_resource(parser.parse(source.read_text(encoding="utf-8")))
    return bundle
