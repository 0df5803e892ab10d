cliche-bad-name = «{ $name }» не годится в названия: нужно до { $limit } букв, цифр, пробелов и дефисов, первая — буква.
cliche-name-taken = Название «{ $name }» уже занято.
cliche-nobody = Не нашёл персонажа: «{ $words }». Начните с имени персонажа.
cliche-name-someone = Укажите имя персонажа.
cliche-no-character = У вас ещё нет персонажа за этим столом. Создайте его командой «новый».
cliche-sheet-locked = Лист «{ $name }» одобрен: теперь его меняет только мастер.
cliche-sheet-changed = Этот лист уже переписан или удалён.
cliche-table-full = Персонажей за столом — не больше { $limit }. Сначала удалите кого-нибудь.
cliche-too-many-own = Персонажей у одного игрока — не больше { $limit }.
cliche-button-approve = ✅ Одобрить (мастер)
cliche-approved = Лист «<b>{ $name }</b>» одобрен.
cliche-unapproved = Мастер ещё не одобрил лист
cliche-renamed = { $old } теперь <b>{ $new }</b>.
cliche-now-npc = <b>{ $name }</b> теперь НПС.
cliche-handed = За персонажа <b>{ $name }</b> теперь играет { $player }.
cliche-hand-to-whom = Укажите игрока через @, ответьте на его сообщение или допишите «нпс».
cliche-deleted = Лист «{ $name }» удалён.
cliche-sheet-title = <b>{ $name }</b>{ $npc ->
    [yes] {" "}· НПС
   *[no] {""}
}
