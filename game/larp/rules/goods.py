"""Holdings. Whatever changes hands goes through `move`, which takes exactly what it gives."""

from dataclasses import replace

from game.larp.rules import limits
from game.larp.rules.terms import IDEAS, Good, Kind
from game.larp.state import Character, Item, Larp
from game.text import Refusal, Text, fold

CHARONS_FEE = 2


def add(holder: Character, good: Good, count: int = 1) -> None:
    holder.goods[good] = holder.goods.get(good, 0) + count
    if not holder.goods[good]:
        del holder.goods[good]


def take(holder: Character, good: Good, count: int = 1) -> dict[Good, int]:
    """Returns what was taken. A plain "idea" is any idea, those with no element first."""
    taken: dict[Good, int] = {}
    for each in IDEAS if good is Good.IDEA else (good,):
        if share := min(holder.goods.get(each, 0), count - sum(taken.values())):
            taken[each] = share
            add(holder, each, -share)
    if sum(taken.values()) < count:
        # What the holder does have stays unsaid: a refusal may be public.
        raise Refusal("larp-lacks", name=holder.name, what=Text(f"larp-good-{good}"), count=count)
    return taken


def take_one(holder: Character, good: Good) -> Good:
    return next(iter(take(holder, good)))


def require_room(holder: Character) -> None:
    if len(holder.items) >= limits.STACKS:
        raise Refusal("larp-hands-full", limit=limits.STACKS)  # no name: the holder may be a robber


def put(holder: Character, item: Item) -> Item:
    """Plain things and potions of one name stack; art and magic items are each their own."""
    for stack in holder.items:
        alike = fold(stack.name) == fold(item.name) and stack.kind is item.kind
        if alike and item.kind is not Kind.MAGIC and not (item.art or stack.art):
            stack.count += item.count
            return stack
    require_room(holder)
    holder.items.append(item)
    return item


def remove(holder: Character, thing: Good | Item, count: int) -> None:
    if isinstance(thing, Good):
        take(holder, thing, count)
        return
    if thing.count < count:
        raise Refusal("larp-lacks", name=holder.name, what=thing.name, count=count)
    thing.count -= count
    holder.items = [item for item in holder.items if item.count]


def move(game: Larp, giver: Character, receiver: Character, thing: Good | Item, count: int) -> None:
    if isinstance(thing, Item):
        moved = replace(thing, count=count, id=thing.id if count == thing.count else game.new_id())
        remove(giver, thing, count)
        put(receiver, moved)
        return
    for good, taken in take(giver, thing, count).items():
        add(receiver, good, taken)
