## A city's streets, from the world and from within

town-streets = Улицы
town-people-of = Жителей: { $have } из { $most }
town-enter-tip = Или приблизьте карту к городу.
town-leave-tip = Или нажмите Esc, или отдалите карту. С концом хода год дойдёт до конца.
town-exodus =
    Если город сейчас потеряет { $citizens ->
        [one] { $citizens } гражданина
        [few] { $citizens } граждан
       *[many] { $citizens } граждан
    }, места на улицах хватит не всем. Беднейшие уйдут.
turn-waiting = Мир трудится…

## The report and the charter

streets-adviser-report = Отчёт
streets-adviser-title-report = Отчёт державе
streets-adviser-charter = Устав
streets-adviser-title-charter = Устав города
town-report = Отчёт державе
town-report-of = { $city }: отчёт с улиц
town-report-tip = Причина каждой строки, как её улучшить, и субсидии.
town-report-none = Первый отчёт придёт с улиц в конце этого хода.
town-report-about = Это итоги прошлого года. Они вступят в силу в конце этого круга ходов и уже учтены в прогнозе города.
town-report-effect = Для державы
town-report-cause = Почему
town-report-advice = Как улучшить
town-withheld = Пока недоступно
town-route-open = { $city }: путь открыт
town-route-offered = { $city }: путь ещё не открыт
town-treasuries = В казне города { $sum } ден., золота у державы: { $gold }.
town-grant-gold = Размер субсидии
town-grant = Выдать { $gold } зол. как { $sum } ден.
town-granted = { $city } получает { $sum } ден.

## Governors

governor = Наместник
governor-player = Вы сами
governor-choose = Выберите…
governor-of = Наместник города { $city }
governor-of-ticked =
    { $count ->
        [0] Отметьте города, чтобы назначить наместников сразу всем
        [one] Наместник в { $count } отмеченном городе
        [few] Наместники в { $count } отмеченных городах
       *[many] Наместники в { $count } отмеченных городах
    }
governor-tick = Отметить: { $city }
governor-tick-all = Отметить все города
governor-take-over = Править самим
governor-take-over-tip = Наместник отойдёт от дел: строить и чинить придётся вам. Вернуть ему город можно в любое время.
governor-hand-over = Передать наместнику
governor-hand-over-tip = Он продолжит с того, что есть, по вашим ценам, и никогда не снесёт построенного вами.
governor-reserve = Оставить землю за собой
governor-release = Вернуть землю
governor-none-reserved = За вами не оставлено земли.
streets-drag-reserve = Выделите землю, на которой наместнику нельзя строить.
streets-drag-release = Выделите оставленную за вами землю, чтобы вернуть её наместнику.
governor-about-player = Строить и чинить придётся вам.
governor-about-balanced = Наместник растит город, строя всего понемногу.
governor-about-wealth = Наместник добивается прибыли, а с ней и дани: богатые дома, мастерские, налоги повыше.
governor-about-culture = Наместник строит храмы, театры и школы, которые раздвигают границы.
governor-about-industry = Наместник строит мастерские — для торговли и запросов короны.
governor-about-defence = Наместник строит башни и форты, а дома оставляет скромными.
governor-about-caretaker = Наместник только чинит город и поддерживает его службы.
