"""What is written down in one place agrees with the code that it describes."""

import ast
import re
import sys
import tomllib
from dataclasses import fields
from importlib.metadata import packages_distributions
from inspect import signature
from pathlib import Path

import pytest

from bot.app import ROUTER
from bot.chat.router import MessageKind, Router, joined
from game.people import Person
from game.quest.catalogue import COMMANDS, GM_COMMANDS
from game.quest.settings import LANGUAGE_NAMES, SETTINGS, describe_switch
from game.quest.state.quest import Quest
from game.quest.turn import Turn
from game.text import Refusal
from locales import LANGUAGES, Translator

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "game", "locales", "storage", "webapp")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.name)
def test_a_setting_has_its_labels(setting, language):
    needed = [setting.label.key]
    if setting.kind == "switch":
        needed += [describe_switch(setting.name, True).key, f"log-{setting.name}"]
    if setting.kind == "language" or setting.asked_by:
        needed.append(setting.button.key)
    if setting.asked_by:
        needed.append(f"help-ask-{setting.asked_by}")
    assert [key for key in needed if not Translator(language).knows(key)] == []


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.name)
def test_a_setting_names_a_field_and_a_command(setting):
    assert setting.name in {each.name for each in fields(Quest)}
    assert setting.command in GM_COMMANDS
    signature(COMMANDS[setting.command]).bind("turn", **setting.other_arguments, **{setting.argument: 1})
    assert setting.asked_by is None or setting.asked_by in ROUTER.commands


def test_every_language_can_be_chosen():
    assert tuple(LANGUAGE_NAMES) == LANGUAGES


@pytest.mark.parametrize("name", COMMANDS)
def test_the_catalogue_and_the_guard_agree_on_who_gives_a_command(name):
    turn = Turn(Quest(1, -1, 0, "Tide", "en", "UTC", 0), Person(7, "Fox"), 0, None, None, None)
    with pytest.raises((Refusal, TypeError)) as raised:
        COMMANDS[name](turn, unknown_argument=None)
    assert (raised.type is Refusal) == (name in GM_COMMANDS)


def test_every_kind_of_message_has_a_handler():
    assert ROUTER.messages.keys() == set(MessageKind)


def test_two_handlers_cannot_share_a_name():
    other = Router()
    other.command("ballot", "Голос", audience="player")(print)
    with pytest.raises(ValueError, match="голос"):
        joined(ROUTER, other)


def test_every_library_that_is_imported_is_declared():
    def normal(name):
        return re.sub(r"[-_.]", "-", re.match(r"[\w.-]+", name)[0]).lower()

    imported = set()
    for source in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {each.name.partition(".")[0] for each in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared, providers = set(map(normal, project["dependencies"])), packages_distributions()
    libraries = imported - sys.stdlib_module_names - set(PACKAGES)
    assert "aiogram" in libraries
    assert [name for name in libraries if declared.isdisjoint(map(normal, providers[name]))] == []


def test_every_module_of_a_quest_is_in_a_layer():
    """import-linter's own `exhaustive` cannot look inside capes/ and combat/."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    contracts = project["tool"]["importlinter"]["contracts"]
    (layers,) = (each["layers"] for each in contracts if each.get("containers") == ["game.quest"])
    listed = {name for layer in layers for name in layer.split(" | ")}
    quest = ROOT / "game" / "quest"
    files = (path.relative_to(quest) for path in quest.rglob("*.py") if path.stem != "__init__")
    unlisted = [path for path in files if not {path.parts[0], ".".join(path.with_suffix("").parts)} & listed]
    assert unlisted == []
