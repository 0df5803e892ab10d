import logging

import pytest
import pytest_asyncio

from tests.effort import may_cut_short
from tests.releases import RELEASES


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: f"release {folder.name}")
def release(request):
    return request.param


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(release, tmp_path_factory, request):
    from tests.releases.revival import revived  # aiogram takes seconds to import
    from tests.shortcuts import take_shortcuts

    stage = revived(release, tmp_path_factory.mktemp("upgraded"))
    with pytest.MonkeyPatch.context() as patch:
        if may_cut_short(request):
            patch.setattr("storage.database.SYNCHRONOUS", "OFF")
            await take_shortcuts(patch, stage, has_faults=False)
        async with stage:
            yield stage


@pytest.fixture
def upgraded(shared_bot, caplog, request):
    """Today's bot on a copy of a release's database and chats. Faults fail a test as they do with `stage`.

    Starting it takes longer than most tests, so a module shares one, and its loop. No two tests of a
    module may change the same scene.
    """
    yield shared_bot
    refused = [call for call in shared_bot.telegram.refused if call.method != "getUpdates"]
    shared_bot.telegram.refused.clear()
    if not request.node.get_closest_marker("faults"):
        assert [(call.method, str(call.error)) for call in refused] == []
    logged = caplog.get_records("setup") + caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []
