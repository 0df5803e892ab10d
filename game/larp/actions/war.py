"""A mass battle before and after the dance: the declaration, flanks, surrender and the losers' fate."""

from game.language.words import VERSUS, Words
from game.larp.actions.declaration import action, button
from game.larp.actions.shared.battlefield import (
    announce_turn,
    battle_by_id,
    end_battle,
    main_army,
    read_battle,
)
from game.larp.actions.shared.conditions import kill, set_wound
from game.larp.reading.arguments import named
from game.larp.reading.forces import (
    commands,
    read_army,
    require_at_peace,
    require_general,
    require_room_for,
    territory_named,
)
from game.larp.reading.vocabulary import DEAD, read_wound
from game.larp.rules.terms import Role
from game.larp.state import Army, Battle, Contingent, Host, Play
from game.text import Arg, Joined, Refusal, Text, fold


def _field(scene: Play, army: Army) -> Contingent:
    require_at_peace(scene, army)
    able = [each for each in army.members if not scene.state.characters[each].dead]
    return Contingent(army.name, army.size, able)


def _line_up(host: Host) -> Arg:
    return Joined((f"{part.army} ({part.standing})" for part in host.contingents), " → ")


@action(
    "war, война, сражение, битва, battle",
    en="war Rome vs Gauls for Forest",
    ru="война Рим против Галлов за Лес",
)
def declare(scene: Play, words: Words) -> None:
    mock = words.match(r"mock|шуточн\w+", anywhere=True)
    attacker = read_army(scene, words)
    words.take(*VERSUS, "на", "с")
    defender = read_army(scene, words)
    require_general(scene, attacker)
    if attacker is defender:
        raise Refusal("larp-not-oneself")
    land = None
    if not mock:
        land = territory_named(scene, words.rest()) if words.take("for", "за") else defender.name
        require_room_for(scene, land)
        holder = scene.state.territories.get(land, defender.name)
        if fold(holder) not in (fold(attacker.name), fold(defender.name)):
            raise Refusal("larp-holds", territory=land, holder=holder)
    first, second = (Host(army.name, [_field(scene, army)]) for army in (attacker, defender))
    battle = Battle(scene.state.new_id(), (first, second), land)
    scene.state.battles.append(battle)
    scene.say(
        Text("larp-war", attacker=attacker.name, defender=defender.name, prize=land or Text("larp-mock")),
        button("field", f"field #{battle.id}"),
        button("surrender", f"surrender #{battle.id} {defender.name}"),
    )


@action("field, выставить, выставить армию, принять битву, принять сражение", en="field", ru="выставить")
def field(scene: Play, words: Words) -> None:
    battle = read_battle(scene, words)
    require_general(scene, main_army(scene, battle.hosts[1]))
    if battle.accepted:
        raise Refusal("larp-stale")
    battle.accepted = True
    announce_turn(scene, battle, None)


def _host_of(scene: Play, army: Army) -> tuple[Battle, Host]:
    battle = scene.state.battle_of(army)
    if battle and battle.winner is None:
        for host in battle.hosts:
            if host.main == army.name:
                return battle, host
    raise Refusal("larp-no-battle")


def _before_the_dance(scene: Play, army: Army) -> Host:
    battle, host = _host_of(scene, army)
    if battle.turns:
        raise Refusal("larp-dance-began")
    return host


@action("flank, фланг", en="flank Egypt for Rome", ru="фланг Египет за Рим")
def flank(scene: Play, words: Words) -> None:
    ally = read_army(scene, words)
    require_general(scene, ally)
    words.take("for", "to", "за", "к")
    host = _before_the_dance(scene, read_army(scene, words))
    host.contingents.append(_field(scene, ally))
    scene.say(Text("larp-order", order=_line_up(host)))


@action("order, порядок, очерёдность", en="order Egypt, Rome", ru="порядок Египет, Рим")
def order(scene: Play, words: Words) -> None:
    names = [read_army(scene, words).name]
    while words:
        names.append(read_army(scene, words).name)
    hosts = [host for battle in scene.state.battles for host in battle.hosts]
    host = next(
        (each for each in hosts if sorted(part.army for part in each.contingents) == sorted(names)), None
    )
    if host is None:
        raise Refusal("larp-order-usage")
    require_general(scene, main_army(scene, host))
    _before_the_dance(scene, main_army(scene, host))
    host.contingents.sort(key=lambda part: names.index(part.army))
    scene.say(Text("larp-order", order=_line_up(host)))


@action("surrender, сдаться, сдаёмся, капитуляция", en="surrender Gauls", ru="сдаться Галлы")
def surrender(scene: Play, words: Words) -> None:
    wanted = battle_by_id(scene, words)
    own = (army for army in scene.state.armies.values() if commands(scene, army))
    army = named(words, scene.state.armies) or next(own, None) or read_army(scene, words)
    require_general(scene, army)
    battle, host = _host_of(scene, army)
    if wanted not in (None, battle):
        raise Refusal("larp-no-battle")
    end_battle(scene, battle, 1 - battle.hosts.index(host), Text("larp-surrendered", army=army.name))


@action("peace, мир", en="peace", ru="мир", role=Role.MARSHAL)
def peace(scene: Play, words: Words) -> None:
    scene.state.battles.remove(read_battle(scene, words))
    scene.say(Text("larp-peace"))


@action("fate, участь, судьба", en="fate light", ru="участь лёгкие")
def fate(scene: Play, words: Words) -> None:
    battle = read_battle(scene, words)
    if battle.winner is None:
        raise Refusal("larp-no-winner")
    require_general(scene, main_army(scene, battle.hosts[battle.winner]))
    losers = main_army(scene, battle.hosts[1 - battle.winner])
    words.take("all", "все в", "все")
    wound = read_wound(words)
    if not (wound or words.match(DEAD)):
        raise Refusal("larp-which-fate")
    for each in scene.state.characters.values():
        if (each.id in losers.members or each.id == losers.general) and not each.dead:
            if wound:
                set_wound(scene, each, wound)
            else:
                kill(scene, each, "fate")
    scene.state.battles.remove(battle)
    state = Text(f"larp-wound-{wound}" if wound else "larp-state-dead")
    scene.say(Text("larp-fate", army=losers.name, fate=state))


ACTIONS = (declare, field, flank, order, surrender, peace, fate)
