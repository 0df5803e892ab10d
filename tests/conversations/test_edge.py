"""No part of an update or an answer that the bot doesn't use can change what it does."""

import json
import sqlite3
from contextlib import closing
from copy import deepcopy

import pytest
from aiogram import Bot, methods, types
from hypothesis import given
from hypothesis import strategies as st

from bot.settings import Settings
from bot.telegram.connection import Session
from bot.telegram.fields import read_update
from bot.telegram.formatting import prose_of
from bot.telegram.rich import read_rich
from bot.telegram.shapes import decode
from tests.conversations.chapters import TWO
from tests.effort import effort
from tests.sandbox.blocks import nested, paragraph
from tests.stage import TOKEN, WEBHOOK

USER = {"id": 7, "is_bot": False, "first_name": "Лиса"}
CHAT = {"id": -5, "type": "supergroup", "title": "Группа"}
MESSAGE = {"message_id": 3, "date": 1_800_000_000, "chat": CHAT, "from": USER, "text": "/award 10"}
ADMIN = {"status": "administrator", "user": USER, "can_pin_messages": True}
CHANGE = {"chat": CHAT, "from": USER, "date": 1, "old_chat_member": ADMIN, "new_chat_member": ADMIN}
UPDATES = [
    {"update_id": 1, "message": MESSAGE | {"reply_to_message": MESSAGE}},
    {"update_id": 1, "edited_message": MESSAGE | {"entities": [{"type": "bold", "offset": 0, "length": 2}]}},
    {"update_id": 1, "callback_query": {"id": "1", "from": USER, "data": "q:1:close:1", "message": MESSAGE}},
    {"update_id": 1, "inline_query": {"id": "1", "from": USER, "query": "d6"}},
    {"update_id": 1, "my_chat_member": CHANGE},
]
USED = """
    update_id message edited_message callback_query inline_query my_chat_member chat_member
    id is_bot first_name last_name username language_code type title is_direct_messages
    message_id message_thread_id is_topic_message direct_messages_topic date chat from sender_chat via_bot
    forward_origin is_automatic_forward text entities caption rich_message photo document reply_markup
    reply_to_message migrate_to_chat_id migrate_from_chat_id new_chat_members left_chat_member pinned_message
    forum_topic_created forum_topic_reopened forum_topic_edited write_access_allowed
    offset length url user status can_pin_messages data inline_message_id query
    old_chat_member new_chat_member
"""
MODELS = (
    types.Update,
    types.Message,
    types.User,
    types.Chat,
    types.ChatMemberAdministrator,
    types.MessageEntity,
)
KNOWN = sorted({field.alias or name for model in MODELS for name, field in model.model_fields.items()})
RICH_KEYS = [
    "type",
    "text",
    "blocks",
    "items",
    "cells",
    "label",
    "value",
    "url",
    "user",
    "caption",
    "summary",
]
RICH_KINDS = ["list", "table", "url", "text_mention", "bold", "photo", "document", "divider", "blockquote"]


def any_json(keys, words=()):
    leaves = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
    return st.recursive(
        leaves | st.sampled_from([*words, "bold"]),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(keys), inner, max_size=4),
        max_leaves=20,
    )


UNUSED_KEYS = st.sampled_from([key for key in KNOWN if key not in USED.split()] + ["from_the_future"])
ODD_PARTS = any_json(KNOWN) | st.integers(5, 60).map(
    lambda depth: {"blocks": [paragraph(nested("a", depth))]}
)


def objects_in(value):
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(inner)


def garnished(data, original, keys):
    copy = json.loads(json.dumps(original))
    for each in list(objects_in(copy)):
        each |= data.draw(st.dictionaries(keys, ODD_PARTS, max_size=2))
    return copy


@effort(200)
@given(st.sampled_from(UPDATES), st.data())
def test_aiogram_is_shown_the_same_update_whatever_else_it_holds(update, data):
    """So no other part can fail it or cost it any time."""
    clean = read_update(deepcopy(update))
    assert read_update(garnished(data, update, UNUSED_KEYS)) == clean == read_update(clean)
    assert "callback_query" in clean or types.Update.model_validate(clean).event.from_user.id == USER["id"]


@effort(200)
@given(st.data())
def test_a_message_is_understood_whatever_is_in_the_parts_around_its_text(data):
    around = st.sampled_from([key for key in KNOWN if key not in (*MESSAGE, "rich_message")])
    message = MESSAGE | data.draw(st.dictionaries(around, ODD_PARTS, max_size=4))
    read = types.Update.model_validate(read_update({"update_id": 1, "message": message})).message
    assert (prose_of(read).text, read.from_user.id, read.chat.id) == ("/award 10", 7, -5)


@effort(400)
@given(any_json(RICH_KEYS, RICH_KINDS))
def test_any_rich_message_gives_a_text_with_its_marks_inside_it(blocks):
    update = read_update({"update_id": 1, "message": MESSAGE | {"rich_message": {"blocks": blocks}}})
    prose = prose_of(types.Update.model_validate(json.loads(json.dumps(update))).message)
    assert prose == read_rich({"blocks": blocks}).prose
    assert all(0 <= mark.start < mark.end <= len(prose.text) for mark in prose.marks)


@given(st.data())
def test_a_send_that_telegram_confirms_is_sent_whatever_its_answer_holds(data):
    result = garnished(data, MESSAGE, st.sampled_from([key for key in KNOWN if key != "message_id"]))
    session, send = Session(Settings.model_construct()), methods.SendMessage(chat_id=-5, text="a")
    answer = session.check_response(
        Bot(TOKEN, session), send, 200, json.dumps({"ok": True, "result": result})
    )
    assert answer.result.message_id == 3


@pytest.mark.parametrize(
    "odd", ["[" * 50_000 + "]" * 50_000, '{"a":' * 5_000 + '"}"' + "}" * 5_000, "9" * 9_000]
)
def test_a_part_that_python_cannot_parse_spoils_nothing_beside_it(odd):
    parsed = decode(f'{{"before": "[{{", "odd": {odd}, "after": [1, {{"b": "\\\\"}}]}}')
    assert (parsed["before"], parsed["after"]) == ("[{", [1, {"b": "\\"}])


@pytest.mark.parametrize("stage_settings", [{}, WEBHOOK], ids=["polling", "webhook"])
async def test_a_vote_counts_however_deep_its_styles_go(stage, group, gm, fox):
    card = await gm.publish(TWO)
    await fox.send(extra={"rich_message": {"blocks": [paragraph(nested("2", 200))]}}, reply_to=card)
    assert await group.options("votes") == {1: 0, 2: 1}


async def test_an_update_that_froze_the_first_release_is_played_at_the_next_start(stage, group, gm, fox):
    await gm.publish(TWO)
    await stage.stop()
    message = stage.telegram.send(fox.user, group.chat, rich=[paragraph("/vote ", nested("2", 8))])
    stage.telegram.updates.drop_all()
    with closing(sqlite3.connect(stage.database)) as connection, connection:
        row = str(message.update["update_id"]), json.dumps(message.update)
        connection.execute("INSERT INTO inbox VALUES (?, 1, 0, ?)", row)
    await stage.start()
    assert await group.options("votes") == {1: 0, 2: 1}
