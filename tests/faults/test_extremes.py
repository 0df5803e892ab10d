"""Every kind of message at its largest. The `stage` fixture fails on any call that Telegram would refuse."""

import csv
import io
import json
from itertools import product

import pytest

from bot.app import ROUTER
from bot.sandbox.text import CAPTION_LIMIT
from game.quest import limits
from game.quest.reading.cells import MAX_NICKNAME
from game.rulesets import RULESETS
from locales import LANGUAGES
from tests.dice import seeded
from tests.effort import is_long
from tests.faults.extremes import FILLERS, fill, nothing_is_cut  # noqa: F401
from tests.inline import choose, inline

PAIRINGS = list(product(LANGUAGES, FILLERS)) if is_long() else [("ru", "wide"), ("en", "markup")]
pytestmark = [
    pytest.mark.usefixtures("nothing_is_cut"),
    pytest.mark.parametrize(
        ("stage_settings", "filler"),
        [
            pytest.param(
                {"language": language, "public_url": "https://quest.example"},
                FILLERS[filler],
                id=f"{language}-{filler}",
                marks=[] if (language, filler) == PAIRINGS[0] else [pytest.mark.slow],
            )
            for language, filler in PAIRINGS
        ],
    ),
]
PICTURE = b"\x89PNG picture"
NUMBERS = range(1, limits.MAX_OPTIONS + 1)


@pytest.fixture
async def cast(stage, group, gm, filler):
    """Sixteen players with the longest names, in a quest with the longest title."""
    language = stage.settings["language"]
    players = [
        group.seat(stage.user(fill(filler, 64, chr(ord("a") + n)), f"player{n}", language)) for n in range(16)
    ]
    gm.user.name, gm.user.language, group.chat.title = fill(filler, 64), language, fill(filler, 128)
    for actor in (gm, *players):
        stage.telegram.send(actor.user, group.chat, "👋")
    for actor in (gm, players[0]):
        await actor.private.send("/start")
    await gm.send(f"/title {fill(filler, limits.MAX_TITLE)}")
    return players


def offered(room, command):
    """The latest button that plays this command, with its message."""
    return next(
        (message, button)
        for message in reversed(room.said)
        for button in message.buttons
        if f":{command}" in (button.callback_data or "")
    )


async def test_the_largest_quest(stage, group, gm, cast, filler):
    telegram, first, note = stage.telegram, cast[0], fill(filler, limits.MAX_NOTE)

    async def all_at_once(*sayings):
        for actor, text in sayings:
            telegram.send(actor.user, group.chat, text, split_at=8192)
        await stage.settle()

    await all_at_once(
        *((gm, f"/{side} {note}") for side in ("victory", "defeat")),
        (gm, f"/award {' '.join(f'@{each.user.username}' for each in cast)} {limits.MAX_AMOUNT} {note}"),
        *((gm, f"/give @player0 {name}") for name in ("crit", "reroll", "question", fill(filler, 60))),
        (gm, "/number 99999"),
    )
    options = "\n".join(f"{n}. {fill(filler, 300, 'Go ')} - {limits.MAX_CHANCE}%" for n in NUMBERS)
    chapter = f"{fill(filler, limits.MAX_TITLE)}\n\n{fill(filler, 5000)}\n\nChoose 25:\n{options}"
    await gm.private.send("/chapter", document=("chapter.txt", chapter.encode()))
    await gm.private.send("/preview")
    await gm.private.press(*offered(gm.private.room, "publish_draft"))
    card = group.card
    assert len(card.keyboard) > limits.MAX_OPTIONS

    plan = fill(filler, limits.MAX_PLAN)
    await all_at_once(
        (gm, "/deadline in 300d"),
        *((each, f"/vote {' '.join(map(str, NUMBERS[:25]))}") for each in cast),
        *((each, f"/bonus {n} 3000") for each in cast for n in (1, 2)),
        *((first, f"/bonus {n} 1000") for n in NUMBERS),
        *((gm, f"/grade {n} {limits.MAX_GRADE}") for n in NUMBERS),
        (cast[1], f"/plan 1 {plan}"),
        (cast[2], f"/suggest {fill(filler, limits.MAX_OPTION_TEXT)}"),
        (gm, f"/void @player15 {note}"),
        *((gm, f"/strike {n} {note}") for n in NUMBERS[26:]),
    )
    assert group.find(plan[:1500])
    await stage.wait(minutes=5)
    for button in (card.buttons[0], card.buttons[1], *offered(group, "take_back")[0].keyboard[-3]):
        assert await first.press(card, button)
    assert await first.press(card, option=26)
    await first.send("/vote 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26")
    for line in ("/plans", "/balance", "/standings", "/quest", "/use", "/log", "/vote"):
        assert await first.private.send(line)

    await gm.send("/pick 10")
    await gm.send("/close")
    await gm.press(*offered(group, "tie_roll"))
    await gm.send("/reopen")
    await gm.send("/pick 24")
    await gm.send("/close")
    await gm.send("/resolve")
    await gm.send("/resolve")
    exported = (await group.export())["chapters"][0]
    assert exported["stage"] == "rolled" and sum(each["won"] for each in exported["options"]) == 24

    await all_at_once((gm, f"/void 2 {note}"), (gm, "/resolve 50"), (gm, "/reroll 2"))
    await all_at_once(*((each, "/reroll 2 9000") for each in cast))
    await all_at_once(
        (gm, "/rerollnow 2"),
        (first, f"/use question {note}"),
        (gm, f"/gmroll 100d100 {fill(filler, 100, 'go ')}"),
        *((gm, line) for line in ("/rolls", "/log", "/undo", "/settings", "/gm", "/export")),
        (gm, f"/endquest {note}"),
    )
    await gm.press(group.last, group.last.buttons[0])
    assert (await group.whole()).quest.ended


