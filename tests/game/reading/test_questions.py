"""Chapters with several questions or none, and the promise that no line is misread in silence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.prose import Mark, Prose
from game.quest.reading.chapter import read_chapter
from game.quest.reading.corrections import Correction, corrected
from game.quest.reading.deadline import stated_deadline
from game.quest.rules.chapters import options_of, questions_of, story_and_notes
from game.quest.state.questions import Layout
from game.text import Refusal
from tests.effort import effort

STORY = "Маяк погас ещё до полуночи, и никто не знал почему.\n\n"
TWO_LISTS = "Куда плывём?\n1. К маяку - 60%\n2. В порт - 80%\n\nКто на вёслах?\n1. Грач\n2. Сойка"


def shape(text, layout=Layout.AS_READ):
    """Each question as (winners, marks, write-ins, its options' words)."""
    reading = read_chapter(text, layout)
    return [
        (each.pick, each.marks, each.write_in, [option.text for option in reading.options_in(number)])
        for number, each in enumerate(reading.questions, 1)
    ]


def warnings(text):
    return [warning.key.removeprefix("reading-") for warning in read_chapter(text).warnings]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TWO_LISTS, [(1, 1, False, ["К маяку", "В порт"]), (1, 1, False, ["Грач", "Сойка"])]),
        (
            "Утром? Выберите 2:\n1. Сети\n2. Рынок\n3. Сон\n\nВечером? Выберите 1:\n4. Таверна\n5. Дозор",
            [(2, 2, False, ["Сети", "Рынок", "Сон"]), (1, 1, False, ["Таверна", "Дозор"])],
        ),
        (
            "[][SHIP] The sloop\n[][SHIP] The barge\n[][FLAG] Black\n[][FLAG] None at all",
            [(1, 1, False, ["The sloop", "The barge"]), (1, 1, False, ["Black", "None at all"])],
        ),
        (
            "1. Куда плывём?\nа) К маяку\nб) В порт\n2. Когда?\nа) Сейчас\nб) Утром",
            [(1, 1, False, ["К маяку", "В порт"]), (1, 1, False, ["Сейчас", "Утром"])],
        ),
        (
            "Как назовём лодку?\n[ ] Свой вариант\n\nКуда плывём?\n[ ] К маяку\n[ ] В порт",
            [(1, 1, True, []), (1, 1, False, ["К маяку", "В порт"])],
        ),
        ("[ ] Row\n[ ] Drift\n[ ] Write-in", [(1, 1, True, ["Row", "Drift"])]),
        ("1. Грести - 40%\n2. Ждать - 70%\n3. Свой вариант - 30%", [(1, 1, True, ["Грести", "Ждать"])]),
        ("1. Грести - 40%\n2. Другое - 30%", [(1, 1, False, ["Грести", "Другое"])]),
        (
            "Отметьте сколько угодно, победит один.\n1. Грести\n2. Ждать\n3. Кричать",
            [(1, 3, False, ["Грести", "Ждать", "Кричать"])],
        ),
        (
            "Pick up to 3; the top 2 win.\n1. Row\n2. Wait\n3. Shout\n4. Dive",
            [(2, 3, False, ["Row", "Wait", "Shout", "Dive"])],
        ),
        (
            "Выберите 1:\n1. Грести\n1а) тихо - 50%\n1б) быстро - 20%\n2. Ждать - 90%",
            [(1, 1, False, ["Грести: тихо", "Грести: быстро", "Ждать"])],
        ),
        (
            "Здоровье: 80%\nПрипасы: 35%\n\nЧто делаем?\n1. Грести - 40%\n2. Ждать - 70%",
            [(1, 1, False, ["Грести", "Ждать"])],
        ),
        (
            "[X] Row for the light\n\nThe oars bit deep.\n\nWhat now?\n[ ] Land\n[ ] Circle it",
            [(1, 1, False, ["Land", "Circle it"])],
        ),
    ],
)
def test_a_clean_layout_reads_without_a_warning(text, expected):
    assert (shape(STORY + text), warnings(STORY + text)) == (expected, [])


