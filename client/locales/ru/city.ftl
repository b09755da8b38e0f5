## The top bar

streets-map = Улицы города
streets-unnamed = Колония
streets-denarii = { $sum } ден.
streets-percent = { $value }%
streets-of = { $have } из { $most }
streets-treasury = Казна
streets-profit-so-far = Прибыль за этот год
streets-people = Жители
streets-cap-tip = Сколько людей может здесь жить, зависит от размера города на карте мира.
streets-room = Свободных мест
streets-sentiment = Настроение
streets-health = Здоровье
streets-labour = Труд
streets-labour-tip = Занято рабочих мест: { $employed } из { $posts }.
streets-idle-short = { $idle } без дела
streets-short = нужно { $short }
streets-ratings = Оценки
streets-date = Дата
streets-year-end = Конец:
streets-dated = { $month } { $year }
streets-town-date = { $month }, год { $year }
streets-month =
    { $month ->
        [1] Февраль
        [2] Март
        [3] Апрель
        [4] Май
        [5] Июнь
        [6] Июль
        [7] Август
        [8] Сентябрь
        [9] Октябрь
        [10] Ноябрь
        [11] Декабрь
       *[0] Январь
    }
streets-unpause = Пауза: пустить время
streets-advisers = Советники
streets-advisers-tip = { KEY("previous-adviser") } и { KEY("next-adviser") } переключают советников.
streets-chronicle = Летопись
streets-defences = Оборона
streets-defences-tip = Стройте стены и башни, расставляйте солдат и испытывайте их против войска.
streets-undo = Отменить
streets-undo-nothing = Отменить можно лишь то, что сделано с тех пор, как время остановилось. Чтобы строить свободно, поставьте паузу.

## The map’s tools

streets-map-tools = Карта
streets-minimap = Весь город
streets-flatten = Плоский вид
streets-flatten-tip = Уменьшает здания и деревья, чтобы было видно, что за ними.
streets-clone = Повторить
streets-clone-tip = Щёлкните по постройке, чтобы возвести такую же, или наведите на неё и нажмите { KEY("clone") }.
streets-clone-nothing = Здесь нет ничего, что вы могли бы построить.
streets-turn = Повернуть
streets-turn-nothing = Повернуть можно только форт или неквадратное здание.
streets-turn-hint = { KEY("rotate") } — повернуть.
streets-tile-count =
    за { $count } { $count ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }
streets-threat-mark =
    Врагов: { $men }{ $months ->
        [0] { "" }
        [one] , через { $months } месяц
        [few] , через { $months } месяца
       *[many] , через { $months } месяцев
    }

## Bare ground

streets-ground-open = Свободная земля
streets-about-open = Здесь можно строить.
streets-ground-meadow = Луг
streets-about-meadow = Плодородная почва, где может стоять ферма.
streets-ground-scrub = Кустарник
streets-about-scrub = Его расчистят при постройке.
streets-ground-trees = Деревья
streets-about-trees = Их срубят при постройке.
streets-ground-rock = Скалы
streets-about-rock = Здесь нельзя ни строить, ни пройти.
streets-ground-water = Вода
streets-about-water = Наполняет резервуар и делает соседний дом привлекательнее.
streets-ground-slope = Обрыв
streets-about-slope = Слишком круто, чтобы строить или взбираться.
streets-ground-ramp = Подъём
streets-about-ramp = По нему ходят, как по дороге.
streets-ground-rubble = Развалины
streets-about-rubble = Портят вид, пока их не расчистят или не застроят.
streets-ground-fire = Пожар
streets-about-fire = Может перекинуться по ветру, пока его не потушит префект.

## Hints and goals

