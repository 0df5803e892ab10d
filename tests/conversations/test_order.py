"""A decision waits for everything received before it, wherever that came from."""

import asyncio

import pytest

from bot.intake.polling import BATCH
from bot.telegram import backlog
from storage.order import Lane
from tests.conversations.chapters import TWO
from tests.conversations.handlers import held_command
from tests.process.live import until
from tests.stage import WEBHOOK, Room
from tests.webapp.client import Client

both_transports = pytest.mark.parametrize("stage_settings", [{}, WEBHOOK], ids=["polling", "webhook"])


@pytest.fixture
async def card(gm, fox):
    """One vote is for the first option, so a roll that overtakes the others is for the wrong one."""
    await gm.private.send("/start")
    card = await gm.publish(TWO)
    await fox.vote(1)
    return card


async def players(stage, group, count):
    """They have played before, so their private chats are about this quest."""
    seated = [group.seat(stage.user(f"Игрок {number}")) for number in range(count)]
    for player in seated:
        stage.telegram.send(player.user, group.chat, "/vote 0")
    await stage.settle()
    return seated


def say(actor, text):
    return actor.stage.telegram.send(actor.user, actor.room.chat, text)


async def rolled(group):
    return [number for number, roll in (await group.options("roll")).items() if roll]


@both_transports
@pytest.mark.parametrize("votes_in_private", [False, True])
async def test_a_roll_from_one_chat_counts_the_votes_queued_in_others(
    stage, group, gm, card, votes_in_private
):
    voters = await players(stage, group, 20)
    await stage.stop()
    for voter in voters:
        say(voter.private if votes_in_private else voter, "/vote 2")
    say(gm if votes_in_private else gm.private, "/resolve")
    say(voters[0], "/vote 1")
    await stage.restart(after=60)
    assert await group.options("votes") == {1: 1, 2: 20} and await rolled(group) == [2]


@both_transports
async def test_a_vote_waits_for_the_gms_earlier_word_in_another_chat(
    stage, group, gm, owl, card, monkeypatch
):
    await gm.send("/close")
    async with held_command(monkeypatch, gm.private):
        say(gm.private, "/reopen")
        await until(lambda: stage.app.intake.waiting == 2)
        say(owl, "/vote 2")
        await until(lambda: stage.app.intake.waiting == 3)
    await stage.settle()
    assert await group.options("votes") == {1: 1, 2: 1}


async def test_a_players_own_votes_keep_their_order_across_chats(stage, group, gm, owl, card, monkeypatch):
    async with held_command(monkeypatch, group.seat(stage.user("Ёж"))):
        say(owl, "/vote 1")
        say(owl.private, "/vote 2")
        await until(lambda: stage.app.intake.waiting == 3)
    await stage.settle()
    assert await group.options("votes") == {1: 1, 2: 1}


async def test_a_slow_private_chat_holds_up_no_other_players_vote(stage, fox, owl, card, monkeypatch):
    async with held_command(monkeypatch, fox.private):
        press = stage.telegram.press(owl.user, card, "2.")
        await until(lambda: press.answered)
    assert press.toast == "Ваш выбор: 2."


@pytest.mark.parametrize("stage_settings", [WEBHOOK])
@pytest.mark.parametrize("in_private", [False, True])
async def test_a_roll_waits_for_presses_that_a_webhook_brings_late(stage, group, gm, card, in_private):
    voters, updates = await players(stage, group, 5), stage.telegram.updates
    late, deliver = [], updates.on_push
    updates.on_push = late.append
    for voter in voters:
        stage.telegram.press(voter.user, card, "2.")
    updates.on_push, looks = deliver, stage.telegram.call_counts["getWebhookInfo"]
    say(gm.private if in_private else gm, "/resolve")
    await until(lambda: stage.telegram.call_counts["getWebhookInfo"] > looks + 1)
    for pending in reversed(late):
        deliver(pending)
    await stage.settle()
    assert await group.options("votes") == {1: 1, 2: 5} and await rolled(group) == [2]


@pytest.mark.parametrize("stage_settings", [WEBHOOK])
@pytest.mark.parametrize("stays_queued", [False, True])
async def test_a_press_that_never_comes_holds_up_nothing_for_ever(
    stage, group, gm, owl, card, monkeypatch, stays_queued
):
    monkeypatch.setattr(backlog, "LONGEST_RETRY", 0.2)
    updates = stage.telegram.updates
    deliver = updates.on_push
    updates.on_push = (lambda pending: None) if stays_queued else updates.confirm
    stage.telegram.press(owl.user, card, "2.")
    updates.on_push = deliver
    quest = await stage.store.quests.at(group.place)
    say(gm, "/resolve")
    await until(lambda: quest.rolled and stage.app.idle)
    assert await rolled(group) == [1]


async def test_a_roll_in_the_mini_app_waits_for_the_groups_presses(stage, group, gm, fox, card, monkeypatch):
    voters = await players(stage, group, 5)
    quest = (await group.whole()).quest
    async with held_command(monkeypatch, fox):
        for voter in voters:
            stage.telegram.press(voter.user, card, "2.")
        rolling = asyncio.create_task(Client(gm, quest.id).play("resolve", chapter_id=quest.chapter_id))
        await until(lambda: stage.store.order.length_of(Lane("app", quest.id)))
    await rolling
    assert await group.options("votes") == {1: 1, 2: 5} and await rolled(group) == [2]


