## The title screen

setup-sieges = Осады
setup-series-attack = Нападение
setup-series-defence = Оборона
setup-siege-won = Пройдено
setup-aim-attack = Нападение { $rank } из { $count }. Соберите войско на отпущенные деньги и возьмите донжон.
setup-aim-defence = Оборона { $rank } из { $count }. Постройте замок на отпущенные деньги и удержите донжон.

## The screen

siege-title = Осада
siege-of = Осада: { $city }
siege-defences = Оборона
siege-map = Поле боя
siege-side-attack = Нападающие
siege-side-defence = Защитники
siege-forces = Войска
siege-nobody = Войск нет
siege-orders = Задание
siege-undo = Отменить
siege-undo-nothing = Отменять нечего.
siege-begin = Трубить атаку
siege-no-attackers = На поле пока нет нападающих. Расставьте их на вкладке «Войско» или спросите стратега.
siege-bearing =
    { $bearing ->
        [ne] Северо-восток
        [e] Восток
        [se] Юго-восток
        [s] Юг
        [sw] Юго-запад
        [w] Запад
        [nw] Северо-запад
       *[n] Север
    }

## The workbench

siege-workbench = План
siege-page-castle = Замок
siege-page-garrison = Гарнизон
siege-page-army = Войско
siege-advice-castle = Выберите укрепление и протяните его по карте.
siege-advice-garrison = Выберите воинов и расставьте их внутри пунктира. Лучники могут стоять на каменных укреплениях.
siege-advice-army = Выберите воинов и расставьте их снаружи пунктира.
siege-advice-town =
    { $men ->
        [0] В городе нет солдат. Гарнизон дают форты и башни с часовыми на его улицах.
       *[other] Воинов из фортов и башен города: { $men }. Те, кого вы не расставите, к началу боя займут места сами.
    }
siege-to-spend = В запасе
siege-spent = Потрачено
siege-treasury = Казна
siege-budget = Остаток денег
siege-spent-of = { $spent } из { $budget }
siege-army-size = Воинов: { $count } из { $most }
siege-army-hired = Нанято: { $count } из { $most }
siege-unposted = ещё { $unposted }
siege-enclosed = Донжон окружён стенами.
siege-has-gap = В стенах есть брешь.
siege-unwalled = Донжон не окружён стенами.
siege-gap = Брешь
siege-thumb = На глазок
siege-thumb-attack = Заново строит войско там, где путь легче всего. Если войска нет, сначала нанимает подходящее.
siege-thumb-defence = Заново расставляет гарнизон: лучников на укрепления, стражу к дверям и стенам. Если воинов нет, по возможности нанимает их.
siege-clear-castle = Убрать замок и гарнизон
siege-clear-garrison = Убрать гарнизон
siege-clear-army = Убрать войско
siege-retreat = Отход
siege-retreat-tip = Войско отступит, когда потеряет такую долю.
siege-retreat-never = Никогда
siege-retreat-at = { $percent }% потерь

## Tools

siege-tool-demolish = Снести
siege-tool-dismiss = Убрать
siege-tool-delay = Задержка
siege-tool-sally = Вылазка
siege-tool-aim = Навести
siege-how-work = Протяните, чтобы строить. Правый щелчок откладывает инструмент.
siege-how-large = Щёлкните, чтобы построить. Размер в клетках: { $size }×{ $size }.
siege-how-troop = Щёлкните или протяните, чтобы расставить.
siege-how-demolish = Проведите по укреплениям, чтобы снести их.
siege-how-dismiss = Проведите по воинам, чтобы убрать их с поля.
siege-how-delay = Проведите по нападающим, чтобы назначить им задержку.
siege-how-sally = Проведите по страже, чтобы назначить ей вылазку.
siege-how-aim = Щёлкните по укреплению, чтобы навести на него все машины. Чтобы навести лишь некоторые, сначала проведите по ним.
siege-how-battery =
    { $count ->
        [1] Теперь щёлкните по укреплению, которое должна разбить эта машина.
       *[other] Теперь щёлкните по укреплению, которое должны разбить эти машины ({ $count }).
    }
