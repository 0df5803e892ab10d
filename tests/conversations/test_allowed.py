import pytest

from tests.conversations.chapters import TWO


@pytest.fixture
def stage_settings():
    return {"allowed_users": "@master"}


@pytest.fixture
async def stranger(stage):
    """An admin of their own group, whom the host has not listed."""
    owner = stage.user("Гость", "guest")
    return (await stage.group(owner)).seat(owner)


async def test_a_stranger_starts_a_quest_once_the_host_adds_the_id_they_were_given(stage, stranger):
    said = await stranger.send("/newquest Прилив")
    assert "решает владелец бота" in said and await stage.store.quests.at(stranger.room.place) is None
    await stage.restart(allowed_users=f"@master, {said.text.split()[-1]}")
    await stranger.send("/newquest Прилив")
    assert (await stranger.room.export())["title"] == "Прилив"


async def test_only_the_allowed_claim_a_table(stage, gm, stranger):
    assert str(stranger.user.id) in await stranger.send("/table claim")
    menu = (await stranger.send("/table"))[-1]
    assert str(stranger.user.id) in await stranger.press(menu, data="c::table claim")
    await gm.send("/table claim")
    tables = [await stage.store.tables.at(each.room.place) for each in (gm, stranger)]
    assert [table.gm_id for table in tables] == [gm.user.id, None]


async def test_being_allowed_does_not_make_an_admin(stage, gm, stranger):
    assert "только администратор" in await stranger.room.seat(gm.user).send("/newquest Прилив")


async def test_a_running_quest_goes_on_when_its_gm_is_off_the_list(stage, group, gm, fox):
    await stage.restart(allowed_users="@someone_else")
    await gm.publish(TWO)
    await fox.vote(1)
    await gm.send("/resolve 81")
    assert await group.options("roll") == {1: 81, 2: None}
