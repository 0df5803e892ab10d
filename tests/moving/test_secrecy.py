import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli import main
from bot.exports.import_check import prepare_import
from bot.exports.parsing import seen_quest
from bot.exports.writing import write_export
from game.quest.audit import mismatches
from game.quest.rules import lifecycle
from tests.conversations.test_moving import CHAPTER, elsewhere
from tests.effort import effort
from tests.game.quest.test_ledger import GM, STEP
from tests.moving.quests import Game
from tests.moving.stored import document_in, stored, written

SWITCHES = ["hidden_tally", "secret_ballots"]


def in_secret(switch, *steps):
    game = Game()
    game.play(GM, lifecycle.set_switch, switch, True)
    game.follow(steps)
    return game


@pytest.mark.parametrize("switch", SWITCHES)
def test_an_open_vote_is_withheld_from_a_gm(switch, tmp_path):
    game = in_secret(switch)
    exported, file = written(database := stored(game, tmp_path / "db"))
    document = document_in(file)
    rolled, live = document["chapters"]
    assert exported.withheld and not exported.secret_ballots and document["withheld"] is True
    assert rolled["ballots"] and rolled["pledges"] and live["ballots"] == live["pledges"] == []
    votes = [None] * 4 if switch == "hidden_tally" else [0, 0, 1, 0]
    assert [(each["votes"], each["pledged"]) for each in live["options"]] == [(each, 0) for each in votes]
    assert {entry["chapter"] for entry in document["ledger"]} == {None, 1}
    [pledger] = (each for each in document["players"] if each["user_id"] == 4)
    assert (pledger["balance"], pledger["reserved"]) == (game.quest.players[4].balance + 9, 0)

    exported, file = written(database, "ledger")
    assert exported.withheld and not exported.secret_ballots
    assert {row.split(";")[6] for row in file.read_text(encoding="utf-8").splitlines()[1:]} == {"", "1"}


@pytest.mark.parametrize("name", ["json", "ledger"])
def test_files_of_two_different_secret_votes_are_the_same(name, tmp_path):
    def content(option):
        game = in_secret("hidden_tally", ("toggle", 2, option, 1), ("pledge", 2, option, 5))
        assert game.quest.chapter.pledges_on(option)
        return written(stored(game, tmp_path / f"db-{option}"), name)[1].read_bytes()

    assert content(1) == content(2)


@pytest.mark.parametrize("name", ["json", "ledger"])
def test_a_file_with_secret_ballots_says_so(name, tmp_path):
    closed = stored(in_secret("secret_ballots", ("close", 2, 1, 1)), tmp_path / "closed")
    still_open = stored(in_secret("secret_ballots"), tmp_path / "open")
    for exported, _ in (written(closed, name), written(still_open, name, complete=True)):
        assert exported.secret_ballots and not exported.withheld
    assert not written(closed, "player")[0].secret_ballots


def test_the_hosts_export_is_complete(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("QUESTBOT_DATABASE", str(stored(in_secret("hidden_tally"), tmp_path / "db")))
    assert main(["export", "--chat", "-1"]) == 0
    document = json.loads(capsys.readouterr().out)
    assert "withheld" not in document and document["chapters"][1]["ballots"]


def test_a_run_off_starts_again_and_its_first_round_stays(tmp_path):
    game = in_secret("hidden_tally", ("close", 2, 1, 1), ("run-off", 2, 1, 1), ("toggle", 2, 1, 1))
    file = written(stored(game, tmp_path / "db"))[1]
    live = document_in(file)["chapters"][1]
    assert [ballot["round"] for ballot in live["ballots"]] == [1]
    assert {option["runoff_votes"] for option in live["options"]} == {None}
    prepared = prepare_import(file, tmp_path / "scratch")
    again = document_in(written(prepared.scratch, quest_id=prepared.quest_id, complete=True)[1])["chapters"][
        1
    ]
    assert [(each["votes"], each["runoff_votes"]) for each in again["options"]] == [
        (0, 0),
        (0, 0),
        (1, None),
        (0, 0),
    ]


@effort(40)
@given(st.sampled_from(SWITCHES), st.lists(STEP, max_size=40))
def test_whatever_is_withheld_the_file_verifies_and_imports(tmp_path_factory, switch, steps):
    folder = tmp_path_factory.mktemp("quest")
    file = written(stored(in_secret(switch, *steps), folder / "db"))[1]
    assert list(mismatches(seen_quest(document_in(file)))) == []
    prepare_import(file, folder / "scratch")


async def test_a_withheld_vote_starts_again_where_it_arrives(stage, group, gm, fox, tmp_path):
    await gm.award(fox, 10)
    await gm.publish(CHAPTER)
    await gm.press((await gm.send("/settings"))[-1], "Счёт")
    await fox.vote(2)
    await fox.send("/bonus 2 7")
    write_export(stage.database, (await group.whole()).quest.id, "json", file := tmp_path / "quest.json")
    room, said = await elsewhere(stage, gm.user, file.read_bytes())
    assert "Проголосуйте заново" in said and await room.seat(fox.user).balance() == 10
    assert (await room.whole()).quest.thread_id is None
    await room.seat(fox.user).vote(1)
    assert await room.options("votes") == {1: 1, 2: 0}
