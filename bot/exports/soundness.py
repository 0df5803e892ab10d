"""What the rules take for granted about a quest, checked for one that came from a file."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any
from zoneinfo import available_timezones

from bot.exports.bounds import MAX_ROLLS_IN_CHAPTER, Check, out_of_range
from bot.exports.json_reader import invalid
from bot.exports.roster import roster_checks
from game.quest.limits import MAX_OPTION_NUMBER, UNDO_DEPTH
from game.quest.state.chapter import Chapter, Purpose, RerollKind, RerollStage, Source, Stage
from game.quest.state.players import Entry, EntryKind, FollowUp, LogEntry
from game.quest.state.quest import Quest
from game.records import Record
from game.text import Text
from locales import LANGUAGES, Translator
from storage.quests import HISTORY_PARTS, WholeQuest
from storage.rows import ROWS, Rows
from storage.streams import QuestStream, stream_of
from storage.transplant import chapter_records, own_records

_PLAYER_FIELDS = ("user_id", "author_id", "claimed_by")


def require_sound(whole: WholeQuest) -> None:
    for _ in sound_records(stream_of(whole)):
        pass


def sound_records(stream: QuestStream) -> Iterator[Record]:
    """Every record, parents first, once it is checked. The quest is sound only if this runs to its end.

    It stops at the first fault, so each check may rely on those before it.
    """
    quest, books = stream.quest, _Books()
    _require_fields(quest, own_records(quest))
    stages = _stages(stream)
    for checks in (_quest(quest, stages), _undoable(quest, stages), roster_checks(quest)):
        _require(checks)
    yield from own_records(quest)
    for index, (chapter, story) in enumerate(stream.chapters()):
        _require_fields(quest, chapter_records(chapter, story))
        _require(_ending(quest, chapter))
        for check in (_references, _stage, _pledges, _votes):
            _require(check(quest, chapter), f"chapters.{index}.")
        _require(_undoable_grades(quest, chapter))
        books.add_pledges(chapter)
        yield from chapter_records(chapter, story)
    for rows in HISTORY_PARTS:
        yield from _history(stream, rows, books)
    _require(books.checks(quest))


def _require(checks: Iterable[Check], prefix: str = "") -> None:
    for holds, where, kind in checks:
        if not holds:
            raise invalid(prefix + where, Text("import-fault", kind=kind))


def _require_fields(quest: Quest, records: Iterable[Record]) -> None:
    _require(fault for record in records for fault in _field_faults(quest, record))


def _field_faults(quest: Quest, record: Record) -> Iterator[Check]:
    table = ROWS[type(record)].table
    for column in out_of_range(record):
        yield False, f"{table}.{column}", "range"
    # An id above the counter would be given out a second time.
    if record is not quest and not 0 <= getattr(record, "id", 0) <= quest.last_id:
        yield False, f"{table}.id", "range"
    for column in _PLAYER_FIELDS:
        if (user_id := getattr(record, column, None)) is not None and user_id not in quest.players:
            yield False, f"{table}.{column}", "reference"


def _stages(stream: QuestStream) -> dict[int, Stage]:
    """By the chapter's id."""
    stages = {}
    for heading in stream.headings():
        _require(_field_faults(stream.quest, heading))
        stages[heading.id] = heading.stage
    return stages


def _quest(quest: Quest, stages: dict[int, Stage]) -> Iterator[Check]:
    yield quest.language in LANGUAGES, "language", "range"
    yield quest.timezone in available_timezones(), "timezone", "range"
    yield bool(quest.title.strip()), "title", "range"
    yield all(player.name.strip() for player in quest.players.values()), "players.name", "range"
    yield bool(quest.gms), "players.is_gm", "state"
    yield quest.chapter_id == max(stages, default=None), "chapter_id", "reference"
    rolled = [chapter_id for chapter_id, stage in stages.items() if stage is Stage.ROLLED]
    yield quest.rolled_id == max(rolled, default=None), "rolled_id", "reference"
    yield not quest.ended or quest.next_wake() is None, "ended_at", "state"
    balances = quest.waiting_balances
    yield len({each.key for each in balances.values()}) == len(balances), "waiting_balances", "repeated"
    waiting = {each.id for each in balances.values() if each.claimed_by is None}
    yield all(balances[each].nickname.strip() for each in waiting), "waiting_balances.nickname", "range"
    yield all(claim.balance_id in waiting for claim in quest.claims.values()), "claims", "reference"


