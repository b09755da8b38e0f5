## The top bar

streets-map = The town’s streets
streets-unnamed = Colonia
streets-denarii = { $sum } Dn
streets-percent = { $value }%
streets-of = { $have } of { $most }
streets-treasury = Treasury
streets-profit-so-far = Profit this year
streets-people = People
streets-cap-tip = The city’s size on the world map sets how many may live here.
streets-room = Room for
streets-sentiment = Sentiment
streets-health = Health
streets-labour = Labour
streets-labour-tip = { $employed } of { $posts } posts are filled.
streets-idle-short = { $idle } idle
streets-short = { $short } short
streets-ratings = Ratings
streets-date = Date
streets-year-end = End of
streets-dated = { $month } { $year }
streets-town-date = { $month }, year { $year }
streets-month =
    { $month ->
       *[0] January
        [1] February
        [2] March
        [3] April
        [4] May
        [5] June
        [6] July
        [7] August
        [8] September
        [9] October
        [10] November
        [11] December
    }
streets-unpause = Paused: let time run
streets-advisers = Advisers
streets-advisers-tip = { KEY("previous-adviser") } and { KEY("next-adviser") } go from one to the next.
streets-chronicle = Chronicle
streets-defences = Defences
streets-defences-tip = Build walls and towers, post your soldiers, and test them against an army.
streets-undo = Undo
streets-undo-nothing = You can undo only what you have done since time last ran. Pause to build freely.

## The map’s tools

streets-map-tools = Map
streets-minimap = The whole town
streets-flatten = Flatten
streets-flatten-tip = Shrinks buildings and trees, to show what is behind them.
streets-clone = Clone
streets-clone-tip = Click something to build another like it, or point at it and press { KEY("clone") }.
streets-clone-nothing = There is nothing here that you can build.
streets-turn = Rotate
streets-turn-nothing = Only a fort, or a building that is not square, can be rotated.
streets-turn-hint = { KEY("rotate") } rotates it.
streets-tile-count = for { $count } tiles
streets-threat-mark =
    { $months ->
        [0] { $men } attackers
        [one] { $men } attackers in a month
       *[other] { $men } attackers in { $months } months
    }

## Bare ground

streets-ground-open = Open ground
streets-about-open = Ready to be built on.
streets-ground-meadow = Meadow
streets-about-meadow = Fertile soil, where a farm can stand.
streets-ground-scrub = Scrub
streets-about-scrub = It is cleared when you build here.
streets-ground-trees = Trees
streets-about-trees = They are felled when you build here.
streets-ground-rock = Rock
streets-about-rock = Nothing can be built here, and nobody can pass.
streets-ground-water = Water
streets-about-water = It fills a reservoir, and makes a house beside it more desirable.
streets-ground-slope = Cliff
streets-about-slope = Too steep to build on or to climb.
streets-ground-ramp = Ramp
streets-about-ramp = It is walked like a road.
streets-ground-rubble = Rubble
streets-about-rubble = An eyesore until it is cleared or built over.
streets-ground-fire = Fire
streets-about-fire = It may spread downwind until a prefect puts it out.

## Hints and goals

streets-notices = Notices
streets-siege-taken = The defences fell in { $year }.
streets-siege-held = The defences held in { $year }.
streets-advice = Advice
streets-advice-build = Build: { $building }
streets-advice-show = Show me one
streets-advice-hide = Hide advice
streets-lesson-done = Done
streets-lesson-back = Previous lesson
streets-lesson-on = Next lesson
streets-step-house_plot = Drag out plots beside a road, and settlers will walk in from the signpost. Leave gaps for wells and gardens.
streets-step-well = Tents grow once they have water. Dig wells within two tiles of them.
streets-step-prefecture = Tents burn easily. Put a prefecture on their road.
streets-step-engineer_post = Buildings collapse unless an engineer walks past. Give him a post on the road.
streets-step-wheat_farm = With food, tents become shacks. Put a farm on yellow meadow, joined to the houses by road.
streets-step-granary = The harvest needs a granary, on the same roads as the farm.
streets-step-market = A market takes food from the granary to the houses.
streets-step-forum = Nobody pays tax until a forum sends its collector.
streets-step-garden = Crowded tents put each other off. Gardens among them let them rise.
streets-step-temple = Shacks grow larger once a priest comes by.
streets-step-reservoir = Better houses want fountains. Start with a reservoir at the water’s edge.
streets-step-fountain = Put a fountain among the houses, on a reservoir’s pipes. An aqueduct and a second reservoir bring the pipes nearer.
streets-step-clinic = Without a doctor, people die young.
streets-hindrance =
    { $houses ->
        [one] One house is
       *[other] { $houses } houses are
    } held back for want of
streets-need-desirability = pleasant surroundings.
streets-need-water = better water.
streets-need-food = food.
streets-need-gods = priests.
streets-need-entertainment = entertainment.
streets-need-education = education.
streets-need-medicine = doctors.
streets-need-baths = baths.
streets-need-barber = a barber.
streets-need-room = room to spread.
streets-need-wine_sources = a second source of wine.