streets-notices = Известия
streets-siege-taken = { $year }: оборона пала.
streets-siege-held = { $year }: оборона устояла.
streets-advice = Совет
streets-advice-build = Построить: { $building }
streets-advice-show = Показать такой
streets-advice-hide = Скрыть совет
streets-lesson-done = Готово
streets-lesson-back = Предыдущий урок
streets-lesson-on = Следующий урок
streets-step-house_plot = Разметьте участки вдоль дороги, и от указателя придут переселенцы. Оставьте место для колодцев и садов.
streets-step-well = Палатки растут, когда есть вода. Выройте колодцы не дальше двух клеток от них.
streets-step-prefecture = Палатки легко загораются. Поставьте на их дороге префектуру.
streets-step-engineer_post = Здания рушатся, если мимо не ходит инженер. Поставьте ему пост у дороги.
streets-step-wheat_farm = С пищей палатки становятся лачугами. Поставьте ферму на жёлтом лугу и соедините её дорогой с домами.
streets-step-granary = Урожаю нужен амбар на тех же дорогах, что и ферма.
streets-step-market = Рынок доставляет пищу из амбара в дома.
streets-step-forum = Никто не платит налог, пока форум не пришлёт сборщика.
streets-step-garden = Тесно стоящие палатки мешают друг другу. Сады между ними позволят им расти.
streets-step-temple = Лачуги растут, когда мимо проходит жрец.
streets-step-reservoir = Домам получше нужны фонтаны. Начните с резервуара у самой воды.
streets-step-fountain = Поставьте фонтан среди домов, на трубах резервуара. Акведук и второй резервуар подведут трубы ближе.
streets-step-clinic = Без лекаря люди умирают молодыми.
streets-hindrance =
    Для роста { $houses } { $houses ->
        [one] дому
        [few] домам
       *[many] домам
    } не хватает
streets-need-desirability = приятного окружения.
streets-need-water = хорошей воды.
streets-need-food = пищи.
streets-need-gods = жрецов.
streets-need-entertainment = развлечений.
streets-need-education = образования.
streets-need-medicine = лекарей.
streets-need-baths = терм.
streets-need-barber = цирюльника.
streets-need-room = места.
streets-need-wine_sources = второго источника вина.

streets-goals = Цели
streets-goal-housing = Жильцы: { $level } и лучше
streets-survive = Продержаться
streets-goal-met = Достигнуто
streets-months-left =
    { $months ->
        [one] Остался { $months } месяц
        [few] Осталось { $months } месяца
       *[many] Осталось { $months } месяцев
    }
streets-years-left =
    { $years ->
        [one] Остался { $years } год
        [few] Осталось { $years } года
       *[many] Осталось { $years } лет
    }
streets-briefing = Задание
streets-restart = Начать заново
streets-restart-confirm = Начать заново
streets-restart-warning = Город вернётся к первому дню. Всё, что не сохранено, пропадёт.
streets-play-on = Играть дальше
streets-next-mission = Дальше: { $mission }
streets-try-again = Попробовать снова
streets-lost = Город не справился с поручением, и Рим пришлёт другого наместника.

## Overlays

streets-overlays = Слои
streets-overlay-tip = { KEY("overlay") } показывает их по очереди, а с Shift — в обратном порядке.
streets-lenses-town = Город
streets-lenses-risks = Угрозы
streets-lenses-religion = Религия
streets-lenses-health = Здоровье
streets-lenses-education = Образование
streets-lenses-entertainment = Зрелища
streets-overlay-water = Водоснабжение
streets-overlay-food = Пища
streets-overlay-desirability = Привлекательность
streets-overlay-tax = Налоги
streets-overlay-problems = Неполадки
streets-overlay-fire = Угроза пожара
streets-overlay-damage = Ветхость
streets-overlay-crime = Преступность
streets-overlay-gods = Все боги
streets-overlay-medicine = Медицина
streets-overlay-education = Всё образование
streets-overlay-entertainment = Развлечения
streets-legend = Легенда
streets-legend-close = Скрыть слой
streets-legend-water = Фонтан и термы должны стоять на трубах резервуара.
streets-legend-food = Кладовая полна, когда в ней запас пищи на полгода.
streets-legend-desirability = Дому засчитывается лучшая из клеток, на которых он стоит.
streets-legend-tax = Как давно в каждый дом заходил сборщик.
streets-legend-problems = Щёлкните по окрашенному зданию, чтобы узнать, что не так.
streets-legend-fire = Растёт, пока не пройдёт префект. При полной шкале здание загорается.
streets-legend-damage = Растёт, пока не пройдёт инженер. При полной шкале здание рушится.
streets-legend-crime = Самые недовольные дома ропщут, воруют и наконец бунтуют.
streets-legend-gods = Боги, чьи жрецы заходят в дом, из всех, что нужны лучшим домам.
streets-legend-medicine = Лучшим домам нужны и лечебница, и больница.
streets-legend-education = Лучшим домам нужны школа, библиотека и академия.
streets-legend-entertainment = Что есть у каждого дома из всего, что нужно лучшим домам.
streets-legend-service = Посещение заполняет шкалу дома, а потом она день за днём убывает.
streets-scale-dry = Сухо
streets-scale-pipes = Трубы
streets-scale-well = Колодец
streets-scale-fountain = Фонтан
streets-scale-foul = Скверно
streets-scale-poor = Плохо
streets-scale-plain = Сносно
streets-scale-pleasant = Хорошо
streets-scale-splendid = Отлично
streets-scale-low = Низкая
streets-scale-rising = Растёт
streets-scale-high = Высокая
streets-scale-declining = В упадке
streets-scale-troubled = Стоит или отрезано
streets-scale-none = Нет
streets-scale-little = Мало
streets-scale-fair = Средне
streets-scale-plenty = Вдоволь

