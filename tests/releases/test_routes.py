"""The addresses that Telegram, monitors and open pages of the Mini App already have."""

import re

import pytest
from aiohttp import ClientSession

from tests.releases import read_json
from tests.releases.cast import cast_of
from tests.releases.scenes import REQUEST_ID
from tests.stage import WEBHOOK, Stage
from tests.webapp.client import Client

pytestmark = pytest.mark.asyncio(loop_scope="module")


def owner_id(message):
    """The id of the quest or table that a message's buttons belong to."""
    return int(message.buttons[0].callback_data.split(":")[1])


async def test_the_mini_apps_routes(release, upgraded):
    group, gm, fox, owl = cast_of(upgraded, "voting")
    client = Client(gm, owner_id(group.card))
    for path in ("/", "/static/main.js", "/api/quests", "screens/home", "screens/chapter", "screens/desk"):
        assert (await client.call("GET", path)).status == 200, path
    assert (await client.call("POST", "preview", json={"text": {"text": "1. Ждать - 50%"}})).status == 200

    chapter_id = read_json(release / "exports/gm/voting.json")["chapters"][-1]["id"]
    await Client(owl, owner_id(group.card)).play("toggle", chapter_id=chapter_id, option=2)
    # A request that the release has played is answered again, and does not take the vote back.
    ballot = {"chapter_id": chapter_id, "option": 3}
    again = await Client(fox, owner_id(group.card)).call("POST", "commands/toggle", REQUEST_ID, json=ballot)
    assert again.status == 200 and await group.options("votes") == {1: 0, 2: 1, 3: 1, 4: 0}

    group, _, fox, _ = cast_of(upgraded, "pool")
    sheets = await Client(fox, 0).call("GET", f"/api/tables/{owner_id(group.last)}/screens/sheets")
    assert sheets.status == 200 and "Мира" in sheets.text

    group, gm, *_ = cast_of(upgraded, "private_draft")
    await gm.private.press(gm.private.room.last, "Опубликовать")
    picture = await Client(gm, owner_id(group.card)).call("GET", "picture")
    assert picture.status == 200 and picture.text.endswith("picture")


async def test_the_hosts_routes(tmp_path):
    async with Stage(tmp_path, **WEBHOOK, metrics_port=0) as stage, ClientSession() as session:
        for method, port, path, status in (
            ("GET", stage.app.port, "/healthz", 200),
            ("HEAD", stage.app.port, "/healthz", 200),
            ("POST", stage.app.port, "/telegram", 403),  # it is there, and wants its secret
            ("GET", stage.app.metrics_port, "/metrics", 200),
        ):
            async with session.request(method, f"http://127.0.0.1:{port}{path}") as response:
                assert response.status == status, path


async def test_links_to_the_private_chat(upgraded):
    group, gm, *_ = cast_of(upgraded, "menus")
    urls = [button.url or "" for message in group.said for button in message.buttons]
    links = {found[2]: found[1] for url in urls if (found := re.search(r"\?start=(([a-z]+)\d*)$", url))}
    assert links.keys() >= {"app", "draft", "table"}
    plain = await gm.private.send("/start")
    for parameter in links.values():
        answer = await gm.private.send(f"/start {parameter}")
        assert answer.text not in ("", plain.text), parameter
