import asyncio
import json

import pytest

from bot import checkup
from bot.cli import main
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
    assert await doctor(**WEBHOOK) == (0, {})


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
    assert code == 1 and found.keys() == {"token", "public_url"} and "@BotFather" in found["token"]
    assert "only https://" in found["public_url"] and not (tmp_path / "a").exists()


async def test_a_misspelt_setting_is_pointed_out(doctor, tmp_path):
    (tmp_path / ".env").write_text("QUESTBOT_PUBLICURL=x\nquestbot_backups=3\nOTHER=1\n")
    code, found = await doctor(db="x")
    assert code == 0 and "ignored: QUESTBOT_DB, QUESTBOT_PUBLICURL." in found["settings"]
