### Goods, trade and war in a city.

building-fort_ground = Плац
walker-docker = Грузчик
walker-caravan = Караван
walker-ship = Торговое судно
walker-fishing_boat = Рыбацкая лодка
walker-recruit = Новобранец

## Refusals

city-needs-rock = Нужно ставить рядом со скалами.
city-needs-trees = Нужно ставить рядом с деревьями.
city-needs-water = Нужно ставить рядом с водой.
city-needs-shore = Нужно ставить на берегу, одной стороной к открытой воде.
city-tower-needs-wall = Башню строят на стене толщиной в две клетки.
city-roadblock-needs-road = Заставу ставят на дороге.
city-only-one = В городе может быть только одно такое здание.
city-too-many-forts =
    В городе может быть не больше { $most } { $most ->
        [one] форта
        [few] фортов
       *[many] фортов
    }.
city-needs-marble =
    На складах нужно иметь { $loads } { $loads ->
        [one] воз
        [few] воза
       *[many] возов
    } мрамора.
city-not-a-store = Это не амбар и не склад.
city-not-a-market = Это не рынок.
city-not-a-food = В амбаре хранят только пищу.
city-not-sold-at-market = На рынке продают только пищу и изделия.
city-not-an-industry = Остановить можно только производство.
city-unknown-good = Такого товара нет.
city-unknown-route = Такого торгового пути нет.
city-route-already-open = Этот путь уже открыт.
city-nobody-sells = { $good }: никто из ваших партнёров этого не продаёт.
city-nobody-buys = { $good }: никто из ваших партнёров этого не покупает.
city-under-attack = У города стоит войско. Время не пойдёт, пока не состоится бой.
city-caution-cuts-off = Это отрежет дома от указателя. Оставьте проход или ворота.

## Why goods are not moving

