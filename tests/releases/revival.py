"""Today's bot, set up to start where a recorded one stopped."""

import shutil

from tests.releases import read_json
from tests.releases.chats import load_chats
from tests.stage import Stage

SETTINGS = {"public_url": "https://quest.example"}
"""With an address, messages have the Mini App's buttons too."""


def revived(release, folder, after=5):
    """A stage to enter with `async with`, that many seconds after the recording."""
    stage, chats = Stage(folder, **SETTINGS), read_json(release / "chats.json")
    shutil.copy(release / "database.sqlite3", stage.database)
    stage.clock.move_to(chats["time"])
    load_chats(stage.telegram, chats)
    stage.clock.move_to(chats["time"] + after)
    return stage
