import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bot.cli import main
from tests.moving.files import workbook

CHAPTER = "Вода ушла.\n1. Ждать - 50%\n2. Бежать - 70%"
TABLE = "/import\nРыжая: 35\nФилин: 10"


async def bring_in(gm, text=TABLE, **options):
    preview = (await gm.send(text, **options))[-1]
    await gm.press(preview, "📥 Загрузить")
    return preview


async def claim(gm, player, nickname):
    await gm.press((await player.send(f"/claim {nickname}"))[-1], "✅ Подтвердить")


async def full_export(gm):
    desk = gm.private
    await desk.send("/start")
    await gm.send("/export json")
    return desk.room.last.file.content


async def elsewhere(stage, owner, content):
    room = await stage.group(owner)
    return room, await room.seat(owner).send("/import", document=("quest.txt", content))


def everything_stored(stage):
    with closing(sqlite3.connect(stage.database)) as connection:
        return "\n".join(connection.iterdump())


@pytest.mark.no_shortcuts
async def test_a_quest_moves_in_plays_and_moves_on_with_nothing_lost(stage, group, gm, fox):
    table = workbook(["Ник", "Бонус"], ["Рыжая", 0.35], ["Филин", 0.1], formats=[("B2", "0%"), ("B3", "0%")])
    assert "Рыжая — 35%" in (await bring_in(gm, "/import", document=("бонусы.xlsx", table))).text
    assert "/number" in group.last.text
    await claim(gm, fox, "рыжая")
    await gm.send("/number 41")
    await gm.send("/chapter <b>Вода</b> ушла.\n1. Ждать - 50%\n2. Бежать - 70%", html=True)
    await fox.vote(2)
    await fox.send("/bonus 2 20")
    await gm.send("/resolve")
    await gm.private.send("/chapter Черновик")
    await gm.private.send("/enemy 2")
    await gm.private.send("/fight")
    content = await full_export(gm)
    document = json.loads(content)
    assert document["chapters"][0]["number"] == 41 and document["drafts"] and document["capes"]

    room, said = await elsewhere(stage, gm.user, content)
    assert "переехал" in said and await full_export(room.seat(gm.user)) == content
    await room.seat(gm.user).publish(CHAPTER)
    await room.seat(fox.user).send("/bonus 1 15")
    assert (await room.seat(fox.user).balance(), await fox.balance()) == (0, 15)


async def test_an_open_chapter_gets_a_new_secret_and_plays_on(stage, group, gm, fox, owl):
    await gm.publish(CHAPTER)
    await fox.vote(2)
    await gm.send("/deadline 2ч")
    content = await full_export(gm)
    await stage.wait(hours=3)
    room, said = await elsewhere(stage, owl.user, content)
    [before], [after] = (each["chapters"][0]["seals"] for each in (json.loads(content), await room.export()))
    assert before["hash"] != after["hash"] and after["hash"] in room.find("загадал").text
    assert "сняты" in said and "Вода ушла" in said and room.card.pinned
    await room.seat(owl.user).send("/resolve")
    assert (await room.options("roll"))[2] is not None


async def test_only_an_admin_imports_a_sound_quest_into_a_free_place(stage, group, gm, fox):
    content = await full_export(gm)
    assert "уже идёт" in await gm.send("/import", document=("q.json", content))
    assert "в группе" in await gm.private.send("/import", document=("q.json", content))
    room, said = await elsewhere(stage, gm.user, content.replace(b'"balance": 0', b'"balance": 5'))
    assert "суммы не сходятся" in said and await room.whole() is None
    assert "администратор" in await room.seat(fox.user).send("/import", document=("q.json", content))


async def test_importing_twice_doubles_nothing(group, gm, fox, owl):
    preview = await bring_in(gm)
    assert "уже загружена" in await gm.press(preview, "📥 Загрузить")
    await claim(gm, fox, "Рыжая")
    assert "Уже получены и не изменятся: 1" in (await bring_in(gm, "/import\nрыжая 50\nФилин 12")).text
    assert "уже получены" in await owl.send("/claim Рыжая")
    await claim(gm, owl, "Филин")
    assert (await fox.balance(), await owl.balance()) == (35, 12)


async def test_nothing_is_imported_without_a_gms_confirmation_or_from_a_bad_table(group, gm, fox):
    assert "только мастер" in await fox.send(TABLE)
    assert "Строка 2" in await gm.send("/import\nРыжая: 35\nФилин: 0,5")
    preview = (await gm.send(TABLE))[-1]
    assert "только мастер" in await fox.press(preview, "📥 Загрузить")
    await gm.press(preview, "Отмена")
    assert (await group.export())["waiting_balances"] == []


