bonus-awarded =
    🎁 { $name } получает <b>+{ $amount }%</b>{ $explained ->
        [yes] : { $reason }
       *[no] {""}
    } (на балансе { $balance }%)
bonus-how-much = Сколько получит { $name }?
bonus-pledged = Ваш вклад в вариант { $option }: +{ $pledge }%. Шанс — { $chance }%, у вас осталось { $balance }%.
bonus-wasted = ⚠️ Выше { $limit }% бонусы пропадают зря: лишних уже { $wasted }%.
bonus-not-enough = Не хватает бонусов: нужно { $amount }%, а у вас { $balance }%.
bonus-shortfall = Отменить нельзя: на балансе игрока { $name } только { $balance }%, не хватает { $shortfall }%. Остальное вложено или потрачено.
bonus-nothing-pledged = Забирать нечего: вы ничего не вкладывали. На балансе { $balance }%.
bonus-too-late = Голосование закрыто, забрать бонусы уже нельзя.
bonus-taken-back = Возвращено { $amount }%. На балансе { $balance }%.
bonus-refunded = Вложенные бонусы возвращены: { $amount }%.
bonus-no-roll = Вариант { $option } идёт без броска, бонусы ему не нужны.
bonus-option-lost = Вариант { $option } не прошёл.
bonus-guaranteed = Варианту { $option } уже гарантирован критический успех.
bonus-balance = 💰 На балансе: <b>{ $balance }%</b>
bonus-reserved = Вложено: { $amount }%
bonus-own-pledge = +{ $amount } на вариант { $option }
bonus-standings = 💰 <b>Бонусы игроков</b>
bonus-standing = { $name } — { $balance }% (всего получено { $awarded }%)
bonus-no-standings = Бонусов пока никто не получал.
