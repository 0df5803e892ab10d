"""The database that release 1 shipped as its own test, with one quest and a sheet in every ruleset."""

import json
import shutil

from bot.exports.document import quest_document
from game.people import Place
from game.rulesets import RULESETS
from game.table.documents import read_state, to_json
from storage.database import open_database
from storage.quests import load_whole, quest_id_at
from storage.tables import load_table, table_id_at
from tests.releases import FOLDER, read_json
from tests.releases.differences import differences


async def test_it_opens_whole(tmp_path):
    expected = read_json(FOLDER / "schemas/schema-5.json")
    del expected["unsent"]  # test_backlog.py sees queued posts go out
    place = Place(*expected.pop("place"))
    copy = tmp_path / "copy.sqlite3"
    shutil.copy(FOLDER / "schemas/schema-5.sqlite3", copy)
    async with open_database(copy) as database:
        read = database.read
        table = await load_table(read, await table_id_at(read, place))
        found = {
            "quest": quest_document(await load_whole(read, await quest_id_at(read, place))),
            "throws": table.throw_count,
            "seats": sorted(seat.name for seat in table.seats.values()),
            "rulesets": {
                name: json.loads(to_json(read_state(RULESETS[name], document)))
                for name, document in table.documents.items()
            },
        }
    assert list(differences(expected, json.loads(json.dumps(found)))) == []
