"""Registration, the organisers, and the GM's corrections."""

from functools import partial
from typing import Any

from game.language.names import MAX_NAME, require_distinct
from game.larp.actions.shared.conditions import (
    forget,
    tell,
)
from game.larp.reading.actors import (
    PASSPORTS,
    has_role,
    played_by,
    regionals,
    subject,
)
from game.larp.reading.passports import FIELDS, FILLERS
from game.larp.rules import goods, limits
from game.larp.rules.die import BLANK, STARTING_SKILLS, first_stickers
from game.larp.rules.terms import Good, Rank, Role, Skill
from game.larp.state import Character, Larp, Official, Play
from game.larp.views.buttons import button
from game.larp.views.sheets import passport, public_lines
from game.people import Person
from game.table.parameters.base import Unreadable, Values
from game.table.parameters.options import Flag, player
from game.table.parameters.texts import heading
from game.table.roster_actions import NEW_NAME, ask_before_deleting
from game.table.ruleset import action
from game.table.scene import Choice
from game.text import Arg, Joined, Refusal, Text, lines, shorten


def show_passport(scene: Play, character: Character) -> None:
    """Skills and goods never reach the group."""
    full = scene.state.may_read(character, scene.actor.id, scene.is_gm)
    scene.answer(passport(scene.state, character, full and scene.in_private))
    if full and not scene.in_private:
        scene.whisper(scene.actor.id, passport(scene.state, character, full=True))


def free_name(scene: Play, name: str, renamed: Character | None = None) -> str:
    require_distinct([*(each.name for each in scene.state.characters.values() if each is not renamed), name])
    return name


def fill_passport(
    character: Character,
    stickers: int | None,
    trained: list[tuple[Skill, list[int]]],
    holdings: list[tuple[Good, int]],
    rank: Rank | None,
    points: int | None,
    combat_bonus: int | None,
    applied: list[int],
) -> None:
    """What is not given stays as it was."""
    if stickers is not None:
        character.stickers, character.applied = stickers, first_stickers(stickers)
    if applied:
        character.applied = sorted(set(applied) - {BLANK})
    if any(face > character.stickers for face in character.applied):
        raise Refusal("larp-sticker-not-owned")
    for skill, faces in trained:
        character.skills = list(dict.fromkeys([*character.skills, skill]))
        character.success_faces.pop(skill, None)
        if faces:
            character.success_faces[skill] = sorted(set(faces))
    for good, count in holdings:
        goods.add(character, good, count - character.goods.get(good, 0))
    character.rank = rank or character.rank
    character.points = character.points if points is None else points
    character.combat_bonus = character.combat_bonus if combat_bonus is None else combat_bonus


def _is_staff(scene: Play) -> bool:
    return any(has_role(scene, role) for role in Role)


def _has_room_for_passport(scene: Play) -> bool:
    own = PASSPORTS.own(scene)
    return _is_staff(scene) or not own or own.dead or not own.certified


@action(
    "register, регистрация, заявка, new, новый персонаж, персонаж",
    "register Kleo: 1 face, warrior, 10 drachmas",
    "регистрация Клео: 1 грань, воин, 10 драхм",
    has_form=_has_room_for_passport,
    discreet=True,
    fillers=FILLERS,
    unknown="larp-bad-field",
    name=heading(missing="larp-register-usage"),
    **FIELDS,
    owner=player(may_name=_is_staff),
)
def register(scene: Play, name: str, owner: Person | None, **fields: Any) -> None:
    """With nobody named, the GM makes an NPC, and anyone else applies for themselves."""
    game, official = scene.state, scene.is_gm or (has_role(scene, Role.REGIONAL) and bool(owner))
    owner = owner or (None if official else scene.actor)
    if all(value in (None, []) for value in fields.values()):
        if scene.source == "form":
            raise Unreadable("table-missing", what=Text("field-stickers"))
        raise Refusal("larp-register-usage")
    if owner:
        _make_way(scene, owner.id)
    limits.require_within(limits.CHARACTERS, len(game.characters) + 1, "characters")
    character = Character(
        game.new_id(), free_name(scene, name), owner.id if owner else None, certified=official
    )
    fill_passport(character, **fields)
    if len(character.skills) > STARTING_SKILLS:
        raise Refusal("larp-too-many-skills")
    if character.stickers and not character.has_die:
        raise Refusal("larp-no-die", name=character.name)
    game.characters[character.id] = character
    if official:
        _issue(scene, character)
        if not owner:
            scene.answer(Text("larp-npc"))
            if scene.at_own_table and len(game.characters) == 1:  # likely a player who has no table yet
                scene.answer(Text("larp-own-table"))
        return
    no_gm = Text("table-claim-first") if scene.has_no_gm else None
    scene.say(lines(Text("larp-applied", name=character.name), no_gm))
    # The button goes under the GM's private copy, so that the GM sees what they certify.
    scene.whisper(
        "gm", _application(scene, character, owner.name if owner else None), _certify_button(character)
    )


