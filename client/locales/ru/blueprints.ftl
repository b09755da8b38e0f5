city-blueprint-empty = В чертеже ничего нет.
city-blueprint-too-large =
    Сторона чертежа — не больше { $most } { $most ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }.
city-blueprint-too-varied = Здесь слишком много разных построек для одного чертежа.
city-blueprint-bad-legend = Строка { $line }: нужен либо ряд рисунка без пробелов, либо легенда вида «h = house_plot, + = road plaza».
city-blueprint-letter-taken = Строка { $line }: у знака «{ $letter }» уже есть значение.
city-blueprint-unknown = Строка { $line }: постройки «{ $name }» не существует.
city-blueprint-stray = Строка { $line }, столбец { $column }: этой буквы нет в легенде.
city-blueprint-misshapen = Строка { $line }, столбец { $column }: постройка «{ $building }» занимает прямоугольник { $width } × { $height } из своей буквы.
city-blueprint-nothing-to-build = По этому чертежу здесь больше нечего строить.
