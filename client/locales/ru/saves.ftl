## The list of saved games

saves-title = Сохранённые игры
saves-none = Сохранённых игр пока нет. Каждая игра сохраняется здесь сама, пока вы играете.
saves-turn = Ход { $turn }, { $year }
saves-cycle = Такт { $cycle }
saves-before-battle = Перед боем
saves-cities =
    { $cities ->
        [one] { $cities } город
        [few] { $cities } города
       *[many] { $cities } городов
    }
saves-people =
    { $population ->
        [one] { $population } житель
        [few] { $population } жителя
       *[many] { $population } жителей
    }
saves-autosaves = Автосохранения
saves-latest = Последнее: { $date }
saves-named-note = Вы сохранили эту игру под именем. Она останется прежней, как бы вы ни играли дальше.
saves-load = Загрузить
saves-load-earlier = Вернуться сюда
saves-delete = Удалить
saves-delete-open = Эта игра открыта. Сначала выйдите из неё.
saves-delete-title = Удалить сохранение?
saves-delete-game = Игра «{ $name }» будет удалена со всеми автосохранениями. Сохранения с именем останутся.
saves-delete-named = Сохранение «{ $name }» будет удалено.
saves-delete-verb = Удалить навсегда

## Saving

saves-name = Имя сохранения
saves-suggestion = { $kind }, { $year }
saves-save = Сохранить
saves-replace = Заменить
saves-saved = Сохранено как «{ $name }».

## Trouble

saves-trouble = Эта игра не сохраняется.
saves-trouble-advice = Прежние сохранения целы. Сохранение возобновится, когда причина исчезнет, а пока игру можно записать в файл.
saves-cannot-leave = Чтобы выйти из неё, сначала запишите её в файл.
saves-export-now = Записать сейчас
saves-play-on = Играть дальше
saves-recovered = Восстановлено не всё
saves-commands-lost =
    Программа Limes остановилась, не закрыв эту игру, и { $lost ->
        [one] { $lost } последний приказ
        [few] { $lost } последних приказа
       *[many] { $lost } последних приказов
    } не удалось повторить с прежним итогом: так бывает после обновления. Игра возвращена к последнему надёжному моменту.
server-disk-full = На диске с папкой { $folder } нет места.
server-read-only = Папка { $folder } доступна только для чтения.
server-bad-store = Сохранённые игры в файле { $file } недоступны: { $cause }.
server-bad-save = Это сохранение не открывается: { $cause }. Ничего не изменилось.
server-no-such-save = Этого сохранения больше нет.
