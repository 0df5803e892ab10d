import asyncio
import sqlite3

import pytest

from bot.intake import lanes
from storage.statements import Write
from tests.conversations.chapters import TWO
from tests.conversations.handlers import replace_handler
from tests.effort import is_long
from tests.process.live import until


async def test_in_a_rush_the_card_is_never_five_seconds_behind_and_never_floods(stage, group, gm):
    card = await gm.publish(TWO)
    await stage.wait(60)
    times = []
    for number in range(150):
        stage.telegram.press(stage.user(f"Игрок {number}"), card, "1.")
        times.append(stage.clock.time)
        await stage.rest()
        stage.clock.move_to(stage.clock.time + 0.5)
        await stage.rest()
        shown = int(card.text.split("Проголосовало: ")[1].split()[0])
        assert shown == len(times) or stage.clock.time - times[shown] <= 5
    await stage.settle()
    assert "Проголосовало: 150" in card.text


async def test_queued_replies_merge_and_the_outcome_goes_before_the_refresh(stage, group, gm, fox, owl):
    card = await gm.publish(TWO)
    await fox.vote(1)
    before = len(group.said)
    for _ in range(15):
        for player in (fox, owl):
            stage.telegram.send(player.user, group.chat, "/bonus 9 9")
    stage.telegram.send(gm.user, group.chat, "/resolve 5")
    await stage.settle()
    assert len(group.said) - before <= 5
    assert "Сова: Варианта 9" in group.find("Сова:").text
    methods = [
        call.method for call in stage.telegram.calls if call.method.endswith(("Message", "MessageText"))
    ]
    assert methods[-3:] == ["sendMessage", "editMessageText", "unpinChatMessage"]
    assert "сыграна" in card.text


@pytest.mark.faults
@pytest.mark.parametrize("fault", ["flood", "fail", "drop"])
async def test_an_outcome_is_sent_again_after_a_fault(stage, group, gm, fox, fault):
    await gm.publish(TWO)
    await fox.vote(1)
    getattr(stage.telegram.faults, fault)("sendMessage", times=3)
    assert (await gm.send("/resolve")).text.count("итоги") == 1


@pytest.mark.faults
async def test_retry_after_is_waited_out_and_delays_no_other_chat(stage, group, gm):
    stage.telegram.faults.flood("sendMessage", retry_after=100)
    assert not await gm.send("/help")
    assert await gm.private.send("/help")
    await stage.wait(90)
    await stage.wait(10)
    refused, sent = [
        c.date for c in stage.telegram.calls if str(c.params.get("chat_id")) == str(group.chat.id)
    ][-2:]
    assert "Как играть" in group.last.text and sent - refused >= 100


@pytest.mark.faults
async def test_the_outbox_survives_a_restart(stage, group, gm, fox):
    card = await gm.publish(TWO)
    await fox.vote(1)
    stage.telegram.faults.flood("sendMessage", retry_after=100)
    assert not await gm.send("/resolve 5")
    await stage.restart(after=100)
    assert "успех" in group.last.text and "сыграна" in card.text


async def test_a_flood_gives_way_to_another_chat_and_keeps_its_own_order(stage, gm, fox, owl, monkeypatch):
    if is_long():  # with real threads and HTTP, a busy machine needs more than the real pause
        monkeypatch.setattr(lanes, "BETWEEN_TURNS", 0.2)
    card = await gm.publish(TWO)
    await owl.vote(1)
    [menu] = await owl.private.send("/vote")
    flood = [stage.telegram.press(fox.user, card, "2.") for _ in range(91)]
    other = stage.telegram.press(owl.user, menu, "2.")
    await stage.settle()
    answered = [call.params.get("callback_query_id") for call in stage.telegram.calls]
    assert answered.index(other.id) < answered.index(flood[-1].id) - lanes.TURN
    assert ["Ваш выбор: 2" in press.toast for press in flood] == [True, False] * 45 + [True]


