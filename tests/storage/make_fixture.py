"""`python -m tests.storage.make_fixture`: run it when a schema is released, and commit both files.

It plays a little of everything, and keeps the database along with what it must show ever after.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.exports.document import quest_document
from game.table.documents import read_state, to_json
from game.table.rulesets import RULESETS
from storage import backups, schema
from storage.database import open_database
from storage.outbox import Outbox
from storage.quests import load_whole, quest_id_at
from storage.tables import load_table, table_id_at
from tests.conversations.chapters import FIVE, TWO
from tests.stage import Stage

FIXTURES = Path(__file__).with_name("fixtures")
SHEETS = (
    "/cliche новый Мира: Воровка 4, Акробатка 3",
    "/pool новый Мира: Воровка (взлом, тихий шаг), Акробатка (прыжок, канаты); флаги: долг",
    "/fantasy новый Маг",
    "/larp регистрация Клео: 1 грань, змея",
)


async def play(stage):
    owner = stage.user("Мастер", "master")
    group = await stage.group(owner)
    gm, fox, owl = map(group.seat, (owner, stage.user("Лиса", "fox"), stage.user("Сова", "owl")))
    for line in ("/newquest Отлив", "/victory Найти брата", "/award @fox @owl 50 за идеи", "/give @owl крит"):
        await gm.send(line)
    await gm.publish(FIVE)
    await fox.vote(3, 4)
    await owl.send("/vote 3 4")
    for line in ("/plan 3 Через крышу", "/suggest Поджечь склад", "/bonus 3 10", "/bonus 1 5"):
        await fox.send(line)
    await gm.send("/grade 3 20")
    assert "провал" in await gm.send("/resolve 81 35")
    await fox.send("/reroll 3")
    await gm.press(group.last, "Разрешить")
    pool = group.last
    await owl.press(pool, "+25")
    await gm.press(pool, "Бросок")

    await gm.publish(TWO)
    await fox.vote(1)
    await owl.send("/bonus 2 10")
    await gm.send("/deadline завтра 21:00")
    for line in ("/gmroll d6 кто поднял тревогу", "/enemy 2", "/roster Кит: бугай 4", f"/chapter {FIVE}"):
        await gm.private.send(line)
    await gm.private.send("/fight Кит против 2")
    await gm.private.send("/fight раунд")
    for line in ("/roll 2d6+1", "/cliche 3 vs 2", *SHEETS):
        await owl.send(line)
    stage.telegram.faults.flood("sendMessage", retry_after=100)
    assert not await fox.send("/roll d20")  # it stays in the outbox
    return group.place


async def shown_by(path, place):
    async with open_database(path) as database:
        read, outbox = database.read, Outbox(database)
        assert await read("PRAGMA integrity_check") == [("ok",)] and not await read(
            "PRAGMA foreign_key_check"
        )
        await outbox.load()
        table = await load_table(read, await table_id_at(read, place))
        shown = {
            "place": place,
            "quest": quest_document(await load_whole(read, await quest_id_at(read, place))),
            "throws": table.throw_count,
            "seats": sorted(seat.name for seat in table.seats.values()),
            "rulesets": {
                name: json.loads(to_json(read_state(RULESETS[name], document)))
                for name, document in table.documents.items()
            },
            "unsent": [post.view.html for post in outbox.queue(place.chat_id).posts.values()],
        }
    return json.loads(json.dumps(shown))


async def make_fixture(scratch, folder):
    fixture = folder / f"schema-{max(schema.migrations())}.sqlite3"
    async with Stage(scratch) as stage:
        place = await play(stage)
    folder.mkdir(exist_ok=True)
    backups.back_up(stage.database, fixture)
    with closing(sqlite3.connect(fixture)) as connection:
        connection.executescript("PRAGMA page_size = 1024; VACUUM")  # most tables hold a row or two
    shown = json.dumps(await shown_by(stage.database, place), ensure_ascii=False, indent=1)
    fixture.with_suffix(".json").write_text(shown + "\n", encoding="utf-8")
    return fixture


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(asyncio.run(make_fixture(Path(name), FIXTURES)))
