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
