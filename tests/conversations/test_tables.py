"""The driver of the table rulesets, on a tiny ruleset."""

from dataclasses import replace
from functools import partial

import pytest

from bot.app import ROUTER
from bot.chat.router import ChatCommand
from bot.handlers.tables.commands import play_line
from bot.sandbox import wire
from game.people import Person, Place
from game.rulesets import RULESETS
from game.table import moves
from game.table.moves import MAX_STEPS
from locales import translator
from storage.seats import sitting_at
from storage.tables import tables_of
from tests.conversations.coins import ALARM_AFTER, COINS, TEXTS
from tests.inline import choose, inline, preview
from tests.stage import Room


@pytest.fixture(autouse=True)
async def coins(monkeypatch, tmp_path, gm, fox, owl):
    """The fox and the owl have a purse each, and all three have opened the private chat."""
    (texts := tmp_path / "coins.ftl").write_text(TEXTS)
    sources = translator.sources
    monkeypatch.setattr(
        translator,
        "sources",
        lambda language, subject: [texts] if subject == "coins" else sources(language, subject),
    )
    monkeypatch.setitem(RULESETS, "coins", COINS)
    monkeypatch.setitem(
        ROUTER.commands, "coins", ChatCommand("coins", partial(play_line, "coins"), "nobody", 0)
    )
    for actor in (gm, fox, owl):
        await actor.private.send("/start")
    await fox.send("/coins join Рыжий Плут")
    await owl.send("/coins join Филин")


async def coins_of(actor):
    return int((await actor.private.send("/coins peek")).text.split()[-1])


async def test_a_roll_is_stored_and_signed(stage, fox):
    stage.script_dice(2, 1, 2)
    assert (await fox.send("/coins 3")).text == "heads: 2\nЛиса · бросок №1"
    stored = await stage.store.database.read("SELECT number, purpose, faces, asked_by FROM throws")
    assert stored == [(1, "coins 3", "[2,1,2]", fox.user.id)]


async def test_a_misread_line_gets_an_example_and_changes_nothing(fox):
    assert (await fox.send("/coins bet 3 junk")).text == "Не понял: «junk».\nНапример: /coins bet 3"
    assert "Например" not in await fox.send("/coins fine @owl 2")
    assert await coins_of(fox) == 10


async def test_a_person_is_named_by_handle_link_or_reply(gm, fox, owl):
    assert "Филин has 9" in await gm.send("/coins fine @owl 1", reply_to=fox.sent)
    assert "Филин has 8" in await gm.send("/coins fine 1", reply_to=owl.sent)
    link = {"type": "text_mention", "offset": 12, "length": 4, "user": wire.user(owl.user)}
    assert "Филин has 7" in await gm.send("/coins fine Сова 1", entities=[link])
    assert "не видел @nobody" in await gm.send("/coins fine @nobody 1")


async def test_a_choice_works_once_even_after_a_restart(stage, group, gm, fox, owl):
    [offer] = await fox.send("/coins bet 3")
    assert await owl.press(offer, "peek") == "you have 10"
    assert "конкретный человек" in await gm.press(offer, "call")
    stage.script_dice(2)
    await owl.press(offer, "call")
    assert group.last.text == "Филин has 16\nСова · бросок №1"
    await stage.restart()
    assert await owl.press(offer, "call") == "Выбор уже сделан."
    assert await owl.press(offer, "peek") == "Выбор уже сделан."


async def test_undo_brings_back_the_buttons_before_a_step_and_kills_those_after(stage, gm, fox, owl):
    [offer] = await fox.send("/coins bet 3")
    stage.script_dice(2, 1)
    await owl.press(offer, "call")
    assert "только мастер" in await owl.send("/coins undo")
    said = await gm.send("/coins откат")
    assert "«call» (Сова)" in said
    assert "Бросок №1" in said
    await owl.press(offer, "call")
    assert await coins_of(owl) == 13
    await gm.send("/coins undo")
    await gm.send("/coins undo")
    assert await owl.press(offer, "call") == "Эта кнопка устарела."
    assert (await coins_of(fox), await coins_of(owl)) == (10, 10)
    assert await stage.store.database.read("SELECT number FROM throws") == [(1,), (2,)]


async def test_undo_is_bounded(gm, owl):
    for _ in range(MAX_STEPS + 1):
        await gm.send("/coins fine @owl 1")
    for _ in range(MAX_STEPS):
        await gm.send("/coins undo")
    assert "нечего" in await gm.send("/coins undo")
    assert await coins_of(owl) == 9


