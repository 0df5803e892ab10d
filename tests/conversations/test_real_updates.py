"""Updates and answers as Telegram really sends them."""

import pytest

from tests.conversations.chapters import TWO
from tests.sandbox.blocks import BROKEN_STICKER, UNKNOWN_ORIGIN, UNKNOWN_TEXT, paragraph
from tests.stage import WEBHOOK, Room

GIF = b"GIF89a picture"
CHAPTER_FILE = ("глава.txt", TWO.encode())

rejected_parts = pytest.mark.parametrize(
    "part",
    [BROKEN_STICKER, UNKNOWN_ORIGIN, {"rich_message": {"blocks": [paragraph(UNKNOWN_TEXT)]}}],
    ids=["sticker", "origin", "rich text"],
)


def texts(room):
    return [message.text for message in room.said]


@rejected_parts
@pytest.mark.parametrize("stage_settings", [{}, WEBHOOK], ids=["polling", "webhook"])
async def test_an_award_in_reply_to_a_message_that_aiogram_rejects_is_paid(gm, fox, part):
    await fox.send(extra=part)
    [answer] = await gm.send("/award 10", reply_to=fox.sent)
    assert "Лиса получает +10%" in answer.text and await fox.balance() == 10


async def test_an_award_in_reply_to_a_nameless_forward_is_paid(stage, group, gm, fox, owl):
    await owl.send("Это был маяк")
    forward = stage.telegram.forward(fox.user, owl.sent, group.chat, author="nameless")
    assert "Лиса получает +10%" in await gm.send("/award 10", reply_to=forward)
    assert await fox.balance() == 10


async def test_a_command_runs_whatever_else_its_message_holds(gm, fox):
    await fox.send("👋")
    await gm.send("/award @fox 10", extra={"external_reply": {"origin": {"type": "oracle"}}})
    assert await fox.balance() == 10


@rejected_parts
async def test_a_send_whose_answer_aiogram_rejects_is_made_once(stage, group, fox, part):
    stage.telegram.faults.garnish("sendMessage", part, times=100)
    before = len(group.said)
    await fox.send("/balance")
    await stage.wait(minutes=10)
    assert len(group.said) == before + 1
    [answer] = await fox.send("/quest")
    assert "Отлив" in answer.text


async def test_a_card_whose_answers_aiogram_rejects_is_still_pinned_and_kept_current(stage, group, gm, fox):
    for method in ("sendMessage", "editMessageText"):
        stage.telegram.faults.garnish(method, UNKNOWN_ORIGIN, times=100)
    card = await gm.publish(TWO)
    await fox.vote(2)
    await stage.wait(minutes=10)
    assert sum("📜" in text for text in texts(group)) == 1
    assert card.pinned and "1 · Лиса" in card.text


@pytest.mark.parametrize("where", ["caption", "reply", "channel"])
async def test_a_gifs_caption_is_the_chapter(stage, group, gm, where):
    if where == "caption":
        await gm.send(f"/chapter {TWO}", animation=GIF)
    elif where == "reply":
        await gm.send("/chapter", reply_to=stage.telegram.send(gm.user, group.chat, TWO, animation=GIF))
    else:
        stage.telegram.create_channel("Канал", gm.user, discussion=group.chat)
        await gm.send("/chapter", reply_to=stage.telegram.post_in_channel(group.chat, TWO, animation=GIF))
    assert [chapter["text"] for chapter in (await group.export())["chapters"]] == ["Склад молчал."]
    assert await group.options("chance") == {1: 50, 2: 70}


@pytest.mark.faults  # asking about the old group is refused, which is how the bot learns of the upgrade
@pytest.mark.parametrize("order", ["after", "before", "long before"])
@pytest.mark.parametrize("stage_settings", [{}, WEBHOOK], ids=["polling", "webhook"])
async def test_an_upgrade_in_mid_quest_brings_no_greeting(stage, order):
    owner, player = stage.user("Мастер"), stage.user("Лиса")
    old = await stage.group(owner, player, kind="group")
    [greeting] = texts(old)
    await old.seat(owner).send("/newquest Отлив")
    await old.seat(owner).publish(TWO)
    await old.seat(player).vote(1)
    if order == "long before":
        new = Room(stage, stage.telegram.begin_upgrade(old.chat))
        await stage.settle()
        stage.telegram.finish_upgrade(old.chat)
    else:
        new = Room(stage, stage.telegram.upgrade(old.chat, member_update=order))
    await stage.wait(minutes=10)
    assert [text for text in texts(new) if greeting.partition("\n")[0] in text or "Я вернулся" in text] == []
    assert sum("📜" in text for text in texts(new)) == 1 and "1 · Лиса" in new.card.text
    assert {call.method for call in stage.telegram.refused} <= {"getChatAdministrators"}


