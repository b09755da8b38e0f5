## Names

god-ceres = Церера
god-neptune = Нептун
god-mercury = Меркурий
god-mars = Марс
god-venus = Венера

rank-citizen = Гражданин
rank-clerk = Писец
rank-engineer = Инженер
rank-architect = Архитектор
rank-quaestor = Квестор
rank-procurator = Прокуратор
rank-aedile = Эдил
rank-praetor = Претор
rank-consul = Консул
rank-proconsul = Проконсул
rank-caesar = Цезарь

service-ceres = Церера
service-neptune = Нептун
service-mercury = Меркурий
service-mars = Марс
service-venus = Венера
service-clinic = Лечебница
service-hospital = Больница
service-baths = Термы
service-barber = Цирюльня
service-school = Школа
service-library = Библиотека
service-academy = Академия
service-theatre = Театр
service-amphitheatre = Амфитеатр
service-colosseum = Колизей
service-hippodrome = Ипподром
service-amphitheatre_full_bill = Амфитеатр с двумя зрелищами
service-colosseum_full_bill = Колизей с двумя зрелищами

show-plays = Пьесы
show-bouts = Бои гладиаторов
show-lions = Бои со львами
show-races = Гонки колесниц

festival-small = Малый праздник
festival-medium = Средний праздник
festival-large = Большой праздник

gift-modest = Скромный подарок
gift-generous = Щедрый подарок
gift-lavish = Роскошный подарок

## Refusals

city-unknown-festival = Такого праздника нет.
city-unknown-rank = Такого чина нет.
city-unknown-gift = Такого подарка нет.
city-unknown-request = Император этого не ждёт.
city-unknown-service = Такой услуги нет.
city-festival-pending = Один праздник уже готовится.
city-festival-needs-wine =
    На складах нужно иметь { $loads } { $loads ->
        [one] воз
        [few] воза
       *[many] возов
    } вина.
city-savings-short = На это нужно { $sum } ден. ваших сбережений, а они копятся из оклада.
city-nothing-donated = Укажите сумму.
city-request-short = У города есть { $has } из запрошенных { $needs }.
city-walker-gone = Этот прохожий уже ушёл с улиц.

## Warnings

city-idle-no-venue = В городе негде выступать здешним артистам.
city-warning-riot = Бунтовщики громят город!
city-warning-health = Здоровье так плохо, что может вспыхнуть чума. Людям нужны пища и лекари.
city-warning-wrath = { $god } начинает гневаться.
city-warning-request = Император ждёт того, о чём просил.

## Events

city-plague =
    Чума! { $people ->
        [one] Умер { $people } человек
        [few] Умерло { $people } человека
       *[many] Умерло { $people } человек
    }, и заражённые дома сжигают.
city-plague-checked = Вспыхнула болезнь, но никто не умер.
city-protest = Люди ропщут на улицах.
city-theft = Вор унёс { $sum } ден. собранных налогов.
city-riot = Вспыхнул бунт!
city-wrecked = Бунтовщики разгромили здание: { $what }.
city-mauled = { $walker }: гибель от волков.
city-festival-held = { $festival } ({ $god }): город веселится.
city-god-blesses = { $god } благоволит городу.
city-god-curses = { $god } в обиде. Постройте храмы или устройте праздник.
city-god-rages = { $god } в ярости. Постройте храмы или устройте праздник.
city-act-farms-blessed =
    На всех фермах созрел урожай, и ещё { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } он будет расти вдвое быстрее.
