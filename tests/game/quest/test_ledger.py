"""Over any sequence of commands the books balance, and a refusal changes nothing."""

from collections import Counter
from dataclasses import fields
from itertools import count

from hypothesis import given
from hypothesis import strategies as st

from game.people import Person
from game.prose import Prose
from game.quest.rules import (
    bonuses,
    chapters,
    closing,
    drafts,
    editing,
    items,
    plans,
    rerolls,
    rolling,
    undo,
    voting,
)
from game.quest.state.chapter import Stage
from game.quest.state.players import Entry, EntryKind, ItemKind, Player
from game.quest.state.quest import Quest
from game.quest.turn import Turn
from game.records import Record, Records, recording
from game.text import Refusal
from locales.capes import load_tables
from tests.dice import seeded
from tests.effort import effort

GM, PLAYERS = 1, (2, 3, 4)
CHAPTER = Prose("Выберите 2:\n1. А - 50%\n2. Б - 70%\n3. В - 90%\n4. Г (без броска)")


def latest(records):
    return max(records, default=0)


def reroll(quest):
    return quest.rolled_id or 0, latest(quest.rolled.rerolls if quest.rolled else ())


# Each takes the turn, the current chapter's id, a player, an option and an amount.
BY_GM = {
    "publish": lambda t, c, p, o, n: drafts.post_chapter(t, CHAPTER, None, 1, False, True),
    "award": lambda t, c, p, o, n: bonuses.award(t, p, n),
    "undo": lambda t, c, p, o, n: undo.undo(t),
    "grade": lambda t, c, p, o, n: plans.grade(t, c, o, n),
    "close": lambda t, c, p, o, n: closing.close(t, c),
    "reopen": lambda t, c, p, o, n: closing.reopen(t, c),
    "pick": lambda t, c, p, o, n: closing.tie_pick(t, c, o),
    "tie roll": lambda t, c, p, o, n: closing.tie_roll(t, c),
    "run-off": lambda t, c, p, o, n: closing.tie_runoff(t, c),
    "skip": lambda t, c, p, o, n: closing.tie_skip(t, c),
    "resolve": lambda t, c, p, o, n: rolling.resolve(t, c),
    "strike": lambda t, c, p, o, n: editing.strike(t, c, o, "нет"),
    "no roll": lambda t, c, p, o, n: editing.edit_option(t, c, o, "Д", None),
    "count": lambda t, c, p, o, n: editing.set_pick(t, c, o),
    "cancel": lambda t, c, p, o, n: chapters.cancel_chapter(t, c),
    "void ballot": lambda t, c, p, o, n: voting.void_ballot(t, c, p),
    "allow reroll": lambda t, c, p, o, n: rerolls.ask_reroll(t, t.quest.rolled_id or 0, o),
    "reroll": lambda t, c, p, o, n: rerolls.reroll_now(t, *reroll(t.quest)),
    "cancel reroll": lambda t, c, p, o, n: rerolls.cancel_reroll(t, *reroll(t.quest)),
    "void roll": lambda t, c, p, o, n: rerolls.void_roll(t, t.quest.rolled_id or 0, o, "нет"),
    "grant": lambda t, c, p, o, n: items.grant(t, p, ItemKind.CRITICAL),
}
BY_PLAYER = {
    "toggle": lambda t, c, p, o, n: voting.toggle(t, c, o),
    "pledge": lambda t, c, p, o, n: bonuses.pledge(t, c, o, n),
    "take back": lambda t, c, p, o, n: bonuses.take_back(t, c),
    "chip in": lambda t, c, p, o, n: rerolls.chip_in(t, *reroll(t.quest), n),
    "chip out": lambda t, c, p, o, n: rerolls.chip_out(t, *reroll(t.quest)),
    "use": lambda t, c, p, o, n: items.use_item(t, latest(t.quest.items), o),
}
COMMON = ["publish", "award", "resolve", "tie roll", "allow reroll", "chip in", "toggle", "pledge", "pledge"]
OPENING = [("publish", 2, 1, 1), *(("award", player, 1, 40) for player in PLAYERS)]
STEP = st.tuples(
    st.sampled_from([*BY_GM, *BY_PLAYER, *COMMON * 3]),
    st.sampled_from(PLAYERS),
    st.integers(1, 4),
    st.integers(-2, 30),
)


def picture(value):
    if isinstance(value, Records):
        return {key: picture(record) for key, record in value.items()}
    if isinstance(value, Record):
        return {each.name: picture(getattr(value, each.name)) for each in fields(value)}
    return value


@effort(200)
@given(st.lists(STEP, min_size=30, max_size=80))
def test_awarded_equals_spendable_plus_reserved_plus_spent(steps):
    quest = Quest(1, -1, 0, "Квест", "ru", "UTC", 0)
    for user_id in (GM, *PLAYERS):
        quest.players.add(Player(user_id, "Игрок", is_gm=user_id == GM))
    ledger, secrets = [], map(str, count())
    for name, player, option, amount in [*OPENING, *steps]:
        turn = Turn(
            quest,
            Person(GM if name in BY_GM else player, "Игрок"),
            0,
            seeded(),
            secrets.__next__,
            load_tables,
        )
        before = picture(quest)
        try:
            with recording() as journal:
                (BY_GM | BY_PLAYER)[name](turn, quest.chapter_id or 0, player, option, amount)
        except Refusal:
            assert picture(quest) == before
            continue
        ledger += [record for record in journal.changes if isinstance(record, Entry)]
        check_books(quest, ledger)
        check_chapters(quest)


def check_books(quest, ledger):
    pledges = [pledge for chapter in quest.chapters.values() for pledge in chapter.pledges.values()]
    for player in quest.players.values():
        entries = [entry for entry in ledger if entry.user_id == player.user_id]
        own = [pledge for pledge in pledges if pledge.user_id == player.user_id]
        awarded = sum(
            entry.change for entry in entries if entry.kind in (EntryKind.AWARD, EntryKind.REVERSAL)
        )
        assert player.balance == sum(entry.change for entry in entries) >= 0
        assert player.reserved == sum(pledge.amount for pledge in own if not pledge.charged)
        assert player.spent == sum(pledge.amount for pledge in own if pledge.charged)
        assert awarded == player.balance + player.reserved + player.spent


def check_chapters(quest):
    for chapter in quest.chapters.values():
        votes = Counter(
            pick for ballot in chapter.ballots.values() if ballot.round == 1 for pick in ballot.picks
        )
        for option in chapter.listed:
            assert option.votes == votes[option.number]
            assert option.pledged == sum(pledge.amount for pledge in chapter.pledges_on(option.number))
        for pledge in chapter.pledges.values():
            waiting = chapter.rerolls[pledge.reroll_id].pending if pledge.reroll_id else chapter.live
            assert pledge.charged != waiting
        if chapter.stage in (Stage.CLOSED, Stage.ROLLED):
            assert 1 <= len(chapter.winners) <= chapter.pick
