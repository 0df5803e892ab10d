"""What the rules take for granted about a quest, checked for one that came from a file."""

from collections import Counter
from collections.abc import Iterator
from zoneinfo import available_timezones

from bot.exports.bounds import Check, out_of_range
from bot.exports.parsing import invalid
from bot.exports.roster import roster_checks
from game.quest.limits import MAX_OPTION_NUMBER, UNDO_DEPTH
from game.quest.state.chapter import Chapter, Purpose, RerollKind, RerollStage, Source, Stage
from game.quest.state.players import EntryKind
from game.quest.state.quest import Quest
from game.text import Text
from locales import LANGUAGES, Translator
from storage.quests import HISTORY_PARTS, WholeQuest
from storage.rows import ROWS
from storage.transplant import all_records

MAX_ROLLS_IN_CHAPTER = 1_000
_PLAYER_FIELDS = ("user_id", "author_id", "claimed_by")


def require_sound(whole: WholeQuest) -> None:
    """Stops at the first fault, so each check may rely on those before it."""
    for holds, where, kind in _checks(whole):
        if not holds:
            raise invalid(where, Text("import-fault", kind=kind))


def _checks(whole: WholeQuest) -> Iterator[Check]:
    quest = whole.quest
    yield from _fields(whole)
    yield from _quest(quest)
    for index, chapter in enumerate(quest.chapters.values()):
        for checks in (_references, _stage, _pledges, _votes):
            yield from (
                (holds, f"chapters.{index}.{key}", kind) for holds, key, kind in checks(quest, chapter)
            )
    yield from _undoable(quest)
    yield from roster_checks(quest)
    yield from _books(whole)
    for rows, history in HISTORY_PARTS.items():
        keys = {tuple(getattr(record, column) for column in rows.key) for record in history(whole)}
        yield len(keys) == len(history(whole)), rows.table, "repeated"
    yield (
        all(Translator(quest.language).knows(f"log-{e.action}") for e in whole.log),
        "gm_log.action",
        "range",
    )
    yield all(each.number <= quest.roll_count for each in whole.follow_ups), "follow_ups.number", "range"


def _fields(whole: WholeQuest) -> Iterator[Check]:
    quest = whole.quest
    for record in all_records(whole):
        table = ROWS[type(record)].table
        for column in out_of_range(record):
            yield False, f"{table}.{column}", "range"
        # An id above the counter would be given out a second time.
        if record is not quest and not 0 <= getattr(record, "id", 0) <= quest.last_id:
            yield False, f"{table}.id", "range"
        for column in _PLAYER_FIELDS:
            if (user_id := getattr(record, column, None)) is not None and user_id not in quest.players:
                yield False, f"{table}.{column}", "reference"


def _quest(quest: Quest) -> Iterator[Check]:
    yield quest.language in LANGUAGES, "language", "range"
    yield quest.timezone in available_timezones(), "timezone", "range"
    yield bool(quest.title.strip()), "title", "range"
    yield all(player.name.strip() for player in quest.players.values()), "players.name", "range"
    yield bool(quest.gms), "players.is_gm", "state"
    yield quest.chapter_id == max(quest.chapters, default=None), "chapter_id", "reference"
    rolled = [chapter.id for chapter in quest.chapters.values() if chapter.stage is Stage.ROLLED]
    yield quest.rolled_id == max(rolled, default=None), "rolled_id", "reference"
    yield not quest.ended or quest.next_wake() is None, "ended_at", "state"
    balances = quest.waiting_balances
    yield len({each.key for each in balances.values()}) == len(balances), "waiting_balances", "repeated"
    waiting = {each.id for each in balances.values() if each.claimed_by is None}
    yield all(balances[each].nickname.strip() for each in waiting), "waiting_balances.nickname", "range"
    yield all(claim.balance_id in waiting for claim in quest.claims.values()), "claims", "reference"


def _references(quest: Quest, chapter: Chapter) -> Iterator[Check]:
    options, seals = set(chapter.options), {None, *chapter.seals}
    yield 0 < len(options) <= MAX_OPTION_NUMBER, "options", "range"
    longest = max(len(chapter.rolls), len(chapter.seals), len(chapter.rerolls))
    yield longest <= MAX_ROLLS_IN_CHAPTER, "rolls", "range"
    yield {chapter.seal_id, chapter.tie_seal_id} <= seals, "seal_id", "reference"
    for option in chapter.listed:
        yield option.guarantee_id is None or option.guarantee_id in quest.items, "options", "reference"
    for ballot in chapter.ballots.values():
        yield len(options.intersection(ballot.picks)) == len(ballot.picks), "ballots.picks", "reference"
        yield 1 <= ballot.round <= chapter.round, "ballots.round", "range"
    yield all(plan.option in options for plan in chapter.plans.values()), "plans.option", "reference"
    yield (
        {each.option for each in chapter.suggestions.values()} <= {None, *options},
        "suggestions",
        "reference",
    )
    for reroll in chapter.rerolls.values():
        yield reroll.option in options and reroll.seal_id in seals, "rerolls", "reference"
        yield reroll.asked_by in quest.players, "rerolls.asked_by", "reference"
        yield reroll.item_id is None or reroll.item_id in quest.items, "rerolls.item_id", "reference"
    for roll in chapter.rolls.values():
        yield {roll.option, *roll.among} <= options and roll.seal_id in seals, "rolls", "reference"
        yield not roll.reroll_id or roll.reroll_id in chapter.rerolls, "rolls.reroll_id", "reference"
        yield 0 < roll.number <= quest.roll_count, "rolls.number", "range"
        yield roll.purpose is Purpose.TIE or roll.outcome is not None, "rolls.outcome", "state"
        yield (roll.face is None) == (roll.source is Source.ITEM), "rolls.face", "state"