siege-no-engines = В войске нет машин.
siege-unaim = Пусть выберут сами
siege-unaim-tip = Машина без цели бьёт по первому укреплению на своём пути.
siege-delay-tip = Сколько тактов нападающий ждёт, прежде чем выступить.
siege-sally-tip = На сколько клеток страж отходит от поста навстречу врагу. При 0 он стоит на месте.
siege-shape-line = Линия
siege-shape-ring = Кольцо
siege-shape-block = Блок
siege-shape-tip = Что покрывает протяжка. { KEY("shape") } выбирает следующую форму.
siege-brush = Кисть
siege-brush-width = ширина { $width }
siege-count = за { $count } шт.
siege-attackers-beyond = { $bearing }: нападающих — { $count }
siege-refund = возврат { $sum }
siege-passed-over = Поместилось не всё. { $why }
siege-note-delay = Ждёт { $figure }
siege-note-sally = Вылазка { $figure }

## Works and troops

siege-cost = Цена
siege-built = Построено
siege-blows = Выдержит ударов мечом
siege-range = Дальность
siege-full-health = Здоровье
siege-harm-troops = Урон воинам
siege-harm-works = Урон укреплениям
siege-reload = Тактов на удар
siege-pace = Тактов на шаг
siege-form-wall = Нападающим придётся ломать или обходить.
siege-form-gate = Пропускают защитников и больше никого.
siege-form-tower = Уязвимо только для осадных машин.
siege-form-moat = Его засыпают вручную, а стрелять через него можно.
siege-form-pit = Скрыта и убивает первого, кто на неё ступит.
siege-form-oil = Стоит на каменной стене и один раз опрокидывается на толпу внизу.
siege-form-ballista = Стреляет без расчёта, прежде всего по машинам. Каждая стрела убивает.
siege-platform =
    { $bonus ->
        [0] На каждой клетке помещается лучник.
       *[other] На каждой клетке помещается лучник, и его дальность больше на { $bonus }.
    }
siege-about-levy = Дёшевы и быстры. Собирают на себя ловушки и стрелы.
siege-about-archer = Бьёт издалека. Зубцы укрывают его от стрел, но не от машин.
siege-about-pikeman = Медлителен и живуч. Лучше всех засыпает ров.
siege-about-swordsman = Крушит и стены, и людей.
siege-about-horseman = Быстр и смертоносен в поле, но против стены почти бесполезен.
siege-about-catapult = Разбивает стены и башни, оставаясь недосягаемой для лучников.
siege-about-siege_ballista = Стреляет чаще катапульты и гораздо опаснее для воинов.
siege-about-captain = Мечник, которого намного труднее убить.

## Designs as text

siege-text = Копировать или вставить
siege-design = План в виде текста
siege-text-attack = Ваше построение в виде текста. Скопируйте его, чтобы сохранить или поделиться, либо вставьте другое.
siege-text-defence = Ваш замок и гарнизон в виде текста. Скопируйте его, чтобы сохранить или поделиться, либо вставьте другой.
siege-copy = Копировать
siege-paste = Применить текст
siege-paste-first = Сначала вставьте или введите план.
siege-paste-fits = Поместится укреплений и воинов: { $count }.

## The planner

siege-search-attack = Спросить стратега
siege-search-defence = Испытать замок
siege-search-about-attack = Стратег много раз разыгрывает эту осаду и предлагает лучшее построение, какое найдёт. Волчьих ям он не видит, как и вы.
siege-search-about-defence = Стратег много раз нападает на ваш замок с войском по вашему выбору и показывает, где оборона ломается.
siege-army-placed = Войско на поле
siege-army-suggested = Подходящее войско
siege-army-expected = Войско, которого ждёт город
siege-effort = Поиск
siege-effort-quick =
    Быстрый: { $sieges } { $sieges ->
        [one] осада
        [few] осады
       *[many] осад
    }
siege-effort-usual =
    Тщательный: { $sieges } { $sieges ->
        [one] осада
        [few] осады
       *[many] осад
    }
siege-effort-long =
    Полный: { $sieges } { $sieges ->
        [one] осада
        [few] осады
       *[many] осад
    }
siege-start-attack = Найти план
siege-start-defence = Начать испытание
siege-search-progress = Разыграно осад
siege-search-running = Разыграно осад: { $fought } из { $sieges }
siege-search-cancelled = Прервано после { $fought } из { $sieges }
siege-search-taken =
    { $taken ->
        [0] Донжон устоял во всех осадах ({ $fought }).
       *[other] Осад, в которых донжон пал: { $taken } из { $fought }.
    }
