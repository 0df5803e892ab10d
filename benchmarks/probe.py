"""The least that a client can do to answer a press. Its rate is one that the sandbox can keep up with."""

import asyncio
import os

from aiohttp import ClientSession


async def main() -> None:
    api = f"{os.environ['QUESTBOT_API_URL']}/bot{os.environ['QUESTBOT_TOKEN']}"
    async with ClientSession() as session, asyncio.TaskGroup() as answers:

        async def answer(press_id: str) -> None:
            fields = {"callback_query_id": press_id, "text": "Ваш голос: 1"}
            async with session.post(f"{api}/answerCallbackQuery", data=fields) as response:
                await response.read()

        offset = 0
        while True:
            async with session.post(f"{api}/getUpdates", data={"offset": offset, "timeout": 30}) as response:
                updates = (await response.json())["result"]
            for update in updates:
                offset = update["update_id"] + 1
                answers.create_task(answer(update["callback_query"]["id"]))


if __name__ == "__main__":
    asyncio.run(main())
