## The build menu

streets-build = Строительство
streets-group-housing = Жильё
streets-group-roads = Дороги
streets-group-water = Вода
streets-group-civic = Надзор
streets-group-food = Пища
streets-group-industry = Ремёсла
streets-group-trade = Торговля
streets-group-temples = Храмы
streets-group-health = Здоровье
streets-group-education = Учёба
streets-group-entertainment = Зрелища
streets-group-government = Власть
streets-group-beauty = Красота
streets-group-military = Войско
streets-group-walls = Стены
streets-clear = Снос
streets-clear-tip = Протяните, чтобы снести здания и дороги и убрать деревья и развалины, по { $cost } ден. за клетку.
streets-size = Размер
streets-tiles = { $width } × { $height }
streets-marble = Мрамор
streets-loads =
    { $loads } { $loads ->
        [one] воз
        [few] воза
       *[many] возов
    }
streets-appeal = { $value }, радиус { $range }
streets-unique = В городе может быть только одно такое здание.

## What each is for. The temples go by their god.

streets-about-house_plot = Земля для переселенцев, не дальше двух клеток от дороги. Их палатки станут домами, когда будет всё нужное.
streets-about-road = По дорогам ходят все, кто служит городу.
streets-about-low_bridge = Ведёт дорогу прямо через воду и не пропускает корабли. Цена указана за клетку.
streets-about-ship_bridge = Ведёт дорогу над водой так высоко, что проходят корабли. Цена указана за клетку.
streets-about-roadblock = Ставится на дорогу: разворачивает обходчиков, но пропускает повозки, закупщиц и переселенцев.
streets-about-well = Даёт воду домам в пределах двух клеток. Дорога ему не нужна.
streets-about-fountain = Даёт чистую воду, нужную домам получше. Ставится на трубах резервуара.
streets-about-reservoir = Наполняется, если касается воды или соединён с полным резервуаром, и прокладывает трубы на десять клеток вокруг.
streets-about-aqueduct = Соединяет два резервуара, от середины стороны. Может пересекать дорогу.
streets-about-prefecture = Префект предотвращает пожары там, где проходит, тушит вспыхнувшие и усмиряет бунты.
streets-about-engineer_post = Инженер не даёт рухнуть зданиям, мимо которых проходит.

streets-about-wheat_farm = Растит на лугу пшеницу для амбара. В умеренном климате урожай вдвое больше.
streets-about-vegetable_farm = Растит на лугу овощи для амбара.
streets-about-fruit_farm = Растит на лугу фрукты для амбара.
streets-about-pig_farm = Ставится на лугу и даёт мясо для амбара.
streets-about-wharf = Ставится на берегу. Его лодка, которую должна построить верфь, привозит рыбу для амбара.
streets-about-shipyard = Ставится на берегу и строит лодку для каждого причала, где её нет.
streets-about-granary = Хранит пищу, пока за ней не придёт закупщица с рынка.
streets-about-market = Закупщица приносит пищу и изделия из хранилищ, а торговка разносит их по домам.

streets-about-olive_farm = Растит на лугу оливки для маслодавильни.
streets-about-vineyard = Растит на лугу виноград для винодельни.
streets-about-clay_pit = Добывает у воды глину для гончарной мастерской.
streets-about-timber_yard = Заготавливает у леса древесину для мебельной мастерской.
streets-about-iron_mine = Добывает у скал железо для оружейной.
streets-about-marble_quarry = Добывает у скал мрамор для больших храмов, оракулов и на вывоз.
streets-about-pottery_workshop = Делает из глины посуду — первое изделие, которого просят дома.
streets-about-furniture_workshop = Делает из древесины мебель, нужную инсулам.
streets-about-oil_press = Давит из оливок масло, нужное большим инсулам.
streets-about-winery = Делает из винограда вино для вилл и больших праздников.
streets-about-weapon_smithy = Куёт из железа оружие для легионеров и на вывоз.
streets-about-warehouse = Хранит любые товары в восьми отсеках. Вся торговля идёт через склады.
streets-about-dock = Ставится на берегу. Грузчики возят товары между торговыми судами и складами.

