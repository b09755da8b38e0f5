## Diplomacy

leader-of = { $leader } ({ $nation })
rivals-enemies = Воюет с: { $enemies }
rivals-culture-tip = Культура всех их городов. Более сильная культура переманивает приграничные города и встречает меньше сопротивления.
war-breach = Это нарушит договор. Об этом услышат все, кто вас знает, и станут меньше вам доверять.
attitude-tip = Чем лучше о вас думают, тем меньше просят в сделке.
attitude-neutral = Равнодушие
attitude-warm = Дружба ({ $amount })
attitude-cold = Вражда ({ $amount })

trade-open = Переговоры
trade-title = Переговоры: { $rival }
trade-you-give = Вы отдаёте
trade-you-get = Вы получаете
trade-both = Обе стороны
trade-nothing = Предложить нечего.
trade-most-gold_term = зол. из { $gold }
trade-most-payment_term = зол. за ход из { $gold } при полном налоге
trade-duration = Выплаты, ресурсы, право прохода и союзы действуют { turns }.
trade-empty = Выберите, что даёт каждая сторона.
trade-acceptable = { $rival } согласится на это.
trade-will-be-sent = { $rival } ответит в свой ход.
trade-balance = Уравнять золотом
trade-balance-tip = Добавляет золото, которого они хотят, или просит то, что они готовы заплатить, насколько позволяет казна.
trade-propose = Предложить
trade-done = Сделка с державой { $rival } заключена.
trade-sent = Предложение отправлено державе { $rival }.

term-gold_term = { $gold } зол.
term-payment_term = { $gold } зол. за ход
term-map_term = Карта мира
term-contact_term = Знакомство с державой { $rival }
term-worker_term = Рабочий
term-city_term = Город { $city }
term-unknown-city = Город, которого вы не видели
term-passage_term = Право прохода
term-alliance_term = Союз против державы { $rival }
term-embargo_term = Эмбарго против державы { $rival }
term-defence_term = Взаимная защита
term-peace_term = Мир

offer-title = Предложение: { $rival }
offer-lapses = Предложение потеряет силу, когда вы завершите ход.
offer-accept = Принять
offer-refuse = Отказать

treaties = Договоры
treaty-mutual = С державой { $rival }: { $term }
treaty-given = Державе { $rival }: { $term }
treaty-taken = От державы { $rival }: { $term }
treaty-until = до хода { $turn }

## Government

regime = Строй
regime-present = Ваш строй
regime-coming = Сменит анархию
regime-needs = Нужно: { $tech }
regime-adopt = Ввести: { $government }
regime-anarchy = Анархия продлится ещё { turns }. Ваши города не дают ни щитов, ни торговли.
regime-revolt-title = Начать революцию?
regime-revolt-warning =
    Прежде чем утвердится { $government }, будет анархия: от { $least } до { $most } { $most ->
        [one] хода
        [few] ходов
       *[many] ходов
    }, а в большой державе дольше. Всё это время города не дают ни щитов, ни торговли.
regime-revolt = Восстать
regime-corruption-tip = Насколько сильно удалённость от столицы увеличивает коррупцию и потери.
regime-police = Стража
regime-police-tip = Столько отрядов в городе могут успокоить по одному гражданину.
regime-free-units = Даровые отряды
regime-free-units-tip = Отряды без содержания на каждый городок, город и метрополию.
regime-upkeep = Лишний отряд
regime-upkeep-tip = Плата каждый ход за каждый отряд сверх даровых.
regime-hurrying = Ускорение
hurrying-none = Нет
hurrying-citizens = Людьми
hurrying-gold = Золотом
regime-commerce = +{ $amount } к торговле с каждой клетки, где она есть.
regime-tile-cap = Доход клетки свыше { $cap } уменьшается на 1.
regime-weary = Долгие войны вызывают недовольство.

## The list of cities

cities = Города
cities-count =
    { $count } { $count ->
        [one] город
        [few] города
       *[many] городов
    }
cities-size = Размер
cities-mood = Настроение
cities-sort = { $column }: щёлкните для сортировки
cities-about-food = Собрано пищи: { $food }, съедено: { $eaten }.
cities-about-shields = Произведено щитов: { $shields }, потеряно: { $waste }.
cities-about-gold = Налог с торговли ({ $commerce }) за вычетом коррупции ({ $corruption }), с прибавкой от зданий и мытарей.
cities-about-science = Наука от торговли ({ $commerce }) за вычетом коррупции ({ $corruption }), с прибавкой от зданий и учёных.
cities-about-culture = Столько здания прибавляют каждый ход к накопленной культуре ({ $culture }).
cities-about-mood = Счастливых: { $happy }, довольных: { $content }, недовольных: { $unhappy }. Если недовольных больше, чем счастливых, начнутся беспорядки.
cities-about-build = Щитов за ход: { $shields }; ещё в очереди: { $queued }.
temper-calm = Спокойно
temper-disorder = Беспорядки
temper-celebration = Праздник

## Victory

victories = Пути к победе
victory-conquest = Завоевание
victory-domination = Господство
victory-culture = Культура
victory-diplomacy = Дипломатия
victory-project = Великое плавание
victory-time = Время
victory-how-conquest = Останьтесь единственной державой.
victory-how-domination = Владейте большей частью земель и населения мира.
victory-how-culture =
    Достигните цели в одном городе или во всех вместе, имея в { $lead } { $lead ->
        [one] раз
        [few] раза
       *[many] раз
    } больше культуры, чем любой соперник.
victory-how-diplomacy =
    Получите больше половины голосов в совете. Его владелец может назначать голосование раз в { $interval } { $interval ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
victory-how-project = Постройте все части и поднимите паруса.
victory-how-time = Наберите больше всех очков к последнему ходу.
victory-about-conquest = Держава гибнет, когда у неё нет ни города, ни поселенца.
victory-about-domination = Ваша доля клеток суши и побережья и доля граждан во всём мире. Нужны обе.
victory-about-culture = Каждый ход город копит культуру своих зданий. Здание, чей возраст достиг { $years } лет, даёт вдвое больше.
victory-about-diplomacy = Соперник голосует за того, кто ему милее, но никогда за того, у кого меньше очков, чем у него. Чтобы склонить его, нужны две действующие сделки или общий враг.
victory-about-project = Когда есть здание, с которого начинается плавание, части может строить любой город. С потерей столицы они пропадают.
victory-about-time = Когда ходы закончатся, победит тот, у кого больше очков.
victory-after-call_vote = Голоса подсчитают в конце вашего следующего хода. До тех пор соперников ещё можно склонить на свою сторону.
victory-after-launch = Флот отплыл. Завершите ход, чтобы победить.
vote-call = Назначить голосование
vote-title = Собирается совет
vote-intro = Кто получит больше половины всех голосов, тот выиграет. За кого вы?
vote-abstain = Воздержаться
project-launch = Поднять паруса
