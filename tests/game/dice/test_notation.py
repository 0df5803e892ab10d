import re
from pathlib import Path

import pytest

from game.dice.expression import Target
from game.dice.limits import bounds
from game.dice.notation import parse
from game.dice.report import describe_reading, signed
from game.text import Refusal
from locales import LANGUAGES, Translator

DOCS = Path(__file__).parents[3] / "docs"


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("3 К 10", "3d10"),
        ("Д%", "1d100"),
        ("\u200e d12\u00a0—\n2", "1d12 − 2"),
        ("-d4+ +7", "−1d4 + 7"),
        ("2·(d6−d4)÷3", "2 * (1d6 − 1d4) / 3"),
        ("5d8DL", "5d8dl1"),
        ("5d8 kh 2", "5d8kh2"),
        ("5d8kl2!", "5d8!kl2"),
        ("7*6", "7 * 6"),
    ],
)
def test_spellings(text, formula):
    assert parse(text).formula == formula


@pytest.mark.parametrize(
    "text", ["2d20khx3>9", "2d20kh Х 3 > 9", "2d20kh1>9×3", "3x2d20kh > 9", "3#2d20kh>9"]
)
def test_repeats_go_on_either_side_of_the_target(text):
    expression = parse(text)
    assert (expression.formula, expression.repeats, expression.target) == ("2d20kh1", 3, Target(">", 9))


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("d100 vs 45", Target("≤", 45, criticals=True)),
        ("(д%) ПРОТИВ 45%", Target("≤", 45, criticals=True)),
        ("2d100kl vs. 40+5", Target("≤", 45, criticals=True)),
        ("d100+5 vs 45", Target("≤", 45)),
        ("d100 <= 45", Target("≤", 45)),
        ("d100 против >= 45", Target("≥", 45)),
        ("2d100 vs 45", Target("≥", 45)),
        ("d20vs-1", Target("≥", -1)),
        ("d6==6", Target("=", 6)),
    ],
)
def test_targets(text, target):
    assert parse(text).target == target


@pytest.mark.parametrize(
    ("tail", "comment"),
    [
        (" к стене", "к стене"),
        (" против дракона", "против дракона"),
        (" ход 3", "ход 3"),
        (" — прыжок", "прыжок"),
        (", прыжок", "прыжок"),
        (" (с разбега)", "(с разбега)"),
        (" khan's wrath", "khan's wrath"),
        ("#2d6 не бросать", "2d6 не бросать"),
        (" 🔥", "🔥"),
    ],
)
def test_a_comment_changes_nothing_in_the_roll(tail, comment):
    expression = parse(f"3d10{tail}")
    assert (expression.formula, expression.repeats, expression.target) == ("3d10", 1, None)
    assert expression.comment == comment


REFUSED = {
    "dice-empty": [" "],
    "dice-no-dice": ["20", "1-100"],
    "dice-unknown-suffix": ["3d6q1", "3d6k2", "3d6!p", "3d6удар", "3d6khan"],
    "dice-unreadable": [
        *("меч", "3d", "3d6 r1", "3d6 4", "3d6 d8", "3d6 - d", "1.5d6", "d6,5", "d6!!", "d6)", "d6 + сила"),
        *(
            "d6 x",
            "d6 x d4",
            "d6 x2 + 1",
            "d6 x2 x2",
            "d6 vs",
            "d6 vs 2 vs 3",
            "4d6kh2 kl 1",
            "d6²",
            "d6 ^ 2",
        ),
    ],
    "dice-unfinished": ["d6 *", "d6 -", "d6 >="],
    "dice-unclosed": ["(d6+1"],
    "dice-rolled-target": ["d20 vs d20"],
    "dice-too-long": ["d6 " + "я" * 298],
    "dice-too-deep": ["(" * 11 + "d6" + ")" * 11],
    "dice-too-large": ["d1000000*d1000000*2", "d6 vs " + "9" * 99],
    "dice-bad-count": ["0d6", "1001d6", "600d6+401d4", "11d6 x 91"],
    "dice-bad-sides": ["2d0", "d1000001"],
    "dice-bad-repeats": ["d6 x 0", "d6 x 101"],
    "dice-bad-selection": ["3d6kh4", "3d6kh0", "3d6dl3", "3d6dl0", "d6dh"],
    "dice-bad-reroll": ["d6r7", "d6r<7", "d1ro1"],
    "dice-plain-fate": ["4dF!"],
    "dice-count-or-keep": ["5d10kh3cs8"],
    "dice-endless": ["3d1!"],
    "dice-zero-divisor": ["d6/0", "6/(d4-2)", "d6 vs 1/0"],
}


@pytest.mark.parametrize(("text", "key"), [(text, key) for key, texts in REFUSED.items() for text in texts])
def test_refusals_say_why(text, key):
    with pytest.raises(Refusal) as refused:
        parse(text)
    assert refused.value.text.key == key
    assert all(Translator(language).plain(refused.value.text) for language in LANGUAGES)


def test_a_range_is_answered_with_the_die_that_covers_it():
    with pytest.raises(Refusal) as refused:
        parse("5-12")
    assert bounds(parse(refused.value.text.args["example"]).term) == (5, 12)


def test_the_caps_themselves_are_allowed():
    text = "(" * 10 + "10d1000000" + ")" * 10 + " x 100 "
    assert parse(text.ljust(300, "я")).repeats == 100


@pytest.mark.parametrize(("language", "page"), [("en", "dice.md"), ("ru", "ru/dice.md")])
def test_the_examples_in_the_docs(language, page):
    rows = re.findall(r"^\| `(.+?)` \| (.+?) \| (.+?) \|", (DOCS / page).read_text(encoding="utf-8"), re.M)
    assert len(rows) >= 10
    for typed, reading, totals in rows:
        expression = parse(typed)
        assert Translator(language).plain(describe_reading(expression)) == reading
        assert "…".join(map(signed, bounds(expression.term))) == totals


@pytest.mark.parametrize(
    "tail",
    [
        *("атака +5", "атака -1", "атака против 15", "плюс 3", "и 1d8", "с преимуществом", "disadvantage"),
        *("с перебросом единиц", "reroll 1s", "успехи 8+", "successes on 5", "против пятнадцати", "dc ten"),
    ],
)
def test_a_piece_of_the_roll_is_not_lost_in_a_comment(tail):
    with pytest.raises(Refusal):
        parse(f"d20 {tail}")
    assert parse(f"d20 # {tail}").comment == tail


@pytest.mark.parametrize("tail", ["сл 15", "DC15", "vs dc 15", "сложность 15"])
def test_a_difficulty_is_a_target(tail):
    assert parse(f"d20+5 {tail}").target == Target("≥", 15)


@pytest.mark.parametrize(
    "tail", ["переброс", "переброс 2", "против трёх орков", "против второго", "успех близок"]
)
def test_a_comment_that_only_resembles_a_rule_stays_one(tail):
    assert parse(f"d100 {tail}").comment == tail
