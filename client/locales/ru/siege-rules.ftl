## Refusals

siege-is-over = Осада окончена.
siege-needs-cycles = Должен пройти хотя бы один такт.
siege-off-the-board = Это место за краем поля.
siege-no-such-cycle = Такого такта нет.
siege-no-such-kind = Таких укреплений или воинов нет.
siege-has-begun = Осада уже началась. Чтобы что-то изменить, вернитесь к её началу.
siege-not-your-side = Этой стороной командуете не вы.
siege-nothing-there = Там нечего менять.
siege-out-of-range = Выберите число от { $least } до { $most }.
siege-over-budget =
    На это не хватает { $short } { $short ->
        [one] денария
        [few] денариев
       *[many] денариев
    }.
siege-work-not-offered = { $work }: здесь такое не строят.
siege-troop-not-offered = Таких воинов здесь больше не набрать.
siege-too-many-works = { $work }: в замке их может быть не больше { $most }.
siege-too-many-troops = Таких воинов в войске может быть не больше { $most }.
siege-army-is-full = Воинов может быть не больше { $most }.
siege-no-army = Расставлять некого.
siege-outside-the-zone = Защитник должен оставаться в зоне застройки.
siege-outside-the-camp = Нападающие начинают на своей земле, вне зоны застройки.
siege-in-the-yard = Двор вокруг донжона должен оставаться свободным.
siege-bad-ground = На этой земле ничего не поставить.
siege-place-is-taken = Это место занято.
siege-cannot-stand-there = На укреплениях стоят только лучники гарнизона, и только на каменных.
siege-oil-needs-a-wall = Котёл с маслом ставят на каменную стену.
siege-towers-too-close = Между башнями нужен промежуток.
siege-tower-seals-the-keep = Башня не должна закрывать последний путь к донжону.
siege-no-target = Цельтесь в стену, ворота, башню, баллисту или здание.
siege-text-has-no-heading = Это не план: текст должен начинаться со слова «castle» или «formation».
siege-text-is-a-castle = В этом тексте замок, а не построение.
siege-text-is-a-formation = В этом тексте построение, а не замок.
siege-text-unreadable = Строка { $line }: непонятно, что здесь значит «{ $word }».
siege-text-too-long = Этот план не поместится ни на одном поле.

## Works

work-palisade = Частокол
work-wall = Каменная стена
work-wooden_gate = Деревянные ворота
work-gate = Каменные ворота
work-tower = Башня
work-large_tower = Большая башня
work-great_tower = Великая башня
work-bastion = Бастион
work-moat = Ров
work-pit = Волчья яма
work-oil_pot = Котёл с маслом
work-ballista = Баллиста
work-building = Здание

## Troops

troop-levy =
    { $count ->
        [1] Ополченец
       *[other] Ополченцы
    }
troop-archer =
    { $count ->
        [1] Лучник
       *[other] Лучники
    }
troop-pikeman =
    { $count ->
        [1] Пикинёр
       *[other] Пикинёры
    }
troop-swordsman =
    { $count ->
        [1] Мечник
       *[other] Мечники
    }
troop-horseman =
    { $count ->
        [1] Всадник
       *[other] Всадники
    }
troop-catapult =
    { $count ->
        [1] Катапульта
       *[other] Катапульты
    }
troop-siege_ballista =
    { $count ->
        [1] Осадная баллиста
       *[other] Осадные баллисты
    }
troop-captain =
    { $count ->
        [1] Командир
       *[other] Командиры
    }
