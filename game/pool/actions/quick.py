"""A handful of dice with no sheet behind it."""

from game.language.names import pick, said
from game.language.words import Words
from game.pool import views
from game.pool.reading import read_difficulty
from game.pool.rules import arithmetic
from game.pool.rules.arithmetic import Exploding
from game.pool.state import MAX_DICE, Six, State, Throw
from game.table.phrases import describe_deed, read_description
from game.table.scene import Scene
from game.text import Refusal, Text, lines

EXPLODE = ("explode", "exploding", "взорвать", "взрыв", "взрывать", "взрываю", "со взрывом")
_HOW_OFTEN = {
    **dict.fromkeys(("once", "раз", "один раз"), Exploding.ONCE),
    **dict.fromkeys(("always", "всегда", "до конца"), Exploding.ALWAYS),
}


def roll(scene: Scene[State], words: Words) -> None:
    count, difficulty = _read_dice(words), read_difficulty(words)
    exploding = (pick(words, _HOW_OFTEN) or Exploding.ONCE) if said(words, *EXPLODE) else Exploding.NEVER
    deed = describe_deed(read_description(words, *EXPLODE))
    if count < arithmetic.MIN_DICE:
        return scene.answer(lines(Text("pool-failed-unrolled"), Text("pool-minimum"), deed))
    scene.foresee(
        _describe_dice(count, difficulty), lambda: views.describe_odds(count, difficulty, exploding)
    )
    faces = [scene.dice(arithmetic.SIX) for _ in range(count)]
    throw = Throw(
        faces, [Six(arithmetic.explode(scene.dice, exploding)) for _ in range(faces.count(arithmetic.SIX))]
    )
    scene.answer(
        lines(
            views.describe_verdict(throw.hits, difficulty)
            if difficulty
            else Text("pool-hits", hits=throw.hits),
            views.describe_throw(throw),
            Text("pool-series") if arithmetic.is_series(faces) else None,
            views.describe_reward(throw),
            deed,
        )
    )


def show_odds(scene: Scene[State], words: Words) -> None:
    count, difficulty = _read_dice(words), read_difficulty(words) or int(arithmetic.Difficulty.USUAL)
    if count < arithmetic.MIN_DICE:
        raise Refusal("pool-minimum")
    ways = (views.describe_success(count, difficulty, exploding) for exploding in Exploding)
    scene.answer(lines(_describe_dice(count, difficulty), *ways, views.describe_luck(count)))


def _read_dice(words: Words) -> int:
    written = words.match("([0-9]+)[dдк]6")
    if (count := (Words(written[1]) if written else words).maybe_number(1, MAX_DICE)) is None:
        raise Refusal("pool-quick-hint")
    while more := words.match(r"\+|[+-][0-9]+"):
        count += words.number(1, MAX_DICE) if more[0] == "+" else int(more[0])
    if not 1 <= count <= MAX_DICE:
        raise Refusal("table-number-needed", least=1, most=MAX_DICE)
    said(words, "dice", "куб", "кубик", "кость")
    return count


def _describe_dice(count: int, difficulty: int | None) -> Text:
    return Text("pool-quick", count=count, difficulty=difficulty or 0)
