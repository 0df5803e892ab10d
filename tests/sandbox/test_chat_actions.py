import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError


async def test_an_action_is_remembered_and_costs_no_flood_budget(bot, group, clock):
    for _ in range(31):
        await bot.send_chat_action(group.id, "upload_document")
    await bot.send_message(group.id, "done")
    assert [(each.action, each.date) for each in group.actions] == [("upload_document", clock.time)] * 31


async def test_an_action_is_shown_in_its_topic(bot, telegram, anna):
    forum = telegram.create_group("Forum", anna, kind="forum")
    telegram.add_bot(forum)
    topic = telegram.create_topic(forum, "Quest")
    await bot.send_chat_action(forum.id, "typing", message_thread_id=topic.id)
    assert forum.actions[-1].topic is topic


async def test_an_action_needs_a_known_name_and_the_right_to_write(bot, telegram, group):
    with pytest.raises(TelegramBadRequest, match="wrong parameter action"):
        await bot.send_chat_action(group.id, "thinking")
    telegram.mute(group, telegram.bot)
    with pytest.raises(TelegramBadRequest, match="CHAT_WRITE_FORBIDDEN"):
        await bot.send_chat_action(group.id, "typing")
    telegram.kick(group, telegram.bot)
    with pytest.raises(TelegramForbiddenError):
        await bot.send_chat_action(group.id, "typing")
    assert not group.actions
