"""Setting up a fight: its sides, who is on them, and how deadly it is."""

from collections.abc import Sequence
from dataclasses import replace

from game.quest.capes import roster
from game.quest.capes.editing import read_name, write_cape
from game.quest.capes.names import find_cape, owner_of
from game.quest.capes.order import is_order, read_order
from game.quest.capes.state import KeptCape
from game.quest.combat.fight import MAX_FIGHTERS, MAX_SIDES, Fight, Fighter
from game.quest.combat.fights import advance, current_fight, live_fight
from game.quest.combat.lineup import read_lineup, split_members
from game.quest.combat.rules import Health, Lethality
from game.quest.combat.state import KeptFight
from game.quest.events import Shown
from game.quest.guards import Answer, gm_command
from game.quest.limits import MAX_PLAN, between, within
from game.quest.turn import Turn
from game.text import Joined, Refusal, Text


@gm_command
def open_fight(turn: Turn) -> Answer:
    """Brings the board of the current fight to the GM, or that of a new one with two empty sides."""
    show_board(turn, current_fight(turn.quest) or _new_fight(turn))
    return Text("roster-sent-privately")


@gm_command
def set_up_fight(turn: Turn, line: str) -> Answer:
    """From one line, as after /fight. It takes the place of a fight that has not begun."""
    quest, (sides, lethality) = turn.quest, read_lineup(within(line, MAX_PLAN))
    kept = current_fight(quest) or _new_fight(turn)
    if kept.fight.begun:
        raise Refusal("fight-under-way")
    names = tuple(side.name and read_name(side.name) for side in sides)
    lethality = lethality or kept.fight.lethality
    _set_sides(kept, replace(kept.fight, sides=names, fighters=(), lethality=lethality))
    strangers: list[str] = []
    for number, side in enumerate(sides):
        for words in side.members:
            for member in [words] if find_cape(quest, words) else split_members(words):
                _join(kept, number, _muster(turn, kept.fight, member, strangers))
    roster.drop_oldest(quest)
    show_board(turn, kept)
    return Text("fight-strangers", names=Joined(strangers)) if strangers else None


@gm_command
def add_side(turn: Turn, fight_id: int, step: int, name: str = "") -> Answer:
    kept = _unbegun(turn, fight_id, step)
    _set_sides(kept, replace(kept.fight, sides=(*kept.fight.sides, name and read_name(name))))
    return None


@gm_command
def enlist(turn: Turn, fight_id: int, side: int, cape_id: int) -> Answer:
    """Someone who is on another side changes sides."""
    kept = _unbegun(turn, fight_id)
    dismiss(turn, fight_id, cape_id)
    _join(kept, side, [roster.cape_of(turn.quest, cape_id)])
    return None


@gm_command
def enlist_team(turn: Turn, team_id: int) -> Answer:
    """Puts capes that were rolled together on the last side that is still empty, or on a new one."""
    team = roster.team_of(turn.quest, team_id)
    kept = _unbegun(turn, (current_fight(turn.quest) or _new_fight(turn)).id)
    if newcomers := [each for each in team if not kept.fight.find(each.id) and each.health != Health.DEAD]:
        if all(kept.fight.members(side) for side in range(len(kept.fight.sides))):
            add_side(turn, kept.id, kept.step)
        empty = [side for side in range(len(kept.fight.sides)) if not kept.fight.members(side)]
        _join(kept, empty[-1], newcomers)
    return open_fight(turn)


@gm_command
def enlist_rolled(turn: Turn, fight_id: int, step: int, side: int, words: str = "") -> Answer:
    """Capes generated on the spot; `words` are as after /enemy."""
    kept = _unbegun(turn, fight_id, step)
    _join(kept, side, _roll(turn, words))
    roster.drop_oldest(turn.quest)
    return None


@gm_command
def dismiss(turn: Turn, fight_id: int, cape_id: int) -> Answer:
    kept = _unbegun(turn, fight_id)
    staying = (each for each in kept.fight.fighters if each.id != cape_id)
    fighters = tuple(replace(each, target=0) if each.target == cape_id else each for each in staying)
    advance(kept, replace(kept.fight, fighters=fighters))
    return None


@gm_command
def set_lethality(turn: Turn, fight_id: int, lethality: Lethality) -> Answer:
    kept = _unbegun(turn, fight_id)
    advance(kept, replace(kept.fight, lethality=lethality))
    return None


def show_board(turn: Turn, kept: KeptFight) -> None:
    kept.shown_to = turn.actor.id
    turn.emit(Shown(kept))


def _new_fight(turn: Turn) -> KeptFight:
    settings = roster.settings_of(turn.quest)
    fight = Fight(lethality=settings.lethality, first_aid=settings.first_aid)
    return turn.quest.fights.add(KeptFight(turn.quest.new_id(), fight, turn.actor.id))


def _unbegun(turn: Turn, fight_id: int, step: int | None = None) -> KeptFight:
    kept = live_fight(turn.quest, fight_id, step)
    if kept.fight.begun:
        raise Refusal("fight-under-way")
    return kept


def _set_sides(kept: KeptFight, fight: Fight) -> None:
    if len(fight.sides) > MAX_SIDES:
        raise Refusal("fight-too-many-sides", limit=MAX_SIDES)
    advance(kept, fight)


def _muster(turn: Turn, fight: Fight, words: str, strangers: list[str]) -> list[KeptCape]:
    """A known cape, an order such as "3 brutes", or else someone new by that name."""
    if known := owner_of(turn.quest, words):
        return [known]
    if is_order(words, roster.settings_of(turn.quest).class_names):
        return _roll(turn, words)
    # «Совы» may be a form of «Сова», but «Лис» against «Лиса» is someone else.
    if (known := find_cape(turn.quest, words)) and not fight.find(known.id):
        return [known]
    strangers.append(words)
    return roster.keep_team(turn.quest, [write_cape(words, {})])


def _roll(turn: Turn, words: str) -> list[KeptCape]:
    settings = roster.settings_of(turn.quest)
    try:
        order = read_order(words, settings.recipe, settings.class_names, MAX_FIGHTERS)
    except Refusal as refusal:
        if refusal.text.key != "cape-bad-count":
            raise
        raise Refusal("fight-too-many", limit=MAX_FIGHTERS) from None
    return roster.keep_rolled(turn, order.recipe, order.size)


def _join(kept: KeptFight, side: int, capes: Sequence[KeptCape]) -> None:
    fight = kept.fight
    between(side, 0, len(fight.sides) - 1)
    if len(fight.fighters) + len(capes) > MAX_FIGHTERS:
        raise Refusal("fight-too-many", limit=MAX_FIGHTERS)
    for each in capes:
        if each.health is Health.DEAD:
            raise Refusal("fight-is-dead", name=each.cape.name)
        if fight.find(each.id):
            raise Refusal("fight-listed-twice", name=each.cape.name)
    joining = (Fighter(each.id, each.cape.name, side, each.health) for each in capes)
    advance(kept, replace(fight, fighters=(*fight.fighters, *joining)))
