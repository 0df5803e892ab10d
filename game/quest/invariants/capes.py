"""What the rules take for granted about capes and fights, checked for those that came from a file."""

from collections.abc import Iterator

from game.quest.capes.rules import CLASS_DICE, RATING_DICE
from game.quest.combat.fight import MAX_FIGHTERS, MAX_LOG, MAX_SIDES, Fight
from game.quest.invariants.bounds import Check
from game.quest.limits import MAX_TITLE
from game.quest.state.quest import Quest


def roster_checks(quest: Quest) -> Iterator[Check]:
    viewers = {None, 0, *quest.players}
    for settings in quest.cape_settings.values():
        yield (
            settings.class_die in CLASS_DICE and settings.rating_die in RATING_DICE,
            "cape_settings",
            "range",
        )
        yield 0 <= settings.first_aid <= 100, "cape_settings.first_aid", "range"
    for kept in quest.capes.values():
        yield kept.shown_to in viewers and 0 <= kept.team_id <= quest.last_id, "capes", "reference"
        yield 0 < len(kept.cape.name) <= MAX_TITLE and 0 <= kept.rerolls < 10**6, "capes", "range"
        yield bool(kept.cape.powers) or not kept.cape.secondary_roll, "capes.cape.powers", "state"
    yield sum(not each.ended for each in quest.fights.values()) <= 1, "fights.ended", "state"
    for each in quest.fights.values():
        yield each.shown_to in quest.players, "fights.shown_to", "reference"
        yield 0 <= each.step < 10**6, "fights.step", "range"
        in_roster = all(fighter.id in quest.capes for fighter in each.fight.fighters)
        yield each.ended or in_roster, "fights.fight.fighters", "reference"
        yield from _fight(each.fight)


def _fight(fight: Fight) -> Iterator[Check]:
    ids, sides = {fighter.id for fighter in fight.fighters}, set(range(len(fight.sides)))
    yield 0 < len(sides) <= MAX_SIDES and len(ids) <= MAX_FIGHTERS, "fights.fight", "range"
    yield 0 <= fight.first_aid <= 100 and fight.log_size <= 2 * MAX_LOG, "fights.fight", "range"
    yield len(ids) == len(fight.fighters), "fights.fight.fighters", "repeated"
    manned = {fighter.side for fighter in fight.fighters}
    targets = {fighter.target for fighter in fight.fighters}
    yield manned <= sides and targets <= {0, *ids}, "fights.fight.fighters", "reference"
    order = sorted(side for side, _ in fight.initiative)
    yield order == sorted(manned) if fight.begun else not fight.log, "fights.fight.initiative", "state"
    for entry in fight.log:
        named = {each for blow in entry.blows for each in (blow.attacker, blow.target)}
        named |= {aid.target for aid in entry.aids}
        named |= {each for each, _ in (*entry.before, *filter(None, [entry.ruling]))}
        yield named <= ids, "fights.fight.log", "reference"
