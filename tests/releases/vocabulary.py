"""The words that people type and that buttons and databases hold, each with what it means today."""

import pkgutil
from enum import ReprEnum
from importlib import import_module
from typing import get_args

import game
from bot.app import PANELS, SCREENS
from bot.cli import SUMMARIES
from bot.cli.dispatch import questbot
from bot.exports.formats import ALIASES, FORMATS
from bot.released import CHAT_COMMANDS, DATA_HANDLERS
from bot.settings import Settings
from game.prose import Style
from game.quest.catalogue import COMMANDS, GM_COMMANDS
from game.rulesets import RULESETS
from game.table.guide import BUILT_IN, action_of, all_actions, built_in
from storage.posts import Post
from tests.releases.signatures import parameters_of


def vocabulary():
    """Dictionaries all the way down, so that a new word is no difference."""
    return {
        "settings": dict.fromkeys(Settings.model_fields, True),
        "command line": {name: _flags(name) for name in SUMMARIES},
        "screens": {scope: dict.fromkeys(screens, True) for scope, screens in SCREENS.items()},
        "chat commands": {alias: command.name for alias, command in CHAT_COMMANDS.items()},
        "button prefixes": dict.fromkeys(DATA_HANDLERS, True),
        "panel kinds": dict.fromkeys(PANELS, True),
        "post kinds": dict.fromkeys((post.kind for post in get_args(Post)), True),
        "quest commands": {name: "gm" if name in GM_COMMANDS else "player" for name in COMMANDS},
        "export formats": {name: FORMATS[ALIASES.get(name, name)].suffix for name in [*FORMATS, *ALIASES]},
        "styles": dict.fromkeys(get_args(Style), True),
        "rulesets": {alias: name for name, ruleset in RULESETS.items() for alias in ruleset.names},
        **{f"{name} actions": _actions(ruleset) for name, ruleset in RULESETS.items()},
    }


def modules():
    for package in map(import_module, ("bot", "game", "locales", "storage", "webapp")):
        yield package.__name__
        found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        yield from (module.name for module in found if not module.name.endswith("__main__"))


def quest_commands():
    """The parameters that a button or the Mini App fills in: all but the turn."""
    return {name: parameters_of(rule)[1:] for name, rule in COMMANDS.items()}


def stored_enums():
    """The class name and members of each enum that is stored as its value. Its module may change."""
    for module in pkgutil.walk_packages(game.__path__, "game."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, type) and issubclass(value, ReprEnum) and value.__module__ == module.name:
                yield [value.__name__, {member.name: member.value for member in value}]


def _flags(command):
    parameters = questbot.get_command(None, command).params
    flags = [(flag, each) for each in parameters for flag in each.opts if flag.startswith("-")]
    return {flag: "switch" if each.is_flag else "value" for flag, each in flags}


def _actions(ruleset):
    """Each word goes through the reader, so one that a new action has taken over shows up too."""
    words = [word for action in all_actions(ruleset) for word in action.names]
    meanings = {word: action_of(ruleset, word).names[0] for word in words}
    for names in BUILT_IN.values():
        meanings |= {f"{word} (alone)": built_in(ruleset, word)[0] for word in names}
    return meanings
