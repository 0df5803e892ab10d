import io

import docx
import pytest

from tests.conversations.chapters import FIVE, TWO

PICTURE = b"\x89PNG\r\n\x1a\n picture"
PARAGRAPH = "Вода уходила всё дальше, и следы на дне становились глубже. " * 8 + "\n\n"


@pytest.fixture
async def desk(gm):
    """The GM in private, with a draft open."""
    assert "Присылайте текст" in await gm.private.send("/chapter")
    return gm.private


async def publish(desk):
    assert await desk.press(desk.room.find("Черновик главы"), "Опубликовать") == "Глава опубликована."


async def test_a_draft_in_parts_survives_a_restart_and_goes_out_split_at_paragraphs(stage, group, desk):
    await desk.send(PARAGRAPH * 20)
    await stage.restart()
    assert "3. Напасть — 50%" in await desk.send(FIVE)
    assert sum("Черновик главы" in message.text for message in desk.room.said) == 1
    before = len(group.said)
    await publish(desk)
    *story, card = group.said[before:]
    assert len(story) == 3 and all(part.text.endswith(("глубже.", "молчал.")) for part in story)
    assert "".join(part.text for part in story).count("Вода уходила") == 160
    assert card is group.card and card.pinned and "Вода" not in card.text


async def test_formatting_and_a_picture_reach_the_group_and_the_preview(group, desk):
    await desk.send(
        '<b>Ночь.</b> <i>Тихо.</i> <a href="https://example.org/a">Карта</a> <tg-spoiler>Он жив</tg-spoiler>',
        html=True,
    )
    await desk.send("1. Ждать - 50%\n2. Бежать - 70%", photo=PICTURE)
    await desk.press(desk.room.last, "Предпросмотр")
    await publish(desk)
    for room in (desk.room, group):
        assert {entity["type"] for entity in room.find("Ночь.").entities} == {
            "bold",
            "italic",
            "text_link",
            "spoiler",
        }
        assert [message.file.content for message in room.said if message.file] == [PICTURE]


async def test_a_link_inside_an_option_is_not_lost(group, desk):
    await desk.send('1. Идти <a href="https://example.org/map">по карте</a> - 50%\n2. Ждать - 70%', html=True)
    await publish(desk)
    assert [entity.get("url") for entity in group.said[-2].entities] == ["https://example.org/map"]


def word_file():
    document, file = docx.Document(), io.BytesIO()
    document.add_paragraph().add_run("Склад молчал.").bold = True
    for option in ("Ждать - 50%", "Бежать - 70%"):
        document.add_paragraph(option, style="List Number")
    document.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("глава.txt", TWO.replace("\n", "\r\n").encode("cp1251")),
        ("глава.txt", TWO.encode("utf-16")),
        ("глава.md", "**Склад молчал.**\n\n1. Ждать - 50%\n1. Бежать - 70%".encode()),
        ("глава.docx", word_file()),
    ],
    ids=["cp1251", "utf-16", "markdown", "word"],
)
async def test_a_file_is_a_draft(group, desk, name, content):
    await desk.send(document=(name, content))
    await publish(desk)
    assert group.find("Склад молчал.")
    assert await group.options("chance") == {1: 50, 2: 70}


async def test_a_file_in_the_group_is_posted_as_text(group, gm):
    said = await gm.send("/chapter", document=("глава.txt", TWO.encode()))
    assert [message.text[:5] for message in said] == ["Склад", "📜 Гла"]


async def test_a_link_and_options(group, desk):
    await desk.send("https://example.org/chapter/41\n1. Ждать - 50%\n2. Бежать - 70%")
    await publish(desk)
    assert not group.find("https://example.org/chapter/41").link_preview
    assert "2. Бежать — 70%" in group.card.text


async def test_a_scheduled_chapter_goes_out_on_time_after_a_restart(stage, group, desk):
    await desk.send(TWO)
    assert "пт, 2 янв., 19:00" in await desk.answer(desk.room.last, "Отложить", "завтра 19:00")
    assert "уже стоит в расписании" in await desk.send("ой")
    await stage.restart()
    await stage.wait(hours=27)
    assert (await group.export())["chapters"] == []
    await stage.wait(hours=1)
    assert group.card.pinned


