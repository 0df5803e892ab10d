"""The Mini App's API, as one person's browser calls it."""

from dataclasses import dataclass
from uuid import uuid4

from aiohttp import ClientSession
from pydantic_core import from_json

MARKUP = "<img src=x onerror=\"a\" x='b'>"


@dataclass
class Reply:
    status: int
    headers: dict
    text: str

    @property
    def json(self):
        return from_json(self.text)


class Client:
    def __init__(self, actor, quest_id):
        self.stage, self.root = actor.stage, f"/api/quests/{quest_id}"
        self.authorization = f"tma {self.stage.telegram.init_data(actor.user)}"

    async def call(self, method, path, request_id=None, **options):
        headers = {"Authorization": self.authorization, "Idempotency-Key": request_id or uuid4().hex}
        address = f"http://127.0.0.1:{self.stage.app.port}{path if path[0] == '/' else f'{self.root}/{path}'}"
        async with (
            ClientSession() as session,
            session.request(method, address, headers=headers, **options) as got,
        ):
            return Reply(got.status, got.headers, await got.text(errors="replace"))

    async def screen(self, address):
        reply = await self.call("GET", f"screens/{address}")
        assert reply.status == 200, reply.text
        return reply.text

    async def play(self, command, /, **arguments):
        reply = await self.call("POST", f"commands/{command}", json=arguments)
        assert reply.status == 200, reply.text
        await self.stage.settle()
        return reply.json["message"]


async def live_quest(room):
    return await room.stage.store.quests.at(room.place)


async def client_of(actor):
    return Client(actor, (await live_quest(actor.room)).id)
