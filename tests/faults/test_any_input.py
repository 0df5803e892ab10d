"""Whatever is typed or forged gives a result or a refusal, never an exception."""

import asyncio
import re
from contextlib import contextmanager, suppress
from zoneinfo import ZoneInfo

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bot.app import ROUTER
from bot.chat import arguments
from bot.chat.request import Usage
from bot.files.balances import read_balances_file
from bot.files.books import is_book, read_book
from bot.files.documents import read_document
from bot.views.buttons import MAX_DATA_BYTES, unpack
from game.prose import Prose
from game.quest.capes.editing import write_capes
from game.quest.capes.order import read_order
from game.quest.capes.rules import Recipe
from game.quest.catalogue import COMMANDS
from game.quest.combat.setup import set_up_fight
from game.quest.reading.chapter import read_chapter
from game.quest.reading.corrections import Correction, corrected
from game.quest.reading.deadline import stated_deadline
from game.quest.reading.replies.card import Card
from game.quest.reading.replies.reply import read_reply
from game.quest.reading.zones import read_zone
from game.quest.state.chapter import Chapter, Option
from game.quest.state.players import Player
from game.quest.state.questions import Layout, Question
from game.text import Refusal
from locales import LANGUAGES, Translator
from tests.conversations.chapters import FIVE
from tests.effort import effort
from tests.faults import inputs
from tests.faults.inputs import NUMBERS, damaged, phrases
from tests.game.quest.test_ledger import GM
from tests.game.reading import test_awards, test_chapter, test_replies
from tests.moving.quests import Game

WORDS = st.sampled_from(
    [*"+%#№@,:=-\n", "@fox", "@0", "=>", "и", "на", "vs", "d6", "crit", "off", "remove", "text", "Лиса", "İ"]
)
PIECES = NUMBERS | WORDS | st.text(max_size=3)
LINES = st.builds(str.join, st.sampled_from([" ", " ", ""]), st.lists(PIECES, max_size=5))


@given(LINES | st.text())
def test_any_arguments_are_read_or_show_the_usage(words):
    assert arguments.first_word(words)[1] in words
    with suppress(Usage):
        assert all(0 <= number < 10**9 for number in arguments.numbers(words))
    with suppress(Usage):
        assert sorted(arguments.option_and_amount(words)) == sorted(arguments.numbers(words))
    with suppress(Usage):
        assert arguments.number_and_text(words)[1] in words


@effort(40)
@given(
    st.text()
    | st.builds("{}{:+}".format, st.sampled_from(["", "UTC", "gmt ", "МСК"]), st.integers(-30, 30))
    | st.sampled_from(["localtime", "Factory", "../UTC", "Europe/", "new york", "Киев"])
)
def test_any_text_is_a_usable_zone_or_is_refused(words):
    try:
        assert ZoneInfo(read_zone(words)).key
    except Refusal as refusal:
        assert refusal.text.key == "settings-unknown-zone"


@given(st.text() | st.from_regex(r"[a-z]{1,3}:[0-9]{0,19}(\.[0-9]{0,19})?:.{0,5}", fullmatch=True))
def test_any_callback_data_is_unpacked_or_refused(data):
    try:
        assert data.endswith(f":{unpack(data).rest}")
    except Refusal as refusal:
        assert refusal.text.key == "quest-bad-request"


@contextmanager
def may_be_refused():
    """In words that every language has."""
    try:
        yield
    except Refusal as refusal:
        assert all(Translator(language).html(refusal.text) for language in LANGUAGES)


def has_sound_marks(prose):
    return all(0 <= mark.start < mark.end <= len(prose.text) for mark in prose.marks)


@given(phrases("reading/option_numbers.py"))
def test_any_words_name_an_option_or_show_the_usage(words):
    with suppress(Usage):
        assert arguments.option_number(words) >= 0
    with suppress(Usage):
        assert min(arguments.option_and_amount(words)) >= 0
    with suppress(Usage):
        assert arguments.option_and_text(words).text in words


