"""Ballots."""

from game.quest.guards import Answer, gm_command, player_command
from game.quest.limits import MAX_NOTE, within
from game.quest.state.chapter import Ballot, Chapter
from game.quest.turn import Turn, option_of
from game.text import Joined, Refusal, Text


@player_command
def toggle(turn: Turn, chapter_id: int, option: int) -> Answer:
    """A press on the card. Whatever comes of it, the answer shows the player's ballot."""
    chapter = turn.live_chapter(chapter_id)
    picks = chapter.picks(turn.actor.id)
    try:
        if option in picks:
            return set_ballot(turn, chapter_id, tuple(pick for pick in picks if pick != option))
        _check_pick(turn.open_chapter(chapter_id), option)
        if chapter.places == 1:
            return set_ballot(turn, chapter_id, (option,))
        if len(picks) >= chapter.places:
            raise Refusal("vote-full", places=chapter.places)
        return set_ballot(turn, chapter_id, (*picks, option))
    except Refusal as refusal:
        raise Refusal("vote-refused", cause=refusal.text, ballot=own_ballot(chapter, turn.actor.id)) from None


@player_command
def set_ballot(turn: Turn, chapter_id: int, options: tuple[int, ...]) -> Answer:
    chapter = turn.open_chapter(chapter_id)
    picks = set(options)
    for number in sorted(picks):
        _check_pick(chapter, number)
    # A ballot cast before the GM lowered the count may be trimmed one pick at a time.
    if len(picks) > chapter.places and not picks < set(chapter.picks(turn.actor.id)):
        raise Refusal("vote-too-many", places=chapter.places, given=len(picks))
    ballot = chapter.ballots.get((chapter.round, turn.actor.id))
    ballot = ballot or chapter.ballots.add(Ballot(chapter.id, chapter.round, turn.actor.id))
    if ballot.voided:
        raise Refusal("vote-is-voided")
    struck = {number for number in ballot.picks if chapter.options[number].struck is not None}
    _recount(chapter, ballot, picks | struck)
    return own_ballot(chapter, turn.actor.id)


@gm_command
def void_ballot(turn: Turn, chapter_id: int, user_id: int, reason: str = "") -> Answer:
    chapter = turn.open_chapter(chapter_id)
    name = turn.player(user_id).name
    ballot = chapter.ballots.get((chapter.round, user_id))
    if ballot is None or not ballot.picks:
        raise Refusal("vote-nothing-to-void", name=name)
    _recount(chapter, ballot, set())
    ballot.voided = True
    reason = within(reason, MAX_NOTE)
    turn.log("void_ballot", name, reason and f"({reason})")
    turn.announce(Text("vote-voided", name=name, reason=reason, explained=bool(reason)))
    return None


def own_ballot(chapter: Chapter, user_id: int) -> Text:
    picks = chapter.picks(user_id)
    if not picks:
        return Text("vote-empty-ballot")
    return Text("vote-ballot", picks=Joined(picks), left=max(chapter.places - len(picks), 0))


def _check_pick(chapter: Chapter, number: int) -> None:
    if not chapter.contends(option_of(chapter, number)):
        raise Refusal("vote-not-in-runoff", options=Joined(each.number for each in chapter.contenders))


def _recount(chapter: Chapter, ballot: Ballot, picks: set[int]) -> None:
    for number in picks.symmetric_difference(ballot.picks):
        option = chapter.options[number]
        tally = chapter.tally(option) + (1 if number in picks else -1)
        if chapter.in_runoff:
            option.runoff_votes = tally
        else:
            option.votes = tally
    chapter.voters += bool(picks) - bool(ballot.picks)
    ballot.picks = tuple(sorted(picks))
