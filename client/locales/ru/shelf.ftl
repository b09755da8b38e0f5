server-bad-shelf = Не удаётся воспользоваться вашими чертежами из { $file }: { $cause }
server-blueprint-unnamed = Дайте чертежу название.
server-blueprint-name-too-long = Это название слишком длинно для чертежа.
server-blueprint-too-long = Текст чертежа — не более 32 КБ.

shelf = Чертежи
shelf-tip = Постройте целый квартал одним щелчком или скопируйте свой.
shelf-own = Ваши
shelf-none = Скопируйте квартал своего города или вставьте чертёж друга. Он останется здесь для всех ваших игр.
shelf-use-housing = Жильё
shelf-use-farming = Фермы
shelf-use-industry = Ремёсла
shelf-use-defence = Оборона
shelf-use-centre = Центр города
shelf-use-civic = Общественные здания
shelf-copy = Скопировать квартал
shelf-paste = Вставить чертёж
shelf-share = В виде текста: { $name }
shelf-remove = Убрать: { $name }
shelf-remove-confirm = Убрать
shelf-remove-warning = Чертёж «{ $name }» исчезнет из всех ваших игр. Построенное по нему останется.
shelf-withheld = Пока недоступно и будет пропущено: { $buildings }.
shelf-withheld-count = Пока недоступных видов зданий: { $count }.
shelf-blocked =
    { $count ->
        [one] Сюда не встанет { $count } часть.
        [few] Сюда не встанут { $count } части.
       *[many] Сюда не встанут { $count } частей.
    }
shelf-draft = Чертёж
shelf-name = Название
shelf-text = Текст
shelf-paste-here = Вставьте сюда текст чертежа.
shelf-copy-text = Скопировать текст
shelf-stamp = Разметить
shelf-saved = Чертёж «{ $name }» лежит на вашей полке.
streets-drag-copy = Выделите квартал, который хотите скопировать.

blueprint-hamlet = Деревушка
blueprint-insulae = Инсулы
blueprint-wheat_fields = Пшеничные поля
blueprint-mixed_farms = Разные фермы
blueprint-oil_estate = Оливковое имение
blueprint-wine_estate = Винное имение
blueprint-potteries = Гончарные
blueprint-joineries = Столярные
blueprint-smithies = Кузницы
blueprint-citadel = Цитадель
blueprint-forum_square = Форумная площадь
blueprint-garden_square = Площадь с садом
blueprint-terraces = Ряды домов
blueprint-courtyard = Двор
blueprint-close = Малый квартал
blueprint-long_row = Длинный ряд
blueprint-garden_court = Двор с садом
blueprint-corner_houses = Угловые дома
blueprint-temple_precinct = Храмовый участок
blueprint-playhouses = Театры
blueprint-basilica = Базилика
blueprint-craft_yard = Ремесленный двор
blueprint-farm_lane = Просёлок
