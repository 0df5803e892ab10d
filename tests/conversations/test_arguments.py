import json

import pytest

from bot.app import ROUTER
from bot.chat.arguments import option_and_amount, option_and_text
from bot.chat.request import Usage
from game.rulesets import RULESETS
from tests.conversations.chapters import FIVE, TWO

NONSENSE = "глокая куздра"
OWN_GRAMMAR = {"enemy", "cape", "fight", *RULESETS}
COMMANDS = sorted({command.name for command in ROUTER.commands.values()} - OWN_GRAMMAR)
VALID = {
    "accept": "60",
    "award": "@fox 5",
    "balance": "@fox",
    "bonus": "1 5",
    "deadline": "завтра 21:00",
    "edit": "1",
    "export": "html",
    "extend": "12ч",
    "give": "@fox крит за",
    "gm": "@fox",
    "gmroll": "d100",
    "grade": "1 10",
    "help": "vote",
    "merge": "1",
    "number": "41",
    "odds": "2d6",
    "pick": "1",
    "plan": "1",
    "plans": "1",
    "remind": "вкл",
    "reroll": "1",
    "rerollnow": "1",
    "resolve": "50",
    "roll": "2d6",
    "rolls": "1",
    "settings": "hidden_tally on",
    "strike": "2",
    "table": "en",
    "timezone": "UTC+5",
    "use": "вопрос",
    "void": "1",
}
"""Arguments that work, for the nonsense to follow."""
REFUSALS = {
    "claim": "Неполученных бонусов нет",
    "import": "Не нашёл ников",
    "newquest": "уже идёт квест",
    "quests": "работает в личке",
    "schedule": "Черновика нет",
    "use": "Такого бонуса у вас нет",
    "vote": "Голосуйте кнопками",
}
"""Those that don't quote the words."""


def times_stored(export):
    return json.dumps(export, ensure_ascii=False).count(NONSENSE)


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.slow
async def test_every_command_refuses_quotes_or_stores_nonsense(group, gm, fox, name):
    await gm.private.send("/start")
    await gm.publish(TWO)
    await fox.vote(1)
    await gm.send("/resolve 90")
    await gm.publish(FIVE)
    await fox.send("/suggest Уплыть")
    await gm.send("/award @master 20")
    await gm.send("/give @master вопрос")
    for valid in dict.fromkeys(["", VALID.get(name, "")]):
        before, in_private = await group.export(), len(gm.private.room.said)
        said = await gm.send(f"/{name} {valid} {NONSENSE}")
        said += gm.private.room.said[in_private:]
        if name == "endquest":
            await gm.press(said[-1], "завершить")
        if NONSENSE.split()[0] not in said.text.lower():
            after = await group.export()
            is_refused = name in REFUSALS and REFUSALS[name] in said and after == before
            assert is_refused or times_stored(after) > times_stored(before), said


async def test_harmless_words_do_not_stop_a_command(gm, fox):
    await gm.publish(TWO)
    await fox.vote(1)
    said = await gm.send("/close голосование")
    assert "выбор сделан" in said and "Не учёл «голосование»" in said
    said = await gm.send("/reopen пожалуйста")
    assert "снова открыто" in said and "Не учёл «пожалуйста»" in said
    [question] = await fox.send("/forgetme пожалуйста")
    assert question.buttons and "Не учёл «пожалуйста»" in question.text
    await gm.private.send(f"/chapter {FIVE}")
    said = await gm.private.send("/preview главы")
    assert "Склад молчал" in said and "Не учёл «главы»" in said


@pytest.mark.parametrize(
    "words",
    [
        "3 10",
        "3, +10%",
        "3+10",
        "3 - 10",
        "10 на 3",
        "10% 3",
        "3 на 10%",
        "на 3 10",
        "+10% к варианту 3",
        "10% к 3",
        "10 на третий",
        "10 к третьему варианту",
        "10 на 3-й",
        "10 варианту 3",
        "+10 вариант 3",
        "3 вариант 10",
        "вариант 3 на 10",
        "для варианта №3: 10 процентов",
        "10 for option 3",
        "10 on the third option",
        "option #3 10",
    ],
)
def test_an_option_and_an_amount(words):
    assert option_and_amount(words) == (3, 10)


@pytest.mark.parametrize("words", ["3", "3 10 5", "3 -10", "3 2.5", "первый и второй", "10 не на 3", "1000"])
def test_what_is_not_an_option_and_an_amount(words):
    with pytest.raises(Usage):
        option_and_amount(words)


@pytest.mark.parametrize(
    "start",
    ["3", "3)", "к варианту 3:", "К 3", "для варианта №3", "на третий —", "3 вариант:", "for option 3,"],
)
def test_an_option_and_a_text(start):
    assert option_and_text(f"{start} через крышу") == (3, "через крышу", True)


async def test_phrases_reach_their_option(group, gm, fox):
    await gm.publish(FIVE)
    await gm.award(fox, 10)
    assert "план к варианту 3" in await fox.send("/plan к варианту 3: Зайти с крыши")
    await gm.send("/grade +10% к варианту 4")
    await fox.send("/bonus 5% к 3")
    assert ((await group.options("plan_bonus"))[4], (await group.options("pledged"))[3]) == (10, 5)


