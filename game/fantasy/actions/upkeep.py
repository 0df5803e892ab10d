"""Approving, renaming, handing over and removing, as in every ruleset."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.fantasy.actions import flow
from game.fantasy.actions.declaring import action
from game.fantasy.rules import turns
from game.fantasy.state import Creature, Play, World
from game.fantasy.telling.sheets import describe_sheet
from game.table import roster
from game.table.scene import Scene
from game.table.words import Words
from game.text import Refusal


@dataclass
class _Roster:
    world: World
    characters: list[Creature]

    def release(self, character: Creature) -> None:
        turns.remove(self.world, character)


def _among(scene: Scene[Any], creatures: Sequence[Creature]) -> Scene[roster.Roster[Creature]]:
    return replace(scene, state=_Roster(scene.state, [*creatures]))


@action("approve, одобрить, утвердить", "approve Warrior", "одобрить Воина", gm_only=True)
def approve(scene: Play, words: Words) -> None:
    roster.approve(partial(describe_sheet, scene.state), _among(scene, scene.state.characters), words)


@action("rename, переименовать, имя", "rename Warrior to Boromir", "переименовать Воина в Боромир")
def rename(scene: Play, words: Words) -> None:
    roster.rename(_among(scene, scene.state.creatures), words)


@action("give, передать, hand, owner, отдать", "give Warrior @fox", "передать Воина @fox", gm_only=True)
def give(scene: Play, words: Words) -> None:
    world = scene.state
    roster.hand_over(_among(scene, world.characters), words)
    for mage in world.characters:
        for familiar in world.familiars(mage):
            familiar.owner_id = mage.owner_id


@action("remove, удалить, delete, убрать", "remove Orc", "удалить Орка")
def remove(scene: Play, words: Words) -> None:
    if scene.state.round and not scene.is_gm:
        raise Refusal("fantasy-remove-in-fight")
    roster.delete(_among(scene, scene.state.creatures), words)
    flow.carry_on(scene)


ACTIONS = (approve, rename, give, remove)
