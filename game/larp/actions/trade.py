"""Drachmas, ideas and things changing hands. Only a GM brings any into the game."""

from game.language.words import Words
from game.larp.actions.declaration import action
from game.larp.actions.shared.conditions import tell, touch
from game.larp.reading.actors import actor, actor_and_target
from game.larp.reading.arguments import item_name, maybe_character, target, things
from game.larp.rules import goods, limits
from game.larp.rules.requirements import require_able
from game.larp.rules.terms import Good, Kind, Role
from game.larp.state import Character, Item, Play
from game.larp.views.sheets import amounts, received
from game.text import Refusal, Text, fold

LONGEST_NAME_IN_WORDS = 5


def _require_hands_free(holder: Character) -> None:
    """Without this check, a victim could empty their pockets ahead of the robber."""
    require_able(holder)
    if holder.robbery:
        raise Refusal("larp-being-robbed", name=holder.name)
    if holder.defeat:
        raise Refusal("larp-at-mercy", name=holder.name)


def _names_first(scene: Play, line: str) -> str:
    """`5 drachmas to Tinkus` is read as `Tinkus 5 drachmas`."""
    if maybe_character(scene, Words(line), by_part=True):
        return line
    pieces = line.split()
    for cut in range(max(1, len(pieces) - LONGEST_NAME_IN_WORDS), len(pieces)):
        tail = Words(" ".join(pieces[cut:]))
        tail.take("to", "для")
        if (receiver := maybe_character(scene, tail, by_part=True)) and not tail:
            return " ".join([f"#{receiver.id},", *pieces[:cut]])
    return line


@action(
    "give, дать, передать, заплатить, подарить, pay", en="give Tinkus 5 drachmas", ru="дать Тинкусу 5 драхм"
)
def give(scene: Play, words: Words) -> None:
    line = Words(_names_first(scene, words.rest()))
    giver, receiver = actor_and_target(scene, line)
    _require_hands_free(giver)
    given = things(line, giver)
    for thing, count in given:
        goods.move(scene.state, giver, receiver, thing, count)
    gave = Text("larp-gave", giver=giver.name, receiver=receiver.name, what=amounts(given))
    scene.answer(gave)
    touch(scene, receiver)
    if scene.in_private and receiver.owner_id:
        tell(scene, receiver, gave)


@action(
    "grant, выдать, выдаю",
    en="grant Kleo 3 salt, 2 fire ideas",
    ru="выдать Клео 3 соли, 2 идеи огня",
    role=Role.REGIONAL,
)
def grant(scene: Play, words: Words) -> None:
    receiver = target(scene, words)
    granted: list[tuple[Good | Item, int]]
    if words.take("item", "предмет", "вещь"):
        count, name = words.maybe_number(1, limits.AMOUNT) or 1, item_name(words.rest())
        recipe = scene.state.recipes.get(fold(name))
        item = Item(scene.state.new_id(), name, count, Kind.POTION if recipe else Kind.PLAIN)
        granted = [(goods.put(receiver, item), count)]
    else:
        granted = things(words)
    for thing, count in granted:
        if isinstance(thing, Good):
            goods.add(receiver, thing, count)
    scene.answer(received(receiver, granted))


@action("spend, потратить, выбросить, изъять, drop, take", en="spend 2 drachmas", ru="потратить 2 драхмы")
def spend(scene: Play, words: Words) -> None:
    holder = actor(scene, words)
    if not scene.is_gm:
        _require_hands_free(holder)
    spent = things(words, holder)
    for thing, count in spent:
        goods.remove(holder, thing, count)
    scene.answer(Text("larp-lost", name=holder.name, what=amounts(spent)))


@action("drink, выпить, пью", en="drink Nectar", ru="выпить Нектар")
def drink(scene: Play, words: Words) -> None:
    drinker = actor(scene, words)
    _require_hands_free(drinker)
    (potion, count), *others = things(words, drinker)
    if others or count > 1 or not (isinstance(potion, Item) and potion.kind is Kind.POTION):
        raise Refusal("larp-not-a-potion")
    if not (recipe := scene.state.recipes.get(fold(potion.name))):
        raise Refusal("larp-unlabelled")
    goods.remove(drinker, potion, 1)
    scene.answer(Text("larp-drank", name=drinker.name, potion=potion.name))
    tell(scene, drinker, Text("larp-effect", potion=potion.name, effect=recipe.effect))


ACTIONS = (give, grant, spend, drink)
