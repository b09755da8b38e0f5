## Refusals

siege-is-over = The siege is over.
siege-needs-cycles = Time must pass by one cycle or more.
siege-off-the-board = That place is off the board.
siege-no-such-cycle = There is no such cycle.
siege-no-such-kind = There is no such kind of work or troop.
siege-has-begun = The siege has begun. Go back to its start to change anything.
siege-not-your-side = That side is not yours to command.
siege-nothing-there = There is nothing there to change.
siege-out-of-range = Choose a number from { $least } to { $most }.
siege-over-budget = That takes { $short } denarii more than you have.
siege-work-not-offered = { $work }: none can be built here.
siege-troop-not-offered = No more of those can be had here.
siege-too-many-works = { $work }: a castle may have at most { $most }.
siege-too-many-troops = An army may have at most { $most } of those.
siege-army-is-full = There can be at most { $most } troops.
siege-no-army = There are no troops to place.
siege-outside-the-zone = The defender must keep inside the building zone.
siege-outside-the-camp = Attackers must start in their own ground, outside the building zone.
siege-in-the-yard = The yard around the keep must stay clear.
siege-bad-ground = Nothing can stand on that ground.
siege-place-is-taken = That place is taken.
siege-cannot-stand-there = Only the garrison’s archers stand on works, and only on stone ones.
siege-oil-needs-a-wall = An oil pot must stand on a stone wall.
siege-towers-too-close = Towers need a gap between them.
siege-tower-seals-the-keep = A tower may not close the last way to the keep.
siege-no-target = Aim at a wall, a gate, a tower, a ballista or a building.
siege-text-has-no-heading = That text is no design: it must begin with “castle” or “formation”.
siege-text-is-a-castle = That text is a castle, not a formation.
siege-text-is-a-formation = That text is a formation, not a castle.
siege-text-unreadable = Line { $line }: “{ $word }” cannot be read there.
siege-text-too-long = That design is larger than any board can hold.

## Works

work-palisade = Palisade
work-wall = Stone wall
work-wooden_gate = Wooden gatehouse
work-gate = Stone gatehouse
work-tower = Tower
work-large_tower = Large tower
work-great_tower = Great tower
work-bastion = Bastion
work-moat = Moat
work-pit = Pit
work-oil_pot = Oil pot
work-ballista = Ballista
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
troop-siege_ballista =
    { $count ->
        [one] Siege ballista
       *[other] Siege ballistae
    }
troop-captain =
    { $count ->
        [one] Captain
       *[other] Captains
    }
