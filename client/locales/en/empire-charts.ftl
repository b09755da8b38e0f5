## The technology tree

research = Research
research-intro = Choose what to study, or a distant goal to work towards.
research-finished = There is nothing left to learn.
research-goal = Your scholars are working towards { $tech }, in the order numbered.
research-streets = In the streets: { $buildings }
research-needs = Needs { $techs }
research-optional = The next age opens without it.
research-status-known = Known
research-status-studying = Being studied
research-status-open = Click to study it.
research-status-locked = Click to make it your goal.

## History

history = History
history-too-short = Your chroniclers have little to tell yet.
history-standings = Standings
history-measure-score = Score
history-measure-culture = Culture
history-measure-land = Land
history-measure-population = Population
history-about-score = Land and contented citizens, averaged over every round so far.
history-about-culture = The culture of the cities held in each round.
history-about-land = Tiles inside the borders.
history-about-population = Citizens in all cities.

## The culture overlay

claims = Claims
claims-tip = Shows which city holds each tile. A ringed tile will pass to that colour in the turns shown, at present rates of culture. Point at a tile to see why.
claims-city = { $culture } ({ $rate })
claims-passes =
    Passes to { $nation } { $turns ->
        [one] next turn
       *[other] in { $turns } turns
    }.
claims-stays = No change is foreseen within { $turns } turns.
claim-reason-unclaimed = No city’s culture reaches this far.
claim-reason-centre = { $city } stands here, and a city always holds its own tile.
claim-reason-only_claim = Held by { $city }. No rival’s culture reaches it.
claim-reason-nearer = Held by { $city }, which is nearer than { $rival }.
claim-reason-more_culture = Held by { $city }, whose { $culture } culture beats the { $rival-culture } of { $rival }.
claim-reason-older = Held by { $city }, which is as near and as cultured as { $rival }, but older.
claim-reason-bearing = Held by { $city }. It ties with { $rival } in all else, and comes first going anticlockwise from north.
claim-reason-gap = Held because it lies between two tiles of the same realm.
claim-reason-unseen_city = Held by a city that you have not seen.

## The rivals' turn

replay-skip = Skip
replay-march = Your rivals are on the move.
replay-attack = { $unit } ({ $nation }) attacks { $foe } ({ $enemy }).
replay-shot-hit = { $unit } ({ $nation }) bombards, and hits.
replay-shot-missed = { $unit } ({ $nation }) bombards, and misses.
