pool-hit = <b>{ $faces }</b>
pool-banked-six = 6→запас
pool-hits = <b>Хитов: { $hits }</b>
pool-verdict = { $passed ->
    [yes] ✅ <b>Успех</b>
   *[no] ❌ <b>Провал</b>
}: хитов { $hits }, нужно { $difficulty }
pool-so-far = <b>{ $name }</b>: пока хитов { $hits }, нужно { $difficulty }
pool-decide = { $chain ->
    [yes] Снова шестёрка! Оставить хиты или рискнуть ими ещё раз?
   *[no] Что делать с шестёркой?
}{ $left ->
    [1] {""}
   *[other] {" "}Шестёрок без решения: { $left }; итог на кнопках — если остальные оставить.
}
pool-outcome = { $passed ->
    [yes] успех
   *[no] провал
}, запас { $pool }
pool-button-keep = Оставить: { $outcome }
pool-button-bank = В запас: { $outcome }
pool-button-explode = 💥 Взорвать
pool-button-keep-all = Оставить все
pool-exploding = { $name } взрывает шестёрку
pool-series = 🎁 Халява: выпала серия, запас не тратится.
pool-reward = ⭐ { $reward ->
    [seventh] Пять шестёрок: новый аспект, даже седьмой, или новое качество.
   *[aspect] Пять одинаковых: новый аспект или новое качество.
}
pool-how-to-learn = Взять награду: «изучить КАЧЕСТВО: АСПЕКТ» или «изучить НОВОЕ КАЧЕСТВО».
pool-spent = − { $count } потрачено
pool-consolation = + 1 за провал
pool-banked = + { $count } за шестёрки
pool-unchanged = Запас: { $pool }
pool-changed = Запас: { $sum } { $capped ->
    [yes] → { $pool }, это предел
   *[no] = { $pool }
}
pool-helper = { $name } после помощи: запас { $pool }
pool-failed-unrolled = ❌ <b>Провал</b> без броска
pool-gave-up = { $name } не набирает минимум: три куба, один из них за качество. Запас не меняется.
pool-enough-dice = Кубов хватает, так что решает бросок.
pool-not-thrown = Кубы ещё не брошены.
pool-exploded-not-banked = Взорванную шестёрку в запас не откладывают: оставьте хиты или взорвите её снова.
pool-odds-success = Успех { $chance }, если { $exploding ->
    [once] взрывать каждую шестёрку один раз
    [always] взрывать до конца
   *[never] оставлять шестёрки
}
pool-odds-series = халява
pool-odds-alike = пять одинаковых
pool-odds-sixes = пять шестёрок
pool-odds-reroll = { $same ->
    [yes] без изменений
   *[no] хиты { $change }:
}
