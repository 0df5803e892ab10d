"""Cleans typed text of the stray characters and markup that keyboards, editors and forums add."""

import re
import unicodedata

from game.quest.reading.patterns import any_of

_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f"  # control characters
    r"\xad\u200b\u200c"  # soft hyphen, zero-width space and non-joiner
    r"\u200e\u200f\u202a-\u202e\u2060-\u2069"  # marks of direction, word joiner
    r"\ufeff\ud800-\udfff]"  # byte order mark, lone surrogates
    r"|(?<![\u2190-\U0010ffff])\u200d"  # zero-width joiner, unless it joins emoji
)
_SPACE = re.compile(r"[\u2800\u3164]|&nbsp;")
_WIDE = re.compile(r"[\uff01-\uff5e\ufe6a\U0001d7ce-\U0001d7ff]")
_BBCODE = any_of("[biu], list, ul, ol, color, size, font, center, left, right, indent, spoiler, quote")
_LEFTOVER = re.compile(
    rf"""
      (?! (?-i: \[[BI]\][ ] ) )                     # not `[B] Run`, which is a lettered option
      \[ /? {_BBCODE} (?: = [^\[\]]{{0,80}} )? \]   # `[/b]`, `[color=red]`
    | \[ / (?: \* | li ) \]                         # `[/*]`, `[/li]`
    | \*\*++ | __++ | \|\| | `                      # Markdown: `**`, `__`, `||` and the backtick
    | \\ (?= [.)\[\]*_\#+%-] )                      # the backslash in `1\.`
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TAG_NAME = any_of("[biup], em, strong, center, right, tab, br, ul, ol, li")
_TAG = re.compile(rf"</?{_TAG_NAME} ?/?>", re.IGNORECASE)
# A tag that opens a line or follows a chance is a site's formatting. Elsewhere the author may have meant it.
_HIDING_TAG = re.compile(rf"^\s*{_TAG.pattern}|%\)?\s?{_TAG.pattern}", re.IGNORECASE)
_EMPHASIS = re.compile(
    r"""
    (?<![\w\[]) ([*_]) (?=[^\s\]])   # the opening mark; not `snake_case_name`, not `[*] a [*]`
    ([^*_]{1,300})
    (?<=\S) \1 (?!\w)                # the same mark closes: `*run*`, `_run away_`
    """,
    re.VERBOSE,
)
_EMOJI_NUMBER = re.compile(
    r"""
      (?: [0-9] \ufe0f? \u20e3 \ufe0f? ){1,2}   # keycaps: `1️⃣`, `1️⃣2️⃣`
    | [🔟①-⒛❶-➓] \ufe0f?                         # `①`, `❷`
    """,
    re.VERBOSE,
)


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