## Inspecting

streets-lacks = Следующая ступень — { $level }. Нужно:
streets-rising = Следующая ступень — { $level }, и всего хватает.
streets-failing = Дом вот-вот придёт в упадок. Ему нужно:
streets-finest = Лучше этого дома не бывает.
streets-residents = Жильцы
streets-tax-owed = Долг по налогу
streets-visits = Услуги
streets-visit-tip =
    Последнего посещения хватит ещё на { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
streets-passing = Проходят мимо
streets-workers = Работники
streets-progress = Готовность
streets-men = Воины
streets-garrison = Обучено: { $trained }, в пути: { $coming }.
streets-show-days =
    { $days ->
        [0] Нет артистов
        [one] Ещё { $days } день
        [few] Ещё { $days } дня
       *[many] Ещё { $days } дней
    }
streets-output =
    Воз за { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
streets-no-output = Ничего не производит
streets-loads-of = Возов: { $have } из { $most }
streets-routes =
    { $others ->
        [0] Золотая линия — единственный маршрут прохожего.
        [1] Золотая линия — маршрут, который прохожий выбрал бы сейчас. Пунктир — запасной.
       *[other] Золотая линия — маршрут, который прохожий выбрал бы сейчас. Пунктиром показаны запасные: { $others }.
    }
streets-build-another = Построить ещё
streets-shut = Остановить отрасль
streets-reopen = Возобновить отрасль
streets-shut-tip = Относится ко всем зданиям этого рода. Остановленное не производит товар «{ $good }» и отпускает работников.

streets-loads-held = Возы
streets-order = Приказ
streets-limit = Предел
streets-limit-of = Предел: { $good }
streets-no-limit = Нет
streets-order-accept = Брать
streets-order-refuse = Не брать
streets-order-get = Свозить
streets-order-tip-accept = Принимает то, что привозят возчики и купцы. Щёлкните, чтобы ещё и свозить сюда.
streets-order-tip-get = Принимает и свозит из других хранилищ. Щёлкните, чтобы не брать.
streets-order-tip-refuse = Больше не принимает. Щёлкните, чтобы принимать.
streets-accept-all = Принимать всё
streets-refuse-all = Не брать ничего
streets-empty = Опустошить
streets-empty-tip = Ничего не принимает и развозит запасы по другим хранилищам.
streets-in-stock = Запас
streets-market-fetches = Закупает

streets-tiles-to-go = Осталось клеток
streets-walker-home = Откуда: { $building }
streets-walker-gone = Ушёл
streets-walker-gone-body = Этого прохожего уже нет на улицах.

## In a campaign

streets-year-progress = Год этого хода
streets-year-over = Год этого хода закончился. Строить ещё можно; чтобы начать следующий, завершите ход на карте мира.
streets-world = К карте мира
