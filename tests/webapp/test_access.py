import re

import pytest

from bot.app import SCREENS
from bot.sandbox.launch import sign_init_data
from game.quest.catalogue import COMMANDS, GM_COMMANDS
from tests.conversations.chapters import TWO
from tests.stage import Actor
from tests.webapp.client import client_of, live_quest
from webapp.gate import BURST, LAUNCH_SECONDS, MEMBER_SECONDS, PER_SECOND
from webapp.launch import signed_fields

VECTOR = (
    "auth_date=1733584787&chat_instance=8134722200314281151&chat_type=supergroup&signature=c2lnbmF0dXJl"
    "&start_param=abc&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22%D0%A2%D0%B5%D1%81%D1%82%20%2B%20%3F%20"
    "%5C%2F%22%7D&hash=f34ac580797d11da9c4e4bc984b0a547d450ff504ebbe6fbc3e48eb30bf12065"
)


def quest_routes():
    screens = [("GET", f"screens/{name}") for name in ("home", *SCREENS["quests"])]
    commands = [("POST", f"commands/{name}") for name in COMMANDS]
    return [*screens, *commands, ("GET", "picture"), ("POST", "preview")]


async def statuses(client, routes):
    found = set()
    for method, path in routes:
        client.stage.clock.time += 2 / PER_SECOND
        found.add((await client.call(method, path, json={})).status)
    return found


def test_a_known_launch_is_accepted():
    assert signed_fields(VECTOR, "42:TEST")["start_param"] == "abc"


@pytest.mark.parametrize(
    "spoiled", ["", "junk", VECTOR.replace("abc", "abd"), VECTOR[:-1] + "я", VECTOR + "&user=1", "hash=%ff"]
)
def test_a_spoiled_launch_is_not(spoiled):
    with pytest.raises(ValueError, match=r"signature|query"):
        signed_fields(spoiled, "42:TEST")


async def test_every_route_refuses_a_wrong_signature_and_an_old_launch(stage, gm):
    client = await client_of(gm)
    of_tables = [("GET", f"/api/tables/1/screens/{name}") for name in ("home", *SCREENS["tables"])]
    routes = [*quest_routes(), ("GET", "/api/quests"), *of_tables]
    await client.screen("desk")
    genuine = client.authorization
    fields = {"auth_date": stage.store.now, "user": {"id": gm.user.id, "first_name": "Мастер"}}
    client.authorization = f"tma {sign_init_data('1:another-bot', fields)}"
    assert await statuses(client, routes) == {401}

    await stage.wait(LAUNCH_SECONDS + 1)
    client.authorization = genuine
    assert await statuses(client, routes) == {401}
    assert "Сеанс истёк" in (await client.call("GET", "screens/home")).json["message"]


async def test_every_route_refuses_a_stranger_and_gm_routes_a_player(stage, group, fox):
    stranger = await client_of(Actor(group, stage.user("Чужак")))
    assert await statuses(stranger, quest_routes()) == {403}
    assert "Отлив" not in (await stranger.call("GET", "/api/quests")).text

    for_gms = [
        *(("GET", f"screens/{each.name}") for each in SCREENS["quests"].values() if each.gm_only),
        *(("POST", f"commands/{name}") for name in GM_COMMANDS),
        ("POST", "preview"),
    ]
    player = await client_of(fox)
    assert await statuses(player, for_gms) == {403}
    assert 'data-tab="desk"' not in await player.screen("home")


async def test_membership_is_asked_rarely_and_ends_on_leaving(stage, group, gm, fox):
    await gm.publish(TWO)
    await fox.vote(1)
    client, calls = await client_of(fox), stage.telegram.call_counts
    for pause in (0, 1, MEMBER_SECONDS):
        await stage.wait(pause)
        await client.screen("home")
    assert calls["getChatMember"] == 2
    stage.telegram.leave(group.chat, fox.user)
    await stage.settle()
    assert (await client.call("GET", "screens/home")).status == 403


@pytest.mark.faults
async def test_when_telegram_hides_members_only_known_players_get_in(stage, group, gm, fox, owl):
    await gm.publish(TWO)
    await fox.vote(1)
    stage.telegram.demote(group.chat, stage.telegram.bot)
    group.chat.hides_members = True
    assert "Ждать" in await (await client_of(fox)).screen("home")
    assert (await (await client_of(owl)).call("GET", "screens/home")).json["code"] == "app-membership-unknown"


async def test_bad_input_and_the_limits(stage, gm, fox):
    await gm.publish(TWO)
    client = await client_of(fox)
    chapter_id = (await live_quest(gm.room)).chapter_id
    for status, method, path, options in [
        (400, "POST", "commands/suggest", {"data": "[" * 5000}),
        (400, "POST", "commands/suggest", {"data": '{"text": "\\ud800"}'}),
        (400, "POST", "commands/suggest", {"json": {}, "request_id": "!"}),
        (413, "POST", "commands/suggest", {"json": {"text": "я" * 70_000}}),
        (422, "POST", "commands/write_draft", {"json": {}}),
        (422, "POST", "commands/pledge", {"json": {"chapter_id": chapter_id, "option": 1, "amount": -5}}),
        (422, "GET", "screens/plans?option=²", {}),
        (404, "GET", "screens/chapter?chapter=999", {}),
        (404, "GET", "screens/layout", {}),
        (404, "GET", "picture", {}),
        (404, "GET", "/api/quests/5/screens/home", {}),
    ]:
        assert (await client.call(method, path, **options)).status == status, path

    answers = [(await client.call("POST", "preview")).status for _ in range(BURST // 2)]
    assert answers[-1] == 429
    assert "Ждать" in await (await client_of(gm)).screen("home")
    await stage.wait(1)
    assert "Ждать" in await client.screen("home")


async def test_the_first_page_is_empty_and_may_be_framed_by_telegram(gm):
    page = await (await client_of(gm)).call("GET", "/")
    assert "Отлив" not in page.text
    assert not re.search(r'(src|href)="/', page.text)
    assert "frame-ancestors https://web.telegram.org" in page.headers["Content-Security-Policy"]
    assert {"Set-Cookie", "X-Frame-Options"}.isdisjoint(page.headers)