streets-about-ceres = Жрец обходит дома. Довольная Церера удваивает урожай, а обиженная губит его.
streets-about-neptune = Жрец обходит дома. Довольный Нептун удваивает выручку от вывоза, а обиженный топит корабли.
streets-about-mercury = Жрец обходит дома. Довольный Меркурий наполняет амбар, а обиженный обирает хранилища.
streets-about-mars = Жрец обходит дома. Довольный Марс разит захватчиков, а обиженный поднимает мятежников.
streets-about-venus = Жрец обходит дома. Довольная Венера веселит народ, а обиженная насылает хворь.
streets-about-oracle = Угоден всем пяти богам и не требует работников. Жреца не высылает.

streets-about-clinic = Лекарь бережёт здоровье в домах, мимо которых проходит, и люди живут дольше.
streets-about-baths = Банщица обслуживает дома, мимо которых проходит. Ставятся на трубах резервуара.
streets-about-barber = Цирюльник обслуживает дома, мимо которых проходит. Он нужен большим инсулам и всем домам лучше них.
streets-about-hospital = Хирург обслуживает лучшие дома, а работники спасают жизни во время чумы.
streets-about-school = Школьники несут образование в ближние дома.
streets-about-library = Библиотекарь несёт образование в дома, мимо которых проходит.
streets-about-academy = Учитель завершает образование в домах, где уже есть школа и библиотека.

streets-about-theatre = Развлекает дома, мимо которых проходит его актёр.
streets-about-amphitheatre = Здесь выступают гладиаторы и актёры; лучше всего, когда есть и те и другие.
streets-about-colosseum = Здесь выступают гладиаторы и львы; лучше всего, когда есть и те и другие.
streets-about-hippodrome = Гонки колесниц — величайшее из зрелищ, и они повышают процветание. Нужен колесничный двор.
streets-about-actor_school = Отправляет актёров по дорогам на сцены. Амфитеатру они нужны для полной программы, а театр обойдётся и без них.
streets-about-gladiator_school = Отправляет гладиаторов по дорогам в амфитеатры и колизеи.
streets-about-lion_house = Отправляет укротителей по дорогам в колизеи.
streets-about-chariot_maker = Отправляет возничих по дорогам на ипподром.

streets-about-forum = Сборщик взимает налог с домов, мимо которых проходит.
streets-about-senate = Средоточие власти. Высылает сборщика налогов и украшает округу.
streets-about-governor_house = Ваше скромное жилище, которое делает округу привлекательнее.
streets-about-governor_villa = Ваше красивое жилище, которое делает округу намного привлекательнее.
streets-about-governor_palace = Самый желанный сосед для любого дома.

streets-about-garden = Делает соседние клетки привлекательнее.
streets-about-plaza = Мощение для дороги, которое делает дома у неё привлекательнее.
streets-about-small_statue = Делает соседние клетки привлекательнее.
streets-about-medium_statue = Делает привлекательнее свою улицу.
streets-about-large_statue = Делает привлекательнее всю округу.

streets-about-triumphal_arch = Памятник победе, сквозь который идёт дорога. Украшает округу.

streets-about-legionary_fort = Здесь стоят легионеры, которые держат строй. Каждому нужен воз оружия в казармах.
streets-about-javelin_fort = Здесь стоят метатели дротиков, бьющие издалека. Их набирают казармы.
streets-about-cavalry_fort = Здесь стоят всадники. Их набирают казармы.
streets-about-fort_ground = Здесь воины форта ждут нападения на город.
streets-about-barracks = Набирают часовых для башен, а затем солдат для фортов.
streets-about-military_academy = При полном штате обучает каждого новобранца по пути в форт.
streets-about-wall = Чтобы войти, нападающим придётся её сломать.
streets-about-gate = Открыты для горожан и заперты для врага.
streets-about-tower = Строится на стене толщиной в две клетки. Часовые из казарм стреляют с неё по врагу.
streets-about-palisade = Дешёвая стена из кольев; ставится в разделе «Оборона».
streets-about-wooden_gate = Дешёвые ворота, открытые для горожан и запертые для врага.
streets-about-moat = Чтобы перейти, нападающим придётся его засыпать.
streets-about-pit = Скрытая ловушка для первых врагов, которые на неё ступят.
streets-about-keep = Если при осаде падёт донжон, город взят.
