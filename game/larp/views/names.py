"""What a face, a die and a side are called in a message."""

from collections.abc import Collection, Sequence

from game.larp.rules import die
from game.larp.rules.contests import Contestant
from game.text import Arg, Text


def die_name(applied: Collection[int]) -> str:
    return "[" + "".join(str(die.face_on(side, applied) or "·") for side in range(1, die.SIDES + 1)) + "]"


def face_name(face: int) -> Arg:
    return face or Text("larp-blank")


def _side_name(side: Sequence[Contestant], unnamed: Arg) -> Arg:
    if not side[0].name:
        return unnamed
    return Text("larp-with-helpers", name=side[0].name) if len(side) > 1 else side[0].name


def side_names(first: Sequence[Contestant], second: Sequence[Contestant]) -> tuple[Arg, Arg]:
    return _side_name(first, Text("larp-first-side")), _side_name(second, Text("larp-second-side"))