def test_lists_that_restart_are_numbered_through_and_keep_their_titles():
    reading = read_chapter(STORY + TWO_LISTS)
    assert [(each.number, each.label) for each in reading.options] == [(1, ""), (2, ""), (3, "1"), (4, "2")]
    assert [each.title for each in reading.questions] == ["Куда плывём?", "Кто на вёслах?"]
    assert reading.is_renumbered
    assert not read_chapter(STORY + TWO_LISTS.replace("1. Грач\n2.", "3. Грач\n4.")).is_renumbered


@pytest.mark.parametrize(
    ("heading", "warning"),
    [
        ("Расставьте по порядку предпочтения:", "ranked"),
        ("Rank these from best to worst:", "ranked"),
        ("У вас 4 монеты, потратьте их:", "budget"),
        ("You have 6 points to spend:", "budget"),
    ],
)
def test_a_vote_that_would_be_counted_as_a_plain_one_is_named(heading, warning):
    assert warnings(f"{STORY}{heading}\n1. Купить парус\n2. Купить якорь\n3. Купить карту") == [warning]


@pytest.mark.parametrize(
    "text",
    [
        "Пролог\n\nМаяк погас ещё до полуночи.",
        f"Интерлюдия\n\n{STORY}Запасы:\n1. Вода - 40%\n2. Сухари - 75%\n\nПродолжение следует.",
        f"{STORY}Итоги прошлой главы:\n[X] Грести\n[X] Молчать",
    ],
)
def test_a_text_with_no_vote_says_that_it_can_go_up_as_it_is(text):
    with pytest.raises(Refusal, match="reading-no-options"):
        read_chapter(text)
    assert story_and_notes(Prose(text), read_chapter(text, Layout.NO_VOTE)) == (Prose(text), Prose())


def test_the_gm_chooses_the_layout():
    assert shape(TWO_LISTS, Layout.ONE) == [(1, 1, False, ["К маяку", "В порт", "Грач", "Сойка"])]
    glued = "Выберите:\n[ ] Грести\n[ ] Ждать\n\n[ ] Грач\n[ ] Сойка"
    assert (len(shape(glued)), warnings(glued)) == (1, ["gap"])
    assert [options for *_, options in shape(glued, Layout.SEPARATE)] == [
        ["Грести", "Ждать"],
        ["Грач", "Сойка"],
    ]
    assert shape("Как назовём лодку?", Layout.WRITE_INS) == [(1, 1, True, [])]


def test_the_titles_of_lists_taken_as_one_stay_in_the_story():
    story, _ = story_and_notes(Prose(STORY + TWO_LISTS), read_chapter(STORY + TWO_LISTS, Layout.ONE))
    assert "Куда плывём?" in story.text and "Кто на вёслах?" in story.text


def marked(text, words, style="spoiler"):
    start = text.index(words)
    return Prose(
        text, (Mark(style, start, start + len(words), "https://example.com" if style == "link" else None),)
    )


@pytest.mark.parametrize(
    ("hidden", "shown"),
    [
        ("маяку", "К ▒▒▒"),
        ("маяку - 60%", "К ▒▒▒"),
        ("1. К", "▒▒▒ маяку"),
        ("1. К маяку - 60%", "▒▒▒"),
    ],
)
def test_a_spoiler_is_blotted_out_wherever_it_begins_and_ends(hidden, shown):
    text = marked(TWO_LISTS, hidden)
    first, second, *_ = options_of(text, read_chapter(text.text))
    assert (first.text, first.formatted.text, second.formatted) == (shown, "К маяку", None)


def test_a_spoiler_in_a_question_is_blotted_out_and_kept_in_the_story():
    text = marked(STORY + TWO_LISTS, "вёслах")
    reading = read_chapter(text.text)
    assert questions_of(text, reading)[1].title == "Кто на ▒▒▒?"
    assert story_and_notes(text, reading)[0].has("spoiler")


@pytest.mark.parametrize(
    ("correction", "was", "now"),
    [
        (Correction(3, "Грач и Ёж", 40), "1. Грач\n", "1. Грач и Ёж - 40%\n"),
        (Correction(2, "В порт"), "2. В порт - 80%", "2. В порт (без броска)"),
        (Correction(pick=2), "Куда плывём?\n", "Куда плывём?\nВыберите 2:\n"),
    ],
)
def test_a_correction_changes_nothing_else(correction, was, now):
    text = corrected(Prose(STORY + TWO_LISTS), correction, "Выберите N:", "без броска")
    assert text.text == STORY + TWO_LISTS.replace(was, now)