async def test_a_covert_act_is_neither_echoed_nor_signed_nor_told_by_its_undo(stage, group, gm, fox):
    [refusal] = await fox.send("/coins @nobody steal")
    assert (refusal.text, refusal.reply_to) == ("Это делается тайно, в личке с ботом.", None)
    query = await inline(fox, "coins @owl steal")
    assert query.results == []
    assert "«Группа»" in await fox.private.send(f"/start {query.answer.button['start_parameter']}")
    stage.script_dice(4)
    assert (await fox.private.send("/coins steal @owl")).text == "🪑 Группа\nstolen\nЛиса · бросок №1"
    assert group.last.text == "a floorboard creaks"
    assert (await gm.send("/coins undo")).text == "↩️ Мастер отменяет действие, сделанное в личке."
    await stage.wait(ALARM_AFTER + 1)
    assert "thief" not in group.last.text


async def test_a_timer_survives_a_restart_and_fires_once(stage, group, fox):
    await fox.private.send("/coins steal @owl")
    await stage.restart(after=ALARM_AFTER)
    await stage.wait(2)
    await stage.wait(ALARM_AFTER)
    assert [message.text for message in group.said[-2:]] == ["a floorboard creaks", "thief!"]


async def test_a_private_button_reaches_its_own_table_and_only_from_its_own_chat(stage, group, fox, owl):
    [offer] = await fox.private.send("/coins steal @owl")
    data = offer.button("bet it").callback_data
    assert "устарела" in await owl.private.press(owl.private.room.last, data=data)
    assert "устарела" in await owl.press(group.last, data=data)
    await (await stage.group(fox.user)).seat(fox.user).send("/coins join Другой")
    await fox.private.press(offer, "bet it")
    assert group.last.text == "Рыжий Плут bets"


async def test_what_the_table_hears_from_private_is_shown_there_too(stage, group, fox):
    stage.script_dice(2)
    said = await fox.private.send("/coins call 3")
    assert group.last.text == "Рыжий Плут has 16\nЛиса · бросок №1"
    assert said.text == f"🪑 Группа\n{group.last.text}\nОтправлено в чат стола."
    [offer] = await fox.private.send("/coins bet 3")
    assert "кнопки — там" in offer.text
    assert not offer.keyboard


async def test_a_quick_roll_in_private_stays_there(group, fox):
    before = group.last
    assert "heads" in await fox.private.send("/coins 2")
    assert group.last is before


async def test_the_private_chat_follows_the_last_table_or_the_chosen_one(stage, fox):
    elsewhere = (await stage.group(fox.user)).seat(fox.user)
    await elsewhere.send("/coins 2")
    assert "Рыжий Плут" in await fox.private.send("/coins sheets")
    await elsewhere.send("/coins join Другой")
    assert "Другой" in await fox.private.send("/coins sheets")
    [menu] = await fox.private.send("/table")
    await fox.private.press(menu, "Личный стол")
    assert "листов пока нет" in await fox.private.send("/coins sheets")


async def test_someone_with_no_table_is_the_gm_of_their_own(hedgehog):
    assert (await hedgehog.private.send("/coins join Ёжик")).text == "Ёжик joins"
    assert "отменяет" in await hedgehog.private.send("/coins undo")


@pytest.mark.faults
async def test_a_whisper_waits_until_the_private_chat_is_opened(stage, fox):
    stranger = (await stage.group(stage.user("Барсук"))).seat(fox.user)
    host = stranger.room.seat(stranger.room.chat.owner)
    await host.send("/table claim")
    await stranger.send("/coins join Гость")
    assert (await stranger.send("/coins peek")).text == "you have 10"
    assert "somebody peeked" in await host.private.send("/start")


async def test_each_topic_is_a_table_of_its_own(stage, fox):
    forum = (await stage.group(fox.user, kind="forum")).chat
    inn, road = (
        Room(stage, forum, stage.telegram.create_topic(forum, name)).seat(fox.user)
        for name in ("Трактир", "Тракт")
    )
    assert "Гость joins" in await choose(inn, "coins join Гость")
    assert "🪑 Группа · Трактир\nГость" in await fox.private.send("/coins sheets")
    assert "листов пока нет" in await road.send("/coins sheets")


async def test_whoever_is_muted_or_has_left_can_not_post_from_private(stage, group, fox):
    stage.telegram.mute(group.chat, fox.user)
    assert "запрещено писать" in await fox.private.send("/coins bet 1")
    stage.telegram.leave(group.chat, fox.user)
    assert "больше нет в чате" in await fox.private.send("/coins bet 1")
    assert "bets" not in group.last.text
    assert await tables_of(stage.store.database.read, fox.user.id) == []