async def test_a_story_full_of_formatting_keeps_all_of_it(group, gm, cast):
    links = [f"https://quest.example/{number}/{'x' * 300}" for number in range(150)]
    story = " ".join(f"[{'𝕏' * 20}]({link}) **bold** and *slanted*" for link in links)
    await gm.private.send("/chapter", document=("chapter.md", f"{story}\n\n1. a - 5%\n2. b - 5%".encode()))
    await gm.private.press(*offered(gm.private.room, "publish_draft"))
    story_messages = [message for message in group.said if message is not group.card]
    assert [each["url"] for message in story_messages for each in message.entities if "url" in each] == links


async def test_picture_chapters_from_an_anonymous_admin_and_from_a_draft(stage, group, gm, cast, filler):
    options = "\n1. a - 5%\n2. b - 5%"
    caption = fill(filler, CAPTION_LIMIT - len(options), "/chapter Title\n\n") + options
    [question] = await gm.send(caption, photo=PICTURE, send_as=group.chat)
    assert await cast[0].press(question, question.buttons[0])
    await gm.press(question, question.buttons[0])
    assert question.deleted and group.card
    await gm.send("/vote 1")
    await gm.send("/resolve")

    await gm.private.send(caption, photo=PICTURE)
    await gm.private.send("/preview")
    await gm.private.press(*offered(gm.private.room, "publish_draft"))
    for room in (group, gm.private.room):
        assert [message.file.content for message in room.said if message.file] == [PICTURE]
        assert room.find(filler * 150)


@pytest.mark.no_shortcuts
async def test_the_largest_imports(stage, group, gm, cast, filler):
    nicknames = [each.user.name for each in cast]
    nicknames += [fill(filler, MAX_NICKNAME, f"nick{number}") for number in range(70)]
    await gm.send(f"/award {' '.join(f'@{each.user.username}' for each in cast)} 5")
    table = io.StringIO()
    csv.writer(table).writerows([("Nickname", "Balance"), *((each, limits.MAX_AMOUNT) for each in nicknames)])
    said = await gm.send("/import", document=(f"{fill(filler, 60)}.csv", table.getvalue().encode()))
    assert "⚠️" in said
    await gm.press(said[-1], said[-1].buttons[0])
    assert len((await cast[0].send("/claim"))[-1].buttons) > 1
    assert len((await cast[0].send(f"/claim {fill(filler, 60, 'nick')}"))[-1].buttons) > 1
    await cast[0].send(f"/claim {nicknames[-1]}")
    await gm.press(*offered(group, "confirm_claim"))
    assert await cast[0].balance() == limits.MAX_AMOUNT + 5

    bad_rows = "\n".join(f"{fill(filler, 500, 'x')};{fill(filler, 500)}" for _ in range(30))
    for content in (bad_rows, json.dumps({"format": fill(filler, 5000)})):
        assert await gm.private.send("/import", document=("bad.txt", content.encode()))

    elsewhere, export = await stage.group(gm.user), await group.export()
    assert await elsewhere.seat(gm.user).send("/import", document=("quest.json", json.dumps(export).encode()))
    assert (await elsewhere.export())["title"] == export["title"]


async def test_every_command_with_nothing_and_with_too_much(stage, group, gm, cast, filler):
    await gm.publish("1. a - 50%\n2. b - 50%")
    for name in sorted({command.name for command in ROUTER.commands.values()}):
        for line in (name, f"{name} {fill(filler, 4000)}", f"{name} 1 {fill(filler, 400)}", f"help {name}"):
            stage.telegram.send(gm.user, gm.private.room.chat, f"/{line}")
    await stage.settle()
    assert len(gm.private.room.said) > 50


async def test_the_largest_roster_and_fight(stage, gm, cast, filler):
    desk, stage.store.dice = gm.private, seeded(1)
    names = [fill(filler, 40, chr(ord("a") + n)) for n in range(10)]
    await desk.send(f"/roster {', '.join(names)}")
    for field in ("power", "weakness", "trigger"):
        await desk.send(f"/cape {names[0]} {field} {fill(filler, 500)}")
    await desk.send("/enemy 10 long")
    await desk.send(f"/fight {fill(filler, 30)}: {', '.join(names)} vs 10 brutes, no rules")
    for line in ("round", "back", "run", "log", "end"):
        await desk.send(f"/fight {line}")
    await desk.press(desk.room.last, desk.room.last.buttons[0])
    await desk.send("/fight post")
    assert "🏆" in gm.room.last.text
    assert await desk.send("/roster")
    (fight,) = (await gm.room.whole()).quest.fights.values()
    assert len(fight.fight.fighters) == 20


async def test_tables_and_inline_results(stage, gm, cast, filler):
    language, long = stage.settings["language"], fill(filler, 256)
    assert "100d1000" in await gm.send(f"/roll 100d1000 {fill(filler, 100, 'go ')}")
    for query in ("", long, f"100d1000 {long}", *(f"{name} {long}" for name in RULESETS)):
        assert (await inline(gm, query)).results
    assert await choose(gm, f"100d1000 {fill(filler, 100, 'go ')}")
    for ruleset in RULESETS.values():
        for action in (*ruleset.actions, ruleset.quick):
            example = f"{ruleset.name} {action.example[language]}"
            for line in (example, f"{example} {fill(filler, 150)}"):
                stage.telegram.send(gm.user, gm.room.chat, f"/{line}")
        assert (await inline(gm, f"{ruleset.name} ")).results
        assert await gm.private.send(f"/{ruleset.name} sheets")
