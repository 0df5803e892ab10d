"""Deleting a quest, and erasing a person's name. Neither can be taken back, so each asks first."""

from bot.buttons import Buttons, styled
from bot.registry import chat_command
from bot.request import Request
from game.quest.rules.forgetting import forget_at_table, forget_me
from game.text import Refusal, Text
from storage import erasing
from storage.posts import Menu, Retire, Say, View


@chat_command("deletequest", "удалитьквест", "удалить_квест", audience="gm", rank=92)
async def delete_quest(request: Request) -> None:
    quest, store = request.require_gm(), request.store
    if not (request.pressed and request.words == "yes"):
        save = request.buttons.run(Text("export-button", format="json"), "export json")
        delete = styled(request.buttons.run(Text("export-delete-button"), "deletequest yes"), "danger")
        return request.reply(Text("export-delete-question", title=quest.title), [[save], [delete]])
    pinned = await erasing.pinned_messages(store.database.read, quest.chat_id, quest.id)
    deleted = Text("export-deleted", title=quest.title)
    store.quests.forget(quest)
    request.stage(*erasing.delete_quest(quest.id))
    request.show(deleted)
    request.post(*(Retire(quest.place, message_id, pinned=True) for message_id in pinned))
    if not quest.ended:
        request.post(*(Menu(quest.place, gm.user_id, quest.language, is_gm=False) for gm in quest.gms))
        if request.place != quest.place:
            request.post(Say(quest.place, View(request.t.html(deleted))))


@chat_command("forgetme", "забудьменя", "забудь_меня", audience="anyone", rank=95)
async def forget(request: Request) -> None:
    store, person = request.store, request.person
    if not request.pressed:
        confirm = Buttons(request.t).run(Text("export-forget-button"), f"forgetme {person.id}")
        return request.reply(Text("export-forget-question"), [[styled(confirm, "danger")]])
    if request.words != str(person.id):
        raise Refusal("export-forget-not-yours")
    quest_ids = await erasing.every_quest_of(store.database.read, person.id)
    quests = [quest for quest_id in quest_ids if (quest := await store.quests.get(quest_id))]
    table_ids = await erasing.every_table_of(store.database.read, person.id)
    tables = [table for table_id in table_ids if (table := await store.tables.get(table_id))]
    for table in tables:
        with store.tables.changing(table):
            forget_at_table(table, person.id)
    for quest in quests:
        names = store.play(quest, person, forget_me)
        request.stage(*erasing.rename_in_log(quest.id, names, quest.name(person.id)))
    store.people.forget(person.id)
    request.show(Text("export-forgotten"))
