larp-lacks = { $name }: не хватает. Нужно: { $what } ×{ $count }.
larp-hands-full = Нет места: у персонажа не больше { $limit } разных предметов.
larp-gave = { $giver } → { $receiver }: { $what }.
larp-received = { $name } получает: { $what }.
larp-lost = { $name }, из паспорта списано: { $what }.
larp-not-a-potion = Назовите одно зелье из паспорта.
larp-unlabelled = Мастер ещё не определил, что это за зелье.
larp-drank = { $name } выпивает: { $potion }.
larp-effect = <b>{ $potion }:</b> { $effect }
larp-unknown-recipe = Такого рецепта нет. Рецепты заводит мастер, а в дневник их вписывает региональщик. Новых на игре не изобретают.
larp-ingredients = В рецепте не меньше трёх компонентов из списка: соль, сахар, вино, кофе, чай, вода, подорожник, идеи.
larp-recipe =
    <b>{ $name }</b>: { $components }
    { $effect }
larp-recipe-saved = Рецепт «{ $name }» сохранён.
larp-diary-changed = { $name }: дневник обновлён.
larp-brewed-enough = Варят раз в цикл, не больше десяти попыток подряд.
larp-brewed = Попытка { $number } из 10. Потрачено: { $what }.
larp-not-brewing = Варка сейчас не идёт.
larp-brewing-closed = Варка окончена до следующего цикла.
larp-label-wanted = { $name }: сварилось не то зелье, а других рецептов в дневнике нет. Выберите его: <code>/larp этикетка { $name } #{ $id } РЕЦЕПТ</code>.
larp-crafting-hour = Искусство и волшебные вещи создают только в первый час цикла.
larp-crafted-enough = Искусство и волшебные вещи: за цикл две попытки и не больше двух разных вещей.
larp-project = { $name } берётся за работу: <b>{ $thing }</b>. Вдохновение: { $muse }. Куб бросают при реге.
larp-no-project = { $name }: начатой работы нет, бросать нечего.
larp-pick-charm = Выберите эффект или впишите свой: <code>/larp зачаровать { $name } #{ $id } ЭФФЕКТ</code>.
larp-not-art = Оценивают только предмет искусства, созданный ремесленником.
larp-appraised = { $thing }: предмет искусства, оценка — { $value }.
larp-button-again = Варить ещё
larp-button-enough = Хватит
larp-button-witness = 🎲 Бросок (рег)
larp-no-recipes = Рецептов пока нет. Завести: <code>/larp рецепт Нектар: вино, сахар, чай = лечит тоску</code>.
larp-diary-empty = В дневнике пусто. Рецепты вписывает рег.
larp-project-waits = { $name }: <b>{ $thing }</b> ждёт броска при реге.
