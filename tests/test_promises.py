"""Names that buttons already in chats, and people's habits and scripts, rely on.

released.json lists them as released. Add to it at a release; never take anything out.
"""

import json
from inspect import signature
from pathlib import Path


def public_names():
    from bot.cli import SUMMARIES
    from bot.cli.dispatch import questbot
    from bot.registry import CHAT_COMMANDS, DATA_HANDLERS, load_handlers
    from bot.settings import Settings
    from game.quest.commands import COMMANDS
    from game.table.rulesets import RULESETS
    from webapp.registry import SCREENS, load_screens

    load_handlers()
    load_screens()
    return {
        "settings": sorted(Settings.model_fields),
        "cli": sorted(SUMMARIES),
        "flags": sorted(
            f"{name} {flag}"
            for name in SUMMARIES
            for parameter in questbot.get_command(None, name).params
            for flag in parameter.opts
            if flag.startswith("-")
        ),
        "screens": sorted(f"{scope}/{name}" for scope, screens in SCREENS.items() for name in screens),
        "chat commands": sorted(CHAT_COMMANDS),
        "button prefixes": sorted(DATA_HANDLERS),
        "quest commands": sorted(
            " ".join([name, *list(signature(rule).parameters)[1:]]) for name, rule in COMMANDS.items()
        ),
        **{
            name: sorted(word for action in ruleset.actions for word in action.names)
            for name, ruleset in RULESETS.items()
        },
    }


def test_no_released_name_is_gone():
    """A command may gain arguments at its end."""
    released = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))
    now = public_names()
    gone = [
        f"{kind}: {name}"
        for kind, names in released.items()
        for name in names
        if not any(f"{each} ".startswith(f"{name} ") for each in now[kind])
    ]
    assert gone == []
