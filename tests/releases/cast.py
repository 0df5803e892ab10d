"""Each scene has a group of its own, titled with its name, and three people who play nowhere else."""

from typing import NamedTuple

from tests.stage import Actor, Room

PEOPLE = {"gm": "Мастер", "fox": "Лиса", "owl": "Сова"}


class Cast(NamedTuple):
    group: Room
    gm: Actor
    fox: Actor
    owl: Actor


async def new_cast(stage, scene, kind="supergroup"):
    users = [stage.user(name, f"{role}_{scene}") for role, name in PEOPLE.items()]
    group = await stage.group(*users, kind=kind)
    group.chat.title = scene
    return cast_of(stage, scene)


def cast_of(stage, scene):
    [chat] = [chat for chat in stage.telegram.chats.values() if chat.title == scene]
    users = {user.username: user for user in stage.telegram.users.values()}
    group = Room(stage, chat)
    return Cast(group, *(group.seat(users[f"{role}_{scene}"]) for role in PEOPLE))