NOW = 1_800_000_000  # Friday 15 January 2027, 11:00 in Moscow
HOUR = 3600


@pytest.mark.parametrize(
    ("words", "hours"),
    [
        ("Голосование до пятницы, 21:00 МСК", 10),
        ("Голосуем до завтра 12:00, потом бросаю.", 25),
        ("Дедлайн: суббота 11:00", 24),
        ("Голосование закроется через 36 часов!", 36),
        ("Voting closes Sunday 11:00. Good luck!", 48),
        ("Её голос дрожал до самого утра.", None),
        ("Голосование до победного конца", None),
        ("Срок аренды истёк вчера.", None),
    ],
)
def test_a_deadline_in_the_chapters_own_words(words, hours):
    assert stated_deadline(words, NOW, "Europe/Moscow") == (hours and NOW + hours * HOUR)


MARKERS = ["{n}. ", "{n}) ", "[ ] ", "[] ", "• ", "- ", "{letter}) ", "Вариант {n}: ", "[ ] {n}. "]
HEADINGS = [
    "",
    "Что делаем?",
    "Кого берём?",
    "Ночью:",
    "Выберите {pick}:",
    "А потом? Выберите {pick}.",
    "Утро",
]
HEADINGS += ["Pick {pick}:", "Where next? (pick {pick})", "\nВремя на исходе, и надо решать."]
VERBS = ["Грести к", "Бежать за", "Искать", "Follow the", "Burn the", "Тропа на"]
CHANCES = ["", " - 45%", " — 70%", " (30%)", " (без броска)"]


@st.composite
def chapters(draw):
    """A text, and for each list its count and a word that only one option has."""
    text, lists, number = draw(st.sampled_from([STORY, "", f"Глава 7\n\n{STORY}"])), [], 0
    restarts, gap = draw(st.booleans()), draw(st.sampled_from(["\n", "\n\n"]))
    marker = draw(st.sampled_from(MARKERS))
    for index in range(draw(st.integers(1, 3))):
        size = draw(st.integers(2, 4))
        heading = draw(st.sampled_from(HEADINGS[index > 0 :]))
        pick = draw(st.integers(1, size - 1)) if "{pick}" in heading else 1
        marker = draw(st.sampled_from([marker, marker, *MARKERS]))
        chance, description = (
            draw(st.sampled_from(CHANCES)),
            draw(st.sampled_from(["", "", "\nЭто надолго."])),
        )
        words = [f"слово{'абв'[index]}{'клмн'[at]}" for at in range(size)]
        text += heading.format(pick=pick) + "\n"
        number *= not restarts
        for at, word in enumerate(words):
            number += 1
            start = marker.format(n=number, letter="абвг"[at])
            text += f"{start}{draw(st.sampled_from(VERBS))} {word}{chance}{description}\n"
        text += gap[1:]
        lists.append((pick, words))
    return text + draw(st.sampled_from(["", "\nУдачи!", "\nГолосование до пятницы."])), lists


@effort(1000)
@given(chapters())
def test_no_option_is_dropped_or_glued_without_a_warning(chapter):
    text, lists = chapter
    try:
        reading = read_chapter(text)
    except Refusal:
        return
    if reading.warnings:
        return
    read = [
        (
            question.pick,
            [[word for word in each.text.split() if word.startswith("слово")] for each in options],
        )
        for number, question in enumerate(reading.questions, 1)
        if (options := reading.options_in(number))
    ]
    assert read == [(pick, [[word] for word in words]) for pick, words in lists]


@pytest.mark.parametrize(("first", "expected"), [(3, []), (4, ["stray-option"])])
def test_a_second_list_may_go_on_counting(first, expected):
    text = TWO_LISTS.replace("1. Грач", f"{first}. Грач").replace("2. Сойка", f"{first + 1}. Сойка")
    assert warnings(STORY + text) == expected


def test_marks_in_unknown_words_are_shown_to_the_gm():
    listed = "\n1. Грести\n2. Ждать\n3. Кричать\n4. Спать"
    assert shape(f"Mark up to three, one wins.{listed}")[0][:2] == (1, 3)
    assert warnings(f"Mark up to three, one wins.{listed}") == []
    assert warnings(f"Ставьте до трёх галочек, победит один.{listed}") == ["count-unclear"]


