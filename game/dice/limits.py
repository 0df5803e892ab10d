"""The caps on a roll. All are checked before a die is thrown, so what parses always rolls."""

from game.dice.expression import OPERATORS, Brackets, Expression, Negation, Operation, Pool, Term, pools
from game.text import Refusal

MAX_LENGTH = 300
MAX_DEPTH = 10
MAX_DICE = 1000  # the budget of one command, over all its repeats
MAX_SIDES = 1_000_000
MAX_REPEATS = 100
MAX_VALUE = 10**12


def check_pool(pool: Pool) -> None:
    if not 1 <= pool.sides <= MAX_SIDES:
        raise Refusal("dice-bad-sides", limit=MAX_SIDES)
    if not 1 <= pool.count <= MAX_DICE:
        raise Refusal("dice-bad-count", limit=MAX_DICE)
    if pool.explodes and pool.sides == 1:
        raise Refusal("dice-endless")
    if pool.selection and not (pool.selected and 1 <= pool.kept <= pool.count):
        raise Refusal("dice-bad-selection", suffix=f"{pool.selection}{pool.selected}", count=pool.count)


def check_expression(expression: Expression) -> None:
    if not 1 <= expression.repeats <= MAX_REPEATS:
        raise Refusal("dice-bad-repeats", limit=MAX_REPEATS)
    if expression.repeats * sum(pool.count for pool in pools(expression.term)) > MAX_DICE:
        raise Refusal("dice-bad-count", limit=MAX_DICE)
    bounds(expression.term)


def bounds(term: Term) -> tuple[int, int]:
    """The lowest and highest value. Refuses a term that could overflow or divide by zero."""
    match term:
        case Pool():
            values = [term.kept, term.kept * term.best_die]
        case Brackets(inner):
            return bounds(inner)
        case Negation(inner):
            values = [-value for value in bounds(inner)]
        case Operation(left, sign, right):
            lefts, rights = bounds(left), bounds(right)
            if sign == "/" and rights[0] <= 0 <= rights[1]:
                raise Refusal("dice-zero-divisor")
            values = [OPERATORS[sign](a, b) for a in lefts for b in rights]
        case _:
            values = [term]
    if max(map(abs, values)) > MAX_VALUE:
        raise Refusal("dice-too-large")
    return min(values), max(values)
