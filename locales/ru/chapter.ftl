chapter-heading = Глава { $number }
chapter-none = Глав пока нет: мастер ещё не выложил первую.
chapter-over = Этой главы уже нет в игре. Текущую покажет /quest.
chapter-is-cancelled = Глава { $number } отменена.
chapter-is-rolled = Глава { $number } уже сыграна: броски сделаны. Их покажет /rolls.
chapter-still-live = Глава { $number } ещё не сыграна. Сначала сделайте бросок (/resolve) или отмените её (/cancel).
chapter-no-such-option = Варианта { $option } в этой главе нет.
chapter-option-is-struck = Вариант { $option } вычеркнут.
chapter-cancel-question = Отменить главу { $number }? Голоса пропадут, а вложенные бонусы вернутся игрокам.
chapter-cancel-reason = Объявлю причину: { $reason }
chapter-cancel-button = Отменить главу и вернуть бонусы
chapter-keep-button = Оставить голосование
chapter-cancelled =
    🚫 Глава { $number } отменена{ $explained ->
        [yes] : { $reason }
       *[no] .
    }{ $refunded ->
        [0] {""}
       *[other] {" "}Бонусы возвращены: { $refunded }%.
    }
chapter-kept = Глава { $number } остаётся в силе, голоса и бонусы на месте.
chapter-past-changed = Мастер, глава { $number } вышла до этого переброса. Оставить её голосование или отменить?
chapter-unchanged = Ничего не изменилось.
chapter-last-option = Это последний вариант. Отменить всю главу можно командой /cancel.
chapter-struck =
    ✂️ Вариант { $option } вычеркнут: { $reason }
    Кто голосовал за него, может выбрать другой.
chapter-pick-changed =
    ✏️ Теперь нужно выбрать <b>{ $pick }</b> { $pick ->
        [one] вариант
        [few] варианта
       *[other] вариантов
    }.
chapter-story-edited =
    Текст исправлен: { $heading }.{ $past ->
        [yes] {" "}Голоса и броски прежние.
       *[no] {""}
    }{ $differs ->
        [yes] {" "}В чате остался прежний текст, а новый — в /chapters, приложении и книге.
       *[no] {""}
    }
chapter-revised = Глава исправлена, голоса сохранены.
chapter-typo-not-unique =
    { $found ->
        [0] В главе нет слов «{ $words }». Скопируйте их точно. Шанс меняется так: <code>/edit 2 60%</code>
       *[other] «{ $words }» встречается в главе несколько раз ({ $found }). Добавьте соседние слова.
    }
chapter-revision-unclear = Ничего не меняю. { $cause }
chapter-revision-lacks = В новом тексте нет варианта { $option }. Верните его или вычеркните: <code>/strike { $option } причина</code>
chapter-revision-cut = Похоже, Telegram обрезал этот текст, поэтому ничего не меняю. Пришлите главу файлом с подписью /edit или исправьте одно место: <code>/edit было => стало</code>
chapter-list-is-fixed = Список вариантов меняется, только пока открыт первый тур. Мастер может вернуть его: /reopen.
chapter-too-many-options = В главе уже { $limit } вариантов, больше нельзя.
chapter-option-added = ➕ Новый вариант <b>{ $option }.</b> { $text } — { $chance }
chapter-option-reworded = ✏️ Вариант { $option } теперь звучит так: { $text }
chapter-chance-changed = ✏️ Шанс варианта { $option } изменён: { $old } → <b>{ $new }</b>. Голоса сохранены.
chapter-untitled = Без названия
chapter-question = Вопрос { $number }
chapter-marks-changed = ✏️ Правило изменилось. { $how }.
chapter-ballots-oversized = Голоса сохранены; у кого выбрано больше (таких { $count }), снимите лишнее.
chapter-in-question = { $words } ({ $question })
chapter-which-question = В главе несколько вопросов: { $questions }. Назовите нужный сразу после команды: <code>вопрос 2: …</code>
chapter-no-such-question = Вопроса { $question } в главе нет. Есть такие: { $questions }.
chapter-too-many-questions = В главе уже { $limit } вопросов, больше нельзя.
chapter-question-added = ❓ Новый вопрос: <b>{ $title }</b>
chapter-question-unclear = Ничего не добавляю. Варианты добавляются по одному, а новый вопрос пишется так: заголовок до { $limit } знаков, под ним список, и больше ничего.
chapter-ask-which-question = К какому вопросу?
chapter-not-found = Такой главы нет. Оглавление: /chapters
chapter-options-are-past = Голосование по главе { $number } уже прошло, поэтому варианты не меняются. Пришлите текст главы.
chapter-unstruck = ↩️ Вариант { $option } возвращён в голосование вместе с голосами, которые не ушли другим вариантам. Бонусы остались у игроков.
chapter-redraft-button = Отменить и вернуть в черновик
chapter-revision-no-options = В новом тексте нет вариантов, поэтому ничего не меняю. Заменить только рассказ: <code>/edit текст Новый текст</code>
