"""Writing, growing and correcting sheets, and what happens between checks."""

from game.language.names import pick, pick_named, said, valid_name
from game.language.words import Words
from game.pool import views
from game.pool.reading import POOL, require_aspects, require_sound, write_sheet
from game.pool.rules import arithmetic
from game.pool.state import MAX_CONDITIONS, MAX_REWARDS, Aspect, Character, State, Trait
from game.table.phrases import MAX_OPTIONS
from game.table.roster import INTO, acting, acting_or_all, enrol, named, rewritable, shown
from game.table.roster_actions import approval
from game.table.ruleset import Sheet
from game.table.scene import Scene
from game.text import Joined, Refusal, Text, fold, lines, shorten


def create(scene: Scene[State], words: Words, is_npc: bool = False) -> None:
    state = scene.state
    head, typed = words.until(":"), words.rest()
    if not head:
        raise Refusal("table-name-missing")
    if not typed or "(" in head:
        raise Refusal("pool-bad-sheet", words=shorten(head, 40))
    name = valid_name(head)
    if character := rewritable(scene, state.characters, name):
        state.release(character)
        character.id = state.new_id()
    else:
        character = Character(state.new_id(), name, None)
        enrol(scene, state.characters, character, is_npc)
    write_sheet(character, typed)
    if not scene.is_gm:
        require_aspects(character, arithmetic.USUAL_ASPECTS)
    scene.say(views.describe_sheet(character), *approval(character))


def create_npc(scene: Scene[State], words: Words) -> None:
    create(scene, words, is_npc=True)


def show(scene: Scene[State], words: Words) -> None:
    scene.answer(views.describe_sheet(shown(scene, words, scene.state.characters)))


def learn(scene: Scene[State], words: Words) -> None:
    """`learn Воровка: карманы` is an aspect, and `learn Акробатка` a trait."""
    character = acting(scene, words, scene.state.characters)
    if not (character.rewards or character.seventh_rewards):
        raise Refusal("pool-no-reward")
    if trait := pick_named(words, character.traits):
        trait.aspects.append(Aspect(valid_name(words.rest())))
    else:
        character.traits.append(Trait(valid_name(words.rest())))
    require_sound(character)
    is_seventh = trait is not None and len(trait.aspects) > arithmetic.USUAL_ASPECTS
    if character.rewards and not is_seventh:
        character.rewards -= 1
    elif character.seventh_rewards:
        character.seventh_rewards -= 1
    else:
        raise Refusal("pool-seventh-needs-sixes")
    scene.say(views.describe_sheet(character))


def replace(scene: Scene[State], words: Words) -> None:
    character = acting(scene, words, scene.state.characters)
    aspect = _aspect_named(character, words)
    if aspect.used:
        raise Refusal("pool-aspect-used", aspect=aspect.name)
    if not character.replacements_left:
        raise Refusal("pool-no-replacements", limit=arithmetic.REPLACEMENTS)
    words.take(*INTO)
    old, aspect.name = aspect.name, valid_name(words.rest())
    require_sound(character)
    if character.check and old in character.check.picks:
        character.check.picks[character.check.picks.index(old)] = aspect.name
    character.replacements_left -= 1
    scene.say(
        Text("pool-replaced", name=character.name, old=old, new=aspect.name, left=character.replacements_left)
    )


def rest(scene: Scene[State], words: Words) -> None:
    characters = acting_or_all(scene, words, scene.state.characters)
    for character in characters:
        character.require_settled()
        character.pool = arithmetic.rested(character.pool)
    scene.say(Text("pool-rested", pools=Joined([f"{each.name} {each.pool}" for each in characters] or ["—"])))


def give_condition(scene: Scene[State], words: Words) -> None:
    character = named(scene, words, scene.state.characters)
    condition = valid_name(words.rest())
    character.conditions = [
        *(each for each in character.conditions if fold(each) != fold(condition)),
        condition,
    ]
    if len(character.conditions) > MAX_CONDITIONS:
        raise Refusal("pool-too-many-conditions", limit=MAX_CONDITIONS)
    _tell_conditions(scene, character)


def cure(scene: Scene[State], words: Words) -> None:
    character = named(scene, words, scene.state.characters)
    condition = pick(words, {each: each for each in character.conditions})
    character.conditions = [each for each in character.conditions if condition and each != condition]
    _tell_conditions(scene, character)


def correct(scene: Scene[State], words: Words) -> None:
    character = named(scene, words, scene.state.characters)
    for _ in range(MAX_OPTIONS):
        if said(words, *POOL):
            character.pool = words.number(0, arithmetic.MAX_POOL)
        elif said(words, "replacements", "замены"):
            character.replacements_left = words.number(0, arithmetic.REPLACEMENTS)
        elif said(words, "rewards", "награды"):
            character.rewards = words.number(0, MAX_REWARDS)
        elif said(words, "sevenths", "седьмые"):
            character.seventh_rewards = words.number(0, MAX_REWARDS)
        elif said(words, "used", "использован"):
            _aspect_named(character, words).used = True
        elif said(words, "unused", "не использован"):
            _aspect_named(character, words).used = False
        else:
            raise Refusal("pool-set-what")
        if not words:
            break
    scene.say(views.describe_sheet(character))


def start_new_game(scene: Scene[State], words: Words) -> None:
    for character in scene.state.characters:
        character.replacements_left = arithmetic.REPLACEMENTS
        for aspect in character.aspects:
            aspect.used = False
    scene.say(Text("pool-new-game", limit=arithmetic.REPLACEMENTS))


def set_extras(scene: Scene[State], words: Words) -> None:
    state = scene.state
    if said(words, "free", "бесплатно"):
        state.free_extras = True
    elif said(words, "paid", "платно", "из запаса"):
        state.free_extras = False
    else:
        return scene.answer(Text("pool-extras", free=state.free_extras))
    for character in state.characters:
        # A check that is not thrown yet was gathered under the old rule, so it is dropped.
        if character.check and not character.check.throw:
            character.check = None
    scene.say(Text("pool-extras", free=state.free_extras))


def cards(state: State, user_id: int, is_gm: bool) -> list[Sheet]:
    return [Sheet(each.name, each.owner_id, views.sheet_lines(each)) for each in state.characters]


def _aspect_named(character: Character, words: Words) -> Aspect:
    if (aspect := pick_named(words, character.aspects)) is None:
        raise Refusal("pool-not-an-aspect", name=character.name, words=shorten(words.rest(), 40))
    return aspect


def _tell_conditions(scene: Scene[State], character: Character) -> None:
    conditions = Text("pool-conditions", conditions=Joined(character.conditions or ["—"]))
    scene.say(lines(character.name, conditions))