def _stage(quest: Quest, chapter: Chapter) -> Iterator[Check]:
    """Whatever is still to be rolled has a secret of its own, and no roll yet."""
    pending = [reroll for reroll in chapter.rerolls.values() if reroll.pending]
    checks = {roll.reroll_id for roll in chapter.rolls.values() if roll.purpose is not Purpose.TIE}
    yield not chapter.live or (chapter is quest.chapter and not quest.ended and not checks), "stage", "state"
    yield chapter.stage is not Stage.OPEN or chapter.places > 0, "pick", "state"
    yield chapter.stage is Stage.OPEN or chapter.deadline is None, "deadline", "state"
    yield chapter.deadline is not None or chapter.remind_at is None, "remind_at", "state"
    yield not pending or chapter is quest.rolled, "rerolls.stage", "state"
    yield checks.isdisjoint(reroll.id for reroll in pending), "rerolls.stage", "state"
    awaited = [reroll.seal_id for reroll in pending if reroll.stage is RerollStage.OPEN]
    awaited += [chapter.seal_id] * chapter.live + [chapter.tie_seal_id] * (chapter.stage is Stage.TIED)
    sealed = {seal.id for seal in chapter.seals.values() if not seal.revealed}
    yield len(sealed.intersection(awaited)) == len(awaited), "seals", "state"


def _pledges(quest: Quest, chapter: Chapter) -> Iterator[Check]:
    sums = Counter[tuple[int, int]]()
    for pledge in chapter.pledges.values():
        reroll = chapter.rerolls.get(pledge.reroll_id)
        is_pool = reroll is not None and reroll.kind is RerollKind.POOL and reroll.option == pledge.option
        yield is_pool if pledge.reroll_id else pledge.option in chapter.options, "pledges", "reference"
        yield pledge.charged != (reroll.pending if reroll else chapter.live), "pledges.charged", "state"
        sums[pledge.option, pledge.reroll_id] += pledge.amount
    yield all(each.pledged == sums[each.number, 0] for each in chapter.listed), "options.pledged", "sum"
    pools = [reroll for reroll in chapter.rerolls.values() if reroll.kind is RerollKind.POOL]
    yield all(each.chance == sums[each.option, each.id] for each in pools), "rerolls.chance", "sum"


def _votes(quest: Quest, chapter: Chapter) -> Iterator[Check]:
    ballots = chapter.ballots.values()
    votes = Counter((ballot.round, pick) for ballot in ballots for pick in ballot.picks)
    for option in chapter.listed:
        yield option.votes == votes[1, option.number], "options.votes", "sum"
        yield chapter.tally(option) == votes[chapter.round, option.number], "options.runoff_votes", "sum"
    yield chapter.voters == sum(b.round == chapter.round and bool(b.picks) for b in ballots), "voters", "sum"


def _undoable(quest: Quest) -> Iterator[Check]:
    yield len(quest.undoable) <= UNDO_DEPTH, "undoable", "range"
    items = [action.item_id for action in quest.undoable.values() if action.item_id is not None]
    unused = {item.id for item in quest.items.values() if item.used_at is None}
    yield len(unused.intersection(items)) == len(items), "undoable.item_id", "reference"
    for action in quest.undoable.values():
        if action.user_id is not None:
            continue
        chapter = quest.chapters.get(action.chapter_id or 0)
        yield chapter is not None and action.option in chapter.options, "undoable", "reference"
        for plan_id, grade in action.previous_grades:
            yield chapter is not None and plan_id in chapter.plans, "undoable.previous_grades", "reference"
            yield 0 <= (grade or 0) < 2**31, "undoable.previous_grades", "range"


def _books(whole: WholeQuest) -> Iterator[Check]:
    """Each player's three sums agree with the ledger, and with the pledges."""
    balance, reserved, awarded = Counter[int](), Counter[int](), Counter[int]()
    for entry in whole.ledger:
        balance[entry.user_id] += entry.change
        reserved[entry.user_id] += entry.reserved_change
        awarded[entry.user_id] += entry.change if entry.kind in (EntryKind.AWARD, EntryKind.REVERSAL) else 0
    pledged = Counter[tuple[int, bool]]()
    for chapter in whole.quest.chapters.values():
        for pledge in chapter.pledges.values():
            pledged[pledge.user_id, pledge.charged] += pledge.amount
    for who, player in whole.quest.players.items():
        booked = balance[who], reserved[who], awarded[who]
        yield (player.balance, player.reserved, player.awarded) == booked, f"ledger ({player.name})", "sum"
        held = pledged[who, False], pledged[who, True]
        yield (player.reserved, player.spent) == held, f"pledges ({player.name})", "sum"