async def test_a_plan_that_only_seems_to_name_an_option_is_asked_about(gm, fox):
    await gm.publish(FIVE)
    [question] = await fox.send("/plan на второй этаж через окно")
    assert "Планов пока нет" in await fox.send("/plans")
    await fox.press(question, "к варианту 2")
    assert "на второй этаж через окно" in await fox.send("/plans 2")
    assert "К варианту 3 планов пока нет" in await fox.send("/plans к третьему")


async def test_a_question_mentions_its_player_so_that_their_reply_box_opens(group, gm, fox):
    await fox.press(await gm.publish(TWO), "План")
    assert group.last.force_reply["selective"] and "@fox" in group.last.text


async def test_a_list_that_is_cut_short_says_so(gm, fox, monkeypatch):
    monkeypatch.setattr("bot.handlers.plans.PLANS_SHOWN", 1)
    monkeypatch.setattr("bot.handlers.contents.CHOICES_SHOWN", 1)
    await gm.publish(f"Шторм ночью\n\n{TWO}")
    await fox.vote(1)
    await gm.send("/resolve 90")
    await gm.publish(f"Шторм утром\n\n{FIVE}")
    await fox.send("/plan 1 Тихо")
    await fox.send("/plan 2 Громко")
    assert "и ещё 1" in await fox.send("/plans")
    assert "и ещё 1" in await fox.send("/chapters шторм")


async def test_an_option_is_not_taken_for_a_roll(group, gm, fox):
    await gm.publish(TWO)
    await fox.vote(2)
    assert "не понял «вариант 2»" in await gm.send("/resolve вариант 2")
    assert await group.options("roll") == {1: None, 2: None}


async def test_the_rolls_of_an_earlier_chapter(stage, gm, fox):
    await gm.send("/number 41")
    for face in (11, 22, 33, 44, 55):
        await gm.publish(TWO)
        await fox.vote(1)
        await gm.send(f"/resolve {face}")
    await stage.restart()
    said = await fox.send("/rolls 41")
    assert "главы 41" in said and "11" in said and "55" not in said
    assert "22" in await fox.send("/rolls за главу 42")
    assert "Бросков главы 7 у меня нет" in await fox.send("/rolls 7")


@pytest.mark.parametrize("secret", ["on", "off"])
async def test_the_balance_of_another(gm, fox, owl, secret):
    await gm.send(f"/settings secret_ballots {secret}")
    await gm.publish(TWO)
    await gm.award(fox, 10)
    await gm.send("/give Лисе крит")
    await fox.vote(2)
    await fox.send("/bonus 2 3")
    said = await gm.private.send("/balance @fox")
    assert "Лиса — 7%" in said and "критический успех" in said
    assert ("вариант 2" in said) == (secret == "off")
    assert (await owl.send("/balance Лисы", reply_to=gm.sent)).text == "Лиса — 7% (всего получено 10%)"


async def test_the_reason_for_cancelling_is_announced(group, gm):
    await gm.publish(TWO)
    [question] = await gm.send("/cancel перепишу концовку, она вышла слишком мрачной")
    await gm.press(question, "Отменить главу")
    assert "перепишу концовку" in group.find("отменена:").text


@pytest.mark.parametrize(
    ("words", "item"),
    [("крит за карту", "критический успех"), ("Голос за двоих, за карту", "Голос за двоих")],
)
async def test_the_reason_for_an_item_is_announced(gm, fox, words, item):
    await fox.send("👋")
    assert f"{item} — за карту" in await gm.send(f"/give @fox {words}")


@pytest.fixture
async def reroll(group, gm, fox):
    """It is open for option 2, and the fox has 100 to spend."""
    await gm.publish(TWO)
    await gm.award(fox, 100)
    await fox.vote(2)
    await gm.send("/resolve 90")
    await gm.send("/reroll 2")
    return group.last


async def test_a_pledge_to_a_reroll_is_taken_back(fox, reroll):
    assert "Забирать нечего" in await fox.send("/bonus назад")
    await fox.send("/bonus 2 55")
    assert not await fox.send("/bonus назад") and fox.sent.reactions


@pytest.mark.parametrize(("button", "pool", "pledged"), [("Переброс", 55, 0), ("Глава 2", 0, 55)])
async def test_a_pledge_that_fits_the_reroll_and_the_new_chapter_asks(
    group, gm, fox, reroll, button, pool, pledged
):
    await gm.publish(FIVE)
    [question] = await fox.send("/bonus 2 55")
    assert await fox.balance() == 100
    await fox.press(question, button)
    assert f"бонусов: {pool}%" in reroll.text and (await group.options("pledged"))[2] == pledged


async def test_taking_back_asks_when_there_are_pledges_to_both(gm, fox, reroll):
    await fox.send("/bonus 2 55")
    await gm.publish(FIVE)
    await fox.send("/bonus 3 10")
    [question] = await fox.send("/bonus назад")
    await fox.press(question, "Переброс")
    assert await fox.balance() == 90
