## Buildings, houses, goods and walkers

building-house_plot = Участок
building-road = Дорога
building-low_bridge = Мост
building-well = Колодец
building-fountain = Фонтан
building-reservoir = Резервуар
building-aqueduct = Акведук
building-wheat_farm = Пшеничная ферма
building-vegetable_farm = Огород
building-fruit_farm = Фруктовый сад
building-pig_farm = Свиноферма
building-granary = Амбар
building-market = Рынок
building-prefecture = Префектура
building-engineer_post = Пост инженера
building-forum = Форум
building-clinic = Лечебница
building-temple_of_ceres = Храм Цереры
building-temple_of_neptune = Храм Нептуна
building-temple_of_mercury = Храм Меркурия
building-temple_of_mars = Храм Марса
building-temple_of_venus = Храм Венеры
building-garden = Сад
building-plaza = Площадь
building-small_statue = Малая статуя
building-wall = Стена
building-gate = Ворота
building-keep = Донжон
building-ship_bridge = Высокий мост
building-roadblock = Застава
building-medium_statue = Средняя статуя
building-large_statue = Большая статуя
building-triumphal_arch = Триумфальная арка
building-wharf = Рыбацкий причал
building-shipyard = Верфь
building-olive_farm = Оливковая роща
building-vineyard = Виноградник
building-clay_pit = Глиняный карьер
building-timber_yard = Лесопилка
building-iron_mine = Железный рудник
building-marble_quarry = Мраморный карьер
building-pottery_workshop = Гончарная мастерская
building-furniture_workshop = Мебельная мастерская
building-oil_press = Маслодавильня
building-winery = Винодельня
building-weapon_smithy = Оружейная
building-warehouse = Склад
building-dock = Порт
building-legionary_fort = Форт легионеров
building-javelin_fort = Форт метателей
building-cavalry_fort = Форт конницы
building-barracks = Казармы
building-military_academy = Военная академия
building-tower = Башня
building-large_tower = Большая башня
building-great_tower = Великая башня
building-bastion = Бастион
building-palisade = Частокол
building-wooden_gate = Деревянные ворота
building-moat = Ров
building-pit = Волчья яма
building-ballista = Баллиста
building-senate = Сенат
building-governor_house = Дом наместника
building-governor_villa = Вилла наместника
building-governor_palace = Дворец наместника
building-baths = Термы
building-barber = Цирюльня
building-hospital = Больница
building-school = Школа
building-library = Библиотека
building-academy = Академия
building-large_temple_of_ceres = Большой храм Цереры
building-large_temple_of_neptune = Большой храм Нептуна
building-large_temple_of_mercury = Большой храм Меркурия
building-large_temple_of_mars = Большой храм Марса
building-large_temple_of_venus = Большой храм Венеры
building-oracle = Оракул
building-theatre = Театр
building-amphitheatre = Амфитеатр
building-colosseum = Колизей
building-hippodrome = Ипподром
building-actor_school = Школа актёров
building-gladiator_school = Школа гладиаторов
building-lion_house = Львятник
building-chariot_maker = Колесничный двор

house-small_tent = Малая палатка
house-large_tent = Большая палатка
house-small_shack = Малая лачуга
house-large_shack = Большая лачуга
house-small_hovel = Малая хижина
house-large_hovel = Большая хижина
house-small_casa = Малый домик
house-large_casa = Большой домик
house-small_insula = Малая инсула
house-medium_insula = Средняя инсула
house-large_insula = Большая инсула
house-grand_insula = Роскошная инсула
house-small_villa = Малая вилла
house-medium_villa = Средняя вилла
house-large_villa = Большая вилла
house-grand_villa = Роскошная вилла
house-small_palace = Малый дворец
house-medium_palace = Средний дворец
house-large_palace = Большой дворец
house-luxury_palace = Роскошный дворец

good-wheat = Пшеница
good-vegetables = Овощи
good-fruit = Фрукты
good-meat = Мясо
good-pottery = Посуда
good-furniture = Мебель
good-oil = Масло
good-wine = Вино
good-olives = Оливки
good-grapes = Виноград
good-clay = Глина
good-timber = Древесина
good-iron = Железо
good-marble = Мрамор
good-weapons = Оружие

walker-immigrant = Переселенцы
walker-emigrant = Уезжающие
walker-homeless = Бездомные
walker-recruiter = Вербовщик
walker-carter = Возчик
walker-buyer = Закупщица
walker-seller = Торговка
walker-prefect = Префект
walker-engineer = Инженер
walker-tax_collector = Сборщик налогов
walker-priest = Жрец
walker-doctor = Лекарь
walker-surgeon = Хирург
walker-bather = Банщица
walker-barber = Цирюльник
walker-schoolchild = Школьник
walker-librarian = Библиотекарь
walker-teacher = Учитель
walker-actor = Актёр
walker-gladiator = Гладиатор
walker-lion_tamer = Укротитель
walker-charioteer = Возничий
walker-protester = Смутьян
walker-rioter = Бунтовщик
walker-sheep = Овца
walker-zebra = Зебра
walker-wolf = Волк

## Refusals

