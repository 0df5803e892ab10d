export-which = 📤 How do you want “{ $title }”?
export-button =
    { $format ->
        [epub] 📖 EPUB
        [fb2] 📖 FB2
        [md] 📖 Markdown
        [balances] Balances, CSV
        [player] JSON for players
        [ledger] 🔒 Ledger, CSV
       *[json] 🔒 Everything, JSON
    }
export-gm-only = The ledger is for GMs only: pledges show who voted for what.
export-on-its-way = The file is on its way.
export-sent-privately = 🤫 The file goes to your private chat. If you have never written to the bot, open that chat and press Start.
export-keep-private = 🔒 This holds what is hidden from players.
export-needs-host = The file is over { $limit } MB, so only a bot's host can load it back, with <code>questbot import</code>
export-too-big = The file is over { $limit } MB, and Telegram won't take it. The bot's host can get it with questbot export
export-balances-header = Player;Balance;Reserved;Spent;Awarded;Note
export-unclaimed = unclaimed
export-ledger-header = Time;Player;Telegram ID;Kind;Balance change;Reserve change;Chapter;Option;Reason;Made by
export-entry =
    { $kind ->
        [award] award
        [reversal] reversal
        [pledge] pledge
        [refund] refund
       *[charge] charge
    }
export-delete-question =
    ⚠️ Delete <b>“{ $title }”</b> for good? Its chapters, votes, bonuses, rolls, drafts and capes will be gone. Only the full JSON can bring them back, so save it first.
    The chat's messages (except the pinned card) and the host's backups will stay.
export-delete-button = 🗑 Delete for good
export-deleted = 🗑 “{ $title }” has been deleted.
export-forget-question =
    Erase your name in every quest of this bot?
    <b>Erased:</b> your name and @name, your former names, your name in the GMs' log, the forum nicknames that you claimed, and your open claims. You will appear as 👤 with a number.
    <b>Kept:</b> your numeric Telegram ID, and with it your bonuses, ballots, plans and suggestions; a hash of each nickname, so that it isn't paid twice; whatever people typed (chapters, reasons for awards); sheets and roles in the table rulesets, even if they hold your name; messages already sent, exports and backups.
    If you play again, your name comes back.
export-forget-button = Erase my name
export-forget-not-yours = That button is someone else's. To erase your own name, send /forgetme
export-forgotten = The name is erased. It comes back if you play again.