_CHAPTER_LINES = st.builds(
    "{}{}{}".format,
    st.sampled_from(["", "", "1. ", "2. ", "3) ", "а) ", "- ", "[ ] ", "Выберите "]),
    phrases("reading", also=test_chapter.PIECES),
    st.sampled_from(["", "", " - 50%", "?", ":", "\n"]),
)
CHAPTERS = st.lists(_CHAPTER_LINES, max_size=7).map("\n".join)


@given(CHAPTERS, st.sampled_from(Layout))
def test_any_chapter_is_read_in_any_layout_or_refused(text, layout):
    with may_be_refused():
        reading = read_chapter(text, layout)
        assert 0 <= reading.story_end <= reading.notes_start <= len(text)
        assert len(reading.options) == len({option.number for option in reading.options})


@given(
    st.builds("{}\n1. Ждать - 50%\n2. Бежать\n{}".format, CHAPTERS, CHAPTERS),
    st.builds(Correction, st.integers(1, 3), phrases("reading/chances.py"), st.none() | st.integers(0, 100))
    | st.builds(Correction, pick=st.integers(1, 3), question=st.integers(1, 3)),
)
def test_any_correction_gives_a_readable_chapter_or_is_refused(text, correction):
    result = None
    with may_be_refused():
        result = corrected(Prose(text), correction, "Выберите N:", "без броска")
    assert result is None or (has_sound_marks(result) and read_chapter(result.text).questions)


@given(
    phrases("reading/replies", also=[*test_replies.WORDS, *test_replies.OPTIONS, "Старый Лис"]),
    st.sampled_from([(), (1,), (2, 5)]),
    st.booleans(),
)
def test_any_reply_to_two_questions_is_read(text, held, declared):
    chapter = Chapter(1, 1, "", 2, 0, 0, questions=(Question(pick=2, marks=2), Question()))
    for number, words in enumerate(test_replies.OPTIONS, 1):
        chapter.options.add(Option(1, number, words, 50, question=1 if number <= 3 else 2))
    reply = read_reply(text, Card(chapter.polls, held, [Player(7, "Старый Лис")]), declared)
    ballots = reply.vote.ballots if reply.vote else ()
    assert all(len(set(ballot)) == len(ballot) for ballot in ballots)
    assert not (reply.vote and reply.vote.sure) or len(ballots) == 1


@given(
    phrases("reading/awards", also=[*test_awards.PIECES, *test_awards.NAMES]),
    st.sampled_from([None, test_awards.FOX]),
)
def test_any_award_list_pays_only_players_or_is_refused(words, replied):
    with may_be_refused():
        shares = [share for reading in test_awards.read(words.strip(), replied).readings for share in reading]
        assert all(person in test_awards.PLAYERS for share in shares for person in share.people)


@given(
    st.sampled_from(["", "Голосуем до ", "Дедлайн: ", "The vote closes "]),
    phrases("reading/deadline.py", "reading/moments.py", also=["23:59", "31.02", "2:30", "пятницы", "3ч"]),
)
def test_any_text_states_a_deadline_within_a_year_or_none(opening, words):
    now = 1_774_000_000
    deadline = stated_deadline(opening + words, now, "America/New_York")
    assert deadline is None or now < deadline <= now + 366 * 86_400


_SIDE = phrases(
    "combat/lineup.py", "combat/doubts.py", "capes/order.py", also=["Лиса", "Сова (+20)", "бугай 5"]
)


@given(_SIDE, st.sampled_from([" против ", " vs ", "; ", " на ", " "]), _SIDE)
def test_any_line_up_sets_up_a_fight_or_is_refused(left, versus, right):
    game = Game(steps=())
    with may_be_refused():
        game.play(GM, set_up_fight, left + versus + right)
        [kept] = game.quest.fights.values()
        assert len(kept.fight.sides) >= 2


@given(phrases("capes/order.py", "capes/editing.py", also=["d12", "Лиса:", "бугай 5"]))
def test_any_words_order_or_describe_capes_or_are_refused(words):
    with may_be_refused():
        assert read_order(words, Recipe()).size >= 1
    with may_be_refused():
        assert all(cape.name for cape in write_capes(words, {}))


