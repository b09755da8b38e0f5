## Words used all over the empire's screens

turns =
    { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }
percent = { $percent }%
measure-food = Пища
measure-shields = Щиты
measure-commerce = Торговля
measure-gold = Золото
measure-science = Наука
measure-luxury = Роскошь
measure-culture = Культура
score = Очки
world-map = Карта мира
minimap = Карта известных земель

## The top bar

bar-year = Год
bar-rate = ({ $amount })
bar-turn = Ход { $turn }
bar-era = { $age }. Игра закончится на ходу { $limit }.
bar-culture-tip = Культура каждого города раздвигает его границу.
bar-score-tip = Ваши земли и довольные граждане, в среднем за все ходы. Когда выйдет время, победит тот, у кого больше очков.
bar-research-tip = Накоплено науки: { $science } из { $cost }, и ещё по { $rate } каждый ход.
bar-no-research = Ничего не изучается

treasury = Казна
rates-intro = Торговля ваших городов делится на три части. Роскошь радует граждан, а остаток идёт в казну налогом.
rates-forecast = В этот ход
budget-tax = Налоги
budget-tribute = Дань с улиц
budget-improvements = Здания
budget-units = Отряды ({ $units }, бесплатно { $free })
budget-net = Золото за ход
budget-about-tax = Торговля городов за вычетом коррупции, по доле налога, с прибавкой от рынков, банков и мытарей.
budget-about-wealth = От городов, которые обращают щиты в золото.
budget-about-tribute = То, что улицы ваших городов отправляют в казну.
budget-about-treaties = Золото, которое каждый ход платят вам соперники, за вычетом того, что платите вы.
budget-about-improvements = Содержание всех зданий в ваших городах.
budget-about-units = Ваш строй позволяет содержать несколько отрядов на каждый город даром, а за остальные вы платите.
budget-about-net = Если казне нечем платить, сначала распускают отряды, а потом продают здания.
budget-about-science = Торговля городов за вычетом коррупции, по доле науки, с прибавкой от библиотек и учёных.
rates-about-science = Доля торговли каждого города, которая идёт на исследования.
rates-about-luxury = Доля торговли каждого города, которая радует его граждан.
rates-about-gold = Всё, что остаётся от науки и роскоши, идёт в казну.

rivals = Соперники
rivals-nation = Держава
rivals-you = Вы
rivals-fallen = Пала
rivals-unmet =
    Вам ещё предстоит встретить { $count } { $count ->
        [one] державу
        [few] державы
       *[many] держав
    }.
rivals-expel = Выдворить
rivals-expel-tip = Выслать их отряды с вашей земли.
stance-unmet = Не встречались
stance-peace = Мир
stance-war = Война

## War

war-title = Нарушить мир?
war-warning = У вас мир с державой { $rival }. Вернуть его можно будет лишь с согласия обеих сторон.
war-declare = Объявить войну
war-declare-and-attack = Объявить войну и напасть
assault-title = Штурмовать стены?
assault-warning =
    У этого города есть стены, поэтому нападение станет осадой на его земле. { $army ->
        [1] Отряд пойдёт один; с приказом «Все вместе» все отряды клетки нападут единым войском.
        [one] { $army } отряд пойдёт единым войском.
        [few] { $army } отряда пойдут единым войском.
       *[many] { $army } отрядов пойдут единым войском.
    }
assault-begin = Начать осаду
odds-chance = Шанс победы: { $percent }%
odds-siege = Осада: около { $percent }% в бою один на один
capture-title = Город { $city } взят
capture-question = Город размера { $size } в вашей власти. Будете им править или сожжёте дотла?
capture-keep = Оставить себе
capture-raze = Разрушить

## Ending the turn

turn-panel = Этот ход
turn-end = Конец хода
turn-end-tip = Дел больше нет. Ход завершает и { KEY("proceed") }.
turn-end-early-tip = Дела из списка могут подождать. { KEY("proceed") } ведёт к первому из них, { KEY("end-turn") } завершает ход.
turn-result = Итог
duty-build =
    { $count ->
        [1] { $city } ничего не строит
        [one] { $count } город ничего не строит
        [few] { $count } города ничего не строят
       *[many] { $count } городов ничего не строят
    }
undo = Отменить
undo-nothing = Отменить можно лишь приказ этого хода, который ничего не открыл и не зависел от случая.
haste = Пропускать ходы
haste-tip = Остановится, когда понадобятся приказы или придут дурные вести, либо по Esc.
haste-barred = Вас уже ждут дела.
duty-offer = Предложение: { $rival }
duty-vote = Голосовать в совете
duty-research = Выберите, что изучать
duty-units =
    { $count } { $count ->
        [one] отряд ждёт
        [few] отряда ждут
       *[many] отрядов ждут
    } приказа

## Units