async def test_an_empty_balance_points_to_the_ones_that_wait(gm, fox):
    assert "/claim" not in await fox.send("/balance")
    await bring_in(gm)
    assert "/claim" in await fox.send("/balance")
    await claim(gm, fox, "Рыжая")
    assert "/claim" not in await fox.send("/balance")


async def test_a_gm_chooses_between_rival_claims(stage, group, gm, fox, owl):
    await bring_in(gm)
    await owl.press((await owl.send("/claim Рыжа"))[-1], "Рыжая")
    rival = group.last
    await fox.press((await fox.send("/claim"))[-1], "Рыжая")
    rightful = group.last
    await stage.restart(after=60)
    assert "только мастер" in await owl.press(rival, "✅ Подтвердить")
    await gm.press(rightful, "✅ Подтвердить")
    assert "закрыта" in rival.text and (await fox.balance(), await owl.balance()) == (35, 0)
    await gm.press((await owl.send("/claim Филин"))[-1], "Отклонить")
    assert "Филин" in await fox.send("/claim") and await owl.balance() == 0


async def test_what_is_for_gms_goes_only_to_a_gms_private_chat(group, gm, fox):
    await gm.private.send("/start")
    menu = (await gm.send("/export"))[-1]
    for button in menu.buttons:
        assert ("только мастер" in await fox.press(menu, button.text)) == ("🔒" in button.text)
        if "🔒" in button.text:
            await gm.press(menu, button.text)
    in_group, in_private = ([m.file.name for m in room.said if m.file] for room in (group, gm.private.room))
    assert in_group == ["Отлив.epub", "Отлив.fb2", "Отлив.md", "Отлив-balances.csv", "Отлив-player.json"]
    assert in_private == ["Отлив-ledger.csv", "Отлив.json"]
    assert json.loads((await fox.send("/export json"))[-1].file.content)["audience"] == "player"


async def test_a_deleted_quest_leaves_nothing_behind(stage, group, gm, fox):
    await bring_in(gm)
    card = await gm.publish(CHAPTER)
    await gm.award(fox, 10)
    await fox.send("/bonus 1 5")
    await fox.send("/claim Рыжая")
    await gm.send(TABLE)
    quest_id = (await group.whole()).quest.id
    question = (await gm.send("/deletequest yes"))[-1]
    assert "только мастер" in await fox.press(question, "🗑 Удалить навсегда")
    await gm.press(question, "🗑 Удалить навсегда")
    assert "удалён" in question.text and card.deleted
    assert str(quest_id) not in everything_stored(stage)
    assert "Прилив" in await gm.send("/newquest Прилив")


async def test_an_erased_name_stays_erased_until_its_owner_plays(stage, group, gm, fox, owl):
    await bring_in(gm)
    await claim(gm, fox, "Рыжая")
    fox.user.name = "Плутовка"
    await gm.award(fox, 10)
    await gm.publish(CHAPTER)
    await fox.vote(1)
    await fox.send("/roll d6")
    question = (await fox.send("/forgetme"))[-1]
    assert "чужая" in await owl.press(question, "Стереть моё имя")
    await fox.press(question, "Стереть моё имя")
    await stage.restart(after=60)
    await gm.award(fox, 5)
    await bring_in(gm, "/import Филин 1")
    stored = everything_stored(stage) + group.card.text
    assert [name for name in ("Лиса", "Плутовка", "'fox'", "Рыжая") if name in stored] == []
    await bring_in(gm)
    assert "уже получены" in await owl.send("/claim Рыжая") and await fox.balance() == 50
    await fox.vote(2)
    assert "Плутовка" in await gm.send("/award @fox 1")


async def test_the_host_moves_a_quest_while_the_bot_is_stopped(
    stage, group, gm, tmp_path, monkeypatch, capsys
):
    async def questbot(*arguments):
        return await asyncio.to_thread(main, list(map(str, arguments)))

    monkeypatch.setenv("QUESTBOT_DATABASE", str(stage.database))
    await gm.publish(CHAPTER)
    room, path = await stage.group(gm.user), tmp_path / "quest.json"
    export = "export", "--chat", group.chat.id, "--output", path
    for name in ("epub", "fb2", "markdown", "csv", "ledger", "json"):
        assert await questbot(*export, "--format", name) == 0
    assert await questbot(*export, "--format", "ledger", "--player") == 2
    assert await questbot("export") == 2 and f"--chat {group.chat.id} (Отлив)" in capsys.readouterr().err
    assert await questbot("import", path, "--chat", 1234) == 2 and "t.me/c/" in capsys.readouterr().err
    assert await questbot("import", path, "--chat", room.chat.id) == 2
    await stage.stop()
    assert await questbot("import", path, "--chat", room.chat.id) == 0
    assert await questbot("import", path, "--chat", room.chat.id) == 2
    await stage.start()
    assert "Бежать" in room.card.text


