encyclopedia = Энциклопедия
encyclopedia-search = Поиск
encyclopedia-nothing = Статей с такими словами нет.
encyclopedia-contents = Оглавление
encyclopedia-articles = Статьи
encyclopedia-right-click = Правый щелчок — энциклопедия.

## Shelves

encyclopedia-concepts = Как это устроено
encyclopedia-units = Отряды
encyclopedia-buildings = Здания
encyclopedia-wonders = Чудеса света
encyclopedia-techs = Технологии
encyclopedia-terrains = Местность
encyclopedia-resources = Ресурсы
encyclopedia-governments = Виды строя
encyclopedia-civilizations = Народы
encyclopedia-walkers = Прохожие
encyclopedia-gods = Боги
encyclopedia-works = Укрепления
encyclopedia-troops = Воины

## Headings over links

article-needs = Требует
article-allows = Позволяет
article-reveals = Открывает
article-revealed-by = Открывается технологией
article-leads-to = Ведёт к
article-replaces = Приходит на смену
article-replaced-by = Перевооружается в
article-built-by = Строят только
article-knows = Знает с начала
article-own-units = Особые отряды
article-in-a-siege = В осаде
article-in-the-streets = На улицах
article-in-the-world = На карте мира
article-campaign-needs = В кампании требует
article-found-on = Где встречается
article-cleared-to = После вырубки
article-uses = Сырьё
article-makes = Производит
article-sends = Высылает
article-sent-by = Откуда выходит
article-made-by = Где производят
article-made-from = Из чего делают
article-made-into = Что из этого делают
article-wanted-by = Кому нужно
article-wares = Нужные изделия
article-grows-from = Предыдущая ступень
article-grows-into = Следующая ступень
article-see-also = См. также
article-namesakes = С тем же названием

## Facts

article-shields = Цена в щитах
article-base-cost = Базовая цена в науке
article-age = Эпоха
article-move = Цена шага
article-bonus = +{ $percent }%
article-irrigation = Пища от орошения
article-mine = Щиты от рудника
article-leader = Правитель
article-desirability = Нужная привлекательность
article-import = Ввоз, за воз
article-export = Вывоз, за воз

## Sentences

article-never-built = Ни один город не может его построить.
article-never-studied = Её нельзя изучить, можно лишь знать с самого начала.
article-no-cities = Здесь нельзя основать город.
article-resource-bonus = Прибавляет доход своей клетке.
article-resource-luxury = Предмет роскоши. Приносит радость каждому городу, с которым связан дорогой или гаванью.
article-resource-strategic = Чтобы строить некоторые вещи, город должен быть связан с ним дорогой или гаванью.
article-barbarians = Они собираются в лагерях в глуши и грабят всех, кто поблизости.
article-cities = Города: { $cities }.
article-patricians = Здесь живут патриции. Они хорошо платят, но не работают.
article-house-needs = Чтобы достичь этой ступени и удержаться на ней, дому нужно:
article-needs-food =
    { $kinds } { $kinds ->
        [one] вид
        [few] вида
       *[many] видов
    } пищи.
article-needs-gods =
    { $gods ->
        [1] Жрец одного бога.
       *[other] Жрецы разных богов: { $gods }.
    }
article-needs-entertainment = Развлечения: { $entertainment }.
article-needs-wine = Вино из разных источников: { $sources }.
article-food = Пища. Хранится в амбарах, а по домам её разносят с рынков.
article-ware = Изделие. Хранится на складах, а по домам его разносят с рынков.
article-obstacle = Городское здание. Нападающим придётся обойти его или снести.
article-walker-immigrant = Идут от указателя к дому, где есть место, пока в городе достаточно хорошее настроение.
article-walker-emigrant = Навсегда покидают город, где плохо живётся или слишком тесно.
article-walker-homeless = Остались без дома и ищут место в другом.
article-walker-recruiter = Идёт от предприятия искать жилые дома. Пока он их не найдёт, работников не будет.
article-walker-carter = Везёт воз по дорогам в мастерскую, в амбар или на склад.
article-walker-buyer = Приносит на свой рынок пищу и изделия из хранилищ.
article-walker-priest = Несёт покровительство своего бога домам, мимо которых проходит.
article-walker-protester = Верный знак, что в каком-то доме недовольны. Следом придут воры и бунтовщики.
article-walker-rioter = Громит всё, что попадётся, пока его не остановит префект.
article-walker-sheep = Пасётся и никому не вредит.
article-walker-zebra = Пасётся и никому не вредит.
article-walker-wolf = Загрызёт любого прохожего, кроме префекта и новобранца.
article-walker-docker = Возит товары между торговым судном и складами.
article-walker-caravan = Приходит по открытому сухопутному пути, чтобы торговать со складами.
article-walker-ship = Приходит по открытому морскому пути и торгует в порту.
article-walker-fishing_boat = Ходит между своим причалом и рыбными местами.
article-walker-recruit = Идёт из казарм в форт или на башню.