squad-panel = Выбранный отряд
squad-attack = Атака
squad-defence = Защита
squad-bombard = Обстрел
squad-moves = Запас хода
squad-moves-left = { NUMBER($left, maximumFractionDigits: 1) }/{ $moves }
squad-health = Здоровье: { $health } из { $most }
squad-berths = Пассажиры
squad-about-attack = Атака. Исход каждого удара решает случай, по её отношению к защите врага.
squad-about-defence = Защита, без прибавок за местность, реку, стены и укрепление.
squad-about-bombard = Обстрел. На выстрел не отвечают; он ранит, но не убивает.
squad-about-moves =
    Запас хода. Трудная местность отнимает больше единицы, а по дороге единицы хватает на { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    }.
squad-about-health = Здоровье: { $health } из { $most }. Пропущенный удар отнимает единицу, отдых возвращает её, а каждое звание прибавляет ещё одну.
squad-about-berths = Пассажиры и места. Отряды садятся в порту или шагнув на корабль. Чтобы высадить их, отправьте их на соседний берег.
squad-stack = Все вместе
squad-stack-tip = Все отряды на этой клетке идут и нападают вместе.
squad-spent = Запас хода исчерпан
squad-working = { $job }: { turns }
squad-disband-warning = Отряд «{ $unit }» будет распущен навсегда.
activity-idle = Ждёт приказа
activity-waiting = Пропускает ход
activity-fortified = Укрепился
activity-going = В походе
activity-working = Работает
activity-exploring = В разведке
activity-sentry = В дозоре
squad-duty-road_to = Прокладывает дорогу
squad-duty-automatic = Сам выбирает работу
squad-aboard = На борту

order-go = Идти
order-tip-go = Затем щёлкните, куда идти или на кого напасть. То же делает правый щелчок по карте.
order-found_city = Основать город
order-tip-found_city = Поселиться здесь. Город обрабатывает землю на две клетки вокруг.
order-road = Дорога
order-tip-road = Дорога ускоряет отряды, прибавляет торговлю и связывает ресурсы с городами.
order-irrigation = Оросить
order-tip-irrigation = Больше пищи с этой клетки.
order-mine = Рудник
order-tip-mine = Больше щитов с этой клетки.
order-fortify = Укрепиться
order-tip-fortify = Стоять здесь и защищаться лучше, пока не будет другого приказа.
order-explore = Разведка
order-tip-explore = Самостоятельно искать неизвестные земли.
order-road_to = Дорога до
order-tip-road_to = Затем щёлкните по клетке, и он проложит дорогу до самого места.
order-auto_work = Авто
order-tip-auto_work = Пусть сам выбирает себе работу.
order-fortress = Крепость
order-tip-fortress = В крепости отряды защищаются лучше и стреляют по проходящим врагам.
order-planting = Сажать
order-tip-planting = Вырастить на этой клетке лес.
order-clearing = Расчистить
order-tip-clearing = Сделать клетку открытой землёй. Первая вырубка леса даёт щиты ближнему городу.
order-sentry = Дозор
order-tip-sentry = Спать, пока не приблизится воин соперника.
order-board = На борт
order-tip-board = Сесть на корабль в этом городе.
order-upgrade_all = Обновить все
order-tip-upgrade_all = Перевооружить все отряды этого рода, какие можно, пока хватает золота.
order-wake = Разбудить
order-tip-wake = Отменить действующий приказ.
order-skip = Ждать
order-tip-skip = Ничего не делать в этот ход.
order-pillage = Разорить
order-tip-pillage = Уничтожить рудник, орошение, крепость или дорогу на этой клетке.
order-upgrade = Обновить
order-tip-upgrade = Перевооружить в новый отряд, пришедший ему на смену.
order-disband = Распустить
order-tip-disband = Распустить отряд и сберечь его содержание.

## Tiles

tile-rich = Плодородная почва
tile-river = Река
tile-fresh-water = Пресная вода
tile-road = Дорога
tile-hut = Деревня племени: войдите и узнаете
tile-camp = Лагерь варваров
tile-use-irrigation = Орошение
tile-use-mine = Рудник
tile-going = Цена шага { $move } · защита +{ $defence }%
tile-owner = Владелец: { $nation }
tile-city = { $name }, размер { $size }
tile-walled-city = { $name }, размер { $size }, со стенами
tile-unit = { $name } ({ $health }/{ $most })
tile-more-units = и ещё { $count }
tile-go = Правый щелчок — идти сюда: { turns }.
tile-attack = Правый щелчок — напасть.
tile-attack-at-peace = Правый щелчок — напасть. Это означает войну.
plot-centre = Клетка самого города обрабатывается всегда.
plot-worked = Обрабатывается. Щёлкните, чтобы снять гражданина.
plot-free = Щёлкните, чтобы отправить сюда гражданина.
plot-other_city = Эту клетку обрабатывает другой город.
plot-enemy = Здесь стоит враг.
plot-foreign = Это клетка соперника.
plot-unclaimed = За границей. С ростом культуры она станет вашей.

