import asyncio

import pytest
from aiogram.utils.web_app import safe_parse_webapp_init_data
from aiohttp import FormData
from aiohttp.test_utils import TestClient, TestServer

from bot.sandbox import Hint, Person, page_app


@pytest.fixture
async def page(telegram, group, anna, boris):
    people = [Person(anna, "GM"), Person(boris, "player")]
    app = page_app(telegram, people, [Hint("Vote", boris, group)], "ru", main_web_app="https://app.test/")
    async with TestClient(TestServer(app)) as client:
        yield client


@pytest.fixture
def act(page, boris, group):
    async def post(action, **fields):
        response = await page.post(f"/actions/{action}", data={"person": boris.id, "chat": group.id} | fields)
        return await response.json()

    return post


@pytest.mark.parametrize("headers", [{"Host": "other.test"}, {"Origin": "https://other.test"}])
async def test_other_sites_are_refused(page, headers):
    assert (await page.get("/state", headers=headers)).status == 403


async def test_the_page_is_served_in_its_language_with_only_its_own_files(page):
    assert '<html lang="ru">' in await (await page.get("/")).text()
    assert (await page.get("/static/main.js")).content_type == "text/javascript"
    assert (await page.get("/static/missing.js")).status == 404


async def test_the_state_comes_only_when_it_has_changed_and_excerpts_keep_spoilers(
    page, telegram, group, anna
):
    seen = {"version": (await page.get("/state")).headers["X-Version"]}
    assert (await page.get("/state", params=seen)).status == 204
    telegram.send(anna, group, "🎲 <tg-spoiler>42</tg-spoiler>!", html=True)
    state = await (await page.get("/state", params=seen)).json()
    assert state["chats"][str(group.id)]["messages"][-1]["excerpt"] == "🎲 ░░!"


async def test_an_attached_file_can_only_be_downloaded(page, group, boris):
    form = FormData({"person": str(boris.id), "chat": str(group.id), "text": "a\r\nb"})
    form.add_field("file", b"<h1>hi</h1>", filename="chapter.html", content_type="text/html")
    await page.post("/actions/send", data=form)
    message = group.messages[-1]
    download = await page.get(f"/files/{message.file.id}")
    assert (message.text, await download.read()) == ("a\nb", b"<h1>hi</h1>")
    assert download.headers["Content-Disposition"].startswith("attachment")


async def test_the_composer_sends_a_rich_message_when_asked(act, page, group):
    await act("send", text="# Title", rich="false")
    await act("send", text="# Title\n1. ||one||", rich="true")
    plain, rich = group.messages[-2:]
    assert (plain.rich, [block["type"] for block in rich.rich]) == (None, ["heading", "list"])
    shown = (await (await page.get("/state")).json())["chats"][str(group.id)]["messages"][-1]
    assert (
        shown["text"] == "Title\n1. one"
        and {"type": "spoiler", "offset": 9, "length": 3} in shown["entities"]
    )


async def test_an_action_shows_for_five_seconds_or_until_the_bot_writes(page, bot, group, clock):
    async def shown():
        return (await (await page.get("/state")).json())["chats"][str(group.id)]["action"]

    await bot.send_chat_action(group.id, "upload_document")
    clock.time += 4
    assert await shown() == "sendingFile"
    clock.time += 1
    assert await shown() is None
    await bot.send_chat_action(group.id, "typing")
    assert await shown() == "typing"
    await bot.send_message(group.id, "done")
    assert await shown() is None


async def test_a_press_waits_for_the_toast(act, bot, group):
    card = await bot.send_message(group.id, "card")
    pressing = asyncio.create_task(act("press", message=card.message_id, data="x"))
    [update] = await bot.get_updates(timeout=30)
    await update.callback_query.answer("Counted")
    assert (await pressing)["toast"] == "Counted"


async def test_a_link_launches_the_mini_app_as_the_selected_person(act, page, telegram, boris):
    assert await act("launch", start="abc") == {"error": "the Mini App is not set up"}
    telegram.has_main_web_app = True
    telegram.routes["https://app.test"] = str(page.make_url("/"))
    launch = await act("launch", start="abc")
    data = safe_parse_webapp_init_data(telegram.token, launch["initData"])
    assert (launch["address"], data.user.id, data.start_param) == (str(page.make_url("/")), boris.id, "abc")


async def test_a_bad_request_gets_a_reason(act):
    assert await act("send", text=" ") == {"error": "the message is empty"}
    assert "no such" in (await act("press", message="x", data="x"))["error"]
