import gzip
import re
from importlib.resources import files

from bot.app import SCREENS
from game.prose import Mark, Prose
from locales import Translator
from tests.conversations.chapters import TWO
from tests.webapp.client import MARKUP, client_of, live_quest
from webapp.screen import PAGE
from webapp.typesetting import typeset


async def everything(client):
    names = [each.name for each in SCREENS["quests"].values()]
    replies = [await client.call("GET", f"screens/{name}?option=1") for name in names]
    assert {each.status for each in replies} <= {200, 403}
    return "".join(each.text for each in replies)


async def test_an_unchanged_screen_costs_no_sql(stage, gm, fox, monkeypatch):
    await gm.publish(TWO)
    client = await client_of(fox)
    version = (await client.call("GET", "screens/chapter")).headers["X-Version"]
    with monkeypatch.context() as patch:
        patch.setattr(stage.store.database, "read_committed", None)
        assert (await client.call("GET", f"screens/chapter?v={version}")).status == 204
    await gm.vote(2)
    assert "1 голос" in await client.screen(f"chapter?v={version}")


async def test_parts_that_readers_share_follow_the_vote_and_the_reader(gm, fox, owl):
    await gm.publish(TWO)
    await gm.award(fox, 30)
    await gm.award(owl, 7)
    rich, poor = await client_of(fox), await client_of(owl)
    assert 'max="30"' in await rich.screen("chapter") and 'max="7"' in await poor.screen("chapter")
    await fox.send("/bonus 1 10")
    mine, theirs = await rich.screen("chapter"), await poor.screen("chapter")
    assert "Забрать 10%" in mine and "Забрать" not in theirs
    assert 'max="20"' in mine and "бонусы 10" in theirs


async def test_the_card_and_the_app_name_the_same_latest_voters(stage, group, gm):
    await gm.publish(TWO)
    for number in range(7):
        stage.telegram.press(group.seat(stage.user(f"И{number}")).user, group.card, group.card.keyboard[0][0])
    await stage.settle()
    assert "И3, И4, И5, И6 +3" in group.card.text
    assert "И4, И5, И6 и ещё 4" in await (await client_of(gm)).screen("chapter")


async def test_a_pool_below_the_old_chance_is_pointed_out(gm, fox):
    await gm.publish(TWO)
    await gm.award(fox, 60)
    await fox.vote(1)
    await gm.send("/resolve 95")
    await gm.send("/reroll 1")
    client = await client_of(fox)
    assert "меньше прежних 50%" in await client.screen("chapter")
    await fox.send("/reroll 1 50")
    assert "меньше прежних" not in await client.screen("chapter")
    await gm.send("/rerollnow 1")
    assert re.search(r"\(вне бота\)\s+\(заменён", await client.screen("chapter"))


async def test_secrets_reach_only_those_who_may_see_them(group, gm, fox, owl):
    await gm.send("/settings hidden_tally on")
    await gm.send("/settings secret_ballots on")
    await gm.publish(TWO)
    await owl.vote(1)
    master, reader, quest = await client_of(gm), await client_of(fox), await live_quest(group)
    await master.play("save_draft", text={"text": "Убийца — садовник"})
    await gm.private.send("/start")
    await master.play("follow_up", notation="1d6 засада")
    secret = quest.chapter.seals[quest.chapter.seal_id].secret

    seen = await everything(reader)
    assert [each for each in ("1 голос", "Сова", "садовник", "засада", secret) if each in seen] == []
    assert secret not in await everything(master)

    await gm.send("/resolve")
    seen = await everything(reader)
    assert [each for each in ("1 голос", "Сова", "садовник", "засада", secret) if each in seen] == [
        "1 голос",
        secret,
    ]


async def test_markup_stays_text_on_every_screen_in_both_languages(stage, group, gm):
    player = await client_of(group.seat(stage.user(MARKUP + "\u202e")))
    await gm.publish(f"{MARKUP}\n{MARKUP}.\n1. {MARKUP} - 50%\n2. Бежать - 70%")
    master, quest = await client_of(gm), await live_quest(group)
    here = {"chapter_id": quest.chapter_id}
    await player.play("set_ballot", **here, options=[1])
    await player.play("offer_plan", **here, option=1, text=MARKUP)
    await player.play("suggest", **here, text=MARKUP)
    who = {"user_id": max(quest.players)}
    await master.play("award", **who, amount=5, reason=MARKUP)
    await master.play("grant", **who, kind="custom", name=MARKUP)
    await master.play("rename", title=MARKUP)
    await master.play("set_condition", side="victory", text=MARKUP)
    await master.play("save_draft", text={"text": MARKUP})
    seen = (
        await master.call("POST", "preview", json={"text": {"text": f"{MARKUP}\n1. {MARKUP} - 5%"}})
    ).json["html"]
    seen += (await player.call("GET", "/api/quests")).text
    for command, arguments in [
        ("set_language", {"language": "en"}),
        ("close", here),
        ("resolve", {**here, "faces": [60]}),
        ("void_roll", {**here, "option": 1, "reason": MARKUP}),
        ("set_language", {"language": "ru"}),
        ("end_quest", {"ending": MARKUP}),
    ]:
        await master.play(command, **arguments)
        seen += await everything(player) + await everything(master)
    assert "&lt;img" in seen
    assert [each for each in ("<img", 'onerror="', "x='b'", "&amp;lt;", "\u202e") if each in seen] == []


