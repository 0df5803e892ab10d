import-needs-group = Квест из JSON загружают в группе, где он пойдёт: пришлите файл туда с подписью /import
import-admins-only = Загрузить квест может только администратор чата.
import-place-taken = Здесь уже идёт квест «{ $title }». Завершите его или загрузите файл в другой группе или теме.
import-not-json = Файл повреждён или это не JSON: ошибка в строке { $line }, знак { $column }.
import-not-an-export = Это не выгрузка квеста. Нужен файл, который даёт <code>/export json</code>
import-other-format = Эту выгрузку сделала другая версия бота. Обновите questbot.
import-players-copy = Это неполная копия, для игроков. Для переноса нужен JSON, который мастер получает по <code>/export json</code>
import-invalid = Ничего не загружено: в файле ошибка. <code>{ $where }</code>: { $cause }
import-not-a-list = здесь нужен список объектов.
import-unknown-key = неизвестное поле. Если файл из более новой версии, обновите questbot.
import-missing-key = этого поля не хватает.
import-wrong-type =
    { $kind ->
        [int] здесь нужно целое число
        [string] здесь нужен текст в кавычках
        [bool] здесь нужно true или false
        [list] здесь нужен список
        [tuple] здесь нужен список
       *[other] такое значение здесь недопустимо
    }.
import-repeated = запись повторяется.
import-wrong-secret = секрет не совпадает со своим хешем.
import-fault =
    { $kind ->
        [range] недопустимое значение или длина
        [reference] ссылка на то, чего в файле нет
        [sum] суммы не сходятся
        [repeated] запись повторяется
       *[state] так по правилам быть не может
    }.
import-done = 📦 Квест <b>«{ $title }»</b> переехал сюда. Глав: { $chapters }, участников: { $players }.
import-next-number = Следующая глава получит номер { $number }; изменить его можно командой /number
import-overdue = Сроки, которые прошли за время переезда, сняты. Если нужно, назначьте их заново.
import-resealed = 🔒 Нераскрытые секреты в файл не попадают, поэтому я загадал новые. Их хеши:
import-seal = Глава { $number }: <code>{ $hash }</code>
import-stored = Квест «{ $title }» загружен в чат { $chat }. Бот объявит о нём там после запуска.
