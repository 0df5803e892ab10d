inline-send = Нажмите, чтобы отправить в чат
inline-help = { $title }: справка
inline-undo = { $title }: отменить последнее действие
inline-sheets = { $title }: листы персонажей
inline-example = Например: { $example }
inline-dice-example = Например: 2д6+1 удар или 1д100 против 70
inline-covert = 🤫 Это делается в личке с ботом

## A roll for a chat without the bot

inline-casual-title = 🎈 Бросок без зачёта
inline-casual-about = Для чата, где нет бота: бросите сами кнопкой
inline-casual-message = 🎈 Бросок без зачёта: { $line }
inline-casual-mark = <i>🎈 { $name } · без зачёта</i>
inline-roll-button = 🎲 Бросить
inline-not-yours = Бросает только тот, кто отправил это сообщение.
inline-already-rolled = Кубики уже брошены.