## Cities

city-idle = Ничего не строит
city-caption = { $item } · { $turns }
city-size-tip = Каждый гражданин обрабатывает клетку или занят ремеслом. Новый появляется, когда запас пищи полон.
city-size = { $tier }, размер { $size }
city-of = { $have } из { $need }
city-per-turn = { $amount } за ход
city-stored = Для роста запасено { $have } из { $need }.
city-forecast-tip = Прогноз учитывает клетки, которые принесёт культура этого хода.
city-grows = Рост через { turns }
city-starving = Голодает
city-not-growing = Не растёт
city-corruption = Коррупция
city-tax = налоги { $amount }
city-science = наука { $amount }
city-luxury = роскошь { $amount }
city-culture-level = Уровень { $level }: { $name }
city-rings =
    { $rings } { $rings ->
        [one] кольцо
        [few] кольца
       *[many] колец
    } земли
city-border-grows = { turns }
city-culture-tip = Культуру дают храмы, библиотеки и дворец. Каждый уровень прибавляет кольцо клеток. Спорная клетка достаётся ближнему городу, а при равенстве — более культурному.
city-resources = Доступные ресурсы
city-no-resources = Нет. Подведите к ресурсу дорогу.
city-garrison = Отряды
citizens-happy = счастливых: { $count }
citizens-content = довольных: { $count }
citizens-unhappy = недовольных: { $count }
citizens-resisters = сопротивляются: { $count }
citizens-mood-tip = Если недовольных больше, чем счастливых, город бунтует и ничего не производит. Помогают храмы, гарнизон и роскошь.
citizens-retrain = Щёлкните, чтобы сменить ремесло.
citizens-keep-order = Порядок
citizens-keep-order-tip = Пока это включено, граждане идут в артисты, чтобы не допустить бунта.
citizens-reset = Сбросить
citizens-reset-tip = Пусть город заново выберет все клетки.
specialist-entertainer = Артист
specialist-taxman = Мытарь
specialist-scientist = Учёный

town-enter = Выйти на улицы
town-people-tip = Чем больше размер города, тем больше людей вмещают его улицы.

build = Производство
build-list = Что может строить город
build-nothing = Выберите, что строить
build-wealth = Богатство
build-stock = В запасе: { $shields }
hurry = Ускорить
hurry-gold = Ускорить: { $gold } зол.
hurry-citizens =
    Ускорить: { $citizens } { $citizens ->
        [one] гражданин
        [few] гражданина
       *[many] граждан
    }
hurry-tip = Оплачивает недостающие щиты, и работа завершится в конце этого круга.
hurry-warning =
    Принудительный труд будет стоить городу { $citizens } { $citizens ->
        [one] гражданина
        [few] граждан
       *[many] граждан
    }, а остальные надолго затаят обиду.
hurry-force = Погнать на работы
rally = Сбор
rally-tip = Затем щёлкните по клетке, куда должны идти новые отряды этого города.
rally-clear-tip = Новые отряды идут к отмеченной клетке. Щёлкните, чтобы они оставались дома.
queue = Очередь
queue-turns-tip = Срок при нынешнем производстве щитов.
queue-then = затем { $item }
queue-add = В очередь: { $item }
queue-sooner = Раньше: { $item }
queue-remove = Убрать: { $item }
loyalty-risk = Риск измены
loyalty-range = { NUMBER($least, maximumFractionDigits: 2) }–{ NUMBER($most, maximumFractionDigits: 2) }%
loyalty-defects = Может перейти к державе { $rival }
loyalty-risk-tip = Шанс за ход. Его повышают соплеменники соперника в городе, его земли поблизости и перевес его культуры; снижают гарнизон и порядок.
loyalty-nationals = Граждане державы { $rival }
loyalty-nationals-tip = Чужеземцы тянут город к своему народу, пока не сольются с вашим.

effect-wonder = Чудо света: в мире может быть только одно.
effect-part = Часть Великого плавания. Таких нужно: { $count }.
effect-carries =
    Корабль, вмещающий { $count } { $count ->
        [one] отряд
        [few] отряда
       *[many] отрядов
    }.
effect-shields = +{ $percent }% щитов.
effect-tile-commerce = +{ $amount } к торговле с каждой обработанной клетки, где она есть.
effect-project = Позволяет вашим городам строить части Великого плавания.
effect-realm-calms =
    Успокаивает { $calms } { $calms ->
        [one] гражданина
        [few] граждан
       *[many] граждан
    } в каждом вашем городе.
