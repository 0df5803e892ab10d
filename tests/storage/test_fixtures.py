"""A database of each released schema opens whole. What was added since is no difference."""

import json
import shutil
from pathlib import Path

from bot.exports.document import as_bytes, quest_document
from game.people import Place
from tests.moving.test_json import imported
from tests.storage.make_fixture import FIXTURES, make_fixture, shown_by


def differences(expected, found, path=""):
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            yield from differences(value, found.get(key, "<missing>"), f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for index, pair in enumerate(zip(expected, found, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif expected != found:
        yield f"{path}: {expected!r} became {found!r}"


def test_a_loss_is_a_difference_and_an_addition_is_not():
    assert not list(differences({"a": [{"b": 1}]}, {"a": [{"b": 1, "c": 2}], "d": 3}))
    assert len(list(differences({"a": [1], "b": None, "c": {"d": 1}}, {"a": [], "c": {"d": 2}}))) == 3


async def test_every_released_schema_and_the_present_one_open_whole(tmp_path):
    present = await make_fixture(tmp_path, tmp_path / "present")
    for number, fixture in enumerate([*FIXTURES.glob("schema-*.sqlite3"), present]):
        expected = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
        assert len(expected["quest"]["chapters"]) == 2 and expected["quest"]["fights"]
        assert len(expected["rulesets"]) == 4 and expected["unsent"]
        copy = Path(shutil.copy(fixture, tmp_path / f"copy-{number}.sqlite3"))
        assert list(differences(expected, await shown_by(copy, Place(*expected["place"])))) == [], (
            fixture.name
        )


def test_the_export_of_every_release_imports_whole():
    exports = [json.loads(path.read_text(encoding="utf-8"))["quest"] for path in FIXTURES.glob("*.json")]
    assert exports
    for export in exports:
        again = json.loads(as_bytes(quest_document(imported(export))))
        for seal in (seal for chapter in export["chapters"] for seal in chapter["seals"]):
            if seal["secret"] is None:
                del seal["hash"]  # an unused secret is never exported, so it gets a new one
        assert list(differences(export, again)) == []
