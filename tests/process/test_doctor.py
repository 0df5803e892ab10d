import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bot.cli import main
from bot.host import doctor as checkup
from bot.settings import Settings
from locales import Translator
from storage import schema
from tests.stage import TOKEN, WEBHOOK


@pytest.fixture
def doctor(stage, tmp_path, monkeypatch, capsys):
    knock = checkup.knock
    monkeypatch.setattr(checkup, "knock", lambda url: knock(stage.telegram.routes[url]))
    monkeypatch.chdir(tmp_path)

    async def run(**settings):
        usual = {"token": TOKEN, "api_url": stage.api_url, "database": stage.database, "language": "en"}
        for name, value in (usual | settings).items():
            monkeypatch.setenv(f"QUESTBOT_{name.upper()}", str(value))
        code = await asyncio.to_thread(main, ["doctor", "--json"])
        checks = json.loads(capsys.readouterr().out)["checks"]
        return code, {each["check"]: each["message"] for each in checks if each["status"] != "ok"}

    return run


@pytest.mark.parametrize("stage_settings", [WEBHOOK])
async def test_a_good_setup_passes_beside_the_running_bot(stage, doctor):
    stage.telegram.privacy_mode, stage.telegram.has_main_web_app = False, True
    assert await doctor(**WEBHOOK, allowed_users="@master") == (0, {})


@pytest.mark.parametrize("stage_settings", [WEBHOOK])
async def test_each_fault_comes_with_its_cure(stage, doctor, tmp_path):
    await stage.stop()
    stage.telegram.inline_mode = False
    (tmp_path / "junk").write_text("not a database, " * 100)
    code, found = await doctor(public_url=WEBHOOK["public_url"], database=tmp_path / "junk")
    cures = {
        "inline": "/setinline",
        "privacy": "/setprivacy",
        "main_mini_app": "Configure Mini App",
        "webhook": "removes the webhook",
        "public_url": "Start the bot",
        "database": "questbot restore",
    }
    assert code == 1 and {check: cure for check, cure in cures.items() if cure in found[check]} == cures
    assert stage.telegram.webhook


@pytest.mark.faults
async def test_a_bad_token_does_not_stop_the_other_checks(doctor, tmp_path):
    code, found = await doctor(
        token="1:revoked", public_url="http://127.0.0.1", database=tmp_path / "a" / "new"
    )
    assert code == 1 and found.keys() == {"allowed_users", "token", "public_url"}
    assert "@BotFather" in found["token"]
    assert "only https://" in found["public_url"] and not (tmp_path / "a").exists()


async def test_a_misspelt_setting_is_pointed_out(doctor, tmp_path):
    (tmp_path / ".env").write_text("QUESTBOT_PUBLICURL=x\nquestbot_backups=3\nOTHER=1\n")
    code, found = await doctor(db="x")
    assert code == 0 and "ignored: QUESTBOT_DB, QUESTBOT_PUBLICURL." in found["settings"]


async def test_a_bot_open_to_everyone_is_a_warning(doctor):
    code, found = await doctor()
    assert code == 0 and "QUESTBOT_ALLOWED_USERS" in found["allowed_users"]


def reviewed(**settings):
    """Asks no server, so it may be given Telegram's own address."""
    findings = checkup.review_settings(Settings(_env_file=None, **settings))
    return {check: (status, Translator("en").plain(words)) for check, status, words in findings}


def test_the_allowed_users_are_shown_as_they_were_read():
    status, words = reviewed(allowed_users="t.me/Anna 42")["allowed_users"]
    assert status == "ok" and words.endswith(": @anna, 42")


def test_only_a_self_hosted_server_is_told_what_it_needs():
    status, words = reviewed(api_url="http://127.0.0.1:8081")["api_server"]
    assert status == "ok" and all(need in words for need in ("9.5", "--local", "/file/"))
    assert "api_server" not in reviewed()


@pytest.mark.parametrize(
    ("damage", "named"),
    [("DROP TABLE ballots", "ballots"), ("ALTER TABLE plans DROP COLUMN text", "plans.text")],
)
async def test_a_missing_table_or_column_is_a_problem(stage, doctor, damage, named):
    await stage.stop()
    with closing(sqlite3.connect(stage.database)) as connection:
        connection.executescript(damage)
    code, found = await doctor()
    assert code == 1 and f"missing: {named})" in found["database"] and "questbot restore" in found["database"]


async def test_an_older_database_need_not_have_the_newer_tables(doctor, tmp_path):
    marks = f"PRAGMA user_version = 1; PRAGMA application_id = {schema.APPLICATION_ID};"
    with closing(sqlite3.connect(tmp_path / "old")) as connection:
        connection.executescript(schema.migrations()[1] + marks)
    code, found = await doctor(database=tmp_path / "old")
    assert code == 0 and "database" not in found
