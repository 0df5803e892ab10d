help-menu-roll = бросить кубики
help-usage-roll =
    Например: <code>/roll d100</code>, <code>/roll 2д6+1 удар</code>, <code>/roll 1d100 x 2</code>, <code>/roll 4d6kh3</code>
    Мастер может бросить скрытно: <code>/roll тайно d20</code>
help-menu-odds = точные шансы броска
help-usage-odds = Например: <code>/odds 2д6+3 против 10</code>, <code>/odds 4d6kh3</code>