async def test_the_archive_reaches_past_what_is_in_memory(stage, group, gm):
    client, ids = await client_of(gm), []
    for number in range(PAGE + 1):
        await client.play(
            "release_draft", base=await client.play("save_draft", text={"text": f"День {number}\n{TWO}"})
        )
        ids.append(chapter_id := (await live_quest(group)).chapter_id)
        await client.play("set_ballot", chapter_id=chapter_id, options=[1])
        await client.play("resolve", chapter_id=chapter_id, faces=[30 + number * 2])
    await stage.restart()
    assert re.findall(r"День \d+", await client.screen("archive?page=1")) == ["День 0", "День 20"]
    assert "Выпало 30 при шансе 50%" in await client.screen(f"chapter?chapter={ids[0]}")
    assert ids[0] not in (await live_quest(group)).chapters
    assert "успешных: 11 (ожидалось около 10,5)" in await client.screen("standings")


async def test_a_graded_plan_is_not_offered_for_rewriting(gm, fox):
    await gm.publish(TWO)
    await fox.send("/plan 1 Затаиться")
    client = await client_of(fox)
    assert "Затаиться</textarea>" in await client.screen("plans?option=1")
    await gm.send("/grade 1 10")
    seen = await client.screen("plans?option=1")
    assert "Затаиться</textarea>" not in seen and "Оценённый план останется" in seen


async def test_the_desk_can_drop_only_an_open_runoff(group, gm, fox, owl):
    await gm.publish(TWO)
    await fox.vote(1)
    await owl.vote(2)
    client, here = await client_of(gm), {"chapter_id": (await live_quest(group)).chapter_id}
    offered = []
    for command in ("close", "tie_runoff", "close", "reopen", "reopen"):
        await client.play(command, **here)
        offered.append("Отменить второй тур" in await client.screen("desk"))
    assert offered == [False, True, False, True, False]


def test_typesetting_keeps_formatting_and_drops_unsafe_links():
    marks = (Mark("italic", 6, 11), Mark("link", 18, 19, "javascript:alert(1)"))
    assert (
        typeset(Prose("Ночь\nа б\n\nв\n* * *\nг", marks), "Ночь")
        == "<p>а<i> б</i></p><p><i>в</i></p><hr><p>г</p>"
    )


def test_every_text_that_a_template_names_exists():
    sources = [each.read_text(encoding="utf-8") for each in (files("webapp") / "templates").iterdir()]
    keys = set(re.findall(r"""(?:\bt\(|else )["']([a-z]+-[a-z-]*[a-z])["']""", "".join(sources)))
    assert len(keys) > 100
    assert [key for key in keys if not Translator("en").knows(key)] == []


def test_styles_and_scripts_fit_the_budget():
    assert (
        sum(len(gzip.compress(each.read_bytes())) for each in (files("webapp") / "static").iterdir())
        <= 60_000
    )


async def test_pledgers_past_the_latest_few_are_summed(gm, fox, owl, monkeypatch):
    await gm.publish("1. Ждать - 50%\n2. Бежать - 70%")
    for player, amount in ((fox, 5), (owl, 10)):
        await gm.award(player, amount)
        await player.send(f"/bonus 1 {amount}")
    client = await client_of(gm)
    assert "Вложились: Сова +10, Лиса +5<" in await client.screen("chapter")
    monkeypatch.setattr("game.quest.wording.PLEDGES_SEARCHED", 1)
    assert "Вложились: Сова +10, остальные +5<" in await client.screen("chapter")
    await gm.award(fox, 3)
    await fox.send("/bonus 2 3")
    screen = await client.screen("chapter")
    assert "Вложились: Сова +10, остальные +5<" in screen and "Вложились: Лиса +3<" in screen


async def test_a_reroll_that_is_only_asked_for_is_refused_as_in_the_chat(group, gm, fox):
    await gm.publish(TWO)
    await fox.vote(2)
    await gm.send("/resolve 90")
    await fox.send("/reroll 2")
    client = await client_of(gm)
    assert "Отказать" in await client.screen("chapter")
    await gm.press(group.last, "Разрешить")
    assert "Отказать" not in await client.screen("chapter")
