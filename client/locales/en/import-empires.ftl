## What a file of Civilization III holds that is not carried over as it is

import-left-out-standard-rules = The original’s standard rules, which this file leans on and does not hold. It is played under ours, and each thing in it is the nearest that we have
import-left-out-needless-rules-file = The rules of { $names }, since this file has its own
import-left-out-aircraft = Aircraft: { $names }
import-left-out-nuclear-arms = Nuclear arms: { $names }
import-left-out-needless-spaceship-parts = Parts that the spaceship does not need: { $names }
import-left-out-jobs = Workers’ jobs: { $names }
import-left-out-kinds-of-citizen = Kinds of citizen, for which ours stand in: { $count }
import-left-out-spy-missions = Missions for diplomats and spies: { $count }
import-left-out-flavours = Flavours that steer the computer players: { $count }
import-left-out-names-of-leaders-scientists-and-tribes = The names of great leaders, scientists, barbarian tribes and single units
import-left-out-colonies = Colonies: { $count }
import-left-out-art-sound-and-fields-of-unknown-meaning = Art, sound, the encyclopedia, and fields whose meaning nobody has published
import-left-out-space-race = Victory by spaceship, since nothing in the rules can build one
import-left-out-diplomatic-victory = Victory by vote, since no wonder in the rules can call one
import-left-out-victories-of-a-decided-game = Every victory but that of time, since the game is already decided
import-left-out-railways = Railways, which become roads. Tiles: { $count }
import-left-out-barricades = Barricades, which become fortresses: { $count }
import-left-out-pollution-and-craters = Pollution and craters. Tiles: { $count }
import-left-out-airfields-radars-and-outposts = Airfields, radar towers and outposts: { $count }
import-left-out-landmarks = Landmarks, which become plain terrain. Tiles: { $count }
import-left-out-resources = Resources on the map that the rules lack: { $count }
import-left-out-cities-of-nobody = Cities of barbarians, or of no player: { $names }
import-left-out-cities-without-a-site = Cities on water, off the map or on top of another: { $names }
import-left-out-unknown-buildings = City buildings that the rules lack: { $count }
import-left-out-orders-of-cities = Cities’ orders for what they cannot build here: { $count }
import-left-out-aircraft-and-unknown-units = Aircraft on the map, and other units that the rules lack: { $count }
import-left-out-units-of-nobody = Units of no player: { $count }
import-left-out-units-without-a-place = Units that cannot stand where the file has them: { $count }
import-left-out-deals-histories-and-orders-of-units = Deals, scores, golden ages, spaceships begun, cities’ queues, and units’ orders and spent moves
import-changed-to-fit-our-limits = Figures or links beyond our limits, which were brought within them: { $names }
import-changed-owners-of-tiles = Tiles whose owner changed when the borders were drawn afresh: { $count }
import-added-from-our-rules = Added, since no game can do without: { $names }
import-added-ocean-at-the-edges = Ocean was added at the edges, to give the map a shape that we can play

## The report on the page

import-seat = Play as
import-rules = Rules
import-rules-choose = Take them from a .biq…
import-rules-about = This file leans on the original’s standard rules. Any scenario that holds them will do, such as conquests.biq in the game’s folder.
import-kept = Kept in the rules, without effect ({ $count })
server-cannot-reopen = Play has begun. Open the file again to choose afresh.
server-cannot-reopen-so = The file cannot be opened that way: { $cause }
