"""Topics outside a forum: in a private chat, and in a channel's direct messages."""

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BufferedInputFile, ReplyParameters

from bot.sandbox import Impossible


@pytest.fixture
def direct(telegram, anna):
    return telegram.create_direct_messages(telegram.create_channel("Channel", anna))


async def test_a_private_chat_can_have_topics(bot, telegram, anna):
    chat = telegram.private_chat(anna)
    topic = telegram.create_topic(chat, "Quest")
    telegram.send(anna, chat, "hi", topic=topic)
    message = (await bot.get_updates())[-1].message
    assert (message.message_thread_id, message.is_topic_message) == (topic.id, True)
    assert (await bot.get_me()).has_topics_enabled
    await bot.send_message(chat.id, "inside", message_thread_id=topic.id)
    await bot.send_message(chat.id, "outside")
    assert [each.topic for each in chat.messages[-2:]] == [topic, None]
    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await bot.send_message(chat.id, "lost", message_thread_id=99)


async def test_a_direct_message_names_its_readers_topic(bot, telegram, direct, boris):
    topic = telegram.direct_topic(direct, boris)
    sent = telegram.send(boris, direct, "hi", topic=topic)
    telegram.send(boris, direct, "again", reply_to=sent)
    first, second = [update.message for update in (await bot.get_updates())[-2:]]
    assert first.chat.is_direct_messages and first.reply_to_message is None
    for message in (first, second):
        assert (message.direct_messages_topic.topic_id, message.from_user.id) == (topic.id, boris.id)
        assert (message.message_thread_id, message.is_topic_message) == (None, None)
    await bot.send_message(direct.id, "hello", direct_messages_topic_id=topic.id)
    await bot.send_document(direct.id, BufferedInputFile(b"a", "a.txt"), direct_messages_topic_id=topic.id)
    assert [each.topic for each in direct.messages[-2:]] == [topic, topic]


async def test_nothing_else_stands_in_for_the_direct_topic(bot, telegram, group, direct, boris):
    topic = telegram.direct_topic(direct, boris)
    reply = ReplyParameters(message_id=telegram.send(boris, direct, "hi", topic=topic).id)
    for options in ({}, {"message_thread_id": topic.id}, {"reply_parameters": reply}):
        with pytest.raises(TelegramBadRequest, match="channel direct messages topic must be specified"):
            await bot.send_message(direct.id, "hello", **options)
    with pytest.raises(TelegramBadRequest, match="topic not found"):
        await bot.send_message(direct.id, "hello", direct_messages_topic_id=7)
    with pytest.raises(TelegramBadRequest, match="not an administered channel direct messages chat"):
        await bot.send_message(group.id, "hello", direct_messages_topic_id=topic.id)
    with pytest.raises(TelegramBadRequest, match="chat actions can't be sent"):
        await bot.send_chat_action(direct.id, "typing")


def test_only_the_reader_and_the_channel_write_in_a_direct_topic(telegram, direct, anna, boris):
    topic, stranger = telegram.direct_topic(direct, boris), telegram.add_user("Vera")
    telegram.direct_topic(direct, stranger)
    assert telegram.send(anna, direct, "hello", topic=topic).sender_chat is direct.direct_messages_of
    with pytest.raises(Impossible):
        telegram.send(stranger, direct, "hello", topic=topic)
