import pytest

from tests.conversations.chapters import TWO
from tests.stage import Room


async def test_co_gms_and_handing_over(stage, group, gm, fox, owl):
    assert "без мастера" in await gm.send("/gm убрать @master")
    await gm.send("/gm @fox")
    await fox.publish(TWO)
    await fox.send("/gm передать @owl")
    assert "только мастер" in await fox.send("/close")
    assert "Мастера: Мастер, Сова" in await owl.send("/quest")
    assert "close" not in {each["command"] for each in stage.telegram.command_menu(fox.user, group.chat)}


async def test_an_admin_takes_over_only_once_the_gms_have_left(stage, group, gm, fox):
    stage.telegram.promote(group.chat, fox.user)
    assert "только если" in await fox.send("/gm занять")
    stage.telegram.leave(group.chat, gm.user)
    assert "Лиса теперь ведёт" in await fox.send("/gm занять")


async def test_a_button_of_an_ended_quest_starts_no_second_one_beside_the_next(stage, group, gm):
    ended = (await group.whole()).quest
    await gm.press((await gm.send("/endquest"))[-1], "завершить")
    [started] = await gm.send("/newquest Прилив")
    press = stage.telegram.press(gm.user, started, data=f"c:{ended.id}:newquest Шторм")
    await stage.settle()
    assert "уже идёт квест" in press.toast


async def test_an_anonymous_admin_confirms_with_a_button(stage, group, gm, fox):
    [question] = await gm.send(f"/chapter {TWO}", send_as=group.chat)
    confirm = question.buttons[0]
    assert "только администратор" in await fox.press(question, confirm)
    await gm.press(question, confirm)
    assert "уже подтверждено" in await gm.press(question, confirm)
    export = await group.export()
    assert len(export["chapters"]) == 1 and [player["name"] for player in export["players"]] == ["Мастер"]


async def test_the_shared_service_ids_get_no_votes_bonuses_or_rights(stage, group, gm, fox):
    card = await gm.publish(TWO)
    channel = stage.telegram.create_channel("Канал", fox.user)
    assert not await fox.send("какая глава!", reply_to=card, send_as=channel)
    assert "От имени канала" in await fox.send("1", reply_to=card, send_as=channel)
    for line in ("/award 10", "/gm", "/give крит"):
        assert "конкретный человек" in await gm.send(line, reply_to=fox.sent)
    assert "не видел" in await gm.send("/award @Channel_Bot 10")
    assert len((await group.export())["players"]) == 1


async def test_undo_reverses_with_a_new_entry_and_the_log_shows_both(group, gm, fox):
    card = await gm.publish(TWO)
    await gm.award(fox, 30)
    await gm.send("/grade 1 10")
    await gm.send("/grade 1 25")
    await gm.send("/undo")
    assert "50 + план 10" in card.text
    [log] = await gm.send("/log")
    await gm.press(log, "Лиса +30")
    assert [entry.change for entry in (await group.whole()).ledger] == [30, -30]
    said = await fox.send("/log")
    assert "Мастер · награда Лиса +30%" in said and "Мастер · отмена Лиса −30%" in said


async def test_undo_of_a_spent_award_names_the_shortfall(gm, fox):
    await gm.publish(TWO)
    await gm.award(fox, 30)
    await fox.send("/bonus 1 20")
    assert "не хватает 20%" in await gm.send("/undo")
    assert await fox.balance() == 10


@pytest.fixture
async def forum(stage):
    """Two topics, a quest in each, and one GM."""
    owner = stage.user("Мастер", "master")
    general = await stage.group(owner, kind="forum")
    rooms = [
        Room(stage, general.chat, stage.telegram.create_topic(general.chat, name)) for name in ("А", "Б")
    ]
    for room, title in zip(rooms, ("Север", "Юг"), strict=True):
        await room.seat(owner).send(f"/newquest {title}")
    return general, *rooms


async def test_each_topic_has_its_own_quest_and_its_gm_chooses_one_in_private(stage, forum):
    general, north, south = forum
    gm, player = north.seat(general.chat.owner), north.seat(stage.user("Лиса", "fox"))
    assert "Ответом на сообщение" in await gm.send("/award 10")
    await gm.award(player, 10)
    assert "0%" in await south.seat(player.user).send("/balance") and await player.balance() == 10
    assert "нет квеста" in await general.seat(player.user).send("/quest")

    assert "/quests" in await gm.private.send(f"/chapter {TWO}")
    [choice] = await gm.private.send("/quests")
    await gm.private.press(choice, "Юг")
    [draft] = await gm.private.send(f"/chapter {TWO}")
    await gm.private.press(draft, "Опубликовать")
    assert "Юг" in south.card.text and (await north.export())["chapters"] == []


