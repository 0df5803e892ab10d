"""`questbot` as an operator runs it, from inside a running event loop."""

import asyncio
import os
from unittest.mock import patch

from bot.cli import main


async def questbot(*arguments, database=None):
    """Gives the exit code."""
    with patch.dict(os.environ, {"QUESTBOT_DATABASE": str(database)} if database else {}):
        return await asyncio.to_thread(main, [str(each) for each in arguments])