@pytest.mark.parametrize("name", inputs.BOOKS)
@effort(50)
@given(data=st.data())
def test_any_file_is_a_book_and_a_chapter_or_is_refused(name, data):
    content = data.draw(inputs.BOOKS[name] | damaged(inputs.BOOKS[name]))
    assert is_book(name, content) in (True, False)
    with may_be_refused():
        chapters = read_book(name, content).chapters
        assert chapters and all(has_sound_marks(chapter.text) for chapter in chapters)
    with may_be_refused():
        assert has_sound_marks(read_document(name, content))


@given(inputs.ODS | damaged(inputs.ODS))
def test_any_ods_gives_sound_rows_or_is_refused(content):
    with may_be_refused():
        rows = read_balances_file(content).rows
        assert rows and all(name.strip() and 0 <= amount <= 100_000 for name, amount in rows)


async def for_any(strategy, examples, play):
    """Hypothesis in a thread, against the one running bot. Its state moves on, so nothing is shrunk."""
    loop = asyncio.get_running_loop()

    @settings(max_examples=examples, database=None, phases=[Phase.generate])
    @given(st.lists(strategy, min_size=15, max_size=15))
    def check(batch):
        asyncio.run_coroutine_threadsafe(play(batch), loop).result()

    await asyncio.to_thread(check)


async def busy_quest(gm, fox):
    await gm.private.send("/start")
    await gm.award(fox, 100)
    await gm.send("/roster Лиса, Сова")
    await gm.send("/cliche 3 vs 2")
    await gm.publish(FIVE)
    await fox.vote(1, 2)
    await gm.send("/resolve 99 80")
    await gm.publish(FIVE)
    await fox.send("/plan 1 Через крышу")
    await gm.private.send("/fight Лиса против Сова")
    return (await gm.room.whole()).quest


@pytest.mark.faults
async def test_any_forged_press_is_answered(stage, group, gm, fox, caplog):
    quest = await busy_quest(gm, fox)
    await fox.private.send("/start")  # some presses are answered in private
    table = await stage.store.tables.at(group.place)
    ids = st.sampled_from([str(quest.chapter_id), str(quest.rolled_id)]) | NUMBERS
    names = st.sampled_from(sorted(set(COMMANDS) - {"end_quest", "end"}))
    owners = st.sampled_from(["", quest.id, f"{quest.id}.{quest.chapter_id}", f"{quest.id}.999", table.id])
    forged = st.one_of(
        st.builds(
            f"q:{quest.id}:{{}}:{{}}".format, names, st.lists(ids, min_size=1, max_size=3).map(":".join)
        ),
        st.builds("c:{}:{} {}".format, owners, st.sampled_from(sorted(ROUTER.commands)), LINES),
        st.builds(
            "{}:{}:{}".format,
            st.sampled_from(sorted(ROUTER.data)),
            owners,
            st.lists(ids | PIECES, max_size=3).map(":".join),
        ),
    ).map(lambda data: data.encode()[:MAX_DATA_BYTES].decode(errors="ignore"))
    seats = [(gm.user, group.card), (fox.user, group.card), (gm.user, gm.private.room.last)]

    async def play(batch):
        presses = [stage.telegram.press(*seats[seat], data=data) for seat, data in batch]
        await stage.settle()
        assert all(press.answered for press in presses) and not stage.app.intake.failed

    await for_any(st.tuples(st.integers(0, 2), forged), settings().max_examples // 5, play)
    # A forged press may redraw a menu as it already is, or act on a message that an earlier one removed.
    harmless = "not modified|message to (edit|delete|pin|unpin) not found"
    assert [str(c.error) for c in stage.telegram.refused if not re.search(harmless, str(c.error))] == []
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []


async def test_any_command_with_any_arguments_is_handled(stage, group, gm, fox):
    await busy_quest(gm, fox)
    seats = [(gm.user, group.chat), (fox.user, group.chat), (gm.user, gm.private.room.chat)]
    names = st.sampled_from(sorted({command.name for command in ROUTER.commands.values()}))

    async def play(batch):
        for seat, name, line in batch:
            stage.telegram.send(*seats[seat], f"/{name} {line}")
        await stage.settle()
        assert not stage.app.intake.failed

    await for_any(st.tuples(st.integers(0, 2), names, LINES), settings().max_examples // 5, play)
