roster-sent-privately = 🤫 Ответ — у вас в личке.
roster-menu =
    🎭 <b>Кейпы</b> · { $title }
    В составе ⭐: { $saved }. Недавних вне состава: { $unsaved }.
roster-edit-menu = <b>{ $name }</b>: что переписать? Здесь же меняется состояние.
roster-rerolls = Перебросов: { $count }
roster-field = { $field ->
    [name] Имя
    [power] Сила
    [rating] Рейтинг
    [weakness] Слабость
    [look] Облик
    [tactics] Тактика
    [motive] Мотив
    [state] Состояние
    [gang] Банда
    [style] Стиль
    [trade] Промысел
    [leader] Главарь
    [tension] Разлад
   *[trigger] Триггер
}
roster-gallery =
    🎭 <b>Известные враги</b> · { $title }
    { $count ->
        [0] Мастер пока никого не показывал.
       *[other] Кейпов: { $count }. Здесь только то, что показал мастер.
    }
roster-appendix = Приложение. Известные враги
roster-parts-menu = <b>{ $names }</b>: отметьте, что узнает группа. Имя она увидит в любом случае.

roster-edit-button = ✏️ Изменить
roster-length-button = { $long ->
    [yes] 📖 Кратко
   *[no] 📖 Подробно
}
roster-save-button = { $saved ->
    [yes] ✖️ Убрать из состава
   *[no] ⭐ В состав
}
roster-save-all-button = ⭐ Всех в состав
roster-reveal-button = 📣 Показать группе
roster-fight-button = ⚔️ В бой
roster-enter-button = ✏️ Вписать своих
roster-roll-button = 🎲 Набросать

roster-gang-button = 🏴 Банда
roster-form-gang-button = 🏴 Сделать бандой
roster-parts-button = 👁 Частично
roster-reveal-parts-button = 📣 Показать отмеченное
roster-hide-button = 🙈 Убрать из известных
roster-gallery-button = 📚 Известные враги

roster-several-fields = Похоже, здесь несколько полей. Что записать?
roster-field-and-words = { $field }: { $words }
roster-all-in-one = Всё это — в поле «{ $field }»
roster-number-for-power = Сила описывается словами. { $words } — это рейтинг?

roster-gang-formed = Теперь это банда «{ $name }».
roster-hidden = Убрано из известных врагов. Сообщения в чате остались.
roster-entered = Теперь в составе: { $names }.
roster-saved = Сохранено. Весь состав: /roster
roster-removed = Кейп убран из состава. Пока он остаётся среди недавних.
roster-rerolled = Переброшено.
roster-edited = Изменено.
roster-edited-in-group = Изменено. Карточка этого кейпа — в группе.
roster-revealed = Показано группе.

roster-already-revealed = Группа это уже видела.
roster-not-known = О таком враге ничего не известно. Кого знает группа: /cape
roster-bad-part = Показать можно имя, силу, тактику, слабость, облик, мотив, триггер и банду. Промысел и разлад показываются только со всей бандой.
roster-not-a-member = { $name } не состоит в банде «{ $gang }».
roster-cape-gone = Этого кейпа больше нет: надолго остаются только те, кто в составе.
roster-unknown-name = Нет кейпа по имени «{ $name }». Список: /roster. Добавить героя: <code>/roster Рой, повелитель 8</code>
roster-name-taken = Имя «{ $name }» уже занято.
roster-cape-exists = Кейп по имени «{ $name }» уже есть. Открыть и изменить: <code>/cape { $name }</code>
roster-full = В составе может быть не больше { $limit } кейпов. Сначала уберите кого-нибудь.
roster-stale = Кейп уже переброшен, эта кнопка устарела.
roster-is-fighting = Этот кейп сейчас в бою: меняйте состояние там, через /fight.

roster-settings =
    ⚙️ <b>Кейпы и бой</b>
    Класс: d{ $class_die }. Рейтинг: d{ $rating_die }.
    Смертность в новом бою: { $mode }.
    ⛑ Первая помощь: { $aid ->
        [0] отключена
       *[other] { $aid }%
    }. Другой шанс: <code>/enemy настройки помощь 60</code>
    { $ratings }
    Классы: { $classes }.
roster-unknown-setting = Не понимаю настройку. После <code>/enemy настройки</code> можно написать: <code>класс d12</code>, <code>рейтинг d10</code>, <code>смертность чс</code>, <code>помощь 60</code>, <code>рейтинги да</code>, <code>название Бугай = Танк</code>. Или ничего — тогда будут кнопки.
roster-class-die = Класс d{ $die }
roster-rating-die = Рейтинг d{ $die }
roster-class-names-button = ✏️ Переименовать класс
roster-of-quest = <i>Квест «{ $title }»</i>
