import pytest

from game.dice.notation import parse
from game.dice.report import describe
from game.dice.rolling import roll
from locales import Translator
from tests.dice import Scripted, seeded


def told(text, dice, language="ru"):
    expression = parse(text)
    return Translator(language).html(describe(expression, roll(expression, dice))).splitlines()


@pytest.mark.parametrize(
    ("text", "faces", "total", "dropped"),
    [
        ("2+d6*3-d4", (5, 4), 13, ()),
        ("20-d6-d6", (5, 4), 11, ()),
        ("-d6/2", (5,), -3, ()),
        ("3d6kh2", (4, 1, 6), 10, (1,)),
        ("3d6kl", (4, 1, 6), 1, (0, 2)),
        ("3d6dh", (4, 1, 6), 5, (2,)),
        ("3d6dl2", (4, 4, 4), 4, (1, 2)),
        ("2d6!", (6, 6, 2, 3), 17, ()),
        ("2d6!kl", (6, 1, 5), 5, (0, 1)),
        ("d2!", (2,) * 11, 22, ()),
    ],
)
def test_totals_and_dropped_dice(text, faces, total, dropped):
    (result,) = roll(parse(text), Scripted(*faces))
    assert (result.faces, result.total, result.dropped) == (faces, total, dropped)


@pytest.mark.parametrize(
    ("text", "face", "outcome"),
    [
        ("d100 vs 60", 60, "success"),
        ("d100 vs 60", 61, "failure"),
        ("d100 vs 0", 2, "critical_success"),
        ("d100 vs 130", 99, "critical_failure"),
        ("d100 <= 130", 99, "success"),
        ("d20 vs 12", 12, "success"),
        ("d20 > 12", 12, "failure"),
        ("d20", 12, None),
    ],
)
def test_outcomes(text, face, outcome):
    assert roll(parse(text), Scripted(face))[0].outcome == outcome


def test_the_result_comes_first_then_the_reading_and_the_arithmetic():
    assert told("3д6!kh2-1 против 9 а <прыжок> & удар", Scripted(6, 2, 1, 4)) == [
        "🎲 <b>11</b> — успех",
        "<i>а &lt;прыжок&gt; &amp; удар</i>",
        "<code>3d6!kh2 − 1</code>, нужно 9 или больше",
        "[6!+2, <s>(1)</s>, 4] − 1 = 11",
    ]


def test_repeats_are_told_in_order_and_unsummed():
    assert told("d100 x 2 vs 70", Scripted(81, 2), "en") == [
        "🎲 <b>81, 2</b> — 1 of 2 succeeded",
        "<code>1d100</code>, 2 rolls, needs 70 or less",
        "1) 81 — failure",
        "2) 2 — critical success",
    ]


def test_one_die_needs_no_arithmetic():
    assert told("d20", Scripted(7)) == ["🎲 <b>7</b>", "<code>1d20</code>"]


def test_a_big_pool_is_told_by_its_sum():
    assert told("900d6+1", lambda sides: 2, "en")[2:] == [
        "[1800] + 1 = 1801",
        "Too many dice to show their faces.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "d1000000*d1000000*-1 x 100 vs 1 " + "я&" * 130,
        "3d2kh x 20 vs 2",
        "50d1000000!kl x 20 vs 2",
        "+".join(["2d9dl"] * 48) + " x 10 vs 9",
        "+".join(["d9"] * 100),
    ],
)
@pytest.mark.parametrize("dice", [seeded(), lambda sides: sides])
def test_the_largest_rolls_fit_in_a_message(text, dice):
    message = "\n".join(told(text, dice))
    assert len(message) < 3000
    assert message.count("</") <= 45
