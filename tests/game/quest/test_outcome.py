import re
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from game.dice import fair
from game.dice.outcome import Outcome, judge, real_chance


@pytest.mark.parametrize(
    ("chance", "plain_successes"),
    [
        (0, 0),
        (1, 0),
        (2, 0),
        (3, 1),
        (20, 18),
        (50, 48),
        (70, 68),
        (80, 78),
        (97, 95),
        (98, 96),
        (99, 96),
        (130, 96),
    ],
)
def test_every_face_of_the_check(chance, plain_successes):
    counts = Counter(judge(face, chance) for face in range(1, 101))
    assert [counts[outcome] for outcome in Outcome] == [2, plain_successes, 96 - plain_successes, 2]
    assert real_chance(chance) == plain_successes + 2


def test_a_fair_roll_follows_the_published_recipe():
    draw = int(sha256(b"abc|1:2,2:0|1|0").hexdigest()[:8], 16)
    assert fair.fair_roll("abc", "1:2,2:0", "1", 100) == draw % 100 + 1


def test_a_draw_that_would_favour_low_faces_is_skipped(monkeypatch):
    draws = iter([f"{4_294_967_200:08x}", f"{4_294_967_199:08x}"])
    monkeypatch.setattr(fair, "commitment", lambda text: next(draws))
    assert fair.fair_roll("abc", "", "1", 100) == 100


def test_the_documented_example_is_what_the_bot_rolls():
    page = (Path(__file__).parents[3] / "docs" / "fair-dice.md").read_text(encoding="utf-8")
    secret, totals = re.search(r"secret=(\w+)\ntotals=(\S+)", page).groups()
    assert f"{fair.commitment(secret)}\n{fair.fair_roll(secret, totals, '3', 100)}\n" in page
