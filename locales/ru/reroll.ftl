reroll-title = 🔁 <b>Переброс</b> · глава { $chapter }, вариант { $option }: { $text }
reroll-asked = { $name } просит о перебросе. Если мастер согласится, игроки скинутся бонусами, и новым шансом станет только их сумма.
reroll-chance =
    { $kind ->
        [pool] Новый шанс — только сумма бонусов
        [item] По разовому бонусу, с исходным шансом
       *[void] Взамен аннулированного броска, с тем же шансом
    }: <b>{ $chance }%</b>
reroll-lower = ⚠️ Это меньше прежних { $before }%, а в силе останется новый результат.
reroll-state-rolled = Переброс сделан.
reroll-state-cancelled = Переброса не будет.
reroll-ask-button = 🔁 Переброс варианта { $option }
reroll-allow-button = Разрешить
reroll-refuse-button = Отказать
reroll-cancel-button = Отменить
reroll-chipped-in = Ваш вклад: +{ $pledge }%. Шанс переброса — { $chance }%, у вас осталось { $balance }%.
reroll-cancelled =
    Переброса варианта { $option } не будет.{ $refunded ->
        [0] {""}
       *[other] {" "}Бонусы возвращены: { $refunded }%.
    }
reroll-voided = 🚫 Мастер аннулирует бросок { $face } по варианту { $option }: { $reason }
reroll-nothing-rolled = Бросков в этом квесте ещё не было.
reroll-too-old = Перебросить можно только последнюю сыгранную главу.
reroll-no-roll = По варианту { $option } нет броска, который можно перебросить.
reroll-critical-failure = Критический провал за бонусы не перебрасывают: нужен разовый бонус «переброс критпровала».
reroll-already-asked = Переброс варианта { $option } уже обсуждается. Его покажет /quest.
reroll-not-asked = О перебросе варианта { $option } ещё не просили: <code>/reroll { $option }</code>
reroll-already-allowed = Переброс уже разрешён.
reroll-not-allowed-yet = Мастер ещё не разрешил этот переброс.
reroll-empty-pool = Никто не скинулся, так что шанса пока нет.
reroll-fixed-chance = У этого переброса шанс фиксирован, бонусы не нужны.
reroll-is-over = Этот переброс уже сделан или отменён.
reroll-void-must-roll = Аннулированный бросок нужно сделать заново.
reroll-comes-first = Сначала завершите переброс варианта { $option }: <code>/rerollnow { $option }</code>. Его покажет /quest.
