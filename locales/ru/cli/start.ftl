cli-bad-setting = Неверное значение { $name }: здесь нужно указать { $expected }.
cli-expected = { $field ->
    [port] номер порта не больше 65535
    [metrics_port] номер порта не больше 65535
    [backups] число хранимых ежедневных копий или 0
    [chat_quota] целое число мегабайт или 0, чтобы снять ограничение
    [allowed_users] Telegram ID или @имена через запятую, одной строкой
    [webhook] true или false
    [language] ru или en
    [timezone] часовой пояс, например Europe/Moscow
    [database] путь к файлу (без двойных кавычек, если в нём есть обратная косая черта)
    [token] токен от @BotFather, одной строкой
    [proxy] адрес вида socks5://host:1080
    [host] адрес вида 127.0.0.1
    [metrics_host] адрес вида 127.0.0.1
   *[address] адрес вида https://example.org
}
cli-bad-env-file = Не удалось прочитать файл .env. Проверьте права на него и сохраните его в UTF-8.
cli-bad-env-line = Не удалось разобрать строку { $line } в файле .env. Она должна иметь вид ИМЯ=значение, а кавычки должны быть закрыты.
cli-token-missing = Не задан токен бота. Получите его у @BotFather и впишите строку QUESTBOT_TOKEN=ваш-токен в файл { $path } или запустите questbot из папки, где лежит ваш .env. Без токена работает questbot demo.
cli-token-malformed = QUESTBOT_TOKEN не похож на токен. Скопируйте его из сообщения @BotFather целиком: цифры, двоеточие и буквы.
cli-token-rejected = Telegram не принимает токен из QUESTBOT_TOKEN: он неверен или отозван. Возьмите действующий у @BotFather.
cli-bad-proxy = Неверное значение QUESTBOT_PROXY: нужен адрес вида socks5://host:1080 или http://user:password@host:3128.
cli-unreachable = Нет связи с { $url }. Проверьте сеть, QUESTBOT_PROXY и QUESTBOT_API_URL. ({ $cause })
cli-port-busy = Порт { $port } занят другой программой. Остановите её или укажите другой порт в { $prefix }PORT.
cli-cannot-listen = Не удалось открыть { $host }:{ $port } ({ $cause }). Проверьте { $prefix }HOST и { $prefix }PORT.
cli-database-unusable = Не удалось открыть базу данных { $path } ({ $cause }). Проверьте права и путь в QUESTBOT_DATABASE.
cli-database-is-folder = { $path } — это папка, а в QUESTBOT_DATABASE нужен путь к файлу базы данных.
cli-database-busy = С базой данных { $path } уже работает другая копия бота. Сначала остановите её.
cli-database-missing = Базы данных { $path } нет. Проверьте QUESTBOT_DATABASE.
cli-database-newer = База данных { $path } создана более новой версией бота, поэтому не открыта и не изменена. Обновите questbot.
cli-database-older = База данных { $path } создана старой версией бота. Запустите questbot run один раз, чтобы обновить её.
cli-running = Бот @{ $bot } запущен. База данных: { $path }. Остановить: Ctrl-C.