async def test_an_undone_claim_frees_the_nickname_and_pays_once(group, gm, fox, owl):
    await bring_in(gm)
    await claim(gm, owl, "Рыжая")
    await gm.press((await gm.send("/undo"))[-1], "Сова +35%")
    await claim(gm, fox, "Рыжая")
    await bring_in(gm)
    assert "уже получены" in await owl.send("/claim Рыжая")
    assert (await fox.balance(), await owl.balance()) == (35, 0)


async def test_a_players_copy_with_a_hidden_tally_can_be_verified(group, gm, fox, tmp_path):
    await gm.publish(CHAPTER)
    await gm.press((await gm.send("/settings"))[-1], "Счёт")
    await fox.vote(2)
    content = (await fox.send("/export json"))[-1].file.content
    assert [option["votes"] for option in json.loads(content)["chapters"][0]["options"]] == [None, None]
    (tmp_path / "copy.json").write_bytes(content)
    assert not await asyncio.to_thread(main, ["verify", str(tmp_path / "copy.json")])


async def test_the_quests_own_table_doubles_nothing(group, gm, fox, owl):
    await bring_in(gm)
    await claim(gm, fox, "Рыжая")
    table = (await fox.send("/export excel"))[-1].file.content
    preview = await bring_in(gm, "/import", document=("балансы.csv", table))
    assert "уже есть бонусы в квесте: Лиса. Их строки я пропущу" in preview.text
    assert "в списке нет" in await fox.send("/claim Лиса")
    await claim(gm, owl, "Филин")
    assert (await fox.balance(), await owl.balance()) == (35, 10)


async def test_a_gm_may_add_old_bonuses_to_those_earned_here(gm, fox):
    await gm.award(fox, 5)
    preview = (await gm.send("/import Лиса: 35"))[-1]
    assert [button.text for button in preview.buttons] == ["Отмена", "Всё равно загрузить всех"]
    await gm.press(preview, "Всё равно загрузить всех")
    await claim(gm, fox, "Лиса")
    assert await fox.balance() == 40


async def test_the_quests_title_above_a_list_is_no_player(gm):
    preview = await gm.send("/import\nОтлив 2\nРыжая 35\nФилин 10")
    assert "Строк: 2, всего бонусов: 45%" in preview and "(«Отлив 2»): пропущена" in preview


async def test_an_erasure_can_be_called_off(group, gm, fox):
    await gm.award(fox, 5)
    before = await group.export()
    for actor, command in ((gm, "/deletequest"), (fox, "/forgetme")):
        await actor.press(question := (await actor.send(command))[-1], "Отмена")
        assert "как было" in question.text and not question.buttons
    assert await group.export() == before


async def test_a_name_is_erased_at_the_table_too_but_not_a_characters(stage, gm, fox):
    await fox.send("/pool новый Мира: Воровка (взлом, отмычки)")
    stage.script_dice(6, 6, 6, 6, 6, 6)
    await fox.send("/pool бросок Мира Воровка взлом против 3")
    assert "Лиса" in await gm.send("/larp маршал", reply_to=fox.sent)
    await gm.send("/larp рег", reply_to=fox.sent)
    assert '"thrown_by":"Лиса"' in everything_stored(stage)
    await fox.press((await fox.send("/forgetme"))[-1], "Стереть моё имя")
    assert "Лиса" not in everything_stored(stage) and "Мира" in everything_stored(stage)
    assert "👤" in await gm.send("/larp маршал")


async def test_a_long_table_goes_in_whole_or_not_at_all(stage, group, gm):
    def table(name, rows):
        return "old.csv", "".join(f"{name} {n};{n % 90}\n" for n in range(1, rows + 1)).encode()

    async def stored():
        await stage.restart()
        return len((await group.whole()).quest.waiting_balances)

    await bring_in(gm, "/import", document=table("Лис", 9_400))
    assert await stored() == 9_400
    preview = (await gm.send("/import", document=table("Сыч", 601)))[-1]
    assert "10" in await gm.press(preview, "📥 Загрузить")
    assert await stored() == 9_400
