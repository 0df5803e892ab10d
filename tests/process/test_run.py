import os
import socket

import pytest

from tests.process.live import TOKEN, Live, until


@pytest.fixture
async def live(tmp_path):
    async with Live(tmp_path) as live:
        yield live


@pytest.mark.slow
async def test_kill_9_in_a_burst_loses_and_doubles_nothing(live):
    await live.start()
    card = await live.open_chapter()
    players = live.join(200)
    live.say("/award " + " ".join(f"@{player.username}" for player in players) + " 50")
    await live.hear("Игрок 199 gets")

    vote, pledge = card.keyboard[2][:2]
    presses = [
        live.telegram.press(player, card, button) for button in (vote, pledge, pledge) for player in players
    ]
    await until(lambda: sum(press.answered for press in presses) > 50)
    await live.kill()
    assert not all(press.answered for press in presses)

    await live.start()
    await until(lambda: "50 + 2000 bonuses" in card.text and "Voters: 200" in card.text)
    export = await live.export()
    assert export["chapters"][0]["options"][2]["votes"] == 200
    assert {player["balance"] for player in export["players"] if not player["is_gm"]} == {40}

    database = live.folder / "quest.sqlite3"
    code, _, error = await live.cli("export", "--chat", str(live.group.id), "--output", str(database))
    assert code == 2 and "is a questbot database" in error
    assert os.name != "posix" or database.stat().st_mode & 0o077 == 0

    assert "already running" in await refusal_of(live, database=database)

    live.process.terminate()
    _, log = await live.process.communicate()
    assert live.process.returncode == 0 and TOKEN.encode() not in log


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"token": ""}, "QUESTBOT_TOKEN"),
        ({"port": "http"}, "QUESTBOT_PORT"),
        ({"timezone": "Mars/Olympus"}, "QUESTBOT_TIMEZONE"),
    ],
)
async def test_a_bad_setting_is_one_line(live, settings, cause):
    code, _, error = await live.cli("run", **settings)
    assert code == 2 and cause in error and len(error.splitlines()) == 1


async def refusal_of(live, **settings):
    from pydantic import SecretStr

    from bot.app import running
    from bot.settings import Settings
    from game.text import Refusal
    from locales import Translator

    fine = {"api_url": live.environment["QUESTBOT_API_URL"], "database": live.folder / "db", "port": 0}
    token = SecretStr(settings.pop("token", TOKEN))
    with pytest.raises(Refusal) as refusal:
        async with running(Settings.model_construct(token=token, **fine | settings)):
            pass
    return Translator("en").plain(refusal.value.text)


async def test_a_start_that_cannot_work_names_its_cause(live):
    assert "rejects the token" in await refusal_of(live, token="1000001:revoked")
    assert "doesn't look like a token" in await refusal_of(live, token="hello")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "is in use" in await refusal_of(live, port=busy.getsockname()[1])
    (live.folder / "file").write_text("not a database, " * 100)
    assert "Can't use the database" in await refusal_of(live, database=live.folder / "file" / "db")
    assert "not a database" in await refusal_of(live, database=live.folder / "file")
    assert "is a folder" in await refusal_of(live, database=live.folder)
