settings-menu =
    ⚙️ <b>Настройки квеста «{ $title }»</b>
    Часовой пояс: { $zone }, сейчас { $now }
    Номер следующей главы: { $number }
settings-switch =
    { $switch ->
        [hidden_tally] Счёт до закрытия: { $on ->
            [yes] скрыт
           *[no] виден
        }
        [secret_ballots] Голосование: { $on ->
            [yes] тайное
           *[no] поимённое
        }
       *[roll_at_deadline] По истечении срока: { $on ->
            [yes] сразу бросок
           *[no] ждать мастера
        }
    }
settings-language = Язык квеста — русский.
settings-language-button = 🌐 English
settings-timezone-button = 🕒 Часовой пояс
settings-title-button = ✏️ Название
settings-number-button = 🔢 Номер главы
settings-timezone = Часовой пояс изменён. Сейчас в квесте { $now }.
settings-unknown-zone = Не знаю пояса «{ $zone }». Напишите, например, Europe/Moscow, Novosibirsk или UTC+5.
settings-next-number = Следующая глава получит номер { $number }.
settings-capes-button = 🦹 Кейпы и бой
