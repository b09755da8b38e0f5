## The top bar

streets-map = The town’s streets
streets-unnamed = Colonia
streets-denarii = { $sum } Dn
streets-percent = { $value }%
streets-of = { $have } of { $most }
streets-treasury = Treasury
streets-treasury-tip = Opens the ledger and the tax rate.
streets-tax-short = { $rate }% tax
streets-people = People
streets-people-tip = Settlers come while there is room and sentiment is 50 or more. Food and a clinic’s doctor keep them healthy.
streets-cap-tip = The city’s size on the world map sets how many may live here.
streets-room = Room for
streets-sentiment = Sentiment
streets-health = Health
streets-labour = Labour
streets-labour-tip = Posts that are filled. Opens wages and priorities.
streets-idle-short = { $idle } idle
streets-ratings = Ratings
streets-ratings-tip = Culture, prosperity, peace and favour.
streets-date = Date
streets-year-end = End of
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

## Building

streets-build = Build
streets-group-housing = Housing
streets-group-roads = Roads
streets-group-water = Water
streets-group-food = Food
streets-group-civic = Services
streets-group-temples = Temples
streets-group-beauty = Beauty
streets-group-walls = Walls
streets-clear = Clear
streets-clear-tip = Drag to demolish buildings and roads, and to clear trees and rubble, at { $cost } Dn a tile.
streets-terms =
    { $workers ->
        [0] Costs { $cost } Dn.
       *[other] Costs { $cost } Dn and employs { $workers }.
    }
streets-needs-walls = This city must first build Walls, on the world map.
streets-needs-tech = Your empire must first discover { $tech }.

streets-about-house_plot = Land for settlers, within two tiles of a road. Their tents become houses as their needs are met.
streets-about-road = Everyone who serves the town walks its roads.
streets-about-low_bridge = Carries a road straight over water. The cost is for each tile.
streets-about-well = Gives water to houses within two tiles. It needs no road.
streets-about-fountain = Gives the clean water that better houses need. It stands on a reservoir’s pipes.
streets-about-reservoir = Fills when it touches water or is joined to a full one, and lays pipes for ten tiles around.
streets-about-aqueduct = Joins two reservoirs, from the middle of a side. It may cross a road.
streets-about-farm = { $good } for the granary, from meadow.
streets-about-granary = Stores the farms’ food until a market’s buyer comes for it.
streets-about-market = Its buyer fetches food from a granary, and its seller takes it round the houses.
streets-about-prefecture = Its prefect prevents fires wherever he walks, and fights those that break out.
streets-about-engineer_post = Its engineer keeps the buildings that he passes from collapsing.
streets-about-forum = Its collector gathers tax from the houses that he passes.
streets-about-clinic = Its doctor keeps the houses that he passes healthy, so that people live longer.
streets-about-temple = Its priest visits the houses, and it makes its neighbourhood more desirable.
streets-about-garden = Makes the three tiles around it more desirable. Patrols may walk through it.
streets-about-plaza = Paving for a road, which makes the houses beside it more desirable.
streets-about-small_statue = Makes the three tiles around it more desirable.
streets-about-wall = Attackers must break it to reach the keep.
streets-about-gate = Open to the townspeople, and shut to attackers.
streets-about-keep = If it falls in a siege, the city is taken.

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

## Advice

streets-notices = Notices
streets-advice = Advice
streets-advice-build = Build: { $building }
streets-advice-show = Show me one
streets-advice-hide = Hide advice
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

## Overlays

streets-overlays = Overlays
streets-overlay-tip = O shows each overlay in turn.
streets-overlay-water = Water supply
streets-overlay-food = Larders
streets-overlay-desirability = Desirability
streets-overlay-fire = Fire risk
streets-overlay-damage = Damage
streets-legend-water = Water is dark blue from fountains, pale blue from wells, and white over pipes.
streets-legend-food = Larders are full when they hold six months’ food.
streets-legend-desirability = Desirability is blue where it is good, and red where it is bad.
streets-legend-fire = Fire risk grows until a prefect passes. At a full bar the building burns.
streets-legend-damage = Damage grows until an engineer passes. At a full bar the building falls.

## Inspecting

streets-lacks = { $level } is next. It needs:
streets-rising = { $level } is next, and nothing is lacking.
streets-failing = It is about to decline, for want of:
streets-residents = Residents
streets-tax-owed = Tax owed
streets-passing = Passing by
streets-workers = Workers
streets-harvest = Next load
streets-routes = The gold line is the route that its walker would take now, and the dashed ones are his other choices.
streets-shut = Shut all farms of this kind
streets-reopen = Reopen farms of this kind
streets-orders = Orders
streets-order-accept = Accept
streets-order-refuse = Refuse
streets-order-get = Get
streets-get-tip = Accepts it, and fetches it from other granaries too.
streets-empty = Empty this granary
streets-empty-tip = Refuses everything, and carts what it holds to other granaries.

## Money

streets-tax-rate = Tax rate
streets-last-year = Last year
streets-this-year = This year
streets-ledger-opening = Brought forward
streets-ledger-taxes = Taxes
streets-ledger-rescues = Rescue
streets-ledger-wages = Wages
streets-ledger-building = Building
streets-ledger-interest = Interest
streets-ledger-profit = Profit
streets-ledger-grants = Grants
streets-ledger-borrowed = Loan received
streets-ledger-repaid = Loan repaid
streets-ledger-tribute = Tribute
streets-ledger-balance = Treasury
streets-loan = { $sum } Dn of a loan is still owed.
streets-tribute-terms = Tribute is paid at the year’s end: { $percent }% of the profit, or a minimum that grows with the town.

## Labour

streets-wage = Wage
streets-workforce = Workforce
streets-employed = Employed
streets-unemployment = Unemployment
streets-rank-tip = Click sectors in the order that they should get workers in a shortage.
streets-sector-engineering = Engineering
streets-sector-water = Water
streets-sector-prefectures = Prefectures
streets-sector-military = Military
streets-sector-food = Food
streets-sector-industry = Industry and markets
streets-sector-entertainment = Entertainment
streets-sector-health_education = Health and education
streets-sector-government_religion = Government and religion

## Ratings

streets-goal = { $have } (goal { $goal })
streets-years-allowed = Years allowed
streets-rating-culture = Culture
streets-rating-prosperity = Prosperity
streets-rating-peace = Peace
streets-rating-favour = Favour
streets-raises-culture = Rises with enough staffed temples for the people.
streets-raises-prosperity = Rises with each year of gain, as far as the houses are fine.
streets-raises-peace = Rises with each year in which no attacker ruins a building.
streets-raises-favour = Fades each year, and faster when tribute goes unpaid.

## In a campaign

streets-report = Report to the empire
streets-report-none = The town reports its tribute when the turn ends.
streets-report-paid = Last year’s tribute of { $tribute } Dn brings you { $gold } gold, with { $carried } Dn carried forward.
streets-year-progress = This turn’s year
streets-year-over = This turn’s year is over. You may still build; end the turn on the world map to begin the next.
streets-world = Back to the world
streets-world-tip = Ending the turn runs the rest of the year.
