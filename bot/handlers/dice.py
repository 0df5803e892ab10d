"""Dice for anyone, with or without a quest."""

from bot.registry import chat_command
from bot.request import Request
from game.dice.notation import parse
from game.dice.report import describe
from game.dice.rolling import roll
from game.text import Text, lines


@chat_command("roll", "r", "бросок", "кинуть", "ролл", audience="anyone", rank=27)
async def roll_dice(request: Request) -> None:
    if not request.words:
        quick = [request.buttons.run(f"🎲 {dice}", f"roll {dice}") for dice in ("d100", "d20", "2d6", "d6")]
        return request.reply(Text("help-usage-roll"), [quick])
    expression = parse(request.words)
    store = request.store
    table = await store.table_at(request.place)
    results = roll(expression, store.dice)
    with store.tables.changing(table):
        faces = tuple(face for result in results for face in result.faces)
        throw = table.record_throw(request.words, faces, request.person.id, store.now)
    signature = Text("roll-signature", name=request.person.name, number=throw.number)
    request.announce(lines(describe(expression, results), signature))