def _application(scene: Play, character: Character, player_name: str | None) -> Arg:
    owner = Text("larp-applicant", name=player_name) if player_name else None
    return lines(passport(scene.state, character, full=True), owner)


def _certify_button(character: Character) -> Choice:
    return button("certify", f"certify #{character.id}")


def applications(scene: Play) -> None:
    for each in scene.state.characters.values() if has_role(scene, Role.REGIONAL) else ():
        if not each.certified:
            scene.answer(
                _application(scene, each, scene.seated.get(each.owner_id or 0)), _certify_button(each)
            )


def tell_restored(scene: Play, undone: Larp) -> None:
    """A victim was told of a stun or a death in private, so they hear of its undoing there."""
    for character in scene.state.characters.values():
        was = undone.characters.get(character.id)
        if (
            was
            and character.owner_id
            and [*public_lines(undone, was)] != [*public_lines(scene.state, character)]
        ):
            tell(scene, character, lines(Text("larp-restored"), passport(scene.state, character, full=False)))


def _make_way(scene: Play, owner_id: int) -> None:
    """Drops the player's earlier application, and all their dead characters but the latest."""
    own = [each for each in scene.state.characters.values() if each.owner_id == owner_id]
    latest_body = [each for each in own if each.dead][-1:]
    for old in own:
        if old.certified and not old.dead:
            raise Refusal("larp-one-character", name=old.name)
        if old not in latest_body:
            forget(scene, old)


def _issue(scene: Play, character: Character) -> None:
    character.certified = True
    scene.say(lines(Text("larp-certified"), passport(scene.state, character, full=False)))
    if character.owner_id:
        tell(scene, character, passport(scene.state, character, full=True))


@action(
    "certify, заверить, заверяю, approve, одобрить, утвердить",
    "certify Kleo",
    "заверить Клео",
    role=regionals,
    fillers="passport, паспорт",
    character=subject(lambda _, each: not each.certified),
)
def certify(scene: Play, character: Character) -> None:
    if character.certified:
        raise Refusal("larp-stale")
    _issue(scene, character)


def _own_passport(values: Values) -> Character | None:
    return None if values.scene.mentioned else played_by(values.state, values.scene.actor.id)


def _no_passport(values: Values, unread: str) -> Refusal:
    if unread or values.scene.mentioned:
        return Refusal("larp-who")
    return Refusal("larp-name-someone" if values.scene.is_gm else "larp-no-passport")


@action(
    "passport, паспорт, sheet, лист, status, статус",
    "passport",
    "паспорт",
    fillers="игрок, персонаж",
    has_form=False,
    unknown="larp-who",
    character=subject(default=_own_passport, missing=_no_passport),
)
def show(scene: Play, character: Character) -> None:
    show_passport(scene, character)


@action(
    "rename, переименовать",
    "rename Tinkus to Minkus",
    "переименовать Тинкуса в Минкус",
    gm_only=True,
    character=subject(first=True),
    name=NEW_NAME,
)
def rename(scene: Play, character: Character, name: str) -> None:
    old, character.name = character.name, free_name(scene, name, character)
    scene.say(Text("table-renamed", old=old, new=character.name))


@action(
    "remove, удалить, убрать, delete",
    "remove Tinkus",
    "удалить Тинкуса",
    gm_only=True,
    confirm=ask_before_deleting,
    character=subject(),
)
def remove(scene: Play, character: Character) -> None:
    forget(scene, character)
    scene.say(Text("larp-removed", name=character.name))


def _appoint(scene: Play, person: Person | None, dismissed: bool, role: Role) -> None:
    staff = scene.state.staff
    if person:
        official = staff.setdefault(person.id, Official(shorten(person.name, MAX_NAME)))
        official.roles = [each for each in official.roles if each is not role] + [role] * (not dismissed)
        if not official.roles:
            del staff[person.id]
        limits.require_within(limits.STAFF, len(staff), "staff")
    names = [official.name for official in staff.values() if role in official.roles]
    scene.answer(Text(f"larp-staff-{role}", names=Joined(names or ["—"])))


_APPOINTING: dict[str, Any] = {
    "gm_only": True,
    "person": player(),
    "dismissed": Flag("off, снять", label="off"),
}
marshal = action("marshal, маршал, marshals, маршалы", "marshal @fox", "маршал @fox", **_APPOINTING)(
    partial(_appoint, role=Role.MARSHAL)
)
regional = action("regional, рег, региональщик, реги", "regional @fox", "рег @fox", **_APPOINTING)(
    partial(_appoint, role=Role.REGIONAL)
)

ACTIONS = (register, certify, show, rename, remove, marshal, regional)
