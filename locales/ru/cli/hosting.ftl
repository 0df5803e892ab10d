cli-webhook-needs-url = Для QUESTBOT_WEBHOOK=true нужен адрес с https:// в QUESTBOT_PUBLIC_URL. Укажите его или выключите вебхук.
cli-keeps-trying = { $trouble } Бот продолжает попытки.
cli-second-copy = С тем же токеном работает другая копия бота и перехватывает обновления. Остановите одну из них или получите новый токен у @BotFather.
cli-webhook-refused = Telegram не принимает адрес вебхука ({ $cause }). Проверьте QUESTBOT_PUBLIC_URL.
cli-webhook-failing = Telegram не может доставить обновления на { $url } ({ $cause }). Проверьте домен, сертификат и веб-сервер, который стоит перед ботом.
cli-cannot-store = Не удаётся записать в базу данных, поэтому обновления ждут у Telegram. Проверьте, есть ли место на диске.
cli-receiving-again = Обновления снова приходят.
cli-outage = Бот не получал обновлений { $minutes } мин. Группы с открытым голосованием получат просьбу проверить голоса.
cli-database-foreign = { $path } — не база данных questbot. Файл оставлен нетронутым.
cli-database-damaged = Файл { $path } повреждён или не является базой данных ({ $cause }).
cli-backup-done = База данных скопирована в { $path }.
cli-backup-failed = Не удалось скопировать базу данных в { $path } ({ $cause }).
cli-backup-onto-itself = { $path } — файл самой базы данных. Выберите для копии другое имя.
cli-backup-missing = Файла { $path } нет.
cli-restore-busy = С базой данных { $path } сейчас работает бот. Остановите его и повторите.
cli-restore-done = База данных { $path } восстановлена. Можно запускать бота.
cli-restore-kept = Прежняя сохранена как { $path }.
