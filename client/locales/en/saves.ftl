## The list of saved games

saves-title = Saved games
saves-none = No game has been saved yet. Every game keeps itself here as you play.
saves-turn = Turn { $turn }, { $year }
saves-cycle = Cycle { $cycle }
saves-before-battle = Before the battle
saves-cities =
    { $cities ->
        [one] 1 city
       *[other] { $cities } cities
    }
saves-people =
    { $population ->
        [one] 1 person
       *[other] { $population } people
    }
saves-autosaves = Autosaves
saves-latest = Latest: { $date }
saves-named-note = You saved this under a name. It stays as it is, however you play on from it.
saves-load = Load
saves-load-earlier = Load this autosave
saves-delete = Delete
saves-delete-open = This game is open. Leave it first.
saves-delete-title = Delete this save?
saves-delete-game = “{ $name }” will be deleted with all its autosaves. Saves that you gave a name are kept.
saves-delete-named = The save “{ $name }” will be deleted.
saves-delete-verb = Delete for good

## Saving

saves-name = Name of the save
saves-suggestion = { $kind }, { $year }
saves-save = Save
saves-replace = Replace
saves-saved = Saved as “{ $name }”.

## Trouble

saves-trouble = This game is not being saved.
saves-trouble-advice = Earlier saves are unharmed. Saving resumes once that is mended, and meanwhile you can export the game.
saves-cannot-leave = To leave it, first export it to a file.
saves-export-now = Export now
saves-play-on = Play on
saves-recovered = Recovered in part
saves-commands-lost =
    Limes stopped without closing this game, and { $lost ->
        [one] its last order no longer plays out as it did
       *[other] its last { $lost } orders no longer play out as they did
    }, as can happen after an upgrade. The game is back at the last moment that is certain.
server-disk-full = There is no room on the disk that holds { $folder }.
server-read-only = The folder { $folder } is read-only.
server-bad-store = The saved games in { $file } cannot be used: { $cause }.
server-bad-save = That save cannot be opened: { $cause }. Nothing has changed.
server-no-such-save = That save is no longer there.