THREE = "1. Грести\n2. Ждать\n3. Кричать"


@pytest.mark.parametrize(
    "text",
    [
        "Skills:\n[ ] Rowing\n[ ] Diving\n\nWho comes along?\n[ ] Rook\n[ ] Jay",
        "Что делать?\n1. Грести - 60%\n2. Ждать - 35%\n\nБонусы за уровень:\n3. Сила\n4. Ловкость",
        "В каждом списке выберите по одному.\n\nНавыки:\n1. Взлом\n2. Бег\n\nКого берём?\n1. Грача\n2. Сойку",
        "А. Утро\n1. Сети - 60%\n2. Сон - 90%\n\nБ. Вечер\n3. Дозор - 50%\n4. Таверна - 95%",
    ],
)
def test_a_second_question_is_neither_taken_for_a_status_nor_merged_in_silence(text):
    assert warnings(STORY + text)
    assert [len(options) for *_, options in shape(STORY + text, Layout.SEPARATE)] == [2, 2]


@pytest.mark.parametrize(
    ("text", "pick", "expected"),
    [
        (f"На этой неделе у вас 2 действия.\n\n{THREE}", 2, []),
        (f"The two options with the most votes will be taken.\n{THREE}", 2, []),
        (f"Свободные действия (два):\n{THREE}", 2, []),
        (f"Выберите по одному из каждой пары:\n{THREE}\n4. Спать", 1, ["count-unclear"]),
        (f"У причала стояли два стражника.\n\n{THREE}", 1, []),
        (f"Времени хватит на два дела.\n\n{THREE}", 1, ["count-unclear"]),
        (f"У вас два свободных вечера. Чем займётесь?\n{THREE}", 1, ["count-unclear"]),
        (f"Что делать?\n{THREE}\n\nУспеете сделать два.", 1, ["count-unclear"]),
        ("В казне 500 крон. Что строим?\n1. Мол (300 крон)\n2. Маяк (200 крон)", 1, ["budget"]),
        (f"Что делать?\n{THREE}\n\nИ как назовём лодку? Пишите свои варианты.", 1, ["open-question"]),
    ],
)
def test_a_rule_beside_the_list_is_read_or_shown(text, pick, expected):
    assert (shape(STORY + text)[0][0], warnings(STORY + text)) == (pick, expected)


@pytest.mark.parametrize(
    ("ending", "write_in"),
    [
        ("4. Другое (напишите в комментариях)", True),
        ("4. Предложите своё", True),
        ("4. Свои варианты", True),
        ("\nWrite-ins are welcome.", True),
        ("\nСвои варианты не принимаются.", False),
        ("\nVote count:\n[X] Row - 7 votes\n[X] Wait - 2 votes", False),
        ("\nНапоминаю правила:\n1. Один голос на человека.\n2. Бонусы тратятся до броска.", False),
    ],
)
def test_what_follows_the_options_is_no_option(ending, write_in):
    text = f"{STORY}Что делать?\n{THREE}\n{ending}"
    assert (shape(text), warnings(text)) == ([(1, 1, write_in, ["Грести", "Ждать", "Кричать"])], [])


def test_numbered_votes_are_questions():
    text = STORY + "Vote 1: The route\n[ ] Hills\n[ ] Coast\n\nVote 2: The pace\n[ ] Fast\n[ ] Careful"
    assert (len(shape(text)), warnings(text)) == (2, [])


@pytest.mark.parametrize(
    "unread", ["Атаковать - 50", "Атаковать - 40-60%", "Атаковать (??%)", "Атаковать 12,5%"]
)
def test_a_chance_typed_for_a_misread_option_changes_that_one_alone(unread):
    rest = "\n2. Ждать - 20-30%\n3. Уйти — шанс 10%"
    text = Prose(f"Тихо.\n1. {unread}{rest}")
    words = read_chapter(text.text).options[0].text
    assert (
        corrected(text, Correction(1, words, 55), "Выберите N:", "без броска").text
        == f"Тихо.\n1. Атаковать - 55%{rest}"
    )
    assert corrected(text, Correction(pick=2), "Выберите N:", "без броска").text.endswith(
        f"2:\n1. {unread}{rest}"
    )