async def unlisted_owner_asks_for_a_quest(stage):
    owner = stage.user("Мастер")
    room = await stage.group(owner, admin=False)
    stage.telegram.promote(room.chat, owner, anonymous=True)
    room.chat.hides_anonymous_admins = True
    [question] = await room.seat(owner).send("/newquest@quest_bot Отлив")
    return room.seat(owner), question


async def test_an_anonymous_owner_missing_from_the_admin_list_starts_a_quest(stage):
    owner, question = await unlisted_owner_asks_for_a_quest(stage)
    player = owner.room.seat(stage.user("Лиса"))
    assert "только администратор" in await player.press(question, question.buttons[0])
    await owner.press(question, question.buttons[0])
    export = await owner.room.export()
    assert (export["title"], [each["name"] for each in export["players"]]) == ("Отлив", ["Мастер"])


@pytest.mark.faults  # getChatMember is refused
async def test_an_owner_whom_telegram_will_not_vouch_for_is_told_how_to_go_on(stage):
    owner, question = await unlisted_owner_asks_for_a_quest(stage)
    room = owner.room
    room.chat.hides_members = True
    toast = await owner.press(question, question.buttons[0])
    advice = " ".join([toast or "", *(each.text for each in room.said if each.id > question.id)])
    assert "администратором" in advice and await stage.store.quests_in(room.chat.id) == []
    stage.telegram.promote(room.chat, stage.telegram.bot)
    [question] = await owner.send("/newquest Отлив")
    await owner.press(question, question.buttons[0])
    assert (await room.whole()).quest.title == "Отлив"


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("typed", ["1", "голосую за побег"])
async def test_a_reaction_on_an_old_typed_vote_does_nothing(stage, group, gm, fox, owl, typed, restart):
    card = await gm.publish(TWO)
    await fox.send(typed, reply_to=card)
    await fox.vote(2)
    if restart:
        await stage.restart()
    await stage.wait(hours=1)
    before = texts(group)
    stage.telegram.react(owl.user, fox.sent)
    await stage.settle()
    assert texts(group) == before and await group.options("votes") == {1: 0, 2: 1}


async def test_a_file_is_read_from_a_local_servers_disk(stage, group, gm, tmp_path):
    stage.telegram.self_host(tmp_path / "server")
    await gm.send("/chapter", document=CHAPTER_FILE)
    assert await group.options("chance") == {1: 50, 2: 70}


async def test_a_server_that_hands_out_no_files_is_named_as_the_cause(stage, group, gm):
    stage.telegram.self_host()
    said = await gm.send("/chapter", document=CHAPTER_FILE)
    assert "сервер" in said.text.lower() and (await group.export())["chapters"] == []


async def test_a_quest_starts_on_a_server_older_than_10_3(stage):
    stage.telegram.self_host(version=(10, 2))
    owner, admin = stage.user("Хозяин"), stage.user("Мастер")
    room = await stage.group(owner, admin)
    assert "Нужные права у меня есть" in room.last.text
    stage.telegram.promote(room.chat, admin)
    await room.seat(admin).send("/newquest Отлив")
    assert (await room.seat(admin).publish(TWO)).pinned


def private_topic(stage, user, name):
    chat = stage.telegram.private_chat(user)
    return Room(stage, chat, stage.telegram.create_topic(chat, name))


async def test_a_command_in_a_private_topic_is_answered_there(stage, gm, fox):
    await gm.award(fox, 10)
    first, second = (private_topic(stage, fox.user, name) for name in ("А", "Б"))
    assert "10%" in await first.seat(fox.user).send("/balance")
    assert "Отлив" in await second.seat(fox.user).send("/quest")
    assert (len(first.said), len(second.said), fox.private.room.said) == (1, 1, [])


async def test_a_draft_and_an_export_stay_in_their_private_topic(stage, group, gm):
    desk = private_topic(stage, gm.user, "Главы").seat(gm.user)
    await desk.send("/chapter")
    await desk.send(TWO)
    await desk.press(desk.room.find("Черновик главы"), "Опубликовать")
    assert await group.options("chance") == {1: 50, 2: 70}
    assert any(message.file for message in await desk.send("/export json"))
    assert texts(gm.private.room) == []


async def test_a_command_in_a_channels_direct_messages_is_answered_in_its_readers_topic(stage):
    telegram = stage.telegram
    chat = telegram.create_direct_messages(telegram.create_channel("Канал", stage.user("Мастер")))
    readers = stage.user("Лиса"), stage.user("Сова")
    rooms = [Room(stage, chat, telegram.direct_topic(chat, reader)) for reader in readers]
    stage.script_dice(17, 19)
    for room, reader, face in zip(rooms, readers, ("17", "19"), strict=True):
        assert face in await room.seat(reader).send("/roll d20")
    assert [len(room.said) for room in rooms] == [1, 1]
