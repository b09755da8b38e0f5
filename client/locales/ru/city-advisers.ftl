## The advisers

streets-adviser-labour = Труд
streets-adviser-money = Деньги
streets-adviser-population = Население
streets-adviser-trade = Торговля
streets-adviser-religion = Религия
streets-adviser-health = Здоровье
streets-adviser-education = Образование
streets-adviser-entertainment = Развлечения
streets-adviser-military = Войско
streets-adviser-emperor = Император
streets-adviser-ratings = Оценки
streets-adviser-charts = Графики
streets-adviser-title-labour = Труд и жалованье
streets-adviser-title-money = Казна
streets-adviser-title-population = Перепись
streets-adviser-title-trade = Торговля и ремёсла
streets-adviser-title-religion = Боги и праздники
streets-adviser-title-health = Здоровье народа
streets-adviser-title-education = Школы и библиотеки
streets-adviser-title-entertainment = Игры и зрелища
streets-adviser-title-military = Форты и враги
streets-adviser-title-emperor = Благосклонность императора
streets-adviser-title-ratings = Четыре оценки
streets-adviser-title-charts = Город месяц за месяцем
streets-no-advice = Здесь ничто не требует вашего внимания.

## Labour

streets-workforce = Рабочая сила
streets-workforce-tip = Часть жителей рабочего возраста, а их { $people }. Патриции не работают.
streets-workforce-fixed-tip = { $percent }% плебеев. Патриции не работают.
streets-posts = Рабочие места
streets-posts-in-reach = Доступные места
streets-unemployment = Безработица
streets-wage = Жалованье
streets-wage-beside = Жалованье (в Риме { $usual })
streets-wage-tip = Денарии в год на десять работников. Если платить больше, чем в Риме, растут настроение и процветание.
streets-yearly-wages = Жалованье за год
streets-sector = Отрасль
streets-priority = Очерёдность
streets-priority-of = Очерёдность: { $sector }
streets-unranked = Нет
streets-rank-tip = Щёлкайте по отраслям в том порядке, в каком они должны получать работников при нехватке.
streets-sector-engineering = Инженеры
streets-sector-water = Вода
streets-sector-prefectures = Префектуры
streets-sector-military = Войско
streets-sector-food = Пища
streets-sector-industry = Ремёсла и рынки
streets-sector-entertainment = Развлечения
streets-sector-health_education = Здоровье и образование
streets-sector-government_religion = Управление и религия

## Money

streets-tax-rate = Ставка налога
streets-tax-tip = Низкая ставка радует людей, высокая злит. Хорошие дома платят намного больше.
streets-yearly-tax = Налог за год, не более
streets-yearly-tax-tip = Если бы сборщики доходили до каждого дома.
streets-taxed = Платят налог
streets-taxed-tip = Те, мимо кого недавно прошёл сборщик. Недоимка сейчас { $owed } ден.; в конце года её спишут.
streets-last-year = Прошлый год
streets-this-year = Этот год
streets-ledger = Счета
streets-balance = Итог
streets-ledger-opening = Остаток
streets-ledger-taxes = Налоги
streets-ledger-exports = Вывоз
streets-ledger-donations = Пожертвования
streets-ledger-rescues = Помощь
streets-ledger-wages = Жалованье
streets-ledger-building = Строительство
streets-ledger-imports = Ввоз
streets-ledger-festivals = Праздники
streets-ledger-salary = Ваш оклад
streets-ledger-requests = Отправлено императору
streets-ledger-interest = Проценты
streets-ledger-theft = Кражи
streets-ledger-profit = Прибыль
streets-ledger-grants = Субсидии
streets-ledger-borrowed = Получен заём
streets-ledger-repaid = Возвращён заём
streets-ledger-tribute = Дань
streets-ledger-balance = Казна
streets-loan = Осталось вернуть { $sum } ден. займа.
streets-tribute-terms = Дань платят в конце года: { $percent }% прибыли, но не меньше суммы, которая растёт вместе с городом. Сейчас выходит { $sum } ден.

## Population

streets-people-tip = Переселенцы едут, пока есть место и достаточно хорошее настроение.
streets-migration = Приток за день
streets-monthly-food = Съедают за месяц
streets-ages = Возраст
streets-stage-young = Ещё не работают: { $people }
streets-stage-working = В рабочем возрасте: { $people }
streets-stage-retired = Уже не работают: { $people }
streets-sentiment-change = Изменение, дважды в месяц
streets-houses = Дома

## Trade

streets-trade-goods = Товары
streets-trade-routes = Пути
streets-routes-open =
    { $routes ->
        [0] У этого города нет торговых партнёров.
       *[other] Открыто путей: { $open } из { $routes }
    }
streets-producers = Производства
streets-industry-tip = Работает { $working } из { $built }. Щёлкните, чтобы остановить все и отпустить работников.
streets-industry-shut-tip = Щёлкните, чтобы возобновить отрасль.
streets-industry-shut = Стоят
streets-import = Цена ввоза
streets-export = Цена вывоза
streets-import-good = Ввозить: { $good }
streets-export-good = Вывозить: { $good }
streets-import-tip = Покупает по { $price } ден. за воз, пока запас на складах меньше { $limit }.
streets-export-tip = Продаёт по { $price } ден. за воз всё, кроме вашего резерва.
streets-buying = Ввоз, { $sum }
streets-selling = Вывоз, { $sum }
streets-nobody-sells = На открытых путях этого не продают.
streets-nobody-buys = На открытых путях этого не покупают.
streets-reserve = Резерв
streets-reserve-of = Резерв: { $good }
streets-stockpile = Копить
streets-stockpile-good = Копить: { $good }
streets-by-sea = По морю
streets-by-land = По суше
streets-partner-buys = Покупает в год
streets-partner-sells = Продаёт в год
streets-traders =
    { $traders ->
        [0] Путь открыт.
        [one] В городе { $traders } купец оттуда.
        [few] В городе { $traders } купца оттуда.
       *[many] В городе { $traders } купцов оттуда.
    }
