## What a file of Civilization III holds that is not carried over as it is

import-left-out-standard-rules = Стандартные правила оригинала: файл опирается на них, но не содержит их. Игра идёт по нашим, и каждая вещь заменена ближайшей из наших
import-left-out-needless-rules-file = Правила из { $names }: у этого файла есть свои
import-left-out-aircraft = Авиация: { $names }
import-left-out-nuclear-arms = Ядерное оружие: { $names }
import-left-out-needless-spaceship-parts = Части, не нужные космическому кораблю: { $names }
import-left-out-jobs = Работы: { $names }
import-left-out-kinds-of-citizen = Виды граждан, заменённые нашими: { $count }
import-left-out-spy-missions = Задания для дипломатов и шпионов: { $count }
import-left-out-flavours = Склонности компьютерных игроков: { $count }
import-left-out-names-of-leaders-scientists-and-tribes = Имена полководцев, учёных, варварских племён и отдельных отрядов
import-left-out-colonies = Колонии: { $count }
import-left-out-art-sound-and-fields-of-unknown-meaning = Графика, звук, энциклопедия и поля, смысл которых неизвестен
import-left-out-space-race = Победа в космической гонке: по этим правилам корабль не построить
import-left-out-diplomatic-victory = Победа голосованием: ни одно чудо света его не созывает
import-left-out-victories-of-a-decided-game = Все победы, кроме победы по времени: исход игры уже решён
import-left-out-railways = Железные дороги стали обычными. Клеток: { $count }
import-left-out-barricades = Баррикады, ставшие крепостями: { $count }
import-left-out-pollution-and-craters = Загрязнение и воронки. Клеток: { $count }
import-left-out-airfields-radars-and-outposts = Аэродромы, радары и дозорные посты: { $count }
import-left-out-landmarks = Особая местность стала обычной. Клеток: { $count }
import-left-out-resources = Ресурсы на карте, которых нет в правилах: { $count }
import-left-out-cities-of-nobody = Города варваров и ничьи города: { $names }
import-left-out-cities-without-a-site = Города на воде, за краем карты или поверх других: { $names }
import-left-out-unknown-buildings = Городские здания, которых нет в правилах: { $count }
import-left-out-orders-of-cities = Заказы городов на то, чего здесь не построить: { $count }
import-left-out-aircraft-and-unknown-units = Самолёты на карте и другие отряды, которых нет в правилах: { $count }
import-left-out-units-of-nobody = Ничьи отряды: { $count }
import-left-out-units-without-a-place = Отряды, которые не могут стоять там, где указано: { $count }
import-left-out-deals-histories-and-orders-of-units = Сделки, очки, золотые века, начатые космические корабли, очереди городов, приказы и потраченные ходы отрядов
import-changed-to-fit-our-limits = Числа и связи за нашими пределами, приведённые к ним: { $names }
import-changed-owners-of-tiles = Клетки, сменившие хозяина при пересчёте границ: { $count }
import-added-from-our-rules = Добавлено то, без чего игра невозможна: { $names }
import-added-ocean-at-the-edges = По краям добавлен океан, чтобы на карте можно было играть

## The report on the page

import-seat = Играть за
import-rules = Правила
import-rules-choose = Взять из файла .biq…
import-rules-about = Этот файл опирается на стандартные правила оригинала. Подойдёт любой сценарий, в котором они есть, например conquests.biq из папки игры.
import-kept = Сохранено в правилах, но не действует ({ $count })
server-cannot-reopen = Игра уже началась. Чтобы выбрать заново, откройте файл ещё раз.
server-cannot-reopen-so = Так открыть файл нельзя: { $cause }
