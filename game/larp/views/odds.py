"""The odds of a roll, for whoever is about to ask for it. They tell nothing of another's passport."""

from collections.abc import Callable, Collection, Sequence

from game.larp.rules import odds
from game.larp.rules.contests import Contestant, debater, fighter, leader, onlookers_view, wound_for
from game.larp.rules.die import Throw
from game.larp.rules.terms import Result, Skill, Wound
from game.larp.state import Character, Debate, Play
from game.larp.views.names import die_name, side_names
from game.table.odds import describe_chances
from game.text import Arg, Joined, Text


def foresee_skill(
    scene: Play,
    skill: Skill,
    applied: Collection[int],
    play: Callable[[Throw], Result],
    caveat: Arg | None = None,
) -> None:
    def chances() -> Arg:
        found = odds.outcomes(play, odds.faces(applied))
        return describe_chances(
            (Text(f"larp-result-{each}"), found[each]) for each in Result if each in found
        )

    scene.foresee(_title(Joined([Text(f"larp-skill-{skill}"), die_name(applied)], " "), caveat), chances)


def foresee_fight(
    scene: Play, first: Sequence[Contestant], second: Sequence[Contestant], caveat: Arg | None = None
) -> None:
    names = side_names(first, second)

    def ending(winner: int | None, wound: Wound) -> Arg:
        if winner is None:
            return Text("larp-tie")
        return Text("larp-odds-hurt", name=names[1 - winner], wound=Text(f"larp-wound-{wound}"))

    def chances() -> Arg:
        margins = sorted(odds.margins(first, second).items(), reverse=True)
        ends = odds.merged(((leader(margin), wound_for(margin)), chance) for margin, chance in margins)
        return describe_chances((ending(*end), chance) for end, chance in ends.items())

    scene.foresee(_title(_matchup(first, second), caveat), chances)


def foresee_debate(
    scene: Play,
    first: Contestant,
    second: Contestant,
    rounds: int = 0,
    wins: tuple[int, int] = (0, 0),
    caveat: Arg | None = None,
) -> None:
    names = side_names([first], [second])

    def chances() -> Arg:
        winners = sorted(odds.debate_winners(first, second, rounds, wins).items(), key=str)
        return describe_chances(
            (Text("larp-tie") if winner is None else names[winner], chance) for winner, chance in winners
        )

    scene.foresee(_title(_matchup([first], [second]), caveat), chances)


def foresee_characters_fight(scene: Play, first: list[Character], second: list[Character]) -> None:
    ours, theirs = ([_as_known(scene, each, fighter) for each in side] for side in (first, second))
    foresee_fight(scene, ours, theirs, _bonuses_left_out(scene, first + second))


def foresee_round(scene: Play, debate: Debate) -> None:
    pair = [scene.state.characters[each] for each in debate.philosophers]
    first, second = (_as_known(scene, each, debater) for each in pair)
    foresee_debate(scene, first, second, debate.rounds, debate.wins, _bonuses_left_out(scene, pair))


def _is_known(scene: Play, character: Character) -> bool:
    return scene.state.may_read(character, scene.actor.id, scene.is_gm)


def _as_known(scene: Play, character: Character, in_full: Callable[[Character], Contestant]) -> Contestant:
    return in_full(character) if _is_known(scene, character) else onlookers_view(character)


def _bonuses_left_out(scene: Play, characters: list[Character]) -> Arg | None:
    """The note is shown even if the characters have no secret bonuses, so that it reveals nothing."""
    return None if all(_is_known(scene, each) for each in characters) else Text("larp-odds-no-secrets")


def _matchup(first: Sequence[Contestant], second: Sequence[Contestant]) -> Arg:
    dice = [" + ".join(die_name(each.applied) for each in side) for side in (first, second)]
    return Text("larp-matchup", first=dice[0], second=dice[1])


def _title(what: Arg, caveat: Arg | None) -> Arg:
    return Joined([what, caveat]) if caveat else what
