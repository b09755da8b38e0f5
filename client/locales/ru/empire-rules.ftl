### What the empire's rules say, and the names of their content.

## Refusals

empire-game-over = Игра окончена.
empire-not-your-turn = Сейчас не ваш ход.
empire-siege-under-way = Идёт осада.
empire-decide-capture = Сначала решите, оставить себе или разрушить город { $city }.
empire-nothing-captured = Нет захваченного города, который ждал бы вашего решения.
empire-no-such-unit = У вас нет такого отряда.
empire-no-such-city = У вас нет такого города.
empire-no-such-citizen = В городе нет такого гражданина.
empire-citizen-resists = Сопротивляющийся гражданин не слушает приказов.
empire-no-such-item = В правилах такого нет.
empire-no-such-rival = Такой соперник вам неизвестен.
empire-not-a-stack = Отряды должны стоять на одной клетке, и каждый указывается один раз.
empire-off-the-map = Такой клетки на карте нет.
empire-unexplored = Эта земля ещё не разведана.
empire-already-there = Отряд уже здесь.
empire-no-route = Этому отряду туда не пройти.
empire-tile-occupied = Эту клетку занимает соперник.
empire-no-moves = В этот ход отряд больше не может двигаться.
empire-nothing-to-explore = Поблизости не осталось неразведанных земель.
empire-not-a-settler = Основать город может только поселенец.
empire-not-a-worker = Это может сделать только рабочий.
empire-cannot-settle = На такой местности город не построить: { $terrain }.
empire-city-too-near = Нельзя основать город на месте другого или вплотную к нему.
empire-foreign-land = Эта земля принадлежит другой державе.
empire-not-on-water = На воде рабочие не работают.
empire-job-in-city = Клетку самого города обрабатывать не нужно.
empire-job-done = Здесь это уже сделано.
empire-wrong-terrain = Эта работа не подходит для такой местности: { $terrain }.
empire-no-water = Для орошения нужна река, озеро или орошённая земля по соседству.
empire-needs-barracks = Отряды перевооружают в городе с казармами.
empire-no-upgrade = Этому городу не во что перевооружить такой отряд.
empire-needs-gold = Это стоит { $gold } зол.
empire-not-adjacent = Цель должна быть на соседней клетке.
empire-no-target = На этой клетке нет соперника.
empire-not-at-war = Сначала объявите войну державе { $civilization }.
empire-already-at-war = Вы уже воюете с державой { $civilization }.
empire-cannot-attack = Этот отряд не может нападать: { $unit }.
empire-already-attacked = В этот ход отряд уже нападал.
empire-not-an-engine = Вести обстрел может только осадная машина.
empire-nothing-to-bombard = Выстрел там ничему не повредит.
empire-nothing-to-pillage = Здесь нечего разорять.
empire-no-trespassers = На вашей земле нет их отрядов.
empire-out-of-reach = Эта клетка слишком далеко от города.
empire-outside-borders = Эта клетка за вашими границами.
empire-tile-worked = Эту клетку обрабатывает другой город.
empire-needs-tech = Нужна технология: { $tech }.
empire-needs-age = Это относится к более поздней эпохе: { $age }.
empire-needs-resource = Нужен доступ к ресурсу: { $resource }.
empire-needs-improvement = Сначала нужно другое здание: { $improvement }.
empire-needs-coast = Город должен стоять у моря.
empire-already-built = В городе это уже есть.
empire-has-fresh-water = У города есть пресная вода, и акведук ему не нужен.
empire-has-seat = У державы может быть лишь одна вторая резиденция, и не в столице.
empire-tech-known = Это вам уже известно.
empire-bad-rates = Доли меняются десятками и в сумме дают 100%.
empire-aboard = С корабля отряд сражаться не может.
empire-no-berth = На здешних кораблях нет места.
empire-queue-too-long =
    В очереди помещается не больше { $items } { $items ->
        [one] заказа
        [few] заказов
       *[many] заказов
    }.
empire-nothing-to-hurry = Ускорять нечего.
empire-cannot-hurry-wonder = Чудеса света и части Великого плавания ускорить нельзя.
empire-cannot-hurry-unrest = При беспорядках или сопротивлении ускорить работы нельзя.
empire-cannot-hurry-government = При этом строе ничего нельзя ускорить.
empire-too-few-citizens =
    Это будет стоить { $citizens } { $citizens ->
        [one] гражданина
        [few] граждан
       *[many] граждан
    }, а пожертвовать можно не больше чем половиной города.
