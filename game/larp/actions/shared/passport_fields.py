"""A passport's fields as they are typed: `3 faces, warrior, medic 2 4 6, drachmas 10`."""

from game.language.names import require_distinct, valid_name
from game.language.words import Words
from game.larp.actions.shared.conditions import bind, interrupt, kill, recover, set_wound, touch, unbind
from game.larp.actions.shared.throws import read_faces
from game.larp.reading.arguments import note
from game.larp.reading.vocabulary import (
    DEAD,
    POINTS,
    STICKERS,
    TIMERS,
    read,
    read_good,
    read_rank,
    read_skill,
    read_wound,
)
from game.larp.rules import goods, limits, skills
from game.larp.rules.clocks import MINUTE
from game.larp.rules.die import SIDES, first_stickers
from game.larp.rules.terms import Timer
from game.larp.state import Character, Play
from game.text import Refusal

# These can be started by hand; the others belong to something that is going on.
FREE_TIMERS = (Timer.STUNNED, Timer.IMMUNE, Timer.MAKEUP, Timer.PLANTAIN)
LONGEST_TIMER = 24 * 60
COUNTERS = {
    "awarded": (r"awarded|награды", limits.CYCLES),
    "brews": (r"brews|варки", skills.BREWS_PER_CYCLE),
    "crafts": (r"crafts|изделия", skills.CRAFTS_PER_CYCLE),
    "sixes": (r"sixes|шестерки", skills.FATAL_SIXES - 1),
}


def free_name(scene: Play, typed: str, renamed: Character | None = None) -> str:
    name = valid_name(typed)
    require_distinct([*(each.name for each in scene.state.characters.values() if each is not renamed), name])
    return name


def read_field(words: Words, character: Character) -> None:
    """One of the fields that a new passport may state. A number stands before or after its word."""
    leading = words.maybe_number()

    def number(least: int, most: int) -> int:
        return (words if leading is None else Words(str(leading))).number(least, most)

    if words.match(STICKERS):
        character.stickers = number(0, SIDES)
        character.applied = first_stickers(character.stickers)
    elif words.match(POINTS):
        words.take("подвига")
        character.points = number(0, limits.AMOUNT)
    elif words.take("in combat", "combat", "в бою", "бой"):
        character.combat_bonus = number(-limits.BONUS, limits.BONUS)
    elif good := read_good(words):
        goods.add(character, good, number(0, limits.AMOUNT) - character.goods.get(good, 0))
    elif leading is not None:
        raise Refusal("larp-bad-field")
    elif words.match(r"applied|наклеен\w*"):
        character.applied = sorted(set(read_faces(words)) - {0})
        if any(face > character.stickers for face in character.applied):
            raise Refusal("larp-sticker-not-owned")
    elif skill := read_skill(words):
        character.skills = list(dict.fromkeys([*character.skills, skill]))
        character.success_faces.pop(skill, None)
        if skill in skills.SUCCESS_FACES and (faces := read_faces(words)):
            character.success_faces[skill] = sorted(set(faces))
    elif rank := read_rank(words):
        character.rank = rank
    elif not words.take("and", "и", "skills", "skill", "навыки", "навык"):
        raise Refusal("larp-bad-field")


def read_correction(scene: Play, words: Words, character: Character) -> None:
    """Any stored value, for the GM."""
    if wound := read_wound(words):
        set_wound(scene, character, wound)
    elif words.take("no", "без", "не"):
        if not (skill := read_skill(words)):
            raise Refusal("larp-bad-field")
        character.skills = [each for each in character.skills if each is not skill]
        character.success_faces.pop(skill, None)
    elif words.take("timer", "таймер"):
        _set_timer(scene, words, character)
    elif counter := read(words, {name: pattern for name, (pattern, _) in COUNTERS.items()}):
        setattr(character, counter, words.number(0, COUNTERS[counter][1]))
        del character.crafted[character.crafts :]
    elif words.take("name", "имя"):
        character.name = free_name(scene, words.rest(), character)
    elif words.take("place", "место"):
        character.location = note(words.rest(), "place")
    elif words.take("player", "игрок"):
        character.owner_id = scene.mentioned.id if scene.mentioned else None
    elif not _set_condition(scene, words, character):
        read_field(words, character)


def _set_condition(scene: Play, words: Words, character: Character) -> bool:
    if words.match(DEAD):
        scene.say(kill(scene, character, "fate"))
    elif words.match(r"alive|жив\w*"):
        character.dead = character.paid_charon = False
        touch(scene, character)
    elif words.match(r"unconscious|обморок"):
        character.unconscious = True
        interrupt(scene, character)
    elif words.take("conscious", "в сознании"):
        character.unconscious = False
        character.timers.pop(Timer.STUNNED, None)
    elif words.match(r"bound|связан\w?"):
        bind(scene, character)
    elif words.match(r"free|свобод\w+"):
        unbind(scene, character)
    else:
        return False
    recover(character)
    return True


def _set_timer(scene: Play, words: Words, character: Character) -> None:
    timer = read(words, TIMERS)
    if timer is None or not (timer in character.timers or timer in FREE_TIMERS):
        raise Refusal("larp-no-such-timer")
    character.timers[timer] = scene.now + words.number(0, LONGEST_TIMER) * MINUTE
    scene.state.zone = scene.zone
    if timer is Timer.STUNNED:
        interrupt(scene, character)
