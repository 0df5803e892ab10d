import gc
import logging
import os
import ssl
from datetime import timedelta
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from bot.host.process import collect_rarely
from tests.effort import may_cut_short

# Only a stall may fail a property for its time, and CI must not find a different example on every run.
settings.register_profile(
    "project",
    max_examples=30,
    deadline=timedelta(seconds=60),
    suppress_health_check=[HealthCheck.too_slow],
    derandomize=bool(os.environ.get("CI")),
)
settings.register_profile("long", settings.get_profile("project"), max_examples=1000)
settings.load_profile("project")


@pytest.hookimpl(trylast=True)  # after `-m` has dropped its tests, or the shares would be miscounted
def pytest_collection_modifyitems(items):
    """Each worker is dealt an equal run of the list. The first two begin with the longest tests, so that
    the run doesn't end with one worker alone, and only one of them starts Chromium.
    """
    browser = [item for item in items if item.path.parent.name == "browser"]
    simulation = [item for item in items if item.path.name == "test_simulation.py"]
    processes = [item for item in items if item.path.parent.name == "process"]
    waiting = {*browser, *simulation, *processes}
    others = [item for item in items if item not in waiting]
    share = len(items) // int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    beside_browser = max(share - len(browser), 0)
    items[:] = [*browser, *others[:beside_browser], *simulation, *processes, *others[beside_browser:]]


def pytest_configure():
    collect_rarely()
    if hasattr(os, "SCHED_BATCH"):
        # A woken thread then waits for its turn, which halves the switches to and from SQLite's threads.
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def pytest_collection_finish():
    """As in the bot: the garbage collector need not scan what is imported again and again."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def certificates_read_once():
    """Each bot that starts would spend longer on them than most tests take."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        yield


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch):
    for name in list(os.environ):
        if name.startswith("QUESTBOT_"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(request):
    """Only a power cut could tell, and it is a quarter of a conversation's time."""
    with pytest.MonkeyPatch.context() as patch:
        if may_cut_short(request):
            patch.setattr("storage.database.SYNCHRONOUS", "OFF")
        yield


@pytest.fixture
def stage_settings():
    """Override it to start the bot with other settings."""
    return {}


@pytest.fixture
async def stage(tmp_path, stage_settings, caplog, request):
    """Unless the test is marked `faults`, Telegram may refuse no call and the bot may log no error."""
    # aiogram takes seconds to import, and the rules' tests need none of it.
    from tests.shortcuts import take_shortcuts
    from tests.stage import Stage

    stage = Stage(tmp_path, **stage_settings)
    has_faults = bool(request.node.get_closest_marker("faults"))
    if may_cut_short(request):
        await take_shortcuts(request.getfixturevalue("monkeypatch"), stage, has_faults)
    async with stage:
        yield stage
    if not has_faults:
        assert [
            (call.method, str(call.error)) for call in stage.telegram.refused if call.method != "getUpdates"
        ] == []
        assert [
            record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR
        ] == []


@pytest.fixture
async def group(stage):
    """A supergroup with a quest just started."""
    owner = stage.user("Мастер", "master")
    room = await stage.group(owner)
    await room.seat(owner).send("/newquest Отлив")
    return room


@pytest.fixture
async def gm(group):
    return group.seat(group.chat.owner)


@pytest.fixture
async def fox(stage, group):
    return group.seat(stage.user("Лиса", "fox"))


@pytest.fixture
async def owl(stage, group):
    return group.seat(stage.user("Сова", "owl"))


@pytest.fixture
async def hedgehog(stage, group):
    return group.seat(stage.user("Ёж"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr}"
    return report
