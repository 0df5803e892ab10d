"""Who acts: for which character, and in what role."""

from game.language.words import Words
from game.larp.reading.arguments import LINKS, maybe_character, played_by, target
from game.larp.rules.requirements import require_free, require_skill
from game.larp.rules.terms import Role, Skill
from game.larp.state import Character, Play
from game.text import Refusal


def acting(scene: Play, character: Character | None = None) -> Character:
    """The given character, if the actor may act for them. By default, the actor's own character."""
    if not (character := character or played_by(scene, scene.actor.id)):
        raise Refusal("larp-name-actor" if scene.is_gm else "larp-no-passport")
    scene.require_owner(character.name, character.owner_id)
    return certified(character)


def certified(character: Character) -> Character:
    if not character.certified:
        raise Refusal("larp-uncertified", name=character.name)
    return character


def actor(scene: Play, words: Words) -> Character:
    return acting(scene, maybe_character(scene, words, by_part=scene.is_gm))


def actor_and_target(scene: Play, words: Words, oneself: bool = False) -> tuple[Character, Character]:
    """`TARGET`, or `ACTOR TARGET`."""
    words.take(*LINKS)
    first = acting(scene) if words.take("myself", "себя") else target(scene, words)
    words.take(*LINKS)
    second = maybe_character(scene, words, by_part=scene.is_gm)
    who, whom = (acting(scene, first), second) if second else (acting(scene), first)
    if who is whom and not oneself:
        raise Refusal("larp-not-oneself")
    return who, certified(whom)


def doer(scene: Play, words: Words, skill: Skill | None = None) -> Character:
    """As `actor`, for a deed that takes free hands and perhaps a skill."""
    return _ready(scene, actor(scene, words), skill)


def doer_and_target(
    scene: Play, words: Words, skill: Skill | None = None, oneself: bool = False
) -> tuple[Character, Character]:
    who, whom = actor_and_target(scene, words, oneself)
    return _ready(scene, who, skill), whom


def _ready(scene: Play, character: Character, skill: Skill | None) -> Character:
    require_free(scene, character)
    if skill:
        require_skill(character, skill)
    return character


def has_role(scene: Play, role: Role) -> bool:
    return scene.is_gm or scene.state.has_role(scene.actor.id, role)


def require_role(scene: Play, role: Role) -> None:
    if not has_role(scene, role):
        raise Refusal(f"larp-only-{role}")