streets-goals = Goals
streets-goal-housing = Residents, { $level } or better
streets-survive = Hold out
streets-goal-met = Met
streets-months-left =
    { $months ->
        [one] One month left
       *[other] { $months } months left
    }
streets-years-left = { $years } years left
streets-briefing = Briefing
streets-restart = Restart
streets-restart-confirm = Start again
streets-restart-warning = The town goes back to its first day. Whatever you have not saved is lost.
streets-play-on = Play on
streets-next-mission = Next: { $mission }
streets-try-again = Try again
streets-lost = The town has failed its charge, and Rome will send another governor.

## Overlays

streets-overlays = Overlays
streets-overlay-tip = { KEY("overlay") } shows each in turn, and with Shift goes back.
streets-lenses-town = Town
streets-lenses-risks = Risks
streets-lenses-religion = Religion
streets-lenses-health = Health
streets-lenses-education = Education
streets-lenses-entertainment = Shows
streets-overlay-water = Water supply
streets-overlay-food = Food
streets-overlay-desirability = Desirability
streets-overlay-tax = Tax
streets-overlay-problems = Problems
streets-overlay-fire = Fire risk
streets-overlay-damage = Damage
streets-overlay-crime = Crime
streets-overlay-gods = All gods
streets-overlay-medicine = Medicine
streets-overlay-education = All education
streets-overlay-entertainment = Entertainment
streets-legend = Legend
streets-legend-close = Hide the overlay
streets-legend-water = A fountain or baths must stand on a reservoir’s pipes.
streets-legend-food = A larder is full when it holds six months’ food.
streets-legend-desirability = A house takes the best of the tiles that it stands on.
streets-legend-tax = How lately a collector has called at each house.
streets-legend-problems = Click a coloured building to learn what is wrong.
streets-legend-fire = It grows until a prefect passes. At a full bar the building burns.
streets-legend-damage = It grows until an engineer passes. At a full bar the building falls.
streets-legend-crime = The unhappiest houses protest, steal and at last riot.
streets-legend-gods = The gods whose priests call, of all that the finest houses ask for.
streets-legend-medicine = The finest houses need both a clinic and a hospital.
streets-legend-education = The finest houses need a school, a library and an academy.
streets-legend-entertainment = What each house has, of all that the finest houses ask for.
streets-legend-service = A visit fills a house’s bar, and then wears off day by day.
streets-scale-dry = Dry
streets-scale-pipes = Pipes
streets-scale-well = Well
streets-scale-fountain = Fountain
streets-scale-foul = Foul
streets-scale-poor = Poor
streets-scale-plain = Plain
streets-scale-pleasant = Good
streets-scale-splendid = Fine
streets-scale-low = Low
streets-scale-rising = Rising
streets-scale-high = High
streets-scale-declining = Declining
streets-scale-troubled = Idle or cut off
streets-scale-none = None
streets-scale-little = Little
streets-scale-fair = Fair
streets-scale-plenty = Plenty

## Inspecting

streets-lacks = { $level } is next. It needs:
streets-rising = { $level } is next, and nothing is lacking.
streets-failing = It is about to decline, for want of:
streets-finest = There is no finer house than this.
streets-residents = Residents
streets-tax-owed = Tax owed
streets-visits = Services
streets-visit-tip =
    The last visit is good for { $days ->
        [one] one more day
       *[other] { $days } more days
    }.
streets-passing = Passing by
streets-workers = Workers
streets-progress = Progress
streets-men = Men
streets-garrison = { $trained } trained, and { $coming } on the way.
streets-show-days =
    { $days ->
        [0] No performers
        [one] One more day
       *[other] { $days } more days
    }
streets-output = A load in { $days } days
streets-no-output = None is made
streets-loads-of = { $have } of { $most } loads
streets-routes =
    { $others ->
        [0] The gold line is its walker’s only route.
        [one] The gold line is the route that its walker would take now. The dashed one is the other choice.
       *[other] The gold line is the route that its walker would take now. The dashed ones are { $others } other choices.
    }
streets-build-another = Build another
streets-shut = Shut this industry
streets-reopen = Reopen this industry
streets-shut-tip = Applies to every building of this kind. A shut one makes no { $good }, and frees its workers.

streets-loads-held = Loads
streets-order = Order
streets-limit = Limit
streets-limit-of = Limit of { $good }
streets-no-limit = Any
streets-order-accept = Accept
streets-order-refuse = Refuse
streets-order-get = Get
streets-order-tip-accept = Takes what carters and traders bring. Click to fetch it too.
streets-order-tip-get = Accepts it, and fetches it from other stores. Click to refuse it.
streets-order-tip-refuse = Takes no more of it. Click to accept it.
streets-accept-all = Accept all
streets-refuse-all = Refuse all
streets-empty = Empty this store
streets-empty-tip = Refuses everything, and carts what it holds to other stores.
streets-in-stock = Stock
streets-market-fetches = Buys

streets-tiles-to-go = Tiles to go
streets-walker-home = Belongs to: { $building }
streets-walker-gone = Gone
streets-walker-gone-body = This walker is no longer on the streets.

## In a campaign

streets-year-progress = This turn’s year
streets-year-over = This turn’s year is over. You may still build; end the turn on the world map to begin the next.
streets-world = Back to the world
