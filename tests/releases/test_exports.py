"""A release's exports still verify and import, and today's say all that they said."""

import json

import pytest

from tests.releases import read_json
from tests.releases.cast import cast_of
from tests.releases.command_line import questbot
from tests.releases.differences import differences

pytestmark = pytest.mark.asyncio(loop_scope="module")


def as_imported(export):
    """An import drops a deadline that has passed, and seals anew: an unused secret is never exported."""
    for chapter in export["chapters"]:
        del chapter["deadline"], chapter["remind_at"]
        for seal in chapter["seals"]:
            if seal["secret"] is None:
                del seal["hash"]
    return export


async def test_todays_exports_of_the_old_database_hold_every_old_key_and_value(release, upgraded, tmp_path):
    for path in release.glob("exports/gm/*.json"):
        today = await cast_of(upgraded, path.stem).group.export()
        assert list(differences(read_json(path), today)) == [], path.stem
    for audience, flags in (("gm", []), ("player", ["--player"])):
        chat, output = cast_of(upgraded, "voting").group.chat, tmp_path / f"{audience}.json"
        export = "export", "--chat", chat.id, "--format", "json", "--output", output, *flags
        assert await questbot(*export, database=upgraded.database) == 0
        released = read_json(release / "exports" / audience / "voting.json")
        assert list(differences(released, read_json(output))) == []


async def test_old_exports_verify_and_a_changed_roll_does_not(release, tmp_path):
    exports = sorted(release.glob("exports/*/*.json"))
    assert {path.parent.name for path in exports} == {"gm", "player"}
    assert [path for path in exports if await questbot("verify", path) != 0] == []

    forged = read_json(release / "exports/player/ended.json")
    forged["chapters"][0]["rolls"][0]["face"] -= 1
    forged["chapters"][0]["options"][0]["roll"] -= 1
    (tmp_path / "forged.json").write_text(json.dumps(forged))
    assert await questbot("verify", tmp_path / "forged.json") == 1


async def test_an_old_export_imports_in_the_chat_and_plays_on(release, upgraded):
    path, owner = release / "exports/gm/voting.json", upgraded.user("Новый мастер")
    group = await upgraded.group(owner)
    gm = group.seat(owner)
    await gm.send("/import", document=("Отлив.json", path.read_bytes()))
    await gm.vote(1)
    await gm.send("/grade 3 0")
    await gm.send("/resolve 5 61")
    assert await group.options("outcome") == {1: "success", 2: None, 3: "failure", 4: None}
    balances = {player["name"]: player["balance"] for player in (await group.export())["players"]}
    assert (balances["Лиса"], balances["Сова"]) == (40, 40)


async def test_old_exports_import_whole_on_the_command_line_and_play_on(release, upgraded):
    scenes = ("voting", "tied", "runoff", "reroll_pool", "fight", "balances", "ended")
    groups = {scene: await upgraded.group(cast_of(upgraded, scene).gm.user) for scene in scenes}
    await upgraded.stop()
    for scene, group in groups.items():
        path = release / "exports" / "gm" / f"{scene}.json"
        assert await questbot("import", path, "--chat", group.chat.id, database=upgraded.database) == 0
        assert list(differences(as_imported(read_json(path)), await group.export())) == [], scene
    await upgraded.start()

    group, (_, gm, _, owl) = groups["runoff"], cast_of(upgraded, "runoff")
    await group.seat(owl.user).vote(2)
    await group.seat(gm.user).send("/resolve 70")
    assert await group.options("runoff_votes") == {1: 0, 2: 2}
    assert await group.options("outcome") == {1: None, 2: "success"}