async def test_a_scheduled_chapter_that_cannot_go_out_stays_a_draft(stage, group, gm, desk):
    await desk.send(FIVE)
    await desk.send("/schedule через 1ч")
    await gm.publish(TWO)
    await stage.wait(hours=1)
    assert "не вышла" in desk.room.last.text
    assert "5. Уйти" in await desk.send("/chapter")


async def test_a_double_tap_publishes_once(stage, group, desk):
    await desk.send(TWO)
    panel = desk.room.last
    presses = [stage.telegram.press(desk.user, panel, "Опубликовать") for _ in range(2)]
    await stage.settle()
    assert "уже опубликован" in presses[1].toast and len((await group.export())["chapters"]) == 1


async def test_a_doubtful_chapter_names_the_line_and_waits_for_the_gm(group, gm, fox):
    [question] = await gm.send("/chapter 1. Напасть - 40-60%\n2. Бежать - 70%")
    assert "40-60%" in question.text and (await group.export())["chapters"] == []
    assert "только мастер" in await fox.press(question, "Опубликовать")
    await gm.press(question, "Опубликовать")
    assert await group.options("chance") == {1: None, 2: 70}


async def test_a_chapter_that_the_client_split_is_put_together(group, gm):
    await gm.send("/chapter " + PARAGRAPH * 9 + FIVE)
    question = group.find("Черновик главы")
    assert "5. Уйти" in question.text
    await gm.press(question, "Опубликовать")
    assert len(await group.options("chance")) == 5


async def test_under_privacy_mode_the_cut_is_noticed_and_the_rest_comes_as_a_reply(stage):
    owner = stage.user("Мастер")
    room = await stage.group(owner, admin=False)
    gm = room.seat(owner)
    stage.telegram.promote(room.chat, owner)
    await gm.send("/newquest Отлив")
    [question] = await gm.send("/chapter " + PARAGRAPH * 9 + FIVE)
    assert "вижу только начало" in question.text
    assert "5. Уйти" in await gm.send(FIVE, reply_to=question)


async def test_a_list_cut_in_the_middle_is_not_posted_short(group, gm):
    options = "\n".join(
        f"{number}. Вариант номер {number}, довольно длинный - 50%" for number in range(1, 13)
    )
    await gm.send("/chapter " + (PARAGRAPH * 8).strip() + "\n" + options)
    assert (await group.export())["chapters"] == []
    assert "12. Вариант" in group.find("Черновик главы").text


async def test_an_early_split_is_pointed_out_after_the_card(stage, gm):
    stage.telegram.send(gm.user, gm.room.chat, "/chapter " + PARAGRAPH * 5 + TWO)
    assert "/option" in await gm.send("3. Уйти - 90%")


async def test_limits_are_refused_and_lose_nothing(desk):
    await desk.send(TWO)
    assert "5 МБ" in await desk.send(document=("a.txt", b"a" * (5 * 1024 * 1024 + 1)))
    assert "200000" in await desk.send(document=("a.txt", b"a" * 199_990))
    assert "2. Бежать" in await desk.send("/chapter")
    assert "30" in await desk.send("\n".join(f"{number}. Ещё - 5%" for number in range(3, 32)))


@pytest.mark.parametrize("filler", ["очень длинный <вариант> & ", "🐙"])
async def test_thirty_long_options_give_a_valid_card_and_outcome(stage, group, gm, desk, filler):
    options = "\n".join(f"{n}. Путь {(filler * 900)[:900]} конец{n} - 100%" for n in range(1, 31))
    await desk.send(document=("a.txt", f"Выберите 30:\n{options}".encode()))
    await publish(desk)
    card, player = group.card, group.seat(stage.user("🐙" * 64))
    await gm.award(player, 3000)
    await player.send("/vote " + " ".join(map(str, range(1, 31))))
    for number in range(1, 31):
        stage.telegram.press(player.user, card, card.keyboard[number - 1][2])
    await stage.settle()
    assert "30. Путь" in card.text and "Хеш броска" in card.text and group.find("конец30")
    assert (await gm.send("/resolve")).text.count("Выпало") == 30
