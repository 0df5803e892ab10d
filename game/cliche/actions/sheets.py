"""Writing, showing and correcting sheets."""

from game.cliche import views
from game.cliche.reading import split_entry, write_entries
from game.cliche.rules.rolls import prepare
from game.cliche.state import MAX_VALUE, Character, Cliche, Modifier, Side, State
from game.language.names import find, pick_by_part, pick_named, valid_name
from game.language.words import Words
from game.table.roster import enrol, named, rewritable, shown
from game.table.roster_actions import approval
from game.table.ruleset import Sheet
from game.table.scene import Scene
from game.text import Arg, Joined, Refusal, Text, lines


def create(scene: Scene[State], words: Words, is_npc: bool = False) -> None:
    state = scene.state
    head, entries = words.until(":"), words.rest()
    name = valid_name(head) if entries else split_entry(head)[0]
    if character := rewritable(scene, state.characters, name):
        if state.contests_of(character) and not scene.is_gm:
            raise Refusal("cliche-rewrite-in-contest")
        state.release(character)
        character.id, character.cliches, character.modifiers = state.new_id(), [], []
    else:
        character = Character(state.new_id(), name, None)
        enrol(scene, state.characters, character, is_npc)
    write_entries(character, entries or head)
    if not character.cliches:
        raise Refusal("cliche-bad-entry", entry=name)
    scene.say(views.describe_sheet(character), *approval(character))


def create_npc(scene: Scene[State], words: Words) -> None:
    create(scene, words, is_npc=True)


def show(scene: Scene[State], words: Words) -> None:
    scene.answer(views.describe_sheet(shown(scene, words, scene.state.characters)))


def correct(scene: Scene[State], words: Words) -> None:
    character = named(scene, words, scene.state.characters)
    if words.take("defeated", "поражение"):
        character.beaten = True
    elif words.take("standing", "в строю"):
        character.beaten = False
    else:
        entries = words.rest()
        # `set Стая волков 4`: the character's name is also the name of the cliché.
        write_entries(character, f"{character.name} {entries}" if entries[:1].isdigit() else entries)
    announce(scene, character)


def remove(scene: Scene[State], words: Words) -> None:
    character = named(scene, words, scene.state.characters)
    entries: list[Cliche | Modifier] = [*character.cliches, *character.modifiers]
    if (entry := pick_named(words, entries)) is None:
        raise Refusal("cliche-remove-what", name=character.name, names=Joined(character.sheet_names()))
    character.cliches = [each for each in character.cliches if each is not entry]
    character.modifiers = [each for each in character.modifiers if each is not entry]
    announce(scene, character)


def advance(scene: Scene[State], words: Words) -> None:
    character = named(scene, words, scene.state.characters)
    is_one_word = sum(word[0].isalpha() for word in words.peek()) == 1
    cliche = pick_named(words, character.cliches)
    if cliche := cliche or pick_by_part(words, character.cliches if is_one_word else []):
        points = words.maybe_number(1, MAX_VALUE) or 1
        if cliche.full + points > MAX_VALUE:
            raise Refusal("cliche-at-most", limit=MAX_VALUE)
        cliche.current, cliche.full = cliche.current + points, cliche.full + points
    elif not words:
        raise Refusal("table-name-missing")
    else:
        entry = words.rest()
        write_entries(character, entry if any(map(str.isdigit, entry)) else f"{entry} 1")
    announce(scene, character, Text("cliche-advanced"))


def announce(scene: Scene[State], character: Character, headline: Arg | None = None) -> None:
    """After a change to a sheet: a contest or a move that it has made impossible is called off."""
    for contest in scene.state.contests_of(character):
        item = find(character.cliches, contest.sides[0].cursed_item)
        if character.is_defeated or (contest.sides[0].cursed_item and not (item and item.is_usable)):
            scene.state.end(contest)
        for side in contest.sides:
            if side.character_id == character.id and not _still_stands(character, side):
                side.move = []
    scene.say(lines(headline, views.describe_sheet(character)))


def _still_stands(character: Character, side: Side) -> bool:
    try:
        prepare(character, side.move)
    except Refusal:
        return False
    return True


def cards(state: State, user_id: int, is_gm: bool) -> list[Sheet]:
    return [Sheet(each.name, each.owner_id, views.sheet_lines(each)) for each in state.characters]
