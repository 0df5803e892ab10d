app-open-sheets = 📖 Листы персонажей этого стола — в приложении.
app-tab-sheets = Листы персонажей
app-tables = Мои столы
app-own-table = Личный стол
app-no-sheets = Персонажей здесь пока нет. Их создают в чате: /cliche, /pool, /fantasy или /larp.
app-table-gone = Такого стола нет.
app-table-members-only = Этот стол открыт только участникам его чата.
app-table-membership-unknown = Не удалось проверить, состоите ли вы в группе. Попросите сделать бота администратором.