effect-realm-joy = +{ $joy } к радости в каждом вашем городе.
effect-realm-defence = +{ $percent }% к защите в каждом вашем городе.
effect-ship-moves = +{ $moves } к запасу хода кораблей.
effect-free-units =
    Ещё { $count } { $count ->
        [one] отряд не требует
        [few] отряда не требуют
       *[many] отрядов не требуют
    } содержания.
effect-free-techs =
    Открывает вам { $count } { $count ->
        [one] технологию
        [few] технологии
       *[many] технологий
    }.
effect-realm-granary = Служит амбаром в каждом вашем городе.
effect-realm-veterans = Каждый ваш город готовит ветеранов.
effect-council = Позволяет назначить голосование ради дипломатической победы.
effect-wealth =
    Даёт 1 зол. за { $shields } { $shields ->
        [one] щит
        [few] щита
       *[many] щитов
    }.
effect-strengths = Атака { $attack } · защита { $defence } · ход { $moves }
effect-bombard = Ведёт обстрел с силой { $bombard }.
effect-founds = Основывает новый город.
effect-works = Строит дороги, орошение и рудники.
effect-citizens =
    Забирает из города { $citizens } { $citizens ->
        [one] гражданина
        [few] граждан
       *[many] граждан
    }.
effect-resources = Нужно: { $resources }.
effect-culture = +{ $culture } к культуре за ход.
effect-calms =
    Успокаивает { $calms } { $calms ->
        [one] недовольного гражданина
        [few] недовольных граждан
       *[many] недовольных граждан
    }.
effect-science = +{ $percent }% науки.
effect-tax = +{ $percent }% налогов.
effect-sea-food = +{ $food } к пище с каждой морской клетки.
effect-size = Позволяет городу перерасти размер { $size }.
effect-seat = Резиденция власти: ближние города меньше теряют от коррупции.
effect-courthouse = Уменьшает коррупцию и потери.
effect-barracks = Здесь готовят ветеранов, лечат и перевооружают отряды.
effect-granary = Сохраняет половину запаса пищи, когда город растёт.
effect-walls = Защитники города становятся сильнее.
effect-harbour = Связывает город с другими гаванями.
effect-market = Предметы роскоши приносят больше радости.
effect-upkeep = Содержание: { $upkeep } зол. за ход.

## News

news = Вести
news-earlier = Ещё { $count }…
news-clear = Убрать
log = Летопись
log-empty = Пока ничего не произошло.
log-siege-taken = Город { $city } взят штурмом. Нападавший: { $attacker }.
log-siege-held = Город { $city } устоял. Нападавший: { $attacker }.
log-watch = Смотреть

hand-over = { $year }, ход { $turn }. Остальным лучше отвернуться.
hand-over-ready = Начать ход

ending = Игра окончена
ending-victory = Победа
ending-defeat = Поражение
ending-by-conquest = { $year }: у державы { $winner } не осталось соперников.
ending-by-domination = { $year }: большая часть земель и народов мира подвластна державе { $winner }.
ending-by-culture = { $year }: весь мир перенимает обычаи державы { $winner }.
ending-by-diplomacy = { $year }: совет народов ставит во главе державу { $winner }.
ending-by-project = { $year }: корабли державы { $winner } уходят в Великое плавание к новому свету.
ending-by-time = { $year }: эпоха завершается, и больше всех очков у державы { $winner }.
ending-fallen = Пал ваш последний город, и ваш народ уходит в историю.
ending-look = Взглянуть на мир

## First steps

hints = Совет
hints-next = Понятно
hints-off = Больше не советовать
hint-found = Вашему народу нужен дом. Выберите внизу «Основать город», чтобы поселиться здесь, или сначала перейдите на другую клетку правым щелчком. Луга и реки хорошо кормят город.
hint-build = Выберите в списке справа, что строить. Дешёвый отряд разведает округу и защитит город, а позже поселенцы заложат новые.
hint-streets = По улицам этого города можно пройтись: прокладывать дороги, селить людей и получать дань. Выберите «Выйти на улицы», когда захотите.
hint-tiles = На светлых клетках работают ваши граждане. Щёлкните по клетке, чтобы переставить одного из них. Esc закрывает город.
hint-research = Ваши учёные без дела. Щёлкните «Выберите, что изучать» справа внизу.
hint-work = Рабочие улучшают землю. Правым щелчком отправьте рабочего на клетку у города, затем постройте дорогу, орошение или рудник.
hint-move = Правый щелчок по клетке отправит туда выбранный отряд. Карту можно тянуть мышью, а колесо меняет масштаб.
hint-end-turn = Когда дел не осталось, завершите ход. Соперники походят, а ваши города подрастут и что-нибудь построят.
hint-borders = Дворец даёт культуру, а культура раздвигает границу. Щёлкните по городу, чтобы узнать, когда она вырастет.
