## What a Caesar III town holds that is not carried over

import-left-out-file = Лежащий рядом файл { $file }: { $cause }
import-left-out-trade-cities = Торговые города самого сценария: они записаны в c32.emp. Чтобы получить их, откройте тот файл вместе с этим. Пока их заменяют три других
import-left-out-names-of-trade-cities = Названия торговых городов ({ $count }): они записаны в c3.eng. Чтобы получить их, откройте тот файл вместе с этим
import-left-out-later-trade-cities =
    { $count } { $count ->
        [one] город, который начинает
        [few] города, которые начинают
       *[many] городов, которые начинают
    } торговать лишь после расширения империи
import-left-out-quota-changes =
    { $count } { $count ->
        [one] изменение
        [few] изменения
       *[many] изменений
    } квоты для товаров или путей, которых здесь нет
import-left-out-distant-battles =
    { $count } { $count ->
        [one] дальнее сражение
        [few] дальних сражения
       *[many] дальних сражений
    }
import-left-out-nation-and-aims-of-invaders = Народ и цели захватчиков. Они придут в срок и в прежнем числе и начнут осаду
import-left-out-earthquake = Землетрясение
import-left-out-gladiator-revolt = Восстание гладиаторов
import-left-out-change-of-emperor = Смена императора
import-left-out-survival-goal = Победа выживанием, поскольку задан и предельный срок
import-left-out-milestones = Годы, к которым император ждёт успехов
import-left-out-tiles-of-natives =
    Хижины и поля местных жителей на { $count } { $count ->
        [one] клетке
        [few] клетках
       *[many] клетках
    }
import-left-out-natives = Хижины и поля местных жителей: { $count }
import-left-out-mission-posts =
    { $count } { $count ->
        [one] миссионерский пост
        [few] миссионерских поста
       *[many] миссионерских постов
    }
import-left-out-overlapping-buildings =
    { $count } { $count ->
        [one] здание, стоявшее
        [few] здания, стоявшие
       *[many] зданий, стоявших
    } поверх других
import-left-out-attackers = Нападающие, которые были на карте: { $count }
import-left-out-walkers =
    { $count } { $count ->
        [one] прохожий
        [few] прохожих
       *[many] прохожих
    } со всем, что было на повозках. Здания вышлют новых
import-left-out-accounts-and-messages = Имя наместника, прежние счета, графики и сообщения, выучка и боевой дух солдат

## And a balance table

import-left-out-workers-of-unstaffed-buildings =
    Работники для { $count } { $count ->
        [one] здания
        [few] зданий
       *[many] зданий
    }, где никто не работает
import-left-out-workplaces-without-workers = Предприятия без работников: { $count }. Каждому нужен хотя бы один
import-left-out-rows-of-natives-and-ruins = Строки для местных жителей, миссионерских постов и руин
