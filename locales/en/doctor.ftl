doctor-token = The token works: this is @{ $bot }.
doctor-no-groups = The bot can't be added to groups. Send /setjoingroups to @BotFather and choose Enable.
doctor-inline =
    { $on ->
        [yes] Inline mode is on.
       *[no] Inline mode is off, so commands typed after the bot's @name won't work. Send /setinline to @BotFather, and type a hint such as 2d6+1.
    }
doctor-privacy =
    { $on ->
        [yes] Privacy mode is on, so the bot misses some commands where it is not an admin. Where it is one, nothing needs doing. Elsewhere make it an admin, or send /setprivacy to @BotFather, choose Disable, and add the bot to the group again.
       *[no] Privacy mode is off: the bot sees every command.
    }
doctor-main-app =
    { $on ->
        [yes] The Main Mini App is on. Its address in @BotFather must be { $url }
       *[no] There is no Main Mini App, so the card's button goes by way of the private chat. In @BotFather open /mybots → Bot Settings → Configure Mini App, and give it { $url }
    }
doctor-main-app-without-url =
    { $on ->
        [yes] The Main Mini App is on in @BotFather, but the bot doesn't know its address. Put it in QUESTBOT_PUBLIC_URL.
       *[no] There is no Main Mini App, and none is needed without a public address.
    }
doctor-polling =
    No webhook is set: the bot fetches its updates by itself. { $waiting ->
        [0] {""}
       *[other] Updates that wait for it: { $waiting }. If they stay, the bot is stopped: start questbot run.
    }
doctor-webhook = The webhook is set: { $url }
doctor-webhook-leftover = A leftover webhook sends the updates to { $url }. If another copy of the bot runs there, stop it. Then start or restart questbot run, which removes the webhook.
doctor-webhook-unset = The webhook does not point to this bot yet (it is now: { $url }). Start or restart questbot run, which sets it.
doctor-no-url = QUESTBOT_PUBLIC_URL is not set: the game works in the chat, without the Mini App.
doctor-url = The public address { $url } leads to the bot.
doctor-url-not-https = Telegram opens only https:// addresses, and QUESTBOT_PUBLIC_URL is { $url }. Put Caddy or a tunnel in front of the bot, and give its address.
doctor-url-silent = The bot does not answer at { $url } ({ $cause }). Start the bot, check that the domain points to this server, and that Caddy or the tunnel forwards to QUESTBOT_PORT.
doctor-database =
    { $older ->
        [yes] The database { $path } is sound. The next start will back it up and bring it up to date.
       *[no] The database { $path } is sound.
    }
doctor-database-new = There is no database yet. The first start will create { $path }
doctor-database-unwritable = This user can't write the database { $path }. Give them its folder and its files, or change QUESTBOT_DATABASE.
doctor-restore = { $trouble } Stop the bot, and put a backup in its place with questbot restore.
doctor-unknown-settings = These are not settings, and are ignored: { $names }. Check the spelling against .env.example.
doctor-allowed = Only these people may start or import a quest, or claim a table: { $users }
doctor-open-to-all = The bot is open to everyone: whoever finds it can add it to a group, start quests and use your disk. Put your GMs' Telegram ids or @names in QUESTBOT_ALLOWED_USERS, with commas, and restart the bot.
doctor-own-server = QUESTBOT_API_URL is not Telegram's. A self-hosted server needs Bot API 9.5 or later. It serves no /file/, so for uploads either run it with --local and let the bot read its folder at the same path, or put a proxy that serves /file/ in front of it.
doctor-set-aside = The bot sets aside what it can't get past, and goes on. Updates from Telegram set aside: { $updates }; unreadable rows of the outbox: { $posts }. The log has the causes, and the table memos keeps the records for two weeks, under the keys aside:*.
