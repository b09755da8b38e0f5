server-bad-shelf = Не удаётся воспользоваться вашими чертежами из { $file }: { $cause }
server-blueprint-unnamed = Дайте чертежу название.
server-blueprint-name-too-long = Это название слишком длинно для чертежа.
server-blueprint-too-long = Текст чертежа — не более 32 КБ.