empire-stock-hurried = Щиты от ускорения и вырубки не идут на чудо света и Великое плавание. Сначала достройте что-нибудь другое.
empire-gold-for-gold = В сделке золото может идти только в одну сторону.
empire-wonder-taken = Это чудо света уже построено.
empire-needs-project = Нужна большая верфь в одном из ваших городов.
empire-needs-part = Для Великого плавания ещё не хватает: { $part }.
empire-already-launched = Великое плавание уже началось.
empire-victory-off = Этот вид победы отключён.
empire-same-government = Этот строй уже выбран.
empire-needs-council = Назначить голосование может только владелец Великого совета.
empire-vote-too-soon =
    Совет сможет собраться снова через { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
empire-no-vote = Голосование не назначено.
empire-no-such-candidate = Такого кандидата нет.
empire-deal-empty = В сделке ничего нет.
empire-deal-needs-peace = Во время войны сделка должна включать мир.
empire-deal-declined = { $civilization } отвергает сделку.
empire-term-impossible = Часть этой сделки невыполнима.
empire-no-such-offer = Такого предложения нет.

## Events

empire-city-founded = Основан город { $city }.
empire-grew = { $city } вырастает до размера { $size }.
empire-starved = { $city } голодает и теряет гражданина.
empire-unit-built = { $city } завершает: { $unit }.
empire-improvement-built = { $city } завершает: { $improvement }.
empire-order-dropped = { $city } больше не может строить заказанное. Щиты сохранены.
empire-disorder = В городе { $city } начались беспорядки.
empire-order-restored = В городе { $city } восстановлен порядок.
empire-celebration = { $city } празднует.
empire-culture-rose =
    Границы города { $city } расширяются до { $rings } { $rings ->
        [one] кольца
        [few] колец
       *[many] колец
    }. Его культура теперь: { $culture-level }.
empire-tiles-lost =
    { $civilization } отнимает у вас { $tiles } { $tiles ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
empire-tiles-won =
    Вы отнимаете { $tiles } { $tiles ->
        [one] клетку
        [few] клетки
       *[many] клеток
    } у державы { $civilization }.
empire-job-stopped = Рабочий остановился: его клетка отошла державе { $civilization }.
empire-resource-connected = Получен доступ к ресурсу: { $resource }.
empire-resource-lost = Потерян доступ к ресурсу: { $resource }.
empire-pillaged = Ваши земли разорены.
empire-unit-unpaid = Казна пуста, и отряд распущен: { $unit }.
empire-improvement-sold = Казна пуста, и { $city } продаёт здание: { $improvement }.
empire-tech-learnt = Открыта технология: { $tech }.
empire-new-age = Начинается новая эпоха: { $age }.
empire-way-blocked = Отряду «{ $unit }» преградили путь.
empire-explored-all = Отряду «{ $unit }» больше нечего разведывать.
empire-met = Вы встречаете новую державу: { $civilization }.
empire-war-declared = { $civilization } объявляет вам войну.
empire-war-declared-by-us = Вы объявляете войну державе { $civilization }.
empire-expelled = { $civilization } выдворяет ваши отряды со своей земли.
empire-fight-won = Ваш отряд «{ $unit }» побеждает. Противник: { $enemy } ({ $civilization }).
empire-fight-lost = Ваш отряд «{ $unit }» гибнет. Противник: { $enemy } ({ $civilization }).
empire-fight-drove-off = Ваш отряд «{ $unit }» отгоняет врага: { $enemy } ({ $civilization }).
empire-fight-retreated = Ваш отряд «{ $unit }» отступает. Противник: { $enemy } ({ $civilization }).
empire-promoted = Ваш отряд «{ $unit }» получает звание: { $rank }.
empire-unit-taken = Враг ({ $civilization }) захватывает ваш отряд «{ $unit }».
empire-unit-taken-by-us = Вы захватываете отряд «{ $unit }» ({ $civilization }).
empire-shot-hit = Ваш отряд «{ $unit }» попадает в цель.
empire-shot-missed = Ваш отряд «{ $unit }» промахивается.
empire-bombarded = { $civilization } обстреливает и ранит ваш отряд «{ $unit }».
empire-walls-fell = Стены города { $city } рушатся.
empire-siege-won = Ваше войско берёт штурмом город { $city }.
empire-siege-failed = Ваш штурм города { $city } отбит.
empire-siege-lost = Враг ({ $civilization }) берёт штурмом город { $city }.
empire-siege-repelled = { $city } отбивает штурм врага ({ $civilization }).
empire-city-captured = Вы отнимаете у державы { $civilization } город { $city } и { $gold } зол.
empire-city-lost = { $civilization } захватывает город { $city } и { $gold } зол.
empire-city-destroyed-by-us = Вы уничтожаете город { $city } ({ $civilization }) и забираете { $gold } зол.
empire-city-destroyed = { $civilization } уничтожает город { $city } и забирает { $gold } зол.
empire-city-razed = { $civilization } разрушает город { $city }.
empire-resistance-ended = В городе { $city } прекратилось сопротивление.
empire-city-defected = { $city } переходит к державе { $civilization }: её культура взяла верх.
empire-city-joined = { $city } покидает державу { $civilization } и переходит к вам: ваша культура взяла верх.
empire-rival-fell = Державы { $civilization } больше нет.
empire-we-fell = Ваша держава пала.
empire-anarchy =
    Революция! Анархия продлится { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
empire-new-government = Порядок восстановлен. Новый строй: { $government }.
empire-peace = Заключён мир с державой { $civilization }.
empire-war-abroad = { $civilization } объявляет войну державе { $other }.
empire-peace-abroad = { $civilization } заключает мир с державой { $other }.
empire-breach = { $civilization } нарушает договор.
empire-deal-made = Заключена сделка с державой { $civilization }.
empire-treaty-ended = Истёк договор с державой { $civilization }.
empire-wonder-built = { $civilization } завершает чудо света: { $improvement }.
empire-wonder-built-afar = Далёкий народ завершает чудо света: { $improvement }.
empire-part-built = { $city } завершает часть Великого плавания: { $part }.
empire-launched = { $civilization } отправляется в Великое плавание.
empire-vote-called = { $civilization } созывает Великий совет на голосование.
empire-vote-counted = { $civilization } получает голосов в совете: { $votes } из { $voters }.
empire-timber =
    Вырубка приносит городу { $city } { $shields } { $shields ->
        [one] щит
        [few] щита
       *[many] щитов
    }.
empire-ship-sank = Ваш корабль «{ $unit }» пропал в открытом море.
empire-uprising = Варвары поднимаются несметной толпой.
empire-looted = Варвары уносят из города { $city } { $gold } зол.
empire-camp-taken = Вы захватываете лагерь варваров и { $gold } зол.
empire-hut-barbarians = В деревне засада варваров.
empire-hut-tech = Жители деревни делятся знаниями.
empire-hut-gold = Жители деревни дарят вам { $gold } зол.
empire-hut-unit = Жители деревни идут к вам на службу: { $unit }.
empire-hut-map = Жители деревни рассказывают об окрестных землях.
empire-hut-town = Деревня становится вашим городом.

## A city's warnings

empire-warning-disorder = Недовольных больше, чем счастливых: город не даст ни щитов, ни золота, ни науки.
empire-warning-resistance =
    { $citizens } { $citizens ->
        [one] гражданин противится вашей власти и не работает
        [few] гражданина противятся вашей власти и не работают
       *[many] граждан противятся вашей власти и не работают
    }. Войска в городе ослабляют сопротивление.
empire-warning-defection = Город может перейти к державе { $civilization }: каждый ход шанс от { $least } до { $most } из 1000. Культура и гарнизон снижают риск.
empire-warning-hunger = Город съедает больше, чем собирает.
empire-warning-size-limit = Город не вырастет без нового здания для водоснабжения.
empire-warning-too-small = Отряд «{ $unit }» подождёт, пока город вырастет до размера { $size }.

## A defender's bonuses

empire-bonus-terrain = Местность +{ $percent }%
empire-bonus-fortified = Укрепился +{ $percent }%
empire-bonus-river = За рекой +{ $percent }%
empire-bonus-city = Стены или город +{ $percent }%
empire-bonus-fortress = Крепость +{ $percent }%
empire-bonus-wonders = Чудеса света +{ $percent }%

## What a number is made of

empire-part-tiles = Обработанные клетки: { $amount }
empire-part-eaten = Съедено: { $amount }
empire-part-waste = Потери: { $amount }
empire-part-corruption = Коррупция: { $amount }
empire-part-disorder = Беспорядки: { $amount }
empire-part-buildings = Здания: { $amount }
empire-part-buildings-and-specialists = Здания и специалисты: { $amount }
empire-part-born-content = Довольны от рождения: { $amount }
empire-part-police = Гарнизон: { $amount }
empire-part-hurrying = Принудительный труд: { $amount }
empire-part-weariness = Усталость от войны: { $amount }
empire-part-foreigners = Соплеменники врага: { $amount }
empire-part-joy = Радость от роскоши и артистов: { $amount }
empire-attitude-treaties = Действующие сделки: { $amount }
empire-attitude-common-enemy = Общий враг: { $amount }
empire-attitude-breaches = Нарушенные договоры: { $amount }
empire-attitude-war = Война: { $amount }

## What a technology gives

empire-gift-unit = { $unit }
empire-gift-improvement = { $improvement }
empire-gift-government = { $government } (строй)
empire-gift-part = Плавание: { $part }
empire-gift-resource = Открывает: { $resource }
empire-gift-bridges = Мосты
empire-gift-fortresses = Крепости
empire-gift-forestry = Посадка лесов
empire-gift-dry-irrigation = Орошение повсюду
empire-gift-safe-sea = Безопасное плавание по морю
empire-gift-safe-ocean = Безопасное плавание по океану

## Progress toward victory

empire-measure-rivals = Повержено соперников
empire-measure-land = Процент суши и побережья мира
empire-measure-population = Процент населения мира
empire-measure-city-culture = Культура одного города либо оба условия:
empire-measure-realm-culture = Культура всех ваших городов
empire-measure-culture-lead = Перевес над лучшим известным соперником
empire-measure-council = Великий совет
empire-measure-friends = Соперники, готовые голосовать за вас
empire-measure-part = { $part }
empire-measure-turns = Сыграно ходов

## Terrain

terrain-grassland = Луга
terrain-plains = Равнина
terrain-desert = Пустыня
terrain-flood_plain = Пойма
terrain-tundra = Тундра
terrain-hills = Холмы
terrain-mountains = Горы
terrain-forest = Лес
terrain-jungle = Джунгли
terrain-marsh = Болото
terrain-coast = Побережье
terrain-sea = Море
terrain-ocean = Океан

## Resources

resource-horses = Лошади
resource-iron = Железо
resource-wine = Вино
resource-furs = Меха
resource-dyes = Красители
resource-incense = Благовония
resource-spices = Пряности
resource-ivory = Слоновая кость
resource-silk = Шёлк
resource-gems = Самоцветы
resource-wheat = Пшеница
resource-game = Дичь
resource-oasis = Оазис
resource-cattle = Скот
resource-fish = Рыба
resource-whales = Киты
resource-fruit = Фрукты
resource-gold = Золото

## Units

unit-settler = Поселенец
unit-worker = Рабочий
unit-scout = Разведчик
unit-warrior = Воин
unit-spearman = Копейщик
unit-archer = Лучник
unit-longbowman = Тяжёлый лучник
unit-catapult = Катапульта
unit-trebuchet = Требушет
unit-chariot = Колесница
unit-horseman = Всадник
unit-swordsman = Мечник
unit-pikeman = Пикинёр
unit-man_at_arms = Латник
unit-knight = Рыцарь
unit-galley = Галера
unit-cog = Когг

## Ranks

rank-conscript = Новобранец
rank-regular = Рядовой
rank-veteran = Ветеран
rank-elite = Элита

## Buildings

improvement-palace = Дворец
improvement-second_seat = Вторая резиденция
improvement-barracks = Казармы
improvement-granary = Амбар
improvement-walls = Стены
improvement-aqueduct = Акведук
improvement-sewers = Канализация
improvement-courthouse = Суд
improvement-harbour = Гавань
improvement-temple = Храм
improvement-arena = Арена
improvement-cathedral = Собор
improvement-library = Библиотека
improvement-university = Университет
improvement-market = Рынок
improvement-bank = Банк
improvement-tavern = Таверна
improvement-forge = Кузница
improvement-great_dock = Большая верфь
improvement-pyramids = Пирамиды
improvement-colossus = Колосс
improvement-oracle = Оракул
improvement-mausoleum = Мавзолей
improvement-hanging_gardens = Висячие сады
improvement-great_library = Великая библиотека
improvement-lighthouse = Маяк
improvement-great_wall = Великая стена
improvement-royal_road = Царская дорога
improvement-academy = Академия
improvement-war_college = Военная школа
improvement-grand_mint = Монетный двор
improvement-great_council = Великий совет

## Tiers

tier-town = Городок
tier-city = Город
tier-metropolis = Метрополия

## Ages

age-ancient = Древность
age-classical = Античность
age-medieval = Эпоха замков

## Technologies

tech-pottery = Гончарное дело
tech-ritual = Обряды
tech-bronze_working = Обработка бронзы
tech-archery = Стрельба из лука
tech-masonry = Каменная кладка
tech-wheel = Колесо
tech-riding = Верховая езда
tech-writing = Письменность
tech-iron_working = Обработка железа
tech-seafaring = Мореходство
tech-mathematics = Математика
tech-law = Право
tech-currency = Деньги
tech-construction = Строительство
tech-drama = Драма
tech-drill = Строевая выучка
tech-engineering = Инженерное дело
tech-civil_service = Чиновничество
tech-theology = Богословие
tech-bowyery = Длинный лук
tech-steel = Сталь
tech-mechanics = Механика
tech-chivalry = Рыцарство
tech-sanitation = Санитария
tech-scholarship = Учёность
tech-banking = Банковское дело
tech-boatbuilding = Лодки
tech-brewing = Пивоварение
tech-burial = Погребение
tech-divination = Прорицание
tech-casting = Литьё
tech-geometry = Геометрия
tech-horticulture = Садоводство
tech-kingship = Царская власть
tech-literature = Литература
tech-smithing = Кузнечное дело
tech-surveying = Землемерие
tech-fortification = Фортификация
tech-optics = Оптика
tech-philosophy = Философия
tech-frontiers = Рубежи
tech-citizenship = Гражданство
tech-strategy = Стратегия
tech-vassalage = Вассалитет
tech-forestry = Лесоводство
tech-windmills = Мельницы
tech-guilds = Гильдии
tech-diplomacy = Дипломатия
tech-preserving = Заготовка пищи
tech-sailmaking = Парусное дело
tech-astronomy = Астрономия
tech-compass = Компас
tech-shipwrighting = Судостроение

## Governments

government-despotism = Деспотия
government-anarchy = Анархия
government-monarchy = Монархия
government-republic = Республика
government-feudalism = Феодализм

## Culture levels

culture-level-fledgling = Юная
culture-level-rooted = Окрепшая
culture-level-flourishing = Цветущая
culture-level-renowned = Известная
culture-level-illustrious = Прославленная
culture-level-legendary = Легендарная

## Civilizations

civilization-rome = Рим
civilization-greece = Греция
civilization-egypt = Египет
civilization-carthage = Карфаген
civilization-persia = Персия
civilization-gaul = Галлия
civilization-babylon = Вавилон
civilization-china = Китай
civilization-india = Индия
civilization-hatti = Хатти
civilization-kush = Куш
civilization-assyria = Ассирия
civilization-britain = Британия
civilization-scandinavia = Скандинавия
civilization-maya = Майя
civilization-japan = Япония
civilization-barbarians = Варвары

## World sizes

world-size-tiny = Крошечный
world-size-small = Малый
world-size-standard = Обычный
world-size-large = Большой
world-size-huge = Огромный

## Difficulties

difficulty-novice = Новичок
difficulty-citizen = Гражданин
difficulty-magistrate = Магистрат
difficulty-tribune = Трибун
difficulty-praetor = Претор
difficulty-consul = Консул
difficulty-emperor = Император
difficulty-deity = Божество

## Traits

trait-martial = Воинственные
trait-pious = Набожные
trait-learned = Учёные
trait-mercantile = Торговцы
trait-diligent = Трудолюбивые
trait-roving = Странники
trait-maritime = Мореходы

## Parts of the Great Voyage

part-hull = Корпус
part-rigging = Снасти
part-stores = Припасы
part-charts = Карты
part-crew = Команда
