import asyncio
import json
import sqlite3
from contextlib import closing
from unittest.mock import ANY

import pytest
from aiogram.types import User

from bot.cli import main
from bot.host import doctor as checkup
from bot.host.longest_card import longest_card
from bot.sandbox.hosting import Server
from bot.services import Links
from bot.settings import Settings
from bot.telegram.pages import fits
from locales import Translator, to_plain
from storage import schema
from tests.stage import TOKEN, WEBHOOK


@pytest.fixture
def doctor(stage, tmp_path, monkeypatch, capsys):
    knock = checkup.knock
    monkeypatch.setattr(checkup, "knock", lambda url: knock(stage.telegram.routes[url]))
    monkeypatch.chdir(tmp_path)

    async def run(*flags, **settings):
        usual = {"token": TOKEN, "api_url": stage.api_url, "database": stage.database, "language": "en"}
        for name, value in (usual | settings).items():
            monkeypatch.setenv(f"QUESTBOT_{name.upper()}", str(value))
        code = await asyncio.to_thread(main, ["doctor", "--json", *flags])
        checks = run.checks = json.loads(capsys.readouterr().out)["checks"]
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


async def test_updates_that_wait_point_to_a_stopped_bot(stage, group, gm, doctor):
    await stage.stop()
    stage.telegram.send(gm.user, group.chat, "/help")
    await doctor()
    [said] = [each["message"] for each in doctor.checks if each["check"] == "webhook"]
    assert "start questbot run" in said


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


CALLS = ["chat_member", "chat_card", "chat_edit", "chat_reaction", "chat_pin", "chat_file", "chat_ephemeral"]


@pytest.fixture
def trial(group, doctor):
    """What is not fine in the group. Whatever the trial finds, it must leave the group as it was."""

    async def run(*flags, chat=None, **settings):
        before = dict(group.chat.by_id), dict(group.chat.pins)
        code, found = await doctor("--chat", str(chat or group.chat.id), *flags, **settings)
        await group.stage.settle()
        assert (group.chat.by_id, group.chat.pins) == before
        return code, {check: words for check, words in found.items() if check.startswith("chat")}

    return run


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_the_trial_makes_every_call_beside_an_open_vote(stage, group, gm, fox, trial, doctor, language):
    await gm.publish("Глава\n1. Ждать - 30%\n2. Бежать - 50%")
    said = len(group.chat.messages)
    assert await trial(language=language) == (0, {})
    assert [each["check"] for each in doctor.checks][-9:] == ["chat", *CALLS, "chat_tidy"]
    await fox.vote(2)
    assert await group.options("votes") == {1: 0, 2: 1} and len(group.chat.messages) == said


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_longest_card_fills_a_message(language):
    links = Links(Settings(_env_file=None, language=language), User(id=1, is_bot=True, first_name="Bot"))
    view = longest_card(links, 1_800_000_000, voters=30)
    assert fits(view.html) and len(to_plain(view.html)) > 3_400
    assert sum(map(len, view.keyboard)) > 90


@pytest.mark.faults
async def test_a_bot_that_is_no_admin_is_told_what_it_lacks(stage, group, trial):
    stage.telegram.demote(group.chat, stage.telegram.bot)
    await stage.settle()
    code, found = await trial()
    assert code == 0 and found.keys() == {"chat_member", "chat_pin", "chat_ephemeral"}
    assert all("ake the bot an admin" in words for words in found.values())


@pytest.mark.faults
async def test_the_trial_waits_when_a_busy_group_has_no_message_to_spare(stage, trial):
    stage.telegram.faults.flood("sendDocument", retry_after=1)
    assert await trial() == (0, {})
    stage.telegram.faults.flood("sendMessage", retry_after=600)
    code, found = await trial()
    assert code == 1 and "Try again" in found["chat_card"]


async def test_an_id_and_a_topic_as_a_host_may_type_them(group, trial):
    assert await trial("--topic", "1", chat=str(group.chat.id).replace("-", "−")) == (0, {})
    code, found = await trial("--topic", "7")
    assert code == 1 and "has no topics" in found["chat"]


@pytest.mark.faults
async def test_an_admin_that_may_not_pin(stage, group, trial):
    stage.telegram.promote(group.chat, stage.telegram.bot, rights=["can_delete_messages"])
    await stage.settle()
    code, found = await trial()
    assert code == 0 and found.keys() == {"chat_pin"} and "may pin messages" in found["chat_pin"]


@pytest.mark.faults
async def test_a_muted_bot_is_a_problem(stage, group, trial):
    stage.telegram.demote(group.chat, stage.telegram.bot)
    stage.telegram.mute(group.chat, stage.telegram.bot)
    await stage.settle()
    code, found = await trial()
    assert code == 1 and "Let the bot write" in found["chat_card"] and "chat_pin" not in found


@pytest.mark.faults
async def test_an_old_server_that_serves_no_files(stage, trial):
    stage.telegram.server = Server(version=(10, 0), self_hosted=True)
    code, found = await trial()
    assert code == 1 and found.keys() == {"chat_file", "chat_ephemeral"}
    assert "--local" in found["chat_file"] and "10.3" in found["chat_ephemeral"]


@pytest.mark.faults
async def test_nothing_is_posted_where_there_is_no_group(stage, gm, trial):
    channel = stage.telegram.create_channel("Канал", gm.user)
    stage.telegram.add_bot(channel, admin=True)
    assert "discussion group" in (await trial(chat=channel.id))[1]["chat"] and not channel.messages
    assert await trial(chat=-5) == (1, {"chat": ANY})


async def test_a_message_that_comes_before_the_pins_notice_is_left_alone(
    stage, group, fox, doctor, monkeypatch
):
    pin, talk = stage.telegram.pin, []

    def talk_and_pin(*args, **kwargs):
        talk.append(stage.telegram.send(fox.user, group.chat, "Что это?"))
        pin(*args, **kwargs)

    monkeypatch.setattr(stage.telegram, "pin", talk_and_pin)
    code, found = await doctor("--chat", str(group.chat.id))
    assert code == 0 and not talk[0].deleted and "removed: 1" in found["chat_tidy"]


async def test_an_interrupted_trial_tidies_up_and_says_so(group, doctor, monkeypatch, capsys):
    async def interrupt(trial):
        raise KeyboardInterrupt

    await doctor()  # sets the settings
    monkeypatch.setattr("bot.host.trial._Trial._pin", interrupt)
    before = dict(group.chat.by_id)
    assert await asyncio.to_thread(main, ["doctor", "--chat", str(group.chat.id)]) != 0
    assert "was interrupted" in capsys.readouterr().err and group.chat.by_id == before
