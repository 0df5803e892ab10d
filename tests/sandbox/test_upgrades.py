import pytest

from bot.sandbox import Impossible

MIGRATION = ["migrate_to_chat_id", "migrate_from_chat_id"]


@pytest.fixture
def old(telegram, anna):
    chat = telegram.create_group("Small", anna, kind="group")
    telegram.add_bot(chat)
    telegram.updates.drop_all()
    return chat


def heard(telegram):
    def name(update):
        if change := update.get("my_chat_member"):
            statuses = (change[f"{age}_chat_member"]["status"] for age in ("old", "new"))
            return change["chat"]["id"], *statuses
        return next(field for field in MIGRATION if field in update["message"])

    return [name(pending.update) for pending in telegram.updates.pending()]


def test_the_bot_seems_to_join_after_the_migration(telegram, old):
    new = telegram.upgrade(old, member_update="after")
    assert heard(telegram) == [*MIGRATION, (new.id, "left", "member")]


def test_or_before_it(telegram, old):
    new = telegram.upgrade(old, member_update="before")
    assert heard(telegram) == [(new.id, "left", "member"), *MIGRATION]


def test_the_migration_messages_may_follow_later_but_only_once(telegram, old):
    new = telegram.begin_upgrade(old)
    assert heard(telegram) == [(new.id, "left", "member")]
    telegram.finish_upgrade(old)
    assert heard(telegram)[1:] == MIGRATION
    with pytest.raises(Impossible):
        telegram.finish_upgrade(old)


def test_an_admin_bot_keeps_its_rights(telegram, old):
    telegram.promote(old, telegram.bot)
    new = telegram.upgrade(old, member_update="after")
    assert heard(telegram)[-2:] == [(new.id, "left", "member"), (new.id, "member", "administrator")]
    assert new.member(telegram.bot) == old.member(telegram.bot) and telegram.bot.id in new.admin_ids


def test_a_bot_that_was_removed_hears_nothing(telegram, old):
    telegram.kick(old, telegram.bot)
    telegram.updates.drop_all()
    telegram.upgrade(old)
    assert heard(telegram) == []