city-off-map = Это за краем карты.
city-in-margin = Так близко к краю строить нельзя.
city-on-water = Мешает вода.
city-on-rock = Мешают скалы.
city-on-slope = Земля здесь неровная.
city-on-fire = Здесь всё горит.
city-in-the-way = Здесь уже что-то стоит.
city-blocks-entry = Въезд в город должен оставаться свободным.
city-needs-meadow = Ферма должна хотя бы частью стоять на лугу.
city-plot-needs-road = Дому нужна дорога не дальше двух клеток.
city-plaza-needs-road = Площадь мостят поверх обычной дороги.
city-no-way-through = Между этими клетками нет свободного пути.
city-already-there = Это уже построено.
city-bridge-needs-water = Укажите на воду, через которую нужен мост.
city-bridge-needs-banks = Мост идёт по прямой между двумя свободными берегами, не слишком далёкими друг от друга.
city-nothing-to-clear = Здесь нечего расчищать.
city-unknown-building = Такой постройки нет.
city-withheld = В этом городе такое строить нельзя.
city-no-credit = Город так глубоко в долгах, что больше тратить не может.
city-out-of-range = Нужно число от { $least } до { $most }.
city-bad-ranking = В списке должны быть существующие отрасли, каждая по одному разу.

## Placed here, it would not work yet

city-caution-no-road = Понадобится дорога вдоль одной из сторон.
city-caution-dry = Воды не будет, пока акведук не соединит его с полным резервуаром.
city-caution-no-pipes = Здесь нет труб. Постройте поблизости резервуар.
city-caution-cut-off = От указателя переселенцам до этой дороги не добраться.

## Why a building is idle

city-house-no-road = В пределах двух клеток нет дороги. Дом скоро покинут.
city-house-cut-off = От указателя до его дороги не добраться. Дом скоро покинут.
city-idle-no-road = Ни с одной стороны нет дороги.
city-idle-shut = Вы остановили все производства этого рода.
city-idle-no-access =
    Вербовщик никого не нашёл. Нужны жилые дома не дальше { $tiles } { $tiles ->
        [one] клетки
        [few] клеток
       *[many] клеток
    } по дороге.
city-idle-hiring = Идёт набор работников.
city-idle-no-workers = В городе нет свободных работников.
city-idle-understaffed = Работников слишком мало, чтобы принимать грузы.
city-idle-dry = Воды нет. Резервуар должен касаться воды, либо к середине его стороны нужно подвести акведук от полного резервуара.
city-idle-no-pipes = Нет труб. Нужен полный резервуар поблизости.

## What a house lacks

city-lacks-desirability = Привлекательность { $needs }; сейчас { $has }. Её повышают сады, площади, статуи и храмы.
city-lacks-water =
    { $needs ->
        [1] Вода из колодца или фонтана.
       *[other] Вода из фонтана.
    }
city-lacks-food =
    { $needs ->
        [1] Пища от рыночной торговки.
       *[other] Видов пищи: { $needs }; сейчас { $has }.
    }
city-lacks-gods =
    { $needs ->
        [1] Посещение жреца из храма.
       *[other] Жрецы разных богов: { $needs }; сейчас { $has }.
    }
city-lacks-entertainment = Развлечения: { $needs }; сейчас { $has }. Их прибавляет каждый вид зрелищ, чей прохожий идёт мимо, и больше, если там идут все представления.
city-lacks-education =
    { $needs ->
        [1] Посещение из школы или библиотеки.
        [2] Посещения и из школы, и из библиотеки.
       *[other] Посещения из школы, библиотеки и академии.
    }
city-lacks-medicine =
    { $needs ->
        [1] Посещение из лечебницы или больницы.
       *[other] Посещения и из лечебницы, и из больницы.
    }
city-lacks-baths = Посещение банщицы из терм.
city-lacks-barber = Посещение цирюльника.
city-lacks-wine-sources = Источников вина: { $needs }; в городе { $has }. Источником считается винодельня и каждый путь, по которому вино ввозят.
city-lacks-room = Место, чтобы разрастись до { $needs } × { $needs } клеток: свободная земля, сады или одиночные дома не лучше этого.
city-lacks-ware = { $good } от рыночной торговки.

## Warnings

city-warning-fire = В городе пожар!
city-warning-cut-off = Дома отрезаны от въезда в город.
city-warning-no-road = Дома остались без дороги.
city-warning-labour =
    Городу не хватает { $workers } { $workers ->
        [one] работника
        [few] работников
       *[many] работников
    }.
city-warning-unhappy = Люди недовольны и уезжают. Проверьте работу, пищу, жалованье и налог.
city-warning-no-settlers = Настроение слишком плохое, и переселенцы не едут. Проверьте работу, пищу, жалованье и налог.
city-warning-unemployment = Безработица — { $percent }%. Помогут новые рабочие места, а высокое жалованье её возместит.
city-warning-over-cap = Жителей больше, чем позволяет размер города, и часть уезжает.
city-warning-debt = Город в долгах и платит проценты.

## Events

city-caught-fire = Пожар: { $what }.
city-collapsed = Обрушение без присмотра инженера: { $what }.
city-houses-abandoned =
    Без дороги { $houses ->
        [one] покинут { $houses } дом
        [few] покинуто { $houses } дома
       *[many] покинуто { $houses } домов
    }.
city-rescued = Город разорился и получил в помощь { $sum } ден.
city-lent = Город разорился и получил взаймы { $sum } ден.
city-tribute-paid = Город заплатил дань: { $sum } ден.
city-tribute-unpaid = Город не смог заплатить дань.
city-won = Город достиг всех целей.
city-lost = Время вышло, а город не достиг целей.
