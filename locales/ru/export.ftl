export-which = 📤 Как выгрузить «{ $title }»?
export-button =
    { $format ->
        [epub] 📖 EPUB
        [fb2] 📖 FB2
        [md] 📖 Markdown
        [balances] Бонусы, CSV
        [player] JSON для игроков
        [ledger] 🔒 История бонусов
       *[json] 🔒 Всё, JSON
    }
export-gm-only = История бонусов — только для мастера: по вкладам видно, кто за что голосовал.
export-on-its-way = Отправляю файл.
export-sent-privately = 🤫 Файл придёт вам в личку. Если вы ещё не писали боту, откройте чат с ним и нажмите «Старт».
export-keep-private = 🔒 Здесь есть то, что скрыто от игроков.
export-needs-host = Файл больше { $limit } МБ, так что загрузить его обратно сможет только владелец бота: <code>questbot import</code>
export-too-big = Файл больше { $limit } МБ, и Telegram его не примет. Его может выгрузить владелец бота: questbot export
export-balances-header = Игрок;Баланс;В резерве;Потрачено;Начислено;Примечание
export-unclaimed = ждёт хозяина
export-ledger-header = Время;Игрок;Telegram ID;Операция;Изменение баланса;Изменение резерва;Глава;Вариант;Причина;Кто провёл
export-entry =
    { $kind ->
        [award] награда
        [reversal] отмена награды
        [pledge] вклад
        [refund] возврат
       *[charge] списание
    }
