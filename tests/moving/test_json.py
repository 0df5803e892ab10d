import json
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.exports.document import as_bytes, quest_document
from bot.exports.parsing import parse, read_json, seen_quest
from bot.exports.soundness import require_sound
from game.people import Place
from game.prose import Prose
from game.quest.audit import mismatches
from game.quest.combat import commands, setup
from game.quest.rules import claims, drafts, lifecycle, rolling
from game.text import Refusal
from locales import Translator
from storage.rows import ROWS
from storage.transplant import all_records, rehearse
from tests.effort import effort
from tests.game.quest.test_ledger import GM, STEP
from tests.moving.quests import EVENTFUL, Game


def exported(game, **options):
    return json.loads(as_bytes(quest_document(game.whole, **options)))


def imported(document):
    whole = parse(read_json(json.dumps(document).encode()), 2, Place(-2))
    require_sound(whole)
    rehearse([ROWS[type(record)].write(2, record) for record in all_records(whole)])
    return whole


def secretive():
    game = Game()
    game.play(GM, drafts.write_draft, Prose("Тайный черновик"))
    game.play(GM, rolling.follow_up, "d100 тайная засада")
    game.play(GM, claims.import_balances, [("Лиса", 5)])
    game.play(2, claims.claim_balance, max(game.quest.waiting_balances))
    game.play(GM, setup.set_up_fight, "Тайный против Скрытого")
    [kept] = game.quest.fights.values()
    game.play(GM, commands.fight_rounds, kept.id, kept.step, 1)
    return game


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def changed(document, path, value):
    parent = document = deepcopy(document)
    for key in path[:-1]:
        parent = parent[key]
    if value is ...:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return document


DOCUMENT = exported(secretive())


@effort(60)
@given(st.lists(STEP, min_size=30, max_size=80))
def test_whatever_the_rules_lead_to_comes_back_whole(steps):
    game = Game(steps)
    whole = imported(document := exported(game))
    for chapter in whole.quest.chapters.values():
        for seal in chapter.seals.values():
            seal.secret = seal.secret or game.quest.chapters[chapter.id].seals[seal.id].secret
    assert json.loads(as_bytes(quest_document(whole))) == document
    assert list(mismatches(seen_quest(document))) == []


def test_every_table_of_a_quest_is_exported():
    tables = {rows.table for rows in ROWS.values() if rows.owner == "quest_id"}
    assert tables - {*DOCUMENT, *DOCUMENT["chapters"][0]} == {"stories"}


def test_no_export_holds_an_unrevealed_secret():
    game = secretive()
    seals = [seal for chapter in game.quest.chapters.values() for seal in chapter.seals.values()]
    for for_player in (False, True):
        text = json.dumps(exported(game, for_player=for_player))
        assert {(seal.revealed, seal.secret in text) for seal in seals} == {(True, True), (False, False)}


def test_a_players_copy_holds_nothing_hidden_and_can_be_verified():
    game = secretive()
    game.play(GM, lifecycle.set_switch, "hidden_tally", True)
    game.quest.rolled.secret_ballots = True
    copy = exported(game, for_player=True)
    assert "айн" not in json.dumps(copy, ensure_ascii=False)
    assert copy.keys().isdisjoint({"drafts", "follow_ups", "capes", "fights", "ledger", "undoable", "claims"})
    rolled, live = copy["chapters"]
    assert "ballots" not in rolled and [option["votes"] for option in rolled["options"]] == [3, 3, 0, 0]
    assert "ballots" not in live and live["tally_hidden"] and live["pledges"] == []
    assert {option["votes"] for option in live["options"]} == {None}
    assert list(mismatches(seen_quest(copy))) == []
    with pytest.raises(Refusal, match="import-players-copy"):
        imported(copy)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("format",), 2, "another version"),
        (("title",), ..., "quest.title: this key is missing"),
        (("news",), [], "quest.news: an unknown key"),
        (("timezone",), "../../etc", "timezone: the value"),
        (("last_id",), 3, ".id: the value"),
        (("players", 1, "balance"), "30", "players.1.balance: this must be a whole number"),
        (("chapters", 0, "stage"), "later", "chapters.0.stage: this value is not allowed"),
        (("audience",), ..., "not a quest's export"),
        (("players", 1, "balance"), 31, "ledger (Игрок 2): the sums"),
        (("players", 1, "user_id"), 3, "players: a record is repeated"),
        (("players", 0, "is_gm"), False, "players.is_gm"),
        (("players", 0, "name"), "\ud800", "not JSON"),
        (("ledger", 0, "at"), 10**18, "ledger.at"),
        (("gm_log", 0, "action"), "nothing", "gm_log.action"),
        (("drafts", 0, "picture"), "https://example.org/a.png", "drafts.picture"),
        (("chapters", 0, "seals", 0, "secret"), "other", "does not match its hash"),
        (("chapters", 0, "rolls", 0, "option"), 9, "chapters.0.rolls: it refers"),
        (("chapters", 0, "stage"), "open", "rolled_id"),
        (("chapters", 1, "ballots", 0, "user_id"), 77, "ballots.user_id: it refers"),
        (("chapters", 1, "options", 2, "votes"), 0, "options.votes: the sums"),
        (("fights", 0, "fight", "fighters", 0, "side"), 5, "fights.fight.fighters: it refers"),
        (("capes",), [], "fights.fight.fighters: it refers"),
        (("chapters", 1, "seals"), [], "seal_id"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(path, value, cause):
    with pytest.raises(Refusal) as caught:
        imported(changed(DOCUMENT, path, value))
    assert cause in Translator("en").plain(caught.value.text)


@effort(300)
@given(
    st.sampled_from(list(places(DOCUMENT))),
    st.sampled_from([..., None, True, False, -1, 0, 1, 2, 3, 9, 2**70, 0.5, "", "open", "tied", [], {}]),
)
def test_a_damaged_file_is_refused_or_plays_on(path, value):
    game = Game([])
    try:
        game.whole = imported(changed(DOCUMENT, path, value))
    except Refusal as refusal:
        assert Translator("ru").plain(refusal.text)
        return
    game.quest = game.whole.quest
    game.follow([(name, 2, 1, 1) for name in ("undo", "reroll", "close", "tie roll", "resolve")] + EVENTFUL)
    for kept in list(game.quest.fights.values()):
        for command in (commands.fight_rounds, commands.step_back, commands.end_fight):
            with suppress(Refusal):
                game.play(GM, command, kept.id, kept.step)
    require_sound(game.whole)
