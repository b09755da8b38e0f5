## The technology tree

research = Исследования
research-intro = Выберите, что изучать, или дальнюю цель, к которой идти.
research-finished = Изучать больше нечего.
research-goal = Ваши учёные идут к цели «{ $tech }» в указанном порядке.
research-streets = На улицах: { $buildings }
research-needs = Нужно: { $techs }
research-optional = Следующая эпоха наступит и без этого.
research-status-known = Изучено
research-status-studying = Изучается
research-status-open = Щёлкните, чтобы изучать.
research-status-locked = Щёлкните, чтобы сделать целью.

## History

history = История
history-too-short = Летописцам пока почти не о чем рассказать.
history-standings = Положение держав
history-measure-score = Очки
history-measure-culture = Культура
history-measure-land = Земли
history-measure-population = Население
history-about-score = Земли и довольные граждане, в среднем за все круги.
history-about-culture = Культура городов, которыми держава владела в каждом круге.
history-about-land = Клетки внутри границ.
history-about-population = Граждане всех городов.

## The culture overlay

claims = Владения
claims-tip = Показывает, какому городу принадлежит каждая клетка. Клетка с кольцом перейдёт к этому цвету через указанное число ходов, если культура будет расти как сейчас. Наведите на клетку, чтобы узнать причину.
claims-city = { $culture } ({ $rate })
claims-passes =
    Перейдёт к державе { $nation } { $turns ->
        [1] на следующий ход
        [one] через { $turns } ход
        [few] через { $turns } хода
       *[many] через { $turns } ходов
    }.
claims-stays =
    На { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    } вперёд перемен не видно.
claim-reason-unclaimed = Сюда не доходит культура ни одного города.
claim-reason-centre = Здесь стоит { $city }, а своей клеткой город владеет всегда.
claim-reason-only_claim = Ею владеет { $city }. Культура соперников сюда не доходит.
claim-reason-nearer = Ею владеет { $city }: этот город ближе, чем { $rival }.
claim-reason-more_culture = Ею владеет { $city }: культура { $culture } против { $rival-culture } у города { $rival }.
claim-reason-older = Ею владеет { $city }: этот город так же близок и культурен, как { $rival }, но старше.
claim-reason-bearing = Ею владеет { $city }. Во всём прочем этот город равен городу { $rival }, но идёт первым против часовой стрелки от севера.
claim-reason-gap = Клетка лежит между двумя клетками одной державы и потому принадлежит ей.
claim-reason-unseen_city = Ею владеет город, которого вы не видели.

## The rivals' turn

replay-skip = Пропустить
replay-march = Ходят соперники.
replay-attack = { $unit } ({ $nation }) нападает. Противник: { $foe } ({ $enemy }).
replay-shot-hit = { $unit } ({ $nation }) стреляет и попадает.
replay-shot-missed = { $unit } ({ $nation }) стреляет и промахивается.
