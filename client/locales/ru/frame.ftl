## The title screen

title = Limes
title-motto = Империя · Город · Осада
title-continue = Продолжить
title-new = Новая игра
title-credits = Значки: game-icons.net, CC BY 3.0

## Setting up a game

mode-campaign = Кампания
mode-empire = Империя
mode-city = Город
mode-siege = Осада
mode-story-campaign = Вся игра. Создайте империю, выходите на улицы любого своего города и штурмуйте стены соперников на их земле.
mode-story-empire = Только карта мира. Разведывайте, селитесь, учитесь, воюйте и раздвигайте границы силой культуры.
mode-story-city = Один город, в миссии или на свободной земле. Проложите дороги, накормите людей, и палатки сменятся черепичными крышами.
mode-story-siege = Один замок и одно войско. Возведите стены, расставьте нападающих и посмотрите, за кем останется донжон.
setup-civilization = Народ
setup-civilization-option = { $name } ({ $leader })
gift-tech = Известно с начала: { $tech }.
gift-unit = Дополнительный отряд в начале: { $unit }.
gift-half-price = За полцены: { $buildings }.
gift-centre = { $kind }: +{ $amount } в каждом городе.
gift-work = Рабочие трудятся быстрее.
setup-land = Суша
land-pangaea = Один материк
land-continents = Континенты
land-archipelago = Острова
setup-size = Мир
setup-size-option = { $name } ({ $side } × { $side })
setup-difficulty = Сложность
setup-difficulty-option = { $level }: { $name }
setup-rivals = Соперники
setup-humans = Играют
setup-humans-option =
    { $count ->
        [1] Только вы
        [one] { $count } человек, по очереди
        [few] { $count } человека, по очереди
       *[many] { $count } человек, по очереди
    }
setup-seed = Зерно
setup-roll = Выбрать другое зерно
setup-bad-seed = Зерно должно быть целым числом от 0 до { $most }.
setup-begin = Начать

## The menu, saves and files

menu-resume = Вернуться в игру
menu-save = Сохранить игру
menu-load = Загрузить игру
menu-export = Записать в файл
menu-export-tip = Скачивает эту игру как файл .limes.
menu-open = Открыть файл
menu-open-tip = Сохранение Limes либо сохранение или сценарий Civilization III или Caesar III. Файл можно и перетащить на эту страницу.
menu-quit = В главное меню
menu-autosave = Каждый приказ сохраняется сразу.
file-drop = Отпустите файл, чтобы открыть его
file-refused = Файл не открыт
file-refused-close = Понятно
import-report = Импорт завершён
import-report-intro = Файл открыт. Вот что перенести не удалось:
import-report-play = Играть

## Trouble

link-lost = Связь с игрой потеряна. Пробуем снова… Если программа Limes остановлена, запустите её.
link-restarted = Программа Limes запущена заново. Чтобы продолжить, загрузите сохранение.
page-fault = На странице произошёл сбой: { $cause }
page-crashed = Страница остановилась
page-crashed-body = Игра цела, и после перезагрузки вы к ней вернётесь. Причина сбоя: { $cause }
page-reload = Перезагрузить
flaw-no_text = Нет текста «{ $name }», поэтому показан его ключ.
flaw-bad_text = Ошибка в тексте: { $name }
flaw-no_sprite = Нет картинки «{ $name }», поэтому показана другая.
flaw-bad_sprite = Картинка «{ $name }» повреждена.
