balances-read = Строк: { $count }, всего бонусов: { $total }%.
balances-row = Строка { $line } («{ $quote }»): { $cause }
balances-bad-rows =
    Ничего не загружено. Строк с ошибками: { $count }.
    { $faults }
balances-no-amount = не вижу числа. Если бонусов нет, поставьте 0.
balances-not-a-number = нужно одно целое число, например 35. Если в нике есть цифры, отделите его двоеточием.
balances-thousands = непонятно, тысячи это или дробь. Напишите число без точки и запятой.
balances-fraction = бонусы бывают только целыми: 35% — это 35, а не 0,35.
balances-negative = баланс не может быть отрицательным. Если это тире, поставьте после него пробел.
balances-too-much = больше { $limit }% быть не может.
balances-split-number = ячеек больше, чем в заголовке: похоже, запятая разрезала число.
balances-no-nickname = нет ника.
balances-long-nickname = ник должен быть в одну строку и не длиннее { $limit } знаков.
balances-not-a-nickname = это не похоже на один ник. Каждому игроку нужна своя строка.
balances-repeated = этот ник уже есть в строке { $first }. Оставьте одну из двух строк.
balances-total-or-player = похоже на итог, но сумма не сходится. Удалите строку или измените ник.
balances-wrong-total = пропущена как итог, но сумма строк — { $total }.
balances-skipped = пропущена как заголовок или примечание. Если это игрок, запишите его так же, как остальных.
balances-maybe-title = прочитана как игрок, но похожа на заголовок.
balances-suspicious = { $amount }% — это очень много. Проверьте число и формат ячейки.
balances-columns-used = Ники взяты из столбца { $nickname }, бонусы — из столбца { $amount }.
balances-spent-ignored = Бонусы взяты из столбца { $amount } как есть, столбец { $spent } не вычтен. Если его нужно вычесть, добавьте столбец «Остаток».
balances-namesakes =
    ⚠️ У этих игроков уже есть бонусы в квесте: { $names }. { $only ->
        [yes] Загрузка может их удвоить.
       *[no] Их строки я пропущу, чтобы ничего не удвоить.
    } Если в таблице другие, ещё не начисленные бонусы, нажмите «Всё равно загрузить всех».
balances-sheet-used = Прочитан только лист «{ $sheet }».
balances-which-column = Непонятно, в каком столбце бонусы: { $columns }. Назовите нужный «Баланс» или удалите лишние.
balances-which-sheet = На таблицу бонусов похожи несколько листов: { $sheets }. Оставьте один, а остальные скройте или удалите.
balances-no-table = Не нашёл ников с бонусами. Нужно по строке на игрока, например: <code>Лиса: 35</code>
balances-too-many = Строк может быть не больше { $limit }.
balances-long-line = Строка { $line } слишком длинная для таблицы бонусов.
balances-too-many-cells = В файле больше { $limit } заполненных ячеек. Скопируйте ники и бонусы в новый файл.
balances-too-many-filled-rows = На всех листах вместе больше { $limit } заполненных строк. Скройте или удалите листы без бонусов.
balances-too-wide = Таблица слишком широкая: в её строках больше { $limit } ячеек, считая пустые. Скопируйте ники и бонусы в новый файл.
balances-too-many-titles = В верхних строках больше { $limit } заполненных ячеек, и заголовок среди них не найти. Скопируйте ники и бонусы в новый файл.
balances-too-many-formats = В файле больше { $limit } числовых форматов. Скопируйте ники и бонусы в новый файл.
balances-too-many-lines = В файле больше { $limit } строк, считая пустые. Скопируйте ники и бонусы в новый файл.
balances-long-list = В списке больше { $limit } знаков. Оставьте только ники и бонусы.
balances-foreign = Я не читаю файлы { $kind }. Сохраните таблицу как .xlsx или .ods (без пароля) либо как .csv.
balances-preview = 📥 <b>Вот что я прочитал</b>
balances-changes =
    { $kind ->
        [new] Новых ников
        [changed] Изменится сумма
        [same] Без изменений
       *[claimed] Уже получены и не изменятся
    }: { $count }.
balances-import-button = 📥 Загрузить
balances-import-all-button = Всё равно загрузить всех
balances-cancel-button = Отмена
balances-cancelled = Ничего не загружено.
balances-expired = Эта таблица уже загружена, отменена или устарела. Если нужно, пришлите её ещё раз.
balances-cut = Похоже, Telegram разрезал этот список на несколько сообщений. Пришлите его файлом.
balances-imported =
    📥 Бонусы загружены. Ников без хозяина: { $waiting }.
    Игроки, найдите свой ник и заберите бонусы: /claim
    Следующая глава получит номер { $number }. Мастер может его изменить: <code>/number 41</code>
balances-none-waiting = Неполученных бонусов нет. Перенести их с форума может мастер: /import
balances-waiting =
    Ждут хозяев: { $names }
    Нажмите на свой ник или напишите <code>/claim ник</code>
balances-unknown = Ника «{ $nickname }» в списке нет. Весь список: /claim
balances-did-you-mean = Ника «{ $nickname }» в списке нет. Может быть, один из этих?
balances-taken = Эти бонусы уже получены. Если это ошибка, скажите мастеру.
balances-already-asked = Ваша заявка уже ждёт мастера.
balances-too-many-claims = Сначала дождитесь ответа мастера на прежние заявки.
balances-claim = 🙋 { $name } говорит: «{ $nickname } — это я». Бонусов: { $amount }%. Мастер, всё верно?
balances-claim-over = Эта заявка уже закрыта.
balances-confirm-button = ✅ Подтвердить
balances-decline-button = Отклонить
balances-claimed = ✅ { $name } получает бонусы, записанные на «{ $nickname }»: +{ $amount }% (на балансе { $balance }%)
balances-may-claim = Были бонусы до переезда квеста? Заберите их: /claim
balances-waiting-again = Ник { $nickname } снова ждёт хозяина: /claim
balances-declined = { $name }, ваша заявка на ник { $nickname } отклонена.
