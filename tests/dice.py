"""Dice for tests: scripted, seeded, or every throw in turn."""

import random
from collections import Counter
from fractions import Fraction


class Scripted:
    """Gives the listed faces in order, and fails on a throw too many or a face that the die lacks."""

    def __init__(self, *faces):
        self.left = list(faces)

    def __call__(self, sides):
        assert self.left, f"an unexpected d{sides} was thrown"
        face = self.left.pop(0)
        assert 1 <= face <= sides, f"a d{sides} has no face {face}"
        return face


def seeded(seed=0):
    generator = random.Random(seed)
    return lambda sides: generator.randint(1, sides)


def distribution(play):
    """The exact chance of each result of `play(dice)`, by running it on every possible throw."""
    chances = Counter()
    pending = [[]]
    while pending:
        script = pending.pop()
        thrown, outcomes = [], 1

        def dice(sides, script=script, thrown=thrown):
            nonlocal outcomes
            outcomes *= sides
            if len(thrown) < len(script):
                thrown.append(script[len(thrown)])
            else:
                pending.extend([*thrown, face] for face in range(2, sides + 1))
                thrown.append(1)
            return thrown[-1]

        result = play(dice)
        chances[result] += Fraction(1, outcomes)
    return dict(chances)
