from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.quest.reading.moments import read_moment
from game.quest.reading.zones import read_zone
from game.text import Refusal

WEDNESDAY = "2026-03-25 14:00"


def read(text, now=WEDNESDAY, zone="Europe/Moscow"):
    started = int(datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone)).timestamp())
    return datetime.fromtimestamp(read_moment(text, started, zone), ZoneInfo(zone))


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        ("через 36ч|36 часов|1д12ч|1 день и 12 часов|полтора дня|in 36h|+36h", "03-27 02:00"),
        ("2 дня|через два дня|на пару дней|двое суток|2d|in two days", "03-27 14:00"),
        ("через час|час|60 мин|in an hour", "03-25 15:00"),
        ("1,5 часа|1.5h|1ч 30м|90 минут", "03-25 15:30"),
        ("через полчаса|half an hour|через тридцать минут|в четырнадцать тридцать", "03-25 14:30"),
        ("через двадцать четыре часа|in twenty-four hours", "03-26 14:00"),
        ("через пятнадцать минут|in fifteen minutes", "03-25 14:15"),
        ("через неделю|a week", "04-01 14:00"),
        (
            "завтра 21:00|Завтра, в 21.00|завтра в 9 вечера|завтра вечером в 9|9 p.m. tomorrow|чт 21",
            "03-26 21:00",
        ),
        ("в 9|9:00|к 9 утра|в 9 часов|at 9am|до 9", "03-26 09:00"),
        ("в 21|21-00|до 21 00|tonight at 9|сегодня в 21ч|18:00 UTC|23:00 мск+2", "03-25 21:00"),
        ("в 3 часа дня|3pm", "03-25 15:00"),
        ("в 10.05|завтра 10.05", "03-26 10:05"),
        ("до полуночи|midnight|24:00|в 12 ночи|12am", "03-26 00:00"),
        ("до пятницы|пт|послезавтра|by Friday|27.03|27-го|пт 27.03", "03-27 23:59"),
        ("в следующую пятницу|next Friday", "04-03 23:59"),
        ("в среду в полдень", "04-01 12:00"),
        ("через 2 дня в 18:00", "03-27 18:00"),
        (
            "05.04 18:00|18:00 5.4.26|5 апр. в 18|2026-04-05T18:00|April 5th, 6pm|5 апреля 2026 г. 18.00",
            "04-05 18:00",
        ),
        ("5 апреля|до 05.04|5th of April|Apr 5", "04-05 23:59"),
        ("25/04|4/25", "04-25 23:59"),
    ],
)
def test_spellings(spellings, expected):
    found = {text: f"{read(text):%Y-%m-%d %H:%M}" for text in spellings.split("|")}
    assert found == dict.fromkeys(found, f"2026-{expected}")


def test_a_date_with_no_year_may_be_in_the_next():
    assert read("3 января", now="2026-12-30 10:00").year == 2027


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("24ч", "2026-03-29T15:00:00+02:00"),
        ("1 день", "2026-03-29T14:00:00+02:00"),
        ("завтра 21:00", "2026-03-29T21:00:00+02:00"),
        ("завтра 2:30", "2026-03-29T03:30:00+02:00"),
    ],
)
def test_across_a_change_of_clocks(text, expected):
    assert read(text, now="2026-03-28 14:00", zone="Europe/Berlin").isoformat() == expected


@pytest.mark.parametrize(
    ("spellings", "cause"),
    [
        (
            "|скоро|36|31.02|25:00|в 9:75|завтра вечером|завтра или в пятницу|пн 27.03|-2ч|2 часа назад",
            "unclear",
        ),
        ("05/04", "slashes"),
        ("сегодня в 9|24.03|0 минут|01.01.2020", "past"),
        ("400 дней|01.01.2030|99999999999999 недель", "far"),
    ],
)
def test_refusals(spellings, cause):
    for text in spellings.split("|"):
        with pytest.raises(Refusal, match=f"reading-moment-{cause}"):
            read(text)


PIECES = [
    "в ",
    "через ",
    "завтра ",
    "пт ",
    "ч",
    "д",
    " мая ",
    "utc+",
    "pm",
    ".",
    ":",
    "/",
    " ",
    "-",
    "0001",
    "9999",
]


@given(
    st.lists(st.sampled_from(PIECES) | st.integers(0, 40).map(str) | st.text(max_size=1), max_size=8).map(
        "".join
    )
)
def test_any_text_is_a_moment_within_a_year_or_is_refused(text):
    now = 1_774_000_000
    try:
        assert now < read_moment(text, now, "America/New_York") <= now + 366 * 86_400
    except Refusal as refusal:
        assert refusal.text.key.startswith("reading-moment-")


@pytest.mark.parametrize(
    ("words", "zone"), [("Питер", "Europe/Moscow"), ("Уфа", "Asia/Yekaterinburg"), ("МСК+2", "Etc/GMT-5")]
)
def test_a_zone_is_named_by_a_city_or_an_offset(words, zone):
    assert read_zone(words) == zone
