cli-bad-setting = { $name } is not valid: it must be { $expected }.
cli-expected = { $field ->
    [port] a port number up to 65535
    [metrics_port] a port number up to 65535
    [backups] the number of daily backups to keep, or 0
    [chat_quota] a whole number of megabytes, or 0 for no limit
    [allowed_users] Telegram ids or @names with commas, on one line
    [webhook] true or false
    [language] ru or en
    [timezone] a time zone such as Europe/Moscow
    [database] the path of a file, without double quotes if it has a backslash
    [token] the token from @BotFather, on one line
    [proxy] an address such as socks5://host:1080
    [host] an address such as 127.0.0.1
    [metrics_host] an address such as 127.0.0.1
   *[address] an address such as https://example.org
}
cli-bad-env-file = The .env file can't be read. Check its permissions and save it as UTF-8.
cli-bad-env-line = Line { $line } of .env can't be read. It must look like NAME=value, with any quotes closed.
cli-token-missing = There is no bot token. Get one from @BotFather and put the line QUESTBOT_TOKEN=your-token in { $path }, or run questbot from the folder that has your .env. questbot demo needs no token.
cli-token-malformed = QUESTBOT_TOKEN doesn't look like a token. Copy all of it from @BotFather's message: digits, a colon and letters.
cli-token-rejected = Telegram rejects the token in QUESTBOT_TOKEN: it is wrong or revoked. Get the current one from @BotFather.
cli-bad-proxy = QUESTBOT_PROXY is not valid: it must look like socks5://host:1080 or http://user:password@host:3128.
cli-unreachable = Can't reach { $url }. Check the network, QUESTBOT_PROXY and QUESTBOT_API_URL. ({ $cause })
cli-port-busy = Port { $port } is in use by another program. Stop it, or set another port in { $prefix }PORT.
cli-cannot-listen = Can't listen on { $host }:{ $port } ({ $cause }). Check { $prefix }HOST and { $prefix }PORT.
cli-database-unusable = Can't use the database { $path } ({ $cause }). Check its permissions and the path in QUESTBOT_DATABASE.
cli-database-is-folder = { $path } is a folder, but QUESTBOT_DATABASE must be the path of a database file.
cli-database-busy = Another copy of the bot is already running on the database { $path }. Stop it first.
cli-database-missing = There is no database at { $path }. Check QUESTBOT_DATABASE.
cli-database-newer = The database { $path } comes from a newer version and was left untouched. Upgrade questbot.
cli-database-older = The database { $path } comes from an older version. Start questbot run once to bring it up to date.
cli-running = @{ $bot } is running. Database: { $path }. Press Ctrl-C to stop.
