## Refusals from the game as a whole.

game-no-such-siege = Запись этой осады уже не хранится.
game-not-in-focus = Этот вид уже закрыт.
game-not-your-city = Это не ваш город.
game-nothing-to-undo = Отменять нечего. Приказ, который что-то открыл или зависел от случая, остаётся в силе.
game-over = Игра окончена.
game-wrong-mode = В игре этого вида так сделать нельзя.
game-year-over = Этот год закончился. Завершите ход, чтобы начать следующий.

## Refusals from the program that serves it. A cause is the program's own sentence.

server-bad-request = Игра не поняла запрос: { $cause }.
server-cannot-open = Ничего не изменилось. Причина: Limes { $cause }.
server-cannot-start = Не удалось начать игру: { $cause }
server-file-too-large = Файл больше допустимых 64 МБ.
server-message-too-large = Запрос больше допустимого 1 МБ.
server-name-empty = Дайте сохранению имя.
server-name-too-long = Это имя слишком длинное для сохранения.
server-name-unprintable = В имени сохранения не может быть переводов строки и других управляющих знаков.
server-no-game = Игра не открыта.
game-nothing-to-defend = Здесь ещё никто не живёт, так что нечего ни брать, ни защищать.
game-not-a-defence = Этот приказ не меняет ни замок, ни гарнизон.
game-no-search = Стратега ни о чём не просили.