async def test_a_group_sees_only_what_anyone_may(gm, fox):
    said = await gm.send("/coins листы")
    assert "Филин\na purse" in said
    assert (await fox.private.send("/coins листы Филина")).text == "🪑 Группа\nФилин\na purse"
    assert "10 coins" not in said
    assert "Рыжий Плут\n10 coins\n\nФилин\na purse" in await fox.private.send("/coins sheets")
    assert (await gm.private.send("/coins sheets")).text.count("10 coins") == 2


async def test_an_admin_claims_a_table_hands_it_on_and_sets_its_language(stage, fox, owl):
    room = await stage.group(fox.user)
    admin, player = room.seat(fox.user), room.seat(owl.user)
    [card] = await player.send("/table")
    assert "Мастера пока нет" in card.text
    assert "только администратор" in await player.press(card, "👑 Стать мастером")
    assert "только мастер" in await player.send("/table en")
    await admin.press(card, "👑 Стать мастером")
    assert "теперь Сова" in await admin.send("/стол мастер @owl")
    assert "speaks English" in await player.send("/table en")
    assert "Only the table's GM" in await admin.send("/coins undo")
    assert "GM: Сова" in await admin.send("/table")
    assert "roll #1" in await admin.send("/roll d6")


async def test_a_preview_changes_nothing_and_tells_no_secret(stage, gm, fox):
    stage.script_dice()
    before = gm.private.room.last
    assert await preview(fox, "монеты 2") == "2 coins\nall heads 25%"
    assert await preview(fox, "coins peek") == "About peek\nНажмите, чтобы отправить в чат"
    await inline(fox, "coins bet 5")
    assert gm.private.room.last is before
    assert await coins_of(fox) == 10


async def test_the_chat_where_the_message_arrives_decides(stage, fox):
    await (await stage.group(fox.user)).seat(fox.user).send("/table")
    query = await inline(fox, "coins bet 3")
    assert query.results[0].title.startswith("⚠️")
    assert "Рыжий Плут bets" in await choose(fox, query)


async def test_partial_queries_suggest_actions_characters_and_recent_rolls(fox):
    async def titles(text):
        return [result.title for result in (await inline(fox, text)).results]

    await fox.send("/coins 4")
    assert {"🕘 coins 4", "👤 Рыжий Плут", "Coins"} <= set(await titles(""))
    assert (await titles("coins"))[1:] == ["🕘 coins 4", "👤 Рыжий Плут"] + [
        f"монеты {name}" for name in ("join", "bet", "call", "peek")
    ]
    assert "👤 join Рыжий Плут" in await titles("coins join рыж")
    assert (await choose(fox, "coins b", "монеты bet")).text == "About bet\n/coins bet 3"
    assert "Филин" not in await choose(fox, "рыж", "👤")


async def test_only_what_needs_no_table_can_be_rolled_casually(stage, fox):
    assert not any(result.keyboard for result in (await inline(fox, "coins call 3")).results)
    stage.script_dice(2, 2)
    assert await choose(fox, "монеты 2", "без зачёта") == []
    await fox.press(fox.sent, "🎲 Бросить")
    assert fox.sent.text == "heads: 2\n🎈 Лиса · без зачёта"


async def test_an_old_document_is_upgraded_and_so_is_its_undo(monkeypatch, gm, fox):
    def double(document):
        for purse in document["purses"].values():
            purse["coins"] *= 2
        return document

    await fox.send("/coins bet 3")
    monkeypatch.setitem(RULESETS, "coins", replace(COINS, upgrades=[double]))
    assert await coins_of(fox) == 14
    await gm.send("/coins undo")
    assert await coins_of(fox) == 20
    monkeypatch.setitem(RULESETS, "coins", COINS)
    assert "более новая версия" in await fox.send("/coins sheets")


async def test_an_action_is_played_through_the_store_with_no_chat_request(stage, group, fox):
    store, person = stage.store, Person(fox.user.id, "Лиса")
    sitting = await sitting_at(store, await store.tables.at(Place(group.chat.id)))
    seen = len(group.chat.messages)
    store.play_table(sitting, RULESETS["pool"], partial(moves.play, line="5"), person, sitting.table.place)
    await stage.wait(seconds=10)
    [told] = group.chat.messages[seen:]
    assert "Лиса" in told.text and sitting.table.throw_count == 1
