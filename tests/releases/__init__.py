"""What each release left in databases, chats and people's scripts, and tests that today's bot honours it.

Each numbered folder was written by `tests.releases.record` with that release's code, and is never edited.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path for path in FOLDER.iterdir() if path.name.isdecimal())


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))