city-idle-no-granary = В городе нет амбара.
city-idle-no-warehouse = { $good }: этот воз некуда везти. В городе нет склада.
city-idle-granaries-full = { $good }: ни один амбар не берёт этот воз. Они полны, остались без работников или не принимают этот товар.
city-idle-warehouses-full = { $good }: ни один склад не берёт этот воз. Они полны, остались без работников или не принимают этот товар.
city-idle-taker-unreachable = { $good }: отсюда нет дороги туда, где приняли бы этот воз.
city-idle-source-unreachable = { $good }: отсюда нет дороги туда, где есть этот товар.
city-idle-stockpiled = { $good }: вы копите этот товар, и склады его не выдают.
city-idle-no-input = { $good }: нет сырья. В городе его не производят, и на складах его нет.
city-idle-awaits-input = { $good }: ждёт следующего воза. Чтобы не было простоя, нужно больше производителей.
city-idle-no-food = Продавать нечего, а амбары пусты.
city-idle-blighted =
    Церера погубила урожай. Ничего не вырастет ещё { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
city-idle-no-berth = Всю воду вокруг заняли здания или низкий мост.
city-idle-no-fish = В этих водах нет рыбных мест.
city-idle-no-shipyard = Нет лодки. Нужна верфь на той же воде.
city-idle-awaits-boat = Ждёт, пока верфь достроит лодку.
city-idle-landlocked = С края карты в эти воды не пройти ни одному судну. Низкий мост не пропускает корабли.
city-idle-no-sea-route = Не открыт ни один морской путь. Открыть его может советник по торговле.
city-idle-no-fort = Нет ни форта, ни башни, куда отправлять людей.
city-idle-no-barracks = Люди не приходят: в городе нет работающих казарм.
city-idle-no-weapons = Каждому легионеру нужен воз оружия, а на складах его нет.
city-idle-walled-off = Новобранцам не добраться сюда из казарм.
city-idle-disgraced =
    Марс разогнал здешних воинов. Новобранцев не примут ещё { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
city-market-off = { $good }: вы отключили этот товар.
city-market-no-granary-has = { $good }: ни в одном амбаре нет ни воза.
city-market-no-warehouse-has = { $good }: ни на одном складе нет ни воза.
city-market-too-far =
    { $good }: до ближайшего хранилища с этим товаром не меньше { $tiles } { $tiles ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }.
city-market-not-wanted = { $good }: ни один дом на пути торговки этого не просил.

## What a building or its walker is about

city-note-boat-wanted = Строит лодку для причала.
city-note-no-boat-wanted = Ни одному причалу на этой воде не нужна лодка.
city-note-dockers =
    { $dockers ->
        [0] Грузчиков нет.
        [1] Здесь один грузчик. Будет больше работников — будет больше и грузчиков.
       *[other] Грузчиков: { $dockers }.
    }
city-note-drilling = Обучает каждого новобранца по пути к месту службы.
city-note-not-drilling = Никого не обучает, пока не заняты все рабочие места.
city-errand-fetching = { $good }: за этим товаром идут в хранилище.
city-errand-fetching-export = Грузчик идёт на склад за грузом для судна.
city-errand-bringing = { $good }: воз везут обратно.
city-errand-delivering = { $good }: повозка в пути. Куда: { $building }.
city-errand-waiting = { $good }: повозка ждёт, пока найдётся, куда везти.
city-errand-returning = Поездка окончена, и обратно везти нечего.
city-errand-boat-resting = Лодка стоит у причала.
city-errand-boat-sailing = Лодка идёт к рыбным местам.
city-errand-boat-fishing = Лодка закинула сети.
city-errand-boat-returning = Лодка возвращается к причалу.
city-errand-trader-coming = Купец из города { $partner } в пути. Пока куплено возов: { $bought }; продано: { $sold }.
city-errand-trading = Купец из города { $partner } ведёт торг. Пока куплено возов: { $bought }; продано: { $sold }.
city-errand-trader-leaving = Купец возвращается в город { $partner }. Куплено возов: { $bought }; продано: { $sold }.
city-errand-no-business = Купец возвращается в город { $partner }, ничего не купив и не продав. Загляните к советнику по торговле.
city-errand-to-drill = Идёт в военную академию.
city-errand-to-post = Идёт к месту службы.

## News

city-fished-out = Одно из рыбных мест истощилось.
city-price-rose = { $good }: цена выросла. Ввоз — { $import } ден., вывоз — { $export } ден.
city-price-fell = { $good }: цена упала. Ввоз — { $import } ден., вывоз — { $export } ден.
city-quota-changed =
    { $good }: оборот с городом { $partner } теперь { $loads } { $loads ->
        [one] воз
        [few] воза
       *[many] возов
    } в год.
city-invasion-warning =
    В поход выступило войско из { $men } { $men ->
        [one] воина
        [few] воинов
       *[many] воинов
    }. Оно будет здесь через { $years } { $years ->
        [one] год
        [few] года
       *[many] лет
    }.
city-warning-army =
    Войско из { $men } { $men ->
        [one] воина
        [few] воинов
       *[many] воинов
    } { $months ->
        [0] уже здесь
        [one] будет здесь через { $months } месяц
        [few] будет здесь через { $months } месяца
       *[many] будет здесь через { $months } месяцев
    }.
city-attack-invaders =
    Пришли захватчики: { $men } { $men ->
        [one] воин
        [few] воина
       *[many] воинов
    }.
city-attack-rebels =
    Округа восстала: на город { $men ->
        [one] идёт { $men } мятежник
        [few] идут { $men } мятежника
       *[many] идут { $men } мятежников
    }.
city-attack-emperor =
    Пришло войско императора: { $men } { $men ->
        [one] воин
        [few] воина
       *[many] воинов
    }.
city-attack-doomed =
    Марс сразил { $men } { $men ->
        [one] захватчика
        [few] захватчиков
       *[many] захватчиков
    }.
city-attack-repelled = Нападение отбито.
city-attack-conquered = Город пал.
city-attack-plundered = Нападавшие награбили { $sum } ден. и ушли.
city-emperor-marches = Император потерял терпение и посылает войско. Он отзовёт его, если благосклонность поднимется до { $favour }.
city-emperor-relents = Император отозвал войско.
city-emperor-respects = Император уважает наместника, который умеет воевать. Благосклонность растёт на { $favour }.

## The trade adviser

city-route-stopped =
    Купцов из города { $partner } не будет ещё { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
city-route-needs-dock = Судам из города { $partner } нужен работающий порт на воде, открытой до края карты.
city-trade-no-partners = Поблизости нет городов для торговли. Всё нужное придётся делать самим.
city-trade-needs-warehouse = Купцы имеют дело только со складами. Постройте склад у дороги.
city-trade-warehouses-full = Все отсеки на складах заняты. Постройте ещё склад или ограничьте приём.
city-trade-needs-input = { $good }: это сырьё нужно вашим мастерским. Добывайте или ввозите его.
city-trade-no-seller = { $good }: назначен ввоз, но на открытых путях этого не продают.
city-trade-no-buyer = { $good }: назначен вывоз, но на открытых путях этого не покупают.
city-trade-could-export = { $good }: назначьте вывоз, и каждый воз принесёт { $price } ден.
city-trade-stockpiled = { $good }: пока вы копите этот товар, его не вывозят.
city-trade-quota-met = { $good }: в этом году партнёры уже купили всё, что хотели. Новый путь позволил бы продать больше.
city-trade-none-made = { $good }: назначен вывоз, но в городе этого нет и не производится.
city-trade-open-route = Путь в город { $partner } стоит { $cost } ден. и приносил бы до { $worth } ден. в год за товары, которые вы можете делать.
city-trade-well = С торговлей всё в порядке.

## The military adviser

city-military-peace = Разведчики не знают ни о каком вражеском войске.
city-military-outnumbered = Врагов идёт { $foes }, а наших { $defenders }. Наберите ещё людей и укройте их за стенами.
city-military-matched = Врагов идёт { $foes }, а наших { $defenders }.
city-military-appease = Поднимите благосклонность до { $favour } подарками и исполнением запросов, и император отзовёт войско.
city-military-walls = С башен на замкнутой стене горстка лучников сдержит многих.
city-military-forts = Форт даёт солдат. Метателям и всадникам не нужно оружие с ваших складов.
city-military-barracks = Форты и башни пустуют, пока не заработают казармы.
city-military-weapons = Каждому легионеру нужен воз оружия. Куйте его из железа или ввозите.
city-military-idle-towers = На башне без работников нет часовых. Каждой нужна дорога, идущая мимо домов, а при нехватке рук — высокий приоритет войска.
city-military-academy = Военная академия с полным штатом обучает новобранцев, и они сражаются лучше.