async def test_a_vote_that_came_in_time_beats_the_deadline_and_holds_no_other_timer(
    stage, gm, fox, monkeypatch
):
    other = (await stage.group(gm.user)).seat(gm.user)
    await other.send("/newquest Прилив")
    for master in (gm, other):
        await master.publish(TWO)
        await master.send("/deadline через 2 минуты")
    go_on = asyncio.Event()
    replace_handler(monkeypatch, "help", lambda request: go_on.wait())
    stage.telegram.send(gm.user, gm.room.chat, "/help")
    stage.telegram.send(fox.user, gm.room.chat, "/vote 1")
    await until(lambda: stage.app.intake.waiting == 2)
    elsewhere = await stage.store.quests.at(other.room.place)
    stage.clock.move_to(stage.clock.time + 125)
    await until(lambda: elsewhere.chapter.stage == "tied" and stage.app.timers in stage.clock.sleepers)
    go_on.set()
    await stage.settle()
    await stage.wait(1)
    assert await gm.room.options("votes") == {1: 1, 2: 0} and "выбор сделан" in gm.room.last.text


async def test_a_press_delivered_twice_counts_once(stage, group, gm, fox):
    card = await gm.publish(TWO)
    press = stage.telegram.press(fox.user, card, "1.")
    stage.telegram.redeliver(press.update)
    await stage.settle()
    await stage.restart()
    stage.telegram.redeliver(press.update)
    await stage.settle()
    assert await group.options("votes") == {1: 1, 2: 0}


async def test_update_ids_may_start_again_lower_after_a_quiet_week(stage, group, gm, fox):
    await gm.publish(TWO)
    await stage.wait(hours=8 * 24)
    await fox.vote(2)
    assert await group.options("votes") == {1: 0, 2: 1}


@pytest.mark.faults
async def test_an_update_that_raises_gets_an_apology_and_blocks_no_other(stage, group, gm, monkeypatch):
    async def broken(request):
        raise RuntimeError

    replace_handler(monkeypatch, "balance", broken)
    stage.telegram.send(gm.user, group.chat, "/balance")
    said = await gm.send("/help")
    assert "Простите" in said and "Как играть" in said


@pytest.mark.faults
async def test_an_update_that_can_never_be_stored_takes_no_other_with_it(stage, group, gm, fox, monkeypatch):
    async def poison(request):
        request.stage(Write("UPDATE players SET balance = -1", ()))

    monkeypatch.setattr(lanes, "RETRY_PAUSE", 0)
    replace_handler(monkeypatch, "balance", poison)
    card = await gm.publish(TWO)
    stage.telegram.send(gm.user, group.chat, "/balance")
    assert await fox.press(card, option=1) == "Ваш выбор: 1."
    assert await group.options("votes") == {1: 1, 2: 0}
    assert group.find("Простите")


@pytest.mark.faults
async def test_a_press_is_not_answered_until_a_full_disk_lets_it_be_stored(
    stage, group, gm, fox, monkeypatch
):
    monkeypatch.setattr(lanes, "RETRY_PAUSE", 0)
    card = await gm.publish(TWO)
    database, unanswered = stage.store.database, []
    commit = database._commit

    async def full_twice(batch):
        if len(unanswered) < 2:
            unanswered.append(not press.answered)
            raise sqlite3.OperationalError("database or disk is full")
        await commit(batch)

    monkeypatch.setattr(database, "_commit", full_twice)
    press = stage.telegram.press(fox.user, card, "1.")
    await stage.settle()
    assert unanswered == [True, True] and press.toast == "Ваш выбор: 1."
    assert await group.options("votes") == {1: 1, 2: 0}


async def test_an_idle_quest_leaves_memory_and_comes_back_whole(stage, group, gm, fox):
    card = await gm.publish(TWO)
    await fox.vote(1)
    await stage.wait(hours=1)
    assert len(stage.store.quests) == 0
    assert await fox.press(card, option=1) == "У вас ничего не выбрано."