@pytest.mark.faults
async def test_a_deleted_topic_moves_the_quest_out_and_the_gm_moves_it_on(stage, forum):
    general, north, _ = forum
    gm = north.seat(general.chat.owner)
    card = await gm.publish(TWO)
    stage.telegram.press(gm.user, card, "1.")
    stage.telegram.delete_topic(north.topic)
    await stage.settle()
    assert general.find("удалена") and "1 · Мастер" in general.card.text

    fresh = Room(stage, general.chat, stage.telegram.create_topic(general.chat, "В"))
    [choice] = await fresh.seat(gm.user).send("/move")
    await gm.press(choice, "Север")
    assert "1 · Мастер" in fresh.card.text and list(general.chat.pins.values()) == [fresh.card]


async def test_a_channels_post_becomes_a_chapter_in_its_comments(stage, group, gm, fox):
    stage.telegram.create_channel("Канал", gm.user, discussion=group.chat)
    post = stage.telegram.post_in_channel(group.chat, f"/roll d6\n{TWO}")
    [card] = await gm.send("/chapter", reply_to=post)
    await fox.send("2", reply_to=card)
    [outcome] = await gm.send("/resolve 5")
    assert card.thread_id == outcome.thread_id == post.id and "Бежать — успех" in outcome.text


@pytest.mark.parametrize("told", [True, pytest.param(False, marks=pytest.mark.faults)])
async def test_an_upgrade_to_a_supergroup_keeps_the_quest_and_reposts_the_card(stage, told):
    owner, player = stage.user("Мастер"), stage.user("Лиса")
    old = await stage.group(owner, player, kind="group")
    await old.seat(owner).send("/newquest Отлив")
    await old.seat(owner).publish(TWO)
    await old.seat(player).vote(1)
    if not told:
        stage.telegram.send(player, old.chat, "/balance")
    new = Room(stage, stage.telegram.upgrade(old.chat))
    if not told:
        for pending in stage.telegram.updates.pending()[1:]:
            stage.telegram.updates.confirm(pending)
    await stage.settle()
    assert sum("📜" in message.text for message in new.said) == 1 and new.card.pinned
    assert "Ждать — успех" in await new.seat(owner).send("/resolve 5")


@pytest.mark.faults
async def test_a_deleted_card_comes_back(stage, group, gm, fox):
    stage.telegram.delete(await gm.publish(TWO))
    await fox.send("/vote 2")
    assert "1 · Лиса" in group.card.text and group.card.pinned


@pytest.mark.faults
async def test_a_muted_bot_warns_the_gm_and_delivers_the_outcome_later(stage, group, gm, fox):
    await gm.private.send("/start")
    await gm.publish(TWO)
    await fox.vote(1)
    stage.telegram.mute(group.chat, stage.telegram.bot)
    assert not await gm.send("/resolve@quest_bot 5")
    await stage.wait(hours=3)
    assert sum("не могу писать" in message.text for message in gm.private.room.said) == 1
    stage.telegram.unmute(group.chat, stage.telegram.bot)
    await stage.settle()
    assert "успех" in group.last.text


@pytest.mark.faults
async def test_a_bot_kicked_and_added_again_goes_on(stage, group, gm, fox):
    await gm.publish(TWO)
    await fox.vote(1)
    await gm.send("/deadline 1ч")
    stage.telegram.kick(group.chat, stage.telegram.bot)
    await stage.wait(hours=2)
    stage.telegram.add_bot(group.chat, admin=True)
    await stage.settle()
    assert group.find("выбор сделан") and group.find("Я вернулся") and group.last is group.card
    assert "успех" in await gm.send("/resolve 5")


async def test_a_renamed_player_is_the_same_player(stage, group, gm, fox, owl):
    card = await gm.publish(TWO)
    await gm.award(fox, 10)
    await fox.vote(1)
    stage.telegram.rename(fox.user, "Песец", "arctic")
    await fox.send("я теперь белый")
    stage.telegram.rename(owl.user, "Сова", "fox")
    await owl.send("а я займу имя")
    assert "1 · Песец" in card.text
    assert "Песец получает +5% (на балансе 15%)" in await gm.send("/award @arctic 5")
    assert "Сова получает" in await gm.send("/award @fox 5")


async def test_a_player_who_left_keeps_everything_but_cannot_play_from_outside(stage, group, gm, fox):
    await gm.publish(TWO)
    await gm.award(fox, 10)
    await fox.vote(1)
    stage.telegram.leave(group.chat, fox.user)
    await stage.settle()
    assert "/quests" in await fox.private.send("/vote 2")
    assert await group.options("votes") == {1: 1, 2: 0}
    stage.telegram.join(group.chat, fox.user)
    await stage.settle()
    assert "10%" in await fox.private.send("/balance")


async def test_an_edited_or_forwarded_command_does_not_run(stage, group, gm, fox):
    await gm.award(fox, 10)
    stage.telegram.edit(gm.sent, "/award 50")
    await gm.send("/award @fox 5")
    stage.telegram.forward(gm.user, gm.sent, group.chat)
    await gm.send("/award@other_bot @fox 5")
    assert await fox.balance() == 15
