erase-quest-question =
    ⚠️ Delete <b>“{ $title }”</b> for good? Its chapters, votes, bonuses, rolls, drafts and capes will be gone. Only the full JSON can bring them back, so save it first.
    The chat's messages (except the pinned card) and the host's backups will stay.
erase-save-button = 💾 Save the JSON
erase-quest-button = 🗑 Delete for good
erase-quest-done = 🗑 “{ $title }” has been deleted.
erase-name-question =
    Erase your name in every quest and table game of this bot? You will appear as 👤.

    <b>Erased:</b> your name and @name, your former names, your forum nicknames and your claims to them.

    <b>Kept:</b>
    • your numeric Telegram ID, and with it your bonuses, ballots and plans;
    • whatever people typed: chapters, reasons for awards, characters' names;
    • a hash of each nickname, so that it isn't paid twice;
    • messages already sent, exports and backups.

    If you play again, your name comes back.
erase-name-button = Erase my name
erase-name-not-yours = That button is someone else's. To erase your own name, send /forgetme
erase-name-done = The name is erased. It comes back if you play again.
erase-cancel-button = Cancel
erase-cancelled = Nothing was changed.
erase-export-under-way = I am still saving this quest to a file. Press again when it has come.