def _ending(quest: Quest, chapter: Chapter) -> Iterator[Check]:
    if quest.ended and chapter.id == quest.chapter_id:
        yield chapter.deadline is None and chapter.remind_at is None, "ended_at", "state"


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
    yield (
        not chapter.live or (chapter.id == quest.chapter_id and not quest.ended and not checks),
        "stage",
        "state",
    )
    yield chapter.stage is not Stage.OPEN or chapter.places > 0, "pick", "state"
    yield chapter.stage is Stage.OPEN or chapter.deadline is None, "deadline", "state"
    yield chapter.deadline is not None or chapter.remind_at is None, "remind_at", "state"
    yield not pending or chapter.id == quest.rolled_id, "rerolls.stage", "state"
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


def _undoable(quest: Quest, stages: dict[int, Stage]) -> Iterator[Check]:
    yield len(quest.undoable) <= UNDO_DEPTH, "undoable", "range"
    items = [action.item_id for action in quest.undoable.values() if action.item_id is not None]
    unused = {item.id for item in quest.items.values() if item.used_at is None}
    yield len(unused.intersection(items)) == len(items), "undoable.item_id", "reference"
    for action in quest.undoable.values():
        yield action.user_id is not None or action.chapter_id in stages, "undoable", "reference"


def _undoable_grades(quest: Quest, chapter: Chapter) -> Iterator[Check]:
    for action in quest.undoable.values():
        if action.user_id is not None or action.chapter_id != chapter.id:
            continue
        yield action.option in chapter.options, "undoable", "reference"
        for plan_id, grade in action.previous_grades:
            yield plan_id in chapter.plans, "undoable.previous_grades", "reference"
            yield 0 <= (grade or 0) < 2**31, "undoable.previous_grades", "range"


def _history(stream: QuestStream, rows: Rows[Any], books: "_Books") -> Iterator[Record]:
    quest, keys, [key] = stream.quest, _Keys(), rows.key
    t = Translator(quest.language)
    for record in stream.history(rows):
        _require(_field_faults(quest, record))
        _require([(keys.add(getattr(record, key)), rows.table, "repeated")])
        match record:
            case Entry():
                books.add_entry(record)
            case LogEntry():
                _require([(t.knows(f"log-{record.action}"), "gm_log.action", "range")])
            case FollowUp():
                _require([(record.number <= quest.roll_count, "follow_ups.number", "range")])
        yield record


class _Keys:
    """A set of numbers. Those that come in order, as an export's do, take a tenth of the room."""

    def __init__(self) -> None:
        self._ordered = array("q")
        self._others = set[int]()

    def add(self, key: int) -> bool:
        """Whether it is new."""
        if not self._ordered or key > self._ordered[-1]:
            self._ordered.append(key)
            return True
        is_new = key not in self._others and self._ordered[bisect_left(self._ordered, key)] != key
        self._others.add(key)
        return is_new


class _Books:
    """Each player's three sums agree with the ledger, and with the pledges."""

    def __init__(self) -> None:
        self._balance, self._reserved, self._awarded = Counter[int](), Counter[int](), Counter[int]()
        self._pledged = Counter[tuple[int, bool]]()

    def add_entry(self, entry: Entry) -> None:
        self._balance[entry.user_id] += entry.change
        self._reserved[entry.user_id] += entry.reserved_change
        if entry.kind in (EntryKind.AWARD, EntryKind.REVERSAL):
            self._awarded[entry.user_id] += entry.change

    def add_pledges(self, chapter: Chapter) -> None:
        for pledge in chapter.pledges.values():
            self._pledged[pledge.user_id, pledge.charged] += pledge.amount

    def checks(self, quest: Quest) -> Iterator[Check]:
        for who, player in quest.players.items():
            booked = self._balance[who], self._reserved[who], self._awarded[who]
            yield (
                (player.balance, player.reserved, player.awarded) == booked,
                f"ledger ({player.name})",
                "sum",
            )
            held = self._pledged[who, False], self._pledged[who, True]
            yield (player.reserved, player.spent) == held, f"pledges ({player.name})", "sum"
