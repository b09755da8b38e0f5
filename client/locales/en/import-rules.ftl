## What a Caesar III scenario holds that is not carried over

import-left-out-trade-cities = The trade cities and their routes
import-left-out-rank-and-salary = The governor’s rank and salary
import-left-out-requests =
    { $count ->
        [one] One request from the emperor
       *[other] { $count } requests from the emperor
    }
import-left-out-invasions =
    { $count ->
        [one] One invasion, uprising or distant battle
       *[other] { $count } invasions, uprisings or distant battles
    }
import-left-out-price-changes =
    { $count ->
        [one] One change of price
       *[other] { $count } changes of price
    }
import-left-out-quota-changes =
    { $count ->
        [one] One change of trade quota
       *[other] { $count } changes of trade quota
    }
import-left-out-chance-events =
    { $count ->
        [one] One kind of chance event
       *[other] { $count } kinds of chance event
    }
import-left-out-herds =
    { $count ->
        [one] One herd of animals
       *[other] { $count } herds of animals
    }
import-left-out-fishing-grounds =
    { $count ->
        [one] One fishing ground
       *[other] { $count } fishing grounds
    }
import-left-out-natives =
    { $tiles ->
        [one] Native huts and fields, on one tile
       *[other] Native huts and fields, on { $tiles } tiles
    }
import-left-out-structures =
    { $tiles ->
        [one] Walls, aqueducts, gardens, plazas or rubble, on one tile
       *[other] Walls, aqueducts, gardens, plazas or rubble, on { $tiles } tiles
    }
import-left-out-earthquake = An earthquake
import-left-out-gladiator-revolt = A gladiators’ revolt
import-left-out-change-of-emperor = A change of emperor
import-left-out-food-from-rome = Food supplied by Rome
import-left-out-survival-goal = Victory by survival
import-left-out-milestones = The years by which the emperor expects progress
import-left-out-shipping-lane = The ships’ way along the river
