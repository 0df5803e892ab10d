"""A roll as the players see it: foreseen with its odds, thrown or entered, and shown with its arithmetic."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.larp.actors import require_role
from game.larp.rules import die, odds, skills
from game.larp.rules.contests import Contestant, leader, wound_for
from game.larp.state import Character, Play
from game.larp.terms import Result, Role, Skill, Wound
from game.table.odds import describe_chances
from game.table.words import Words
from game.text import Arg, Joined, Refusal, Text, lines

ENTERED = ("rolled", "threw", "выпало", "выпала", "выпали", "выпал")


def read_faces(words: Words) -> list[int]:
    found = []
    while (face := 0 if words.match(r"blank|пуст\w+") else words.maybe_number(0, die.SIDES)) is not None:
        found.append(face)
    return found


class Hand:
    """Throws the bot's dice, unless the line goes on with the faces of real ones: `rolled 3 blank`."""

    def __init__(self, scene: Play, words: Words | None = None) -> None:
        self.scene = scene
        self.entered = read_faces(words) if words and words.take(*ENTERED) else None

    def for_both_sides(self) -> "Hand":
        if self.entered is not None:
            require_role(self.scene, Role.MARSHAL)
        return self

    def throw(self, applied: Collection[int]) -> int:
        if self.entered is None:
            return die.throw(self.scene.dice, applied)
        if not self.entered:
            raise Refusal("larp-faces-too-few")
        if (face := self.entered.pop(0)) not in odds.faces(applied):
            raise Refusal("larp-no-such-face", face=face_name(face), die=die_name(applied))
        return face

    def mark(self) -> Arg | None:
        """The last line of a result."""
        if self.entered:
            raise Refusal("larp-faces-too-many")
        return None if self.entered is None else Text("larp-real-die")


def face_name(face: int) -> Arg:
    return face or Text("larp-blank")


def die_name(applied: Collection[int]) -> str:
    return "[" + "".join(str(die.face_on(side, applied) or "·") for side in range(1, die.SIDES + 1)) + "]"


def die_of(character: Character) -> list[int]:
    if not character.has_die:
        raise Refusal("larp-no-die", name=character.name)
    return character.applied


def success_faces(character: Character, skill: Skill) -> Collection[int]:
    return character.success_faces.get(skill, skills.SUCCESS_FACES[skill])


def _foresee(hand: Hand, skill: Skill, applied: Collection[int], play: Callable[[die.Throw], Result]) -> None:
    def chances() -> Arg:
        found = odds.outcomes(play, odds.faces(applied))
        return describe_chances(
            (Text(f"larp-result-{each}"), found[each]) for each in Result if each in found
        )

    hand.scene.foresee(Joined([Text(f"larp-skill-{skill}"), die_name(applied)], " "), chances)


def _report(hand: Hand, skill: Skill, applied: Collection[int], result: Result, faces: list[int]) -> Arg:
    rolled = Text(
        "larp-check",
        result=Text(f"larp-result-{result}"),
        skill=Text(f"larp-skill-{skill}"),
        die=die_name(applied),
        faces=Joined(map(face_name, faces)),
    )
    return lines(rolled, hand.mark())


def check(
    hand: Hand, skill: Skill, applied: Collection[int], table: Callable[[int], Result]
) -> tuple[Result, Arg]:
    """One throw against a skill's table."""
    _foresee(hand, skill, applied, lambda throw: table(throw()))
    face = hand.throw(applied)
    return table(face), _report(hand, skill, applied, table(face), [face])


def treatment(
    hand: Hand, applied: Collection[int], treat: Callable[[die.Throw, Collection[int]], skills.Treatment]
) -> tuple[skills.Treatment, Arg]:
    _foresee(hand, Skill.MEDIC, applied, lambda throw: treat(throw, applied).result)
    done = treat(partial(hand.throw, applied), applied)
    return done, _report(hand, Skill.MEDIC, applied, done.result, done.faces)


def _number(value: int) -> str:
    return str(value).replace("-", "−")


def roll_side(hand: Hand, side: Sequence[Contestant]) -> tuple[int, Arg]:
    scores, shown = [], []
    for contestant in side:
        face = hand.throw(contestant.applied)
        scores.append(contestant.score(face))
        parts: list[Arg] = [contestant.name, die_name(contestant.applied), "→", face_name(face)]
        for source, value in contestant.modifiers(face).items():
            if value:
                parts += ["+" if value > 0 else "−", str(abs(value)), Text(f"larp-modifier-{source}")]
        if any(contestant.modifiers(face).values()):
            parts += ["=", _number(scores[-1])]
        shown.append(Joined(filter(None, parts), " "))
    if len(side) > 1:
        shown.append(
            Joined([" + ".join(map(_number, scores)).replace("+ −", "− "), _number(sum(scores))], " = ")
        )
    return sum(scores), lines(*shown)


def _side_name(side: Sequence[Contestant], unnamed: Arg) -> Arg:
    if not side[0].name:
        return unnamed
    return Text("larp-with-helpers", name=side[0].name) if len(side) > 1 else side[0].name


def side_names(first: Sequence[Contestant], second: Sequence[Contestant]) -> tuple[Arg, Arg]:
    return _side_name(first, Text("larp-first-side")), _side_name(second, Text("larp-second-side"))


def _matchup(first: Sequence[Contestant], second: Sequence[Contestant]) -> Arg:
    dice = [" + ".join(die_name(each.applied) for each in side) for side in (first, second)]
    return Text("larp-matchup", first=dice[0], second=dice[1])


def verdict(names: tuple[Arg, Arg], winner: int | None, wound: Wound) -> Arg:
    if winner is None:
        return Text("larp-fight-tie")
    return Text(f"larp-fight-won-{wound}", winner=names[winner], loser=names[1 - winner])


def clash(hand: Hand, first: Sequence[Contestant], second: Sequence[Contestant]) -> tuple[int, Arg]:
    """A fight: the first side's margin, and the report."""
    names = side_names(first, second)

    def chances() -> Arg:
        margins = sorted(odds.margins(first, second).items(), reverse=True)
        ends = odds.merged(((leader(margin), wound_for(margin)), chance) for margin, chance in margins)
        return describe_chances(
            (
                Text("larp-tie")
                if winner is None
                else Text("larp-odds-hurt", name=names[1 - winner], wound=Text(f"larp-wound-{wound}")),
                chance,
            )
            for (winner, wound), chance in ends.items()
        )

    hand.scene.foresee(_matchup(first, second), chances)
    (ours, our_rolls), (theirs, their_rolls) = roll_side(hand, first), roll_side(hand, second)
    margin = ours - theirs
    totals = Text("larp-totals", first=_number(ours), second=_number(theirs), margin=abs(margin))
    return margin, lines(
        verdict(names, leader(margin), wound_for(margin)), totals, our_rolls, their_rolls, hand.mark()
    )


def foresee_debate(
    scene: Play, first: Contestant, second: Contestant, rounds: int = 0, wins: tuple[int, int] = (0, 0)
) -> None:
    names = side_names([first], [second])
    scene.foresee(
        _matchup([first], [second]),
        lambda: describe_chances(
            (Text("larp-tie") if winner is None else names[winner], chance)
            for winner, chance in sorted(odds.debate_winners(first, second, rounds, wins).items(), key=str)
        ),
    )
