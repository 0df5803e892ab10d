import pytest
from markupsafe import Markup

from game.text import Joined, Moment, Text
from locales import Translator

t = Translator("en")


def test_arguments_are_escaped_unless_they_are_markup():
    words = t("cli-bad-setting", name="<b>&", expected=Markup("<i>x</i>"))
    assert words == "&lt;b&gt;&amp; is not valid: it must be <i>x</i>."


def test_plain_text_keeps_what_the_user_typed():
    words = Text("cli-bad-setting", name="<b>&amp;", expected=Joined([12345, Markup("<i>x</i>")]))
    assert t.plain(words) == "<b>&amp; is not valid: it must be 12345, x."


def test_numbers_are_not_grouped():
    assert Translator("ru")("cli-bad-setting", name=1234567, expected="").count("1234567") == 1


def test_a_missing_argument_is_an_error():
    with pytest.raises(LookupError):
        t("cli-bad-setting", name="x")


@pytest.mark.parametrize(
    ("language", "zone", "shown"),
    [
        ("ru", "Europe/Moscow", "пт, 2 янв., 03:00 (UTC+3)"),
        ("en", "Asia/Kolkata", "Fri, 2 Jan, 05:30 (UTC+5:30)"),
        ("en", "America/New_York", "Thu, 1 Jan, 19:00 (UTC-5)"),
        ("en", "UTC", "Fri, 2 Jan, 00:00 (UTC)"),
    ],
)
def test_a_moment_is_shown_in_its_zone(language, zone, shown):
    assert Translator(language).plain(Moment(1767312000, zone)) == shown


def test_a_near_moment_needs_no_date():
    assert Translator("ru").plain(Moment(1767312000, "Europe/Moscow", clock_only=True)) == "03:00 (UTC+3)"
