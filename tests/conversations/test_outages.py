import asyncio
import time

import pytest

from bot.intake import reception
from bot.telegram import connection
from tests.conversations.chapters import TWO
from tests.process.live import until
from tests.stage import WEBHOOK

NOTICE = "могли потеряться"
HELD = "оно остаётся открытым"
HOUR = 3600

both_transports = pytest.mark.parametrize("stage_settings", [{}, WEBHOOK], ids=["polling", "webhook"])


def notices(group):
    return sum(NOTICE in message.text for message in group.said)


@pytest.fixture
async def card(gm, fox):
    card = await gm.publish(TWO)
    await fox.vote(1)
    await gm.send("/deadline через 2ч")
    return card


@both_transports
async def test_a_deadline_inside_an_outage_waits_for_the_gm(stage, group, gm, owl, card):
    await stage.stop()
    stage.telegram.send(owl.user, group.chat, "/vote 1")
    await stage.restart(after=3 * HOUR)
    await stage.wait(hours=1)
    assert NOTICE in group.last.text and HELD in group.last.text
    assert await group.options("votes") == {1: 2, 2: 0}
    assert await owl.press(card, option=2) == "Ваш выбор: 2."
    await stage.restart()
    assert notices(group) == 1


async def test_a_deadline_after_the_outage_stands(stage, group, card):
    await stage.restart(after=HOUR)
    assert NOTICE in group.last.text and HELD not in group.last.text
    await stage.wait(hours=1)
    assert "выбор сделан" in group.last.text


@pytest.mark.faults  # the press is too old to answer
@both_transports
async def test_after_a_short_stop_the_backlog_beats_the_deadline(stage, group, owl, card):
    await stage.wait(2 * HOUR - 60)
    await stage.stop()
    stage.telegram.press(owl.user, card, "1.")
    await stage.restart(after=100)
    await stage.wait(1)
    assert "выбор сделан" in group.last.text and not notices(group)
    assert await group.options("votes") == {1: 2, 2: 0}


async def test_only_a_vote_that_was_open_is_told(stage, group, gm, card):
    await gm.send("/close")
    await stage.restart(after=HOUR)
    await gm.send("/resolve")
    await stage.stop()
    stage.telegram.send(gm.user, group.chat, f"/chapter {TWO}")
    await stage.restart(after=HOUR)
    assert group.card is not card and not notices(group)


async def test_after_a_crash_the_outage_counts_from_the_last_heartbeat(stage, group, card):
    await stage.wait(hours=1)
    stage.app.reception._beat = lambda: None  # no last word on the way out
    await stage.restart(after=60)
    assert not notices(group)


@pytest.mark.faults
async def test_being_cut_off_is_an_outage_too(stage, group, card, monkeypatch):
    monkeypatch.setattr(connection, "LONGEST_PAUSE", 0.01)
    stage.telegram.faults.drop("getUpdates", times=10**6)
    stage.telegram.updates.wake()
    await until(lambda: stage.app.reception.cut_off)
    stage.clock.move_to(stage.clock.time + 3 * HOUR)
    await asyncio.sleep(0.05)
    stage.telegram.faults.clear()
    await stage.settle()
    await stage.wait(1)
    assert HELD in group.last.text


async def test_so_is_a_laptop_that_slept(stage, group, card, monkeypatch):
    class Later:
        time = staticmethod(lambda: time.time() + 3 * HOUR)

    monkeypatch.setattr(reception, "time", Later)
    stage.clock.move_to(stage.clock.time + 3 * HOUR)
    await until(lambda: stage.app.reception.cut_off)
    stage.telegram.updates.wake()
    await stage.settle()
    assert HELD in group.last.text
