## Governors

focus-balanced = Равновесие
focus-wealth = Богатство
focus-culture = Культура
focus-industry = Ремёсла
focus-defence = Оборона
focus-caretaker = Присмотр

city-unknown-focus = Такого курса нет.
city-no-governor = Вы уже управляете этим городом.

city-governor-surveying = Осматривает город.
city-governor-building = Строит: { $building }.
city-governor-saving = Копит деньги на постройку: { $building }.
city-governor-short-handed = Ждёт работников для постройки: { $building }.
city-governor-no-site = Не находит места для постройки: { $building }.
city-governor-awaiting-settlers = Ждёт переселенцев.
city-governor-content = В городе есть всё необходимое.
city-governor-caretaking = Поддерживает город в порядке.