siege-search-outdated = С тех пор план изменился. Цвета по-прежнему показывают, где ломались стены.
siege-strongest = Сильнейшая атака
siege-comes-from = Направление
siege-in-cycle = Такт { $cycle }
siege-attackers-lost = Потери нападающих
siege-defenders-lost = Потери защитников
siege-likely-breach = Вероятный пролом
siege-heat-seldom = Ломалось редко
siege-heat-often = часто
siege-heat-here = Осад с проломом здесь: { $breaches } из { $fought }.
siege-go-on = Продолжить
siege-adopt = Принять план
siege-watch-best = Посмотреть
siege-again-attack = Спросить снова
siege-again-defence = Испытать снова

## The battle

siege-battle = Бой
siege-cycle = Такт
siege-timeline = Ход боя
siege-step = Один такт
siege-skip = К концу боя
siege-follow = Следить
siege-follow-tip = Камера идёт за передовыми нападающими, пока вы не сдвинете карту.
siege-change-plan = Изменить план
siege-back-to-world = К карте мира
siege-back-to-streets = На улицы
siege-back-to-castle = К моему замку

## In a town

siege-drill-briefing =
    Это улицы города { $city }, где на месте сената или лучшего дома стоит донжон. Всё, что вы построите здесь, появится и там и будет оплачено из казны. Назначенные посты сохранятся до следующего вторжения.
    Нападение здесь — лишь учения, и оно никому не вредит. Время в городе стоит.
siege-only-a-drill = Это были лишь учения, и город ничего не потерял.
siege-invasion = Вторжение
siege-invasion-news =
    { $year }: на город { $city } { $attackers ->
        [one] идёт { $attackers } захватчик
        [few] идут { $attackers } захватчика
       *[many] идут { $attackers } захватчиков
    }{ $defenders ->
        [0] , а встретить врага некому.
        [one] , и за оружие берётся { $defenders } защитник.
        [few] , и за оружие берутся { $defenders } защитника.
       *[many] , и за оружие берутся { $defenders } защитников.
    }
siege-invasion-terms = В бою участвуют те стены и солдаты, что были у города к приходу врага. Приказов в нём не отдают, и исход не зависит от того, смотрите ли вы.
siege-invasion-watch = Смотреть бой
siege-invasion-skip = Сразу к итогу

## The weight field

siege-field = Поле весов
siege-field-tip = Вес клетки — это шаги и удары до донжона, и нападающие всегда идут на самую лёгкую из соседних. Наведите на клетку, чтобы увидеть путь оттуда.
siege-field-light = Донжон
siege-field-heavy = Дальше всего
siege-total = Вес до донжона: { $total }
siege-no-way = Пути к донжону нет

## Under the pointer

siege-health = Здоровье: { $health } из { $full }
siege-waits = Выступит после такта { $delay }
siege-sallies =
    Вылазка до { $sally } { $sally ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }
siege-aimed-at = Цель: { $work }
siege-strength = Выдержит ещё ударов мечом: { $left } из { $full }
siege-keep = Донжон
siege-keep-tip = Падёт, когда нападающий дойдёт до его середины.

## The report

siege-outcome-taken = Донжон взят
siege-outcome-held = Донжон устоял
siege-ending-keep_entered = Нападающие ворвались в донжон на такте { $cycles }.
siege-ending-attackers_dead = К такту { $cycles } не осталось ни одного нападающего.
siege-ending-stalled =
    Нападающие отступились на такте { $cycles }, после { $stall } { $stall ->
        [one] такта
        [few] тактов
       *[many] тактов
    } без успеха.
siege-ending-out_of_time = Время вышло на такте { $cycles }.
siege-ending-retreated = Нападающие протрубили отход на такте { $cycles }.
siege-ending-no_way = Нападающие не нашли пути к донжону по суше и ушли.
siege-first-breach = Первый пролом появился на такте { $cycle } ({ $work }).
siege-no-breach = Ни одна стена не проломлена.
siege-losses = { $side }: потери
siege-lost = { $lost } из { $count }
siege-destroyed = Разрушено
siege-watch-again = Смотреть снова
siege-next = Следующая осада
