"""Reads a deadline or a time of publication: `через 36ч`, `завтра 21:00`, `by Friday`."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from game.language.numerals import CARDINALS
from game.quest.reading.cleanup import plain_digits, tidy, word_set
from game.quest.reading.patterns import any_of
from game.text import Moment, Refusal, fold, shorten

_LONGEST = 100
_MINUTE, _HOUR, _DAY = 60, 3_600, 86_400
_YEAR = 366 * _DAY
_END_OF_DAY = timedelta(hours=23, minutes=59)
# A date with no year that passed this recently is taken for a mistake, not for next year's.
_RECENT = timedelta(days=60)

_UNITS = {
    r"м|мин|минут\w?|m|mins?|minutes?": _MINUTE,
    r"ч|час|часа|часов|h|hrs?|hours?": _HOUR,
    r"д|дн|день|дня|дней|сут|сутки|суток|d|days?": _DAY,
    r"н|нед|недел\w|w|wks?|weeks?": 7 * _DAY,
}
_WEEKDAYS = (
    r"пн|понедельник\w?|mon|monday",
    r"вт|вторник\w?|tues?|tuesday",
    r"ср|сред\w|wed|wednesday",
    r"чт|четверг\w?|thu|thurs?|thursday",
    r"пт|пятниц\w|fri|friday",
    r"сб|суббот\w|sat|saturday",
    r"вс|воскресень\w|конца недели|end of (?:the )?week|sun|sunday",
)
_MONTHS = (
    r"янв(?:ар\w)?|jan(?:uary)?",
    r"фев(?:р|рал\w)?|feb(?:ruary)?",
    r"мар(?:та?)?|mar(?:ch)?",
    r"апр(?:ел\w)?|apr(?:il)?",
    r"ма[йя]|may",
    r"июн\w?|june?",
    r"июл\w?|july?",
    r"авг(?:уста?)?|aug(?:ust)?",
    r"сен(?:т|тябр\w)?|sep(?:t|tember)?",
    r"окт(?:ябр\w)?|oct(?:ober)?",
    r"ноя(?:б|бр\w)?|nov(?:ember)?",
    r"дек(?:абр\w)?|dec(?:ember)?",
)
_NEAR_DAYS = (
    r"сегодня|today|tonight",
    r"(?<!after )(?:завтра|завтрашнего дня|tomorrow|tmrw?)",
    r"послезавтра|day after tomorrow",
)
_TEENS = (
    "тринадцат[ьи]|thirteen",
    "четырнадцат[ьи]|fourteen",
    "пятнадцат[ьи]|fifteen",
    "шестнадцат[ьи]|sixteen",
    "семнадцат[ьи]|seventeen",
    "восемнадцат[ьи]|eighteen",
    "девятнадцат[ьи]|nineteen",
)
_TENS = (
    "двадцат[ьи]|twenty",
    "тридцат[ьи]|thirty",
    "сорока?|forty",
    "пятьдесят|fifty",
    "шестьдесят|sixty",
    "семьдесят|seventy",
    "восемьдесят|eighty",
    "девяносто|ninety",
)
_UNIT_WITHOUT_NUMBER = r"""(?x:
    (?: ^ | (?<=через[ ]) | (?<=на[ ]) )
    (?= (?: час | день | сутки | недел[юя] | минуту ) \b )   # `сутки`, `через час`, `на неделю`
)"""
_SPELLINGS = {
    **{rf"\b(?:{names})\b": str(number) for number, names in enumerate(_TEENS, 13)},
    **{rf"\b(?:{names})[ -]([1-9])\b": rf"{tens}\1" for tens, names in enumerate(_TENS, 2)},
    **{rf"\b(?:{names})\b": f"{tens}0" for tens, names in enumerate(_TENS, 2)},
    r"\bпол ?часа\b|\bhalf an hour\b": "30 мин",
    r"\bполтор[аы]\b": "1.5",
    r"\bтрое\b": "3",
    r"(?<=через )месяц\b|\ba month\b": "30 дней",
    r"\bпару\b|\bдвое\b|\ba couple(?: of)?\b": "2",
    r"\ban?(?= (?:hour|day|week|minute))": "1",
    _UNIT_WITHOUT_NUMBER: "1 ",
    r"\bпол(?:день|удня)\b|\bnoon\b|\bmidday\b": "12:00",
    r"\bпол(?:у?ноч[ьи])\b|\bmidnight\b": "24:00",
    r"\bконца дня\b|\bend of (?:the )?day\b|\beod\b": "23:59",
    r"(?<=[ap])\.m\.?": "m",
    r"(?<=[0-9])t(?=[0-9])": " ",
    r"\bв час\b": "в 1",
}
_FILLERS = word_set(
    "в во до к ко на по через спустя и эту этот это этой этого ближайшую ближайший включительно ровно года г"
    " in at by on until till til to for and the this of after from now later"
)
# "дня" means "in the afternoon" only right after an hour. Elsewhere it means "days".
_LONE_DAY_PART = any_of("утра, утром, днем, вечера, вечером, ночи, ночью, am, pm")
_DAY_PART = f"дня|{_LONE_DAY_PART}"
_UNIT = "|".join(_UNITS)
_MONTH = "|".join(_MONTHS)
_ORDINAL = rf"(?:-?{any_of('го, ое, е, st, nd, rd, th')})?"

# What `_Phrase.take` finds cannot start or end inside a word, or inside a number such as 21:00.
_START = r"(?<![^\W\d])(?<![0-9])(?<![0-9][.:/])"
_END = r"(?!\w|[.:/][0-9])"
# `(?x:` makes only these pieces verbose, as the pattern that `take` puts them into is not.
_ZONE = r"""(?x:
    ( мск | msk | москве | московскому[ ]времени | utc | gmt )   # `мск`
    (?: [ ]? ([+-]) [ ]? ([0-9]{1,2}) (?: : ([0-9]{2}) )? )?     # `мск+2`, `utc+5:30`
)"""
_OPTIONAL_YEAR = r"(?:,?[ ](?P<year>[0-9]{4})г?)?"
_DAY_THEN_MONTH = rf"""(?x:
    (?P<day>[0-9]{{1,2}}) {_ORDINAL} [ ]? (?:of[ ])?
    (?P<month>{_MONTH}) {_OPTIONAL_YEAR}   # `5 мая 2030г`, `5th of may`
)"""
_MONTH_THEN_DAY = rf"""(?x:
    (?P<month>{_MONTH}) \.? [ ]
    (?P<day>[0-9]{{1,2}}) {_ORDINAL} {_OPTIONAL_YEAR}   # `oct. 5th, 2030`
)"""
_DAY_ALONE = r"""(?x:
    ([0-9]{1,2})
    (?: -?го (?:[ ]числа)? | [ ]числа   # `5-го`, `5 числа`
      | st | nd | rd | th )             # `5th`
)"""
_DOTTED_DATE = rf"""(?x:
    (?<!\bв[ ]) (?<!\bat[ ])                # not `в 9.05`
    ([0-9]{{1,2}}) \. (0?[1-9]|1[0-2])      # `10.05`
    (?! [ ]? (?:{_UNIT}|{_DAY_PART}) \b )   # not `1.5 часа`
    (?: \. ([0-9]{{4}}|[0-9]{{2}}) г? )?    # `10.05.2030г`
)"""


@dataclass
class _Phrase:
    """The words not read yet. Any left at the end, fillers aside, fail the reading: none is ignored."""

    words: str

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.search(f"{_START}(?:{pattern}){_END}", self.words)
        if found:
            self.words = f"{self.words[: found.start()]} {self.words[found.end() :]}"
        return found

    def take_one_of(self, patterns: tuple[str, ...]) -> int | None:
        return next((index for index, pattern in enumerate(patterns) if self.take(pattern)), None)


def read_moment(text: str, now: int, zone: str) -> int:
    words = fold(plain_digits(tidy(text)))
    try:
        moment = _read(_Phrase(_respell(words)), now, ZoneInfo(zone)) if len(words) <= _LONGEST else None
    except ValueError:
        moment = None
    except OverflowError:
        raise Refusal("reading-moment-far") from None
    if moment is None:
        raise Refusal("reading-moment-unclear", words=shorten(words, 40))
    if moment <= now:
        raise Refusal("reading-moment-past", moment=Moment(max(moment, 0), zone))
    if moment > now + _YEAR:
        raise Refusal("reading-moment-far")
    return moment


def _respell(words: str) -> str:
    words = re.sub(r"\w+", lambda word: str(CARDINALS.get(word[0], word[0])), words)
    for pattern, plain in _SPELLINGS.items():
        words = re.sub(pattern, plain, words)
    return re.sub(r"(?<=[^\W\d])(?=[0-9])", " ", words)


def _read(phrase: _Phrase, now: int, home: tzinfo) -> int | None:
    tonight = "tonight" in phrase.words
    local = datetime.fromtimestamp(now, _take_zone(phrase) or home)
    near = phrase.take_one_of(_NEAR_DAYS)
    weekday = phrase.take_one_of(_WEEKDAYS)
    day = _take_date(phrase, local.date()) or _take_dotted_date(phrase, local.date(), near, weekday)
    next_week = weekday is not None and phrase.take(r"следующ\w+(?: недел\w)?|next(?: week)?")
    has_day = day is not None or near is not None or weekday is not None
    clock = _take_clock(phrase, has_day, tonight)
    span = None if has_day else _take_span(phrase)
    if not _FILLERS.issuperset(re.findall(r"\w+|-(?= ?$)", phrase.words)):
        return None

    if span is not None:
        days, seconds = span
        if clock is None:
            # Across a change of clocks, days keep the local time of day, while hours are elapsed time.
            return (int((local + timedelta(days)).timestamp()) if days else now) + seconds
        return None if seconds else _at(local.date() + timedelta(days), clock, local)
    if near is not None:
        if day not in (None, local.date() + timedelta(near)):
            return None
        day = local.date() + timedelta(near)
    if day is None and weekday is None:
        return None if clock is None else _first_ahead(local.date(), 1, clock, local)
    clock = _END_OF_DAY if clock is None else clock
    if day is not None:
        return _at(day, clock, local) if weekday in (None, day.weekday()) else None
    assert weekday is not None
    this_week = local.date() + timedelta(weekday - local.weekday())
    return (
        _at(this_week + timedelta(7), clock, local) if next_week else _first_ahead(this_week, 7, clock, local)
    )


def _at(day: date, clock: timedelta, local: datetime) -> int:
    """When clocks change, a skipped time moves forward, and a repeated time means its next occurrence."""
    wall = datetime.combine(day, time(), local.tzinfo) + clock
    first = wall.timestamp()
    return int(first if first > local.timestamp() else max(first, wall.replace(fold=1).timestamp()))


def _first_ahead(day: date, step: int, clock: timedelta, local: datetime) -> int:
    moment = _at(day, clock, local)
    return moment if moment > local.timestamp() else _at(day + timedelta(step), clock, local)


def _take_zone(phrase: _Phrase) -> tzinfo | None:
    found = phrase.take(_ZONE)
    if not found:
        return None
    shift = timedelta(hours=int(found[3] or 0), minutes=int(found[4] or 0))
    base = timedelta(hours=0 if found[1] in ("utc", "gmt") else 3)
    return timezone(base - shift if found[2] == "-" else base + shift)


def _take_date(phrase: _Phrase, today: date) -> date | None:
    if iso := phrase.take(r"([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})"):
        return date(int(iso[1]), int(iso[2]), int(iso[3]))
    if found := phrase.take(_DAY_THEN_MONTH) or phrase.take(_MONTH_THEN_DAY):
        month = next(n for n, name in enumerate(_MONTHS, 1) if re.fullmatch(name, found["month"]))
        return _dated(int(found["day"]), month, found["year"], today)
    if found := phrase.take(_DAY_ALONE):
        month = today.month + (int(found[1]) < today.day)
        return date(today.year + (month > 12), (month - 1) % 12 + 1, int(found[1]))
    if found := phrase.take(r"([0-9]{1,2})/([0-9]{1,2})(?:/([0-9]{4}|[0-9]{2}))?"):
        month, day = sorted((int(found[1]), int(found[2])))
        if month != day <= 12:
            raise Refusal("reading-moment-slashes", words=found[0])
        return _dated(day, month, found[3], today)
    return None


def _take_dotted_date(phrase: _Phrase, today: date, near: int | None, weekday: int | None) -> date | None:
    """`10.05` is a date only if it fits the day named: `пт 10.05` is a time unless 10 May is a Friday."""
    whole = phrase.words
    found = phrase.take(_DOTTED_DATE)
    if not found:
        return None
    day = _dated(int(found[1]), int(found[2]), found[3], today)
    if near in (None, (day - today).days) and weekday in (None, day.weekday()):
        return day
    phrase.words = whole
    return None


def _dated(day: int, month: int, year: str | None, today: date) -> date:
    if year:
        return date(int(year) + (2000 if len(year) == 2 else 0), month, day)
    earliest = today - _RECENT
    return date(earliest.year + ((month, day) < (earliest.month, earliest.day)), month, day)


def _take_clock(phrase: _Phrase, has_day: bool, tonight: bool) -> timedelta | None:
    hour, word = r"(?P<hour>[0-9]{1,2})", r"(?: ?(?:ч|час|часа|часов|часам|o'clock))?"
    minute, part = r"(?P<minute>[0-5][0-9])", rf"(?: ?(?P<part>{_DAY_PART}))"
    lead = "" if has_day else r"(?:в|к|до|at|by|until|till) "
    found = (
        phrase.take(rf"{hour}:{minute}(?::00)?{word}{part}?")  # 21:00
        or phrase.take(rf"{hour}[.-]{minute}(?! ?(?:{_UNIT})\b){part}?")  # 21.30, 9-30 вечера
        or phrase.take(rf"{lead}{hour}(?: {minute})?{word}{part}?")  # в 21, до 9 часов
        or phrase.take(rf"{hour}(?! ?дня)(?: {minute})?{word}{part}")  # 9 вечера
    )
    if not found:
        return None
    hours, minutes = int(found["hour"]), int(found["minute"] or 0)
    name = found["part"] or _take_day_part(phrase, hours, tonight)
    if (name.startswith("ноч") and 9 <= hours <= 12) or (name.startswith(("дн", "веч", "pm")) and hours < 12):
        hours += 12
    elif name == "am" and hours == 12:
        hours = 0
    if (hours, minutes) > (24, 0):
        raise ValueError("no such time of day")
    return timedelta(hours=hours, minutes=minutes)


def _take_day_part(phrase: _Phrase, hours: int, tonight: bool) -> str:
    """The part of the day when it does not follow the hour: `вечером в 9`, `tonight at 9`."""
    if found := phrase.take(_LONE_DAY_PART):
        return found[0]
    if tonight:
        return "ночи" if hours == 12 else "pm"
    return ""


def _take_span(phrase: _Phrase) -> tuple[int, int] | None:
    """Whole days, and the seconds beyond them."""
    days = seconds = 0
    taken = False
    for names, unit in _UNITS.items():
        if found := phrase.take(rf"(?<!-)([0-9]+(?:[.,][0-9]+)?) ?(?:{names})"):
            length = round(float(found[1].replace(",", ".")) * unit)
            whole = length // _DAY if unit >= _DAY else 0
            days, seconds, taken = days + whole, seconds + length - whole * _DAY, True
    return (days, seconds) if taken else None
