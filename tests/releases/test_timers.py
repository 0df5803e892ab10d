"""What a release had set to happen by the clock."""

import pytest

from tests.releases.cast import cast_of
from tests.releases.revival import revived

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_scheduled_chapter_a_reminder_and_a_deadline(upgraded):
    scheduled = cast_of(upgraded, "scheduled_draft").group
    group, _, _, owl = cast_of(upgraded, "deadline")
    heard = len(owl.private.room.said)
    await upgraded.wait(hours=2)
    assert (await scheduled.export())["chapters"] == []
    await upgraded.wait(hours=1)
    assert await scheduled.options("chance") == {1: 50, 2: 70} and scheduled.card.pinned
    assert len(owl.private.room.said) == heard

    await upgraded.wait(hours=8, minutes=30)
    assert len(owl.private.room.said) == heard + 1 and await group.options("roll") == {1: None, 2: None}
    await upgraded.wait(minutes=30)
    assert await group.options("roll") == {1: None, 2: 42}


async def test_a_deadline_that_passed_during_a_slow_upgrade_is_left_to_the_gm(release, tmp_path):
    """Only the release's last heartbeat tells that there was an outage."""
    async with revived(release, tmp_path, after=13 * 3600) as stage:
        await stage.wait(minutes=1)
        [chapter] = (await cast_of(stage, "deadline").group.export())["chapters"]
    assert (chapter["stage"], chapter["deadline"]) == ("open", None)
