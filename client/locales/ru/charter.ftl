## The charter: what the empire allows a town.

game-charter-cap = Предел населения — { $cap }: по { $each } на каждого гражданина.
game-charter-growth = Всякий раз, когда город достигает небывалого размера, корона жалует { $sum } ден.
game-charter-routes = { $routes ->
    [0] Ни дорога, ни гавань не связывают город с другими, и торговать не с кем.
    [one] Дороги и гавани дают { $routes } торговый путь.
    [few] Дороги и гавани дают { $routes } торговых пути.
   *[many] Дороги и гавани дают { $routes } торговых путей.
}
game-charter-disorder = Беспорядки в городе омрачают улицы: настроение { $amount }.
game-charter-resistance = Сопротивление в городе омрачает улицы: настроение { $amount }.
game-charter-luxury = В город поступает роскошь: настроение +{ $amount }.
game-waits-for-tech = Нужна технология «{ $tech }».
game-waits-for-improvement = Городу нужно здание «{ $improvement }».
game-waits-for-walls = Городу нужны стены.
game-waits-for-resource = Нужен ресурс «{ $resource }», связанный с городом дорогой или гаванью.
game-waits-for-next-year = Появится с уставом следующего хода.
game-grant-beyond-means = Пожаловать можно от 1 золотого, а в казне державы — { $gold }.
game-grant-too-large = Городская казна столько не вместит.
city-factor-realm = Вести из державы
city-idle-no-resource = Город лишился ресурса, который здесь нужен.

## The report: what a street year gives the empire.

game-effect-gold = { $amount ->
    [0] Золота нет
   *[other] +{ $amount } к золоту
}
game-effect-culture = { $amount ->
    [0] Культуры нет
   *[other] +{ $amount } к культуре
}
game-effect-science = { $amount ->
    [0] Наука без прибавки
   *[other] +{ $amount }% к науке
}
game-effect-shields = { $amount ->
    [0] Щитов нет
    [one] +{ $amount } щит
    [few] +{ $amount } щита
   *[many] +{ $amount } щитов
}
game-effect-mood = { $amount ->
    [1] Один недовольный гражданин становится довольным
    [0] Настрой граждан прежний
   *[other] Один довольный гражданин становится недовольным
}
game-effect-corruption = { $amount ->
    [0] Коррупция прежняя
   *[other] Коррупция меньше на { $amount }%
}
game-effect-growing = Росту ничто не мешает
game-effect-stunted = В этот ход город не растёт
game-cause-tribute = Дань с прибыли составила { $tribute } ден., по { $price } ден. за золотой. Доли копятся.
game-cause-culture = Оценка культуры { $rating } прибавляет { $percent }% к культуре городских зданий ({ $buildings }). Доли копятся.
game-cause-schooling = Охват школ и библиотек — { $percent }%.
game-cause-requests = Отправлено короне грузов: на чудо света — { $wonder }, для войска — { $war }.
game-cause-sentiment = Настроение было { $sentiment }.
game-cause-nobody = Здесь никто не жил.
game-cause-favour = Благосклонность была { $favour }.
game-cause-healthy = Не было ни чумы, ни голода.
game-cause-plague = Была чума.
game-cause-famine = Половина домов полгода сидела без еды.
game-cause-bankrupt = Город ничего не даёт, пока не вернёт ссуду.
game-advice-repay = Верните оставшиеся { $sum } ден.: поднимите налог или пожалуйте золото.
game-advice-grow-for-gold = Город даёт не больше золота, чем его размер. Чтобы давать больше, он должен вырасти.
game-advice-profit = Поднимите прибыль: богатые дома платят больше налога, форум его собирает, а вывоз добавляет ещё.
game-advice-cultured-building = Постройте в городе храм или библиотеку: улицы лишь прибавляют к их культуре.
game-advice-temples = Стройте храмы: они охватывают { $percent }% жителей.
game-advice-open-schools = Нужны школы и библиотеки с работниками, когда их разрешит устав.
game-advice-send = Отправьте короне груз «{ $good }» × { $loads }: это даст щитов — { $shields }.
game-advice-await-request = Корона просит лес, мрамор или оружие, когда строит чудо света или воюет.
game-advice-sentiment = Поднимите настроение до { $wanted }: снизьте налог, повысьте жалованье, разнообразьте пищу.
game-advice-favour = В счёт идёт каждое очко благосклонности сверх { $above }. Выполняйте запросы, платите дань и шлите подарки.
game-advice-clinics = Пусть лекарь обходит каждую улицу, а в домах не переводится еда.
game-advice-food = Постройте фермы или причалы и рынок, который обслужит каждый дом.
empire-part-requests = Прислано с улиц: { $amount }
empire-part-streets = Настроение на улицах: { $amount }
empire-warning-stunted = После чумы или голода на улицах город в этот ход не вырастет.

## Notices, which call the player to a town.

game-notice-bankrupt = Город { $city } разорён. Его улицы ничего не дадут, пока не вернут ссуду короны.
game-notice-plague = На улицах города { $city } чума.
game-notice-famine = На улицах города { $city } голод.
game-notice-unrest = Улицы города { $city } ропщут, и один гражданин стал недоволен.