@pytest.mark.faults
async def test_a_roll_in_the_mini_app_waits_for_what_telegram_still_holds(stage, group, gm, card):
    voters = await players(stage, group, 5)
    quest = (await group.whole()).quest
    stage.telegram.faults.fail("getUpdates", times=2)
    stage.telegram.updates.wake()
    await until(lambda: stage.app.reception.cut_off)
    for voter in voters:
        stage.telegram.press(voter.user, card, "2.")
    await Client(gm, quest.id).play("resolve", chapter_id=quest.chapter_id)
    assert await group.options("votes") == {1: 1, 2: 5} and await rolled(group) == [2]


async def test_a_roll_in_the_chat_waits_for_a_vote_in_the_mini_app(stage, group, gm, owl, card, monkeypatch):
    quest, members, go_on = (await group.whole()).quest, stage.app.services.members, asyncio.Event()
    ask = members.ask

    async def slowly(*who):
        await go_on.wait()
        return await ask(*who)

    monkeypatch.setattr(members, "ask", slowly)
    voting = asyncio.create_task(
        Client(owl, quest.id).play("set_ballot", chapter_id=quest.chapter_id, options=[1])
    )
    await until(lambda: stage.store.order.length_of(Lane("app", quest.id)))
    say(gm, "/resolve")
    await until(lambda: stage.app.intake.waiting and not stage.telegram.updates.unconfirmed)
    go_on.set()
    await voting
    await stage.settle()
    assert await group.options("votes") == {1: 2, 2: 0} and await rolled(group) == [1]


async def test_a_reroll_waits_for_a_pledge_made_in_private(stage, group, gm, fox, card, monkeypatch):
    await gm.award(fox, 30)
    await gm.send("/resolve 80")
    await gm.send("/reroll 1")
    async with held_command(monkeypatch, fox.private):
        say(fox.private, "/reroll 1 30")
        say(gm, "/rerollnow 1 25")
        await until(lambda: stage.app.intake.waiting == 3)
    await stage.settle()
    assert (await group.options("final_chance"))[1] == 30 and (await group.options("outcome"))[1] == "success"


async def test_a_deadline_waits_for_a_vote_typed_in_private(stage, group, gm, fox, card, monkeypatch):
    await gm.send("/deadline через 2 минуты")
    async with held_command(monkeypatch, fox.private):
        say(fox.private, "/vote 2")
        await until(lambda: stage.app.intake.waiting == 2)
        stage.clock.move_to(stage.clock.time + 125)
        await until(lambda: stage.app.timers in stage.clock.sleepers)
    await stage.settle()
    await stage.wait(1)
    assert await group.options("won") == {1: False, 2: True}


@pytest.mark.parametrize("count", [3, BATCH + 3])
async def test_a_short_batch_is_not_taken_for_the_last_one(stage, group, gm, card, count):
    voters = await players(stage, group, count)
    await gm.send("/deadline через 2 минуты")
    await stage.stop()
    for voter in voters:
        say(voter, "/vote 2")
    stage.telegram.updates.batch_byte_limit = 1 if count < BATCH else 10_000
    stage.telegram.faults.latency = 0.02
    stage.clock.move_to(stage.clock.time + 125)
    starting = asyncio.create_task(stage.start())
    while not starting.done():  # the timers tick all the while
        stage.clock.move_to(stage.clock.time + (1 if stage.app.timers in stage.clock.sleepers else 0) / 8)
        await asyncio.sleep(0.002)
    await starting
    await stage.wait(1)
    assert await group.options("votes") == {1: 1, 2: count}


@pytest.mark.faults  # the old group refuses the answers
@both_transports
@pytest.mark.parametrize("how", ["pressed", "typed"])
async def test_votes_queued_when_the_group_is_upgraded_all_count(stage, how):
    owner = stage.user("Мастер")
    old = await stage.group(owner, kind="group")
    await old.seat(owner).send("/newquest Отлив")
    card = await old.seat(owner).publish(TWO)
    voters = await players(stage, old, 12)
    await stage.stop()
    for voter in voters:
        say(voter, "/balance")  # its answer is the first to meet the upgrade
        stage.telegram.press(voter.user, card, "2.") if how == "pressed" else say(voter, "/vote 2")
    new = Room(stage, stage.telegram.upgrade(old.chat))
    say(new.seat(owner), "/resolve")
    await stage.restart(after=5)
    assert await new.options("votes") == {1: 0, 2: 12} and await rolled(new) == [2]


async def test_the_old_groups_card_still_counts_after_an_upgrade(stage):
    owner, player = stage.user("Мастер"), stage.user("Лиса")
    old = await stage.group(owner, player, kind="group")
    await old.seat(owner).send("/newquest Отлив")
    card = await old.seat(owner).publish(TWO)
    new = Room(stage, stage.telegram.upgrade(old.chat))
    await stage.settle()
    assert await old.seat(player).press(card, option=2) == "Ваш выбор: 2."
    assert await new.options("votes") == {1: 0, 2: 1}
