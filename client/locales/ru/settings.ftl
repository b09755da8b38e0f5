settings-mute = Без звука

## What keys do, where no button already says it

shortcut-pan-up = Сдвинуть карту вверх
shortcut-pan-down = Сдвинуть карту вниз
shortcut-pan-left = Сдвинуть карту влево
shortcut-pan-right = Сдвинуть карту вправо
shortcut-zoom-in = Приблизить
shortcut-zoom-out = Отдалить
shortcut-back = Назад
shortcut-proceed = Перейти к делам, выйти на улицы или завершить ход
shortcut-next-unit = Следующий отряд
shortcut-wait = Ждать ход или пропустить ходы соперников
shortcut-centre = Показать отряд
shortcut-step-n = Шаг на север
shortcut-step-ne = Шаг на северо-восток
shortcut-step-e = Шаг на восток
shortcut-step-se = Шаг на юго-восток
shortcut-step-s = Шаг на юг
shortcut-step-sw = Шаг на юго-запад
shortcut-step-w = Шаг на запад
shortcut-step-nw = Шаг на северо-запад
shortcut-speed-1 = Первая скорость
shortcut-speed-2 = Вторая скорость
shortcut-speed-3 = Третья скорость
shortcut-speed-4 = Четвёртая скорость
shortcut-previous-adviser = Предыдущий советник
shortcut-next-adviser = Следующий советник
shortcut-demolish = Снести укрепления или убрать воинов
shortcut-delay = Задержка или вылазка
shortcut-shape = Следующая форма
shortcut-brush-smaller = Кисть меньше
shortcut-brush-larger = Кисть больше
