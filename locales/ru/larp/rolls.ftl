larp-blank = пусто
larp-check =
    <b>{ $result }</b>
    { $skill } { $die } → { $faces }
larp-total = <b>{ $total }</b>
larp-totals = { $first } против { $second }, разница { $margin }
larp-matchup = { $first } против { $second }
larp-with-helpers = { $name } и компания
larp-first-side = Сторона 1
larp-second-side = Сторона 2
larp-tie = Ничья
larp-odds-hurt = { $name }: { $wound }
larp-real-die = ✍️ <i>Введено с настоящего куба</i>
larp-faces-too-few = Бросков нужно больше: перечислите все грани по порядку.
larp-faces-too-many = Граней указано больше, чем нужно бросков.
larp-no-such-face = На кубе { $die } нет грани «{ $face }».
larp-no-die = { $name }: у жителей Олимпа нет куба. Исход их боя решает маршал или мастер.
larp-quick-usage = Укажите, сколько граней наклеено на каждый куб: <code>/larp медик 3 тяжёлое</code>, <code>/larp 3 воин + 3 против 4 лёгкое</code>.
larp-one-die = Навык бросают одним кубом.
larp-side-too-big = С каждой стороны бьются не больше шести.
larp-button-roll = 🎲 Бросить
larp-odds-no-secrets = без чужих тайных бонусов
larp-odds-unless-debate = если не дойдёт до батла
