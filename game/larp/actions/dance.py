"""The marshal's tracker: what each turn of a mass battle cost."""

from game.language.words import Words
from game.larp.actions.declaration import action
from game.larp.actions.shared.battlefield import announce_turn, read_battle, strengths
from game.larp.actions.shared.conditions import hurt
from game.larp.reading.arguments import characters, require_step
from game.larp.reading.forces import read_army
from game.larp.rules import battles, limits
from game.larp.rules.terms import Role, Wound
from game.larp.state import Battle, Character, Contingent, Play
from game.text import Arg, Joined, Refusal, Text, lines


def _remove(scene: Play, battle: Battle, among: list[Contingent], dancer: Character) -> None:
    if not (part := next((part for part in among if dancer.id in part.dancers), None)):
        raise Refusal("larp-not-dancing", name=dancer.name)
    part.dancers.remove(dancer.id)
    if battle.territory:
        hurt(scene, dancer, Wound.HEAVY)


def _unnamed_losses(battle: Battle) -> Text | None:
    """More passports are on the field than dancers, so the marshal has yet to say who left."""
    for part in battle.contingents:
        if len(part.dancers) > part.standing:
            return Text("larp-name-the-fallen", army=part.army, count=len(part.dancers) - part.standing)
    return None


def _go_on(scene: Play, battle: Battle, losses: list[Arg]) -> None:
    for part in battle.contingents:
        if not part.standing:
            for dancer in list(part.dancers):
                _remove(scene, battle, [part], scene.state.characters[dancer])
    announce_turn(scene, battle, lines(*losses, _unnamed_losses(battle)))


def _loss(cause: str, army: str, before: int, after: int) -> Arg:
    return Text(
        "larp-loss",
        cause=Text(f"larp-loss-{cause}"),
        army=army,
        before=before,
        lost=before - after,
        after=after,
    )


def _lose(part: Contingent, count: int, cause: str) -> Arg:
    if count > part.standing:
        raise Refusal("table-number-needed", least=0, most=part.standing)
    part.standing -= count
    return _loss(cause, part.army, part.standing + count, part.standing)


def _require_dancing(battle: Battle) -> None:
    if not battle.accepted or battle.winner is not None:
        raise Refusal("larp-no-dance")


@action("turn, ход", en="turn 1 general", ru="ход 1 генерал", role=Role.MARSHAL)
def turn(scene: Play, words: Words) -> None:
    battle = read_battle(scene, words)
    pressed = require_step(words, battle.turns)
    _require_dancing(battle)
    if owed := _unnamed_losses(battle):
        raise Refusal(owed.key, **owed.args)
    host = battles.host_to_dance(battle)
    part = battles.contingent_to_dance(host)
    erred = [] if pressed else characters(scene, words)  # on a button, "general" is never a name
    for dancer in erred:
        _remove(scene, battle, [part], dancer)
    wrong_words, wrong_order = words.flag("general", "генерал"), words.flag("order", "порядок")
    words.take("clean", "minus", "чисто", "минус")
    losses: list[Arg] = []
    if count := len(erred) + abs(words.maybe_number(-limits.DANCERS, limits.DANCERS) or 0):
        losses.append(_lose(part, count, "dancers"))
    if wrong_words:
        losses.append(_lose(part, battles.half(part.standing), "general"))
    if wrong_order:
        if not battles.has_declared_order(host):
            raise Refusal("larp-no-order")
        before = battles.strength(host)
        battles.halve_host(host)
        losses.append(_loss("order", host.main, before, battles.strength(host)))
    battles.end_turn(battle, part)
    _go_on(scene, battle, losses or [Text("larp-clean", army=part.army)])


@action("fallen, выбыли, выбыл, выбыла", en="fallen Tinkus", ru="выбыли Тинкус", role=Role.MARSHAL)
def fallen(scene: Play, words: Words) -> None:
    """Puts names to losses that are already counted."""
    battle = read_battle(scene, words)
    if not (dancers := characters(scene, words, by_part=True)):
        raise Refusal("larp-who" if words else "larp-name-someone")
    for dancer in dancers:
        _remove(scene, battle, battle.contingents, dancer)
    names = Joined(dancer.name for dancer in dancers[: limits.CLAUSES])
    scene.answer(lines(Text("larp-fallen", names=names), strengths(battle), _unnamed_losses(battle)))


@action("strength, численность, в строю", en="strength Rome 9", ru="численность Рим 9", role=Role.MARSHAL)
def strength(scene: Play, words: Words) -> None:
    army = read_army(scene, words)
    if not (battle := scene.state.battle_of(army)):
        raise Refusal("larp-no-battle")
    _require_dancing(battle)
    part = next(part for part in battle.contingents if part.army == army.name)
    part.standing = words.number(0, limits.DANCERS)
    _go_on(scene, battle, [Text("larp-recounted")])


ACTIONS = (turn, fallen, strength)
