cli-webhook-needs-url = QUESTBOT_WEBHOOK=true needs an https:// address in QUESTBOT_PUBLIC_URL. Set it, or turn the webhook off.
cli-keeps-trying = { $trouble } The bot keeps trying.
cli-second-copy = Another copy of the bot is using the same token and takes its updates. Stop one of them, or get a new token from @BotFather.
cli-webhook-refused = Telegram refuses the webhook's address ({ $cause }). Check QUESTBOT_PUBLIC_URL.
cli-webhook-failing = Telegram can't deliver updates to { $url } ({ $cause }). Check the domain, the certificate and the web server in front of the bot.
cli-cannot-store = The database can't be written to, so updates wait at Telegram. Check the free space on the disk.
cli-receiving-again = Updates are arriving again.
cli-outage = No updates were received for { $minutes } min. Groups with an open vote are asked to check their ballots.
cli-database-foreign = { $path } is not a questbot database, and was left untouched.
cli-database-damaged = { $path } is damaged or is not a database ({ $cause }).
cli-backup-done = The database is copied to { $path }.
cli-backup-failed = Can't copy the database to { $path } ({ $cause }).
cli-backup-onto-itself = { $path } belongs to the database itself. Choose another name for the copy.
cli-backup-missing = There is no file { $path }.
cli-restore-busy = The bot is running on the database { $path }. Stop it, and then restore.
cli-restore-done = The database { $path } is restored. You can start the bot.
cli-restore-kept = The previous one is kept as { $path }.
