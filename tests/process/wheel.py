"""Builds the wheel, installs it in a new environment, and plays a chapter against it from another folder."""

import asyncio
import json
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from aiohttp import ClientSession

from tests.process.live import Live, until

ROOT = Path(__file__).parents[2]


def install(folder):
    # By way of the source distribution, so a file that either leaves out is missed here.
    subprocess.run(
        [sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True, stdout=subprocess.DEVNULL
    )
    venv.create(folder / "env", with_pip=True)
    scripts = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    [wheel] = folder.glob("*.whl")
    pip = [scripts / "python", "-m", "pip", "install", "--quiet", "--constraint", ROOT / "constraints.txt"]
    subprocess.run([*pip, wheel], check=True)
    return scripts / "questbot"


async def play(folder, questbot):
    async with Live(folder, [questbot]) as live:
        await live.start()
        card = await live.open_chapter()
        [player] = live.join(1)
        presses = [live.telegram.press(player, card, label) for label in ("3.", "4.")]
        await until(lambda: all(press.answered for press in presses))
        live.say("/grade 3 20")
        live.say("/resolve 81 35")
        await live.hear("the outcome")
        options = (await live.export())["chapters"][0]["options"]
        assert [option["outcome"] for option in options] == [None, None, "failure", "success", None]

        _, capes, _ = await live.cli("enemy", "3", "--json")
        assert len(json.loads(capes)) == 3

        await live.kill()
        live.process = await live.spawn("demo", "--no-browser")
        [url] = [word for word in (await live.process.stdout.readline()).decode().split() if "://" in word]
        async with ClientSession() as session, session.get(url) as response:
            assert response.status == 200


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(play(Path(name), install(Path(name))))
    print("The wheel installs, and plays a chapter.")
