## Refusals

siege-is-over = The siege is over.
siege-needs-cycles = Time must pass by one cycle or more.
siege-off-the-board = That place is off the board.

## Works

work-palisade = Palisade
work-wall = Stone wall
work-wooden_gate = Wooden gatehouse
work-gate = Stone gatehouse
work-tower = Tower
work-large_tower = Large tower
work-great_tower = Great tower
work-bastion = Bastion
work-building = Building

## Troops

troop-levy =
    { $count ->
        [one] Levy
       *[other] Levies
    }
troop-archer =
    { $count ->
        [one] Archer
       *[other] Archers
    }
troop-pikeman =
    { $count ->
        [one] Pikeman
       *[other] Pikemen
    }
troop-swordsman =
    { $count ->
        [one] Swordsman
       *[other] Swordsmen
    }
troop-horseman =
    { $count ->
        [one] Horseman
       *[other] Horsemen
    }
troop-catapult =
    { $count ->
        [one] Catapult
       *[other] Catapults
    }

## Scenarios

siege-scenario-hill_fort = The hill fort
siege-scenario-river_town = The river town
