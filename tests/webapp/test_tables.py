import pytest

from tests.stage import Actor
from tests.webapp.client import MARKUP, Client, client_of


async def at_table(actor, room=None):
    client = Client(actor, 0)
    client.root = f"/api/tables/{(await actor.stage.store.tables.at((room or actor.room).place)).id}"
    return client


async def test_secret_lines_reach_only_the_owner_and_the_gm(gm, fox, owl):
    await fox.send("👋")
    await gm.private.send("/start")
    await fox.private.send("/start")
    await gm.send("/larp регистрация @fox Клео: 5 граней, 10 драхм")
    seen = [await (await at_table(each)).screen("home") for each in (fox, gm, owl)]
    assert [("Клео" in each, "драхмы ×10" in each) for each in seen] == [
        (True, True),
        (True, True),
        (True, False),
    ]


async def test_a_table_is_closed_to_strangers_and_a_private_one_to_all_but_its_owner(stage, group, gm, fox):
    await fox.private.send("/cliche новый Сэм: Хоббит 3")
    assert "Хоббит" in await (await at_table(fox.private)).screen("sheets")
    assert (await (await at_table(gm, fox.private.room)).call("GET", "screens/sheets")).status == 403

    await fox.send("/cliche новый Фродо: Хоббит 2")
    stranger = await at_table(Actor(group, stage.user("Чужак")))
    assert (await stranger.call("GET", "screens/sheets")).json["code"] == "app-table-members-only"
    member = await at_table(gm)
    for method, path in (
        ("GET", "screens/roster"),
        ("POST", "commands/undo"),
        ("GET", "/api/tables/5/screens/home"),
    ):
        assert (await member.call(method, path)).status == 404


async def test_the_list_and_the_quest_lead_to_the_sheets_in_the_tables_language(stage, group, gm, owl):
    fox = group.seat(stage.user(MARKUP))
    client = await client_of(fox)
    assert "tables/" not in await client.screen("home")
    await fox.send("/pool новый Лиса: Воровка (взлом)")
    await gm.send("/table en")
    table = await at_table(fox)
    link = table.root.removeprefix("/api/")
    assert link in await client.screen("home")
    assert link in (await client.call("GET", "/api/quests")).text
    assert link not in (await (await client_of(owl)).call("GET", "/api/quests")).text
    seen = await table.screen("home")
    assert "Character sheets" in seen and "&lt;img" in seen and "<img" not in seen


@pytest.mark.parametrize("stage_settings", [{"public_url": "https://quest.example"}])
async def test_app_opens_the_table_of_a_chat_without_a_quest(stage):
    room = await stage.group(user := stage.user("Лиса"))
    fox = room.seat(user)
    await fox.send("/cliche новый Сэм: Хоббит 3")
    table_id = (await stage.store.tables.at(room.place)).id
    (offer,) = await fox.send("/app")
    assert offer.keyboard[0][0].url.endswith(f"?start=sheets{table_id}")
    for line in (f"/start sheets{table_id}", "/app"):
        (offer,) = await fox.private.send(line)
        assert offer.keyboard[0][0].web_app["url"] == f"https://quest.example/?start=t{table_id}"
