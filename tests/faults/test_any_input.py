"""Whatever is typed or forged gives a result or a refusal, never an exception."""

import asyncio
import re
from contextlib import suppress
from zoneinfo import ZoneInfo

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bot.app import ROUTER
from bot.chat import arguments
from bot.chat.request import Usage
from bot.views.buttons import MAX_DATA_BYTES, unpack
from game.quest.catalogue import COMMANDS
from game.quest.reading.zones import read_zone
from game.text import Refusal
from tests.conversations.chapters import FIVE
from tests.effort import effort

NUMBERS = st.sampled_from(["0", "1", "2", "3", "10", "-1", "101", "²", "٣", "1.5", "9" * 9, "9" * 19])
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