streets-open-route = Открыть путь: { $cost } ден.
streets-sea-route-tip = Кораблям нужны порт и склад.
streets-land-route-tip = Караванам нужен склад.

## Religion

streets-domain-ceres = земледелие
streets-domain-neptune = море
streets-domain-mercury = торговля
streets-domain-mars = война
streets-domain-venus = любовь
streets-last-festival = Последний праздник
streets-months-ago =
    { $months ->
        [0] В этом месяце
        [one] { $months } месяц назад
        [few] { $months } месяца назад
       *[many] { $months } месяцев назад
    }
streets-mood = Настроение
streets-heading-for = { $now } → { $target }
streets-wrath = Гнев
streets-wrath-tip = Растёт, пока божество не в духе. Выше { $curse } может обрушиться проклятие.
streets-festival = Праздники
streets-festival-for = Кого чествовать
streets-festival-wine = { $cost } ден. и вино: { $wine }
streets-festival-terms =
    Через { $months } { $months ->
        [one] месяц
        [few] месяца
       *[many] месяцев
    }; настроение +{ $gain }
streets-festival-planned =
    { $festival } ({ $god }) состоится через { $months } { $months ->
        [one] месяц
        [few] месяца
       *[many] месяцев
    }.

## Health, education and entertainment

streets-working = Работают
streets-coverage = Хватает на
streets-visited = Охвачено жителей
streets-show-overlay = Показать на карте: { $service }
streets-health-target = Стремится к
streets-plague-below = Порог чумы
streets-health-note = Здоровье зависит от доли жителей, которые сыты и к которым заходит лекарь. Термы, цирюльни и больницы позволяют домам расти.
streets-audience-everyone = Жители
streets-audience-school_age = Школьного возраста
streets-audience-academy_age = Возраста академии
streets-education-note = Для культуры важно число мест, где бы они ни были. Для дома — только прохожие, идущие мимо.
streets-shows = Представления
streets-trained-by = Работает школ
streets-schools = { $school }: { $schools }
streets-stages-running = Занято сцен
streets-entertainment-note = Места для зрителей всего города прибавляют { $bonus } к развлечениям каждого дома.

## The military

streets-soldiers = Солдаты
streets-towers = Башни
streets-sentries = Часовые
streets-weapons = Возы оружия
streets-repelled = Отбито нападений
streets-threats = Угрозы
streets-no-threats = О приближении врага ничего не известно.
streets-foe-invaders = Захватчики ({ $men })
streets-foe-rebels = Мятежники ({ $men })
streets-foe-emperor = Воины императора ({ $men })
streets-due =
    { $months ->
        [0] уже здесь.
        [one] придут через { $months } месяц.
        [few] придут через { $months } месяца.
       *[many] придут через { $months } месяцев.
    }
streets-company = { $troop } × { $men }
streets-forts = Форты
streets-trained = Обучено
streets-plan-defences = Наладить оборону

## The emperor

streets-rank = Ваш чин
streets-salary-of = Оклад в месяц, по чину «{ $rank }»
streets-salary-tip = Идёт из казны в ваши сбережения. Оклад не по чину каждый год снижает благосклонность.
streets-savings = Ваши сбережения
streets-requests = Запросы
streets-no-requests = Сейчас императору ничего не нужно.
streets-demand-goods =
    { $good }, { $amount } { $amount ->
        [one] воз
        [few] воза
       *[many] возов
    }
streets-demand-money = { $amount } ден.
streets-demand-troops =
    { $amount } { $amount ->
        [one] воин
        [few] воина
       *[many] воинов
    } с оружием
streets-at-hand = В наличии
streets-time = Срок
streets-request-late =
    Просрочен; будет отозван через { $months } { $months ->
        [one] месяц
        [few] месяца
       *[many] месяцев
    }
streets-request-sent =
    Отправлено; прибудет через { $months } { $months ->
        [one] месяц
        [few] месяца
       *[many] месяцев
    }
streets-send = Отправить
streets-gifts = Подарки из ваших сбережений
streets-gift-terms = Благосклонность { $gain }
streets-donate = Пожертвовать в казну

## Ratings and charts

streets-goal = Цель: { $goal }
streets-rating-culture = Культура
streets-rating-prosperity = Процветание
streets-rating-peace = Мир
streets-rating-favour = Благосклонность
streets-yearly-change = Изменение, если бы год кончился сейчас
streets-ceiling = Потолок: { $ceiling }

streets-chart-population = Жители
streets-chart-treasury = Казна
streets-chart-wellbeing = Благополучие
streets-chart-ratings = Оценки
streets-chart-too-short = Графики появятся, когда пройдут два месяца.
streets-measure-population = Жители
streets-measure-treasury = Казна
streets-measure-sentiment = Настроение
streets-measure-health = Здоровье
streets-measure-unemployment = Безработица
streets-measure-culture = Культура
streets-measure-prosperity = Процветание
streets-measure-peace = Мир
streets-measure-favour = Благосклонность
