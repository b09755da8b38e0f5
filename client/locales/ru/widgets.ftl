close = Закрыть
cancel = Отмена
menu = Меню
pause = Пауза
speed = Скорость { $speed }
stepper-lower = Уменьшить: { $setting }
stepper-raise = Увеличить: { $setting }
clipboard-copied = Скопировано.
clipboard-refused = Браузер отказался копировать. Текст выделен: нажмите Ctrl+C.

year-bc = { NUMBER($year, useGrouping: 0) } до н. э.
year-ad = { NUMBER($year, useGrouping: 0) } н. э.

## Keys, by the names that hotkeys give them

key-Escape = Esc
key-Enter = Enter
key-Space = Пробел
key-Shift = Shift
key-Ctrl = Ctrl
key-Delete = Del
key-Plus = +
key-PageUp = Page Up
key-PageDown = Page Down
key-ArrowUp = ↑
key-ArrowDown = ↓
key-ArrowLeft = ←
key-ArrowRight = →

## The connection to the program

link-refusal = Нет связи с игрой, поэтому это не сделано.
link-transfer-failed = Не удалось передать файл между страницей и игрой ({ $cause }).