city-act-farms-blighted =
    Посевы засохли, и ничего не вырастет ещё { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
city-act-exports-doubled = До конца года вывоз приносит вдвое больше.
city-act-ships-sunk = Затонули все лодки и суда.
city-act-storm =
    Буря потопила все суда, и новых не будет { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
city-act-granary-filled = В самом пустом амбаре появляется столько пищи, сколько он вместит.
city-act-store-spoilt = { $what }: большая часть запасов исчезла.
city-act-store-burnt = { $what }: всё охвачено пламенем.
city-act-invaders-doomed = Столько захватчиков падёт, не успев нанести удара: { $men }.
city-act-uprising = Сельские жители поднимаются против города.
city-act-legion-disbanded =
    Воины сильнейшего форта разбежались, и он простоит пустым { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
city-act-cheer = В каждом доме царит радость.
city-act-gloom = На город легли уныние и хворь.
city-act-pestilence = На город легли отчаяние и мор.
city-act-wage-rise = Жалованье в Риме выросло до { $wage }, и здесь люди будут ждать того же.
city-act-wage-fall = Жалованье в Риме упало до { $wage }.
city-act-roads-closed =
    Дороги перекрыты, и караванов не будет { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
city-act-rough-seas =
    Море штормит, и судов не будет { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
city-act-foul-water = Вода испорчена, и здоровье горожан ухудшилось.
city-act-building-lost = Обвал: { $what }.
city-request-goods =
    Император просит за { $months } { $months ->
        [one] месяц
        [few] месяца
       *[many] месяцев
    } прислать товар. { $good }: { $amount } { $amount ->
        [one] воз
        [few] воза
       *[many] возов
    }.
city-request-money =
    Император просит за { $months } { $months ->
        [one] месяц
        [few] месяца
       *[many] месяцев
    } прислать { $amount } ден.
city-request-troops =
    Император просит за { $months } { $months ->
        [one] месяц
        [few] месяца
       *[many] месяцев
    } прислать воинов ({ $amount }), каждого с возом оружия.
city-request-arrived = Посланное дошло до императора. Благосклонность растёт на { $favour }.
city-request-missed = Вы пропустили срок, и благосклонность падает на { $favour }. Если отправить с опозданием, часть её вернётся.
city-request-withdrawn = Император устал ждать. Благосклонность падает на { $favour }.
city-emperor-pleased = Император доволен успехами города. Благосклонность растёт на { $favour }.
city-emperor-displeased = Император ждал от города большего. Благосклонность падает на { $favour }.
city-debt-again = После полученной помощи город снова в долгах. Благосклонность падает на { $favour }.
city-debt-long = Долг города затянулся. Благосклонность падает на { $favour }.
city-debt-endless = Император больше не намерен терпеть долги города.

## What a walker is doing

city-doing-fire-watch = Следит, нет ли огня.
city-doing-repairs = Чинит здания по пути.
city-doing-taxes = Собирает налог.
city-doing-selling = Торгует в домах по пути.
city-doing-visiting = Заходит в дома по пути.
city-doing-going-home = Возвращается.
city-doing-recruiting = Ищет работников.
city-doing-running-to-fire = Бежит на пожар.
city-doing-dousing = Тушит пожар.
city-doing-settling =
    { $people } { $people ->
        [one] человек
        [few] человека
       *[many] человек
    } на пути к новому дому.
city-doing-leaving =
    { $people } { $people ->
        [one] человек навсегда покидает
        [few] человека навсегда покидают
       *[many] человек навсегда покидают
    } город.
city-doing-performing = Идёт выступать: { $what }.
city-doing-protesting = Рассказывает каждому встречному, что не так с этим городом.
city-doing-rioting = Громит всё, что попадётся.
city-doing-chasing = Гонится за бунтовщиком.
city-doing-prowling = Рыщет. Загрызёт любого прохожего, кроме префекта и новобранца.
city-doing-grazing = Пасётся.

## The terms of a rating, a mood or sentiment

city-factor-village = Пока жителей меньше { $people }, никто ни на что не жалуется
city-factor-tax = Налог { $percent }%
city-factor-wage = Жалованье против римского ({ $wage })
city-factor-unemployment = Безработица { $percent }%
city-factor-food = Пища
city-factor-tents = Жизнь в палатках
city-factor-temples = Храмы для { $percent }% жителей
city-factor-coverage = { $service }: места для { $percent }%
city-factor-time = Ещё год вдали от Рима
city-factor-tribute-paid = Дань заплачена
city-factor-tribute-unpaid = Дань не заплачена
city-factor-modest-salary = Оклад ниже вашего чина
city-factor-high-salary = Оклад выше вашего чина
city-factor-gain = Год с прибылью, не считая стройки
city-factor-loss = Год без прибыли, не считая стройки
city-factor-varied-food = Больше одного вида пищи
city-factor-humble = Многие живут в палатках и лачугах
city-factor-patricians = Много патрициев
city-factor-races = Гонки на ипподроме
city-factor-calm =
    { $years ->
        [0] Ещё один год
        [one] Ещё один год после { $years } спокойного
        [few] Ещё один год после { $years } спокойных
       *[many] Ещё один год после { $years } спокойных
    }
city-factor-crime = Ропот или кражи
city-factor-riot = Бунт
city-factor-ruins = Зданий разрушено врагом: { $buildings }
city-factor-god-coverage = Храмы и оракулы по размеру города
city-factor-festival = Месяцев без праздника: { $months }
city-factor-most-temples = Больше всех храмов
city-factor-fewest-temples = Меньше всех храмов
city-factor-forbearance = Снисхождение к молодому городу

## Advice

city-advice-workers-short = Не хватает работников: { $count }. Поселите больше плебеев, остановите какую-нибудь отрасль или задайте отраслям очерёдность.
city-advice-workers-idle = Людей без работы: { $count }. Стройте фермы, мастерские или службы.
city-advice-no-access = Предприятий, которые никого не могут найти: { $count }. Каждому нужна дорога, идущая мимо жилых домов.
city-advice-raise-wage = Жалованье выше римского ({ $wage }) подняло бы настроение.
city-advice-untaxed = Домов, где давно не было сборщика: { $count }. Постройте рядом форум.
city-advice-tax-short = Налоги не покрывают жалованья. Хорошие дома платят намного больше, а выгоднее всего вывоз.
city-advice-raise-tax = Люди стерпели бы и более высокий налог.
city-advice-in-debt = Если к концу года казна пуста, дань не будет заплачена и благосклонность упадёт.
city-advice-at-cap = Жителей столько, сколько позволяет размер города.
city-advice-no-room = Все дома полны. Разметьте участки или дайте домам вырасти.
city-advice-hungry = Домов, где в прошлом месяце нечего было есть: { $count }. Им нужна торговка с рынка, где есть пища.
city-advice-lower-tax = Снижение налога подняло бы настроение.
city-advice-more-jobs = Новые рабочие места подняли бы настроение.
city-advice-tents = Палаток, где завидуют соседям: { $count }. Вода и пища превратят их в лачуги.
city-advice-plague = При здоровье ниже { $health } грозит чума. Каждый работник больницы спасает одного больного.
city-advice-no-doctor = Домов, куда не заходит лекарь: { $count }. С его приходом здоровье растёт.
city-advice-unstaffed = { $building }: без работников — { $count }.
city-advice-wanted =
    { $building }: прохожий отсюда помог бы вырасти { $count } { $count ->
        [one] дому
        [few] домам
       *[many] домам
    }.
city-advice-cover-all = { $building }: постройте ещё { $count }, и места хватит всем, а культура вырастет.
city-advice-empty-stages =
    { $show } нужны на { $count } { $count ->
        [one] сцене
        [few] сценах
       *[many] сценах
    }. Постройте на тех же дорогах: { $building }.
city-advice-wrath = { $god } начинает гневаться и нанесёт удар, если не смягчится.
city-advice-staff-temples = { $god }: в одном из храмов нет работников, и он никому не служит.
city-advice-fewest-temples = { $god } имеет меньше храмов, чем другие боги, и обижается. Постройте ещё один.
city-advice-more-temples = { $god } хочет больше храмов для такого города. Оракул засчитывается всем богам.
city-advice-festival = { $god } давно ждёт праздника и порадуется ему.
city-advice-blessings = Боги довольны. Тот, чьё настроение дойдёт до 100, дарует благословение; настроение поднимают храмы и праздники.
city-advice-send-request = У вас есть то, что просил император. Отправьте, и благосклонность вырастет на { $favour }.
city-advice-gather-request = Соберите то, что просил император, и благосклонность вырастет на { $favour }. Товары должны лежать на складах.
city-advice-high-salary = Вы берёте оклад выше своего чина, и это каждый год снижает благосклонность.
city-advice-modest-salary = Оклад ниже вашего чина каждый год повышает благосклонность.
city-advice-gift = Ваших сбережений хватит на подарок, который император заметит.
city-advice-save-for-gift = Подарок повышает благосклонность, особенно после года без подарков. Он оплачивается из сбережённого оклада.
city-advice-culture-temples = Культуру подняли бы новые храмы с работниками или оракул.
city-advice-finer-houses = Дома не дают процветанию подняться выше { $ceiling }. Считается среднее, так что улучшите или снесите самые бедные.
city-advice-prosper = Сильнее всего процветание растёт за прибыльный год. Помогают также полная занятость, хорошее жалованье, разная пища и виллы.
city-advice-restless = Домов, где недовольство грозит преступлениями: { $count }. Их успокоят низкий налог, высокое жалованье, пища или праздник.
city-advice-defend = Стены, башни и форты не подпустили бы врага к зданиям.
city-advice-keep-calm = Мир растёт каждый год сам, а после двух лет без бунтов и разрушений — быстрее.
