import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.quest.reading.votes import TypedVote, read_typed_vote


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2",
            "2.",
            "2)))",
            "№2",
            "#2",
            "2️⃣",
            "[2]",
            "**2**",
            "\u200b2\xa0",
            "2 👍",
            "2 и 2",
            "2-й",
            "Вариант 2",
        ),
        *(
            "я за второй",
            "за двойку",
            "Мой голос за 2!",
            "[X] 2. Нырнуть",
            "[x] 2. Отдать 30% добычи - 65%",
            "✅ 2",
            "давайте 2",
        ),
        *(
            "за 2, потому что тише",
            "Голосую за 2. Там тихо и не опасно.",
            "I vote for 2",
            "option 2 please",
            "голос:2",
        ),
    ],
)
def test_a_vote_for_one(text):
    assert read_typed_vote(text) == TypedVote((2,), sure=True)


@pytest.mark.parametrize(
    "text",
    [
        "4,2",
        "4 2",
        "4; 2",
        "4\n2",
        "4 + 2",
        "4 & 2",
        "4 and 2",
        "4️⃣2️⃣",
        "[x] 4\n[x] 2",
        "четвёртый и второй",
        "4и2",
    ],
)
def test_a_vote_for_two(text):
    assert read_typed_vote(text) == TypedVote((4, 2), sure=True)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        *(
            (text, (2,))
            for text in ("2?", "+2", "наверное 2", "2 нырнуть", "не 4, а 2", "2 +10", "вариант б")
        ),
        *((text, (2,)) for text in ("за 2, если дадут бонус", "+1 за 2", "Первый не нравится, лучше второй")),
        *((text, (2, 4)) for text in ("2 или 4", "2-4", "2.4", "2/4", "голосую за 2, хотя 4 тоже неплох")),
        ("Первый!", (1,)),
        *((text, (2,)) for text in ("я за 2, а вы?", "мне 2 нравится", "спасибо за 2")),
        ("Долго читал, спорил с собой всю ночь и в итоге всё-таки 2", (2,)),
        ("[x] Нырнуть", ()),
        ("голосую за побег", ()),
        ("я за последний", ()),
    ],
)
def test_what_may_be_a_vote_is_asked_about(text, numbers):
    assert read_typed_vote(text) == TypedVote(numbers, sure=False)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "Отличная глава!",
            "+",
            "+100",
            "-1",
            "10/10",
            "в 21:00",
            "50%",
            "2024",
            "1d100",
            "спасибо <3",
            "мило :3",
        ),
        *(
            "против 2",
            "только не 2",
            "2 слишком опасно",
            "2 мая",
            "не голосую за 2",
            "2 👎",
            "за 2 дня управимся",
            "у меня 2 вопроса",
            "кто за 2?",
        ),
        *(
            "глава 2 была лучше",
            "один в поле не воин",
            "back in 5",
            "2 is not going to work",
            "https://a.example/2",
        ),
    ],
)
def test_talk(text):
    assert read_typed_vote(text) is None


@given(st.text() | st.text("0123 ,.+-[x]зане?\n①²"))
def test_any_reply_is_talk_or_a_vote_without_repeats(text):
    vote = read_typed_vote(text)
    assert vote is None or (len(set(vote.numbers)) == len(vote.numbers) and (vote.numbers or not vote.sure))
