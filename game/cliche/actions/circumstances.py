"""What happens to a character between rolls: magic, lost tools, advantage and rest."""

from game.cliche import views
from game.cliche.actions.sheets import announce
from game.cliche.reading import put_cliche, put_modifier, read_cliche_name, read_modifier, split_entry
from game.cliche.rules import arithmetic
from game.cliche.rules.rolls import require_standing, usable
from game.cliche.state import MAX_VALUE, Cliche, Kind, Source, State, Tool
from game.language.names import find, pick_named, said, valid_name
from game.language.words import Words
from game.table.roster import acting, acting_or_all, named
from game.table.scene import Scene
from game.text import Joined, Refusal, Text, lines


def cast(scene: Scene[State], words: Words) -> None:
    character = acting(scene, words, scene.state.characters)
    require_standing(character)
    magical = [each for each in character.cliches if each.magical or each.kind is Kind.RING]
    only = magical[0] if len(magical) == 1 else None
    source = pick_named(words, character.cliches) or only
    if source is None or source not in magical:
        raise Refusal("cliche-not-magical", cliches=Joined(each.name for each in magical) if magical else "—")
    invested = words.number(1, MAX_VALUE)
    usable(character, source.name, invested).lower(invested)
    if not words:
        raise Refusal("cliche-name-the-spell")
    name, power = valid_name(words.rest()), arithmetic.spell_power(invested)
    if find(character.cliches, name):
        raise Refusal("table-name-taken", name=name)
    put_cliche(character, Cliche(name, power, power, Kind.SPELL))
    announce(
        scene, character, Text("cliche-cast", spell=name, power=power, invested=invested, source=source.name)
    )


def put_effect(scene: Scene[State], words: Words) -> None:
    """An effect named after somebody's spell uses that spell up, and may not exceed the spell's power."""
    target = named(scene, words, scene.state.characters)
    name, details = split_entry(words.rest())
    effect = read_modifier(target, name, details)
    details.take("for", "на")
    effect.source, effect.turns_left = Source.EFFECT, details.maybe_number(1, MAX_VALUE)
    said(details, "turn", "roll", "round", "ход", "раунд", "бросок")
    details.finish()
    for caster in scene.state.characters:
        if (spell := find(caster.cliches, name)) and spell.kind is Kind.SPELL:
            if abs(effect.amount) > spell.current:
                raise Refusal("cliche-beyond-power", spell=spell.name, power=spell.current)
            caster.cliches.remove(spell)
            break
    put_modifier(target, effect)
    announce(scene, target)


def grant_advantage(scene: Scene[State], words: Words) -> None:
    character = named(scene, words, scene.state.characters)
    character.advantage = not words.take("off", "no", "нет", "снять", "убрать")
    scene.say(Text("cliche-advantage", name=character.name, granted=character.advantage))


def disarm(scene: Scene[State], words: Words) -> None:
    character = acting(scene, words, scene.state.characters)
    cliche = read_cliche_name(character, words)
    entirely = words.take("entirely", "unusable", "совсем", "вовсе", "полностью")
    cliche.tool = Tool.INDISPENSABLE_LOST if entirely else Tool.LOST
    announce(scene, character)


def rearm(scene: Scene[State], words: Words) -> None:
    character = acting(scene, words, scene.state.characters)
    read_cliche_name(character, words).tool = Tool.HELD
    announce(scene, character)


def rest(scene: Scene[State], words: Words) -> None:
    characters = acting_or_all(scene, words, scene.state.characters)
    chosen = pick_named(words, characters[0].cliches) if len(characters) == 1 else None
    points = words.maybe_number(1, MAX_VALUE)
    if chosen and not chosen.recovers:
        raise Refusal("cliche-never-recovers", cliche=chosen.name)
    for character in characters:
        character.beaten = False
        for cliche in [chosen] if chosen else character.cliches:
            if cliche.recovers:
                cliche.current = min(cliche.current + (points or cliche.full), cliche.full)
        if not (chosen or points):
            character.modifiers = [each for each in character.modifiers if each.source is not Source.EFFECT]
    if len(characters) == 1:
        scene.say(lines(Text("cliche-rested"), views.describe_sheet(characters[0])))
    else:
        scene.say(Text("cliche-all-rested", count=len(characters)))
