## The title screen

title = Limes
title-motto = Empire · City · Siege
title-continue = Continue
title-new = New game
title-credits = Icons from game-icons.net, CC BY 3.0

## Setting up a game

mode-campaign = Campaign
mode-empire = Empire
mode-city = City
mode-siege = Siege
mode-story-campaign = The whole game. Raise an empire, walk the streets of any of your cities, and storm your rivals’ walls on their own ground.
mode-story-empire = The world map alone. Explore, settle, study and fight, and push your borders outward with culture.
mode-story-city = One town, in a mission or on open ground. Lay its roads, feed its people, and watch tents give way to tiled roofs.
mode-story-siege = One castle and one army. Build the walls, draw up the attack, and watch who holds the keep.
setup-civilization = People
setup-civilization-option = { $name }, led by { $leader }
gift-tech = Starts knowing { $tech }.
gift-unit = Starts with an extra { $unit }.
gift-half-price = Half price: { $buildings }.
gift-centre = +{ $amount } { $kind } in each city.
gift-work = Workers work faster.
setup-land = Land
land-pangaea = One great land
land-continents = Continents
land-archipelago = Islands
setup-size = World
setup-size-option = { $name } ({ $side } × { $side })
setup-difficulty = Difficulty
setup-difficulty-option = { $level }: { $name }
setup-rivals = Rivals
setup-humans = Played by
setup-humans-option =
    { $count ->
        [one] You alone
       *[other] { $count } people, taking turns
    }
setup-seed = Seed
setup-roll = Roll another seed
setup-bad-seed = The seed must be a whole number from 0 to { $most }.
setup-begin = Begin

## The menu, saves and files

menu-resume = Return to the game
menu-save = Save game
menu-load = Load game
menu-export = Export to a file
menu-export-tip = Downloads this game as a .limes file.
menu-open = Open a file
menu-open-tip = A Limes save, or a save or scenario of Civilization III or Caesar III. You can also drop the file on this page.
menu-quit = Quit to title
menu-autosave = Every order is saved as you give it.
file-drop = Drop the file to open it
file-refused = The file was not opened
file-refused-close = Very well
import-report = Imported
import-report-intro = The file is open. These parts of it were not carried over:
import-report-play = Play

## Trouble

link-lost = The connection to the game is lost. Trying again… If Limes has stopped, start it again.
link-restarted = Limes has been started again. Load a saved game to go on.
page-fault = The page met a fault: { $cause }
page-crashed = The page has stopped
page-crashed-body = Your game is safe, and reloading returns you to it. The fault was: { $cause }
page-reload = Reload
flaw-no_text = There is no text for “{ $name }”, so its key is shown.
flaw-bad_text = A text is at fault: { $name }
flaw-no_sprite = There is no picture for “{ $name }”, so another stands in.
flaw-bad_sprite = The picture of “{ $name }” is damaged.
