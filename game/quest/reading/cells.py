"""What one cell of a table of balances says: an amount, a nickname or a column's title."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from game.quest.limits import MAX_AMOUNT
from game.quest.reading.patterns import any_of
from game.text import Refusal, fold, shorten

MAX_NICKNAME = 64

# `*+` does not backtrack. With a plain `*`, every way to split `1бонусбонусбонус…` would be tried.
UNIT = any_of(r"%, бонус\w*+, балл\w*+, очк\w*+, процент\w*+, bonus\w*+, percent, points?, pts")
# `(?x:` makes only this piece verbose, as it goes into patterns that are not.
NUMBER = rf"""(?x:
    [-+−–]? %? [0-9]+         # `35`, `+35`, `%35`
    (?: [.,'’] [0-9]+ )*      # `1,000`
    (?: \s? {UNIT} ){{0,2}}   # `35% бонусов`
)"""
_NUMERIC = re.compile(
    rf"""
    (?! [0-9]+ \. [0-9]{{2}} \. [0-9]+ $ )    # not `12.05.2024`
    (?P<sign> [-+−–] )? [ ]? %?               # `+ 35`, `%35`
    (?P<digits> [0-9] [0-9 .,'’]{{0,30}}? )   # `1 000,00`
    (?P<power> e [-+] [0-9]{{1,2}} )?         # `1E+03`
    (?: [ ]? {UNIT} ){{0,2}} \.?              # `35% бонусов.`
    """,
    re.IGNORECASE | re.VERBOSE,
)
_WHOLE = re.compile(
    r"""
      (?!00)                                          # not `007`
      ( [0-9]+ | [0-9]{1,3} (?: [ '’] [0-9]{3} )+ )   # `35`, `1 000`
      (?: [.,] (?: 0{1,2} | 0{4,} ) )?                # `35,00`, but not `35,000`, which may be thousands
    | ( [0-9]{1,3} [.,] [0-9]{3} ) [.,] 00?           # `1,000.00`
    """,
    re.VERBOSE,
)
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f"  # control characters
    r"\xad\u200b"  # soft hyphen, zero-width space
    r"\u200e\u200f\u202a-\u202e\u2060-\u2069"  # marks of direction, word joiner
    r"\ud800-\udfff]"  # lone surrogates
)
_FORUM_MARKUP = re.compile(r"\[/?[biu]\]", re.IGNORECASE)
_ODD_SPACE = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_FULL_WIDTH = re.compile("[０-９＋％]+")
# Most cells have only letters, digits, single spaces and harmless signs, so `tidy` can skip them.
_UNTIDY = re.compile(r"[^ !-&(-<>-Z_a-zЁА-яё]|  ")
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-=+@0-9].*)""")  # `="007"`, `'+35`
_TOTAL = re.compile(
    rf"""
    (?: (?:общ\w+|grand|sub) [ ]? )?                            # `общая сумма`, `subtotal`
    {any_of("итого?, всего, сумма, totals?, sum, σ")}
    (?: ,? [ ] (?: бонус | bonus | игрок | player               # `всего бонусов`
                 | по[ ] | за[ ] | на[ ] | for[ ] | % ) .* )?   # `итого за главу`
    [ :.]*
    """,
    re.VERBOSE,
)
_STATISTIC = re.compile(
    any_of("средн(?:ее|ий)(?: значение| бонус)?, в среднем, максимум, минимум, average, mean") + ":?"
)
_TITLE_WORD = any_of("""
    бонус(?:ы|ов)?, баланс(?:ы|ов)?, глав[аыеу], гл, таблица, список, квеста?, итоги, остатки, обновлено,
    bonus(?:es)?, balances?, chapter, table, list, quest, updated, as of
""")
_TITLE = re.compile(rf"\b{_TITLE_WORD}\b")
_AROUND_NICKNAME = re.compile(
    r"""
      ^ (?: [0-9]{1,5} (?: \) | \.(?![0-9]) ) [ ]?   # `1) Fox`, `1.Fox`
          | [-–—•*·] [ ]                             # `- Fox`
        ) (?=\S)
    | (?<=\d) : $                                    # `Fox7:`
    """,
    re.VERBOSE,
)
_NOT_A_NICKNAME = re.compile(
    rf"""
      [ :=] [-+]? [0-9]+ [ ]? %? [ ]? [,;|] [ ]? \S              # several players in one cell: `Fox 35, Owl`
    | ^ \# {any_of("REF!, N/A, NAME[?], Н/Д, ССЫЛКА!, ИМЯ[?]")} $  # a formula's error: `#REF!`
    """,
    re.VERBOSE,
)

# The titles of columns, in groups from the most telling to the least.
NICKNAME_TITLES = (
    any_of(r"ник, ники, никнейм\w*, логин, псевдоним, nick, nicks, nicknames?, login, handle"),
    any_of(r"""
        игрок\w*, участник\w*, читател\w*, пользовател\w*, юзер\w*,
        players?, users?, usernames?, readers?, members?
    """),
    any_of("имя, имена, фио, кто, names?, who, participants?, voters?"),
)
AMOUNT_TITLES = (
    any_of(r"остат\w+, осталось, баланс\w*, доступно, balances?, remaining, left, available"),
    any_of(r"бонус\w*, bonus\w*, итого?, всего, total"),
    any_of(r"""
        %, процент\w*, очк\w+, балл\w*, сумма, кол, количество,
        percent\w*, points?, pts, amount, score, sum, value
    """),
)
SPENT_TITLES = any_of(r"потра\w+, израсход\w+, использ\w+, списан\w*, spent, used")
OTHER_TITLES = any_of(rf"""
    {SPENT_TITLES}, №, #, n, no, id, номер, место, rank, дата, date, резерв\w*, разов\w+, reserved,
    коммент\w*, примечан\w+, причина, comments?, notes?, reason
""")


class Line(NamedTuple):
    """A row of a table, with its number as the author's editor shows it."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def has_number(self) -> bool:
        return any(map(is_number, filter(None, self.cells)))

    @property
    def has_total(self) -> bool:
        return any(map(is_total, filter(None, self.cells)))

    @property
    def quote(self) -> str:
        return shorten(" | ".join(filter(None, self.cells)), 50)


def tidy(cell: str) -> str:
    """Removes markup, odd characters, and the quoting that makes a spreadsheet treat a cell as text."""
    if not _UNTIDY.search(cell):
        return cell.strip()
    cell = _FORUM_MARKUP.sub("", _INVISIBLE.sub("", cell))
    cell = _ODD_SPACE.sub(" ", cell).strip()
    cell = _FULL_WIDTH.sub(lambda signs: normalize("NFKC", signs[0]), cell)
    kept = _KEPT_AS_TEXT.fullmatch(cell)
    return (kept[1] or kept[2] or "").strip() if kept else cell


def is_number(cell: str) -> bool:
    return _NUMERIC.fullmatch(cell) is not None


def is_total(cell: str) -> bool:
    return not cell[:1].isdigit() and _TOTAL.fullmatch(fold(cell)) is not None


def is_statistic(cell: str) -> bool:
    return _STATISTIC.fullmatch(fold(cell)) is not None


def is_title(cell: str) -> bool:
    return _TITLE.search(fold(cell)) is not None


def says(cell: str, titles: str) -> bool:
    """Whether one of the cell's words is one of the titles."""
    return re.search(rf" (?:{titles}) ", _words(cell[:100])) is not None


@lru_cache(maxsize=4_096)
def _words(cell: str) -> str:
    words = re.findall(r"[^\W\d_]+|[%№#]", fold(cell))
    return f" {' '.join(words)} "


def read_amount(cell: str, most: int = MAX_AMOUNT) -> int:
    if not cell:
        raise Refusal("balances-no-amount")
    if not (number := _NUMERIC.fullmatch(cell)):
        raise Refusal("balances-not-a-number")
    digits = number["digits"].strip()
    if number["power"] and re.fullmatch(r"[0-9]+(?:[.,][0-9]+)?", digits):
        digits = f"{Decimal(digits.replace(',', '.') + number['power']):.9f}"
    elif number["power"]:
        raise Refusal("balances-not-a-number")
    if not (whole := _WHOLE.fullmatch(digits)):
        if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", digits):
            raise Refusal("balances-thousands")
        is_fraction = re.fullmatch(r"[0-9]+[.,][0-9]+", digits)
        raise Refusal("balances-fraction") if is_fraction else Refusal("balances-not-a-number")
    amount = int(re.sub(r"\D", "", whole[1] or whole[2]))
    if amount and number["sign"] not in (None, "+"):
        raise Refusal("balances-negative")
    if amount > most:
        raise Refusal("balances-too-much", limit=most)
    return amount


def read_nickname(cell: str) -> str:
    nickname = _AROUND_NICKNAME.sub("", cell)
    if not nickname.strip("@-–— "):
        raise Refusal("balances-no-nickname")
    if len(nickname) > MAX_NICKNAME or "\n" in nickname:
        raise Refusal("balances-long-nickname", limit=MAX_NICKNAME)
    if _NOT_A_NICKNAME.search(nickname):
        raise Refusal("balances-not-a-nickname")
    return nickname
