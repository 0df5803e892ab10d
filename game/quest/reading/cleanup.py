"""Takes the accidents of keyboards, editors and forums out of typed text."""

import re
import unicodedata

_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
    r"|(?<![\u2190-\U0010ffff])\u200d"  # between emoji the joiner is meant
)
_SPACE = re.compile(r"[\u2800\u3164]|&nbsp;")
_WIDE = re.compile(r"[\uff01-\uff5e\ufe6a\U0001d7ce-\U0001d7ff]")
_LEFTOVER = re.compile(
    r"(?!(?-i:\[[BI]\] ))"  # a lettered option, not bold
    r"\[/?(?:[biu]|list|ul|ol|color|size|font|center|left|right|indent|spoiler|quote)(?:=[^\[\]]{0,80})?\]"
    r"|\[/(?:\*|li)\]|\*\*++|__++|\|\||`"
    r"|\\(?=[.)\[\]*_#+%-])",
    re.IGNORECASE,
)
_TAG = re.compile(r"</?(?:[biup]|em|strong|center|right|tab|br|ul|ol|li) ?/?>", re.IGNORECASE)
# Tags that hide a line's number or chance are a site's formatting. Any others are the author's words.
_HIDING_TAG = re.compile(rf"^\s*{_TAG.pattern}|%\)?\s?{_TAG.pattern}", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<![\w\[])([*_])(?=[^\s\]])([^*_]{1,300})(?<=\S)\1(?!\w)")
_EMOJI_NUMBER = re.compile(r"(?:[0-9]\ufe0f?\u20e3\ufe0f?){1,2}|[🔟①-⒛❶-➓]\ufe0f?")


def tidy(line: str) -> str:
    """One line with single plain spaces, and without invisible characters, Markdown or BBCode."""
    line = _SPACE.sub(" ", _INVISIBLE.sub("", line))
    line = _WIDE.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), line)
    line = _TAG.sub("", line) if _HIDING_TAG.search(line) else line
    line = _EMPHASIS.sub(r"\2", _LEFTOVER.sub("", line))
    # Only й and ё are composed: full normalisation is quadratic on a pile of accents.
    return " ".join(line.replace("и\u0306", "й").replace("е\u0308", "ё").split())


def plain_digits(words: str, form: str = "{}") -> str:
    """Puts 1️⃣ and ① into `form` as ordinary numbers."""

    def number(emoji: re.Match[str]) -> str:
        digits = re.sub(r"[^0-9]", "", emoji[0])
        return form.format(digits or int(unicodedata.numeric(emoji[0][0], 10)))

    return _EMOJI_NUMBER.sub(number, words)


def is_sub_numbered(line: str) -> bool:
    """`2.1` or `2а)`."""
    return bool(re.match(r"[0-9]{1,2}(?:\.[0-9]{1,2}[.)]? |\.?[a-dа-г][.)])", line))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
