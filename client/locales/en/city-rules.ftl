## Buildings, houses, goods and walkers

building-house_plot = House plot
building-road = Road
building-low_bridge = Bridge
building-well = Well
building-fountain = Fountain
building-reservoir = Reservoir
building-aqueduct = Aqueduct
building-wheat_farm = Wheat farm
building-vegetable_farm = Vegetable farm
building-fruit_farm = Fruit farm
building-pig_farm = Pig farm
building-granary = Granary
building-market = Market
building-prefecture = Prefecture
building-engineer_post = Engineer’s post
building-forum = Forum
building-clinic = Clinic
building-temple_of_ceres = Temple of Ceres
building-temple_of_neptune = Temple of Neptune
building-temple_of_mercury = Temple of Mercury
building-temple_of_mars = Temple of Mars
building-temple_of_venus = Temple of Venus
building-garden = Garden
building-plaza = Plaza
building-small_statue = Small statue
building-wall = Wall
building-gate = Gate
building-keep = Keep
building-ship_bridge = Ship bridge
building-roadblock = Roadblock
building-medium_statue = Medium statue
building-large_statue = Large statue
building-triumphal_arch = Triumphal arch
building-wharf = Wharf
building-shipyard = Shipyard
building-olive_farm = Olive farm
building-vineyard = Vineyard
building-clay_pit = Clay pit
building-timber_yard = Timber yard
building-iron_mine = Iron mine
building-marble_quarry = Marble quarry
building-pottery_workshop = Pottery workshop
building-furniture_workshop = Furniture workshop
building-oil_press = Oil press
building-winery = Winery
building-weapon_smithy = Weapon smithy
building-warehouse = Warehouse
building-dock = Dock
building-legionary_fort = Legionary fort
building-javelin_fort = Javelin fort
building-cavalry_fort = Cavalry fort
building-barracks = Barracks
building-military_academy = Military academy
building-tower = Tower
building-large_tower = Large tower
building-great_tower = Great tower
building-bastion = Bastion
building-palisade = Palisade
building-wooden_gate = Wooden gatehouse
building-moat = Moat
building-pit = Pit
building-ballista = Ballista
building-senate = Senate
building-governor_house = Governor’s house
building-governor_villa = Governor’s villa
building-governor_palace = Governor’s palace
building-baths = Baths
building-barber = Barber
building-hospital = Hospital
building-school = School
building-library = Library
building-academy = Academy
building-large_temple_of_ceres = Large temple of Ceres
building-large_temple_of_neptune = Large temple of Neptune
building-large_temple_of_mercury = Large temple of Mercury
building-large_temple_of_mars = Large temple of Mars
building-large_temple_of_venus = Large temple of Venus
building-oracle = Oracle
building-theatre = Theatre
building-amphitheatre = Amphitheatre
building-colosseum = Colosseum
building-hippodrome = Hippodrome
building-actor_school = Actor school
building-gladiator_school = Gladiator school
building-lion_house = Lion house
building-chariot_maker = Chariot maker

house-small_tent = Small tent
house-large_tent = Large tent
house-small_shack = Small shack
house-large_shack = Large shack
house-small_hovel = Small hovel
house-large_hovel = Large hovel
house-small_casa = Small casa
house-large_casa = Large casa
house-small_insula = Small insula
house-medium_insula = Medium insula
house-large_insula = Large insula
house-grand_insula = Grand insula
house-small_villa = Small villa
house-medium_villa = Medium villa
house-large_villa = Large villa
house-grand_villa = Grand villa
house-small_palace = Small palace
house-medium_palace = Medium palace
house-large_palace = Large palace
house-luxury_palace = Luxury palace

good-wheat = Wheat
good-vegetables = Vegetables
good-fruit = Fruit
good-meat = Meat
good-pottery = Pottery
good-furniture = Furniture
good-oil = Oil
good-wine = Wine
good-olives = Olives
good-grapes = Grapes
good-clay = Clay
good-timber = Timber
good-iron = Iron
good-marble = Marble
good-weapons = Weapons

walker-immigrant = Settlers
walker-emigrant = Emigrants
walker-homeless = Homeless people
walker-recruiter = Recruiter
walker-carter = Carter
walker-buyer = Market buyer
walker-seller = Market seller
walker-prefect = Prefect
walker-engineer = Engineer
walker-tax_collector = Tax collector
walker-priest = Priest
walker-doctor = Doctor
walker-surgeon = Surgeon
walker-bather = Bath attendant
walker-barber = Barber
walker-schoolchild = Schoolchild
walker-librarian = Librarian
walker-teacher = Teacher
walker-actor = Actor
walker-gladiator = Gladiator
walker-lion_tamer = Lion tamer
walker-charioteer = Charioteer
walker-protester = Protester
walker-rioter = Rioter
walker-sheep = Sheep
walker-zebra = Zebra
walker-wolf = Wolf

## Refusals

city-off-map = That is off the map.
city-in-margin = Nothing can be built this near the edge.
city-on-water = There is water in the way.
city-on-rock = There is rock in the way.
city-on-slope = The ground is not level here.
city-on-fire = The ground is on fire.
city-in-the-way = Something already stands here.
city-blocks-entry = The way into the town must stay open.
city-needs-meadow = A farm must stand on meadow, at least in part.
city-plot-needs-road = A house needs a road within two tiles.
city-plaza-needs-road = A plaza is laid on a plain road.
city-no-way-through = There is no clear way between these two tiles.
city-already-there = That is already built.
city-bridge-needs-water = Point at the water that the bridge should cross.
city-bridge-needs-banks = A bridge runs straight between two clear banks that are not too far apart.
city-nothing-to-clear = There is nothing here that can be cleared.
city-unknown-building = There is no such thing to build.
city-withheld = This town may not build that.
city-no-credit = The town is too deep in debt to spend any more.
city-out-of-range = That must be from { $least } to { $most }.
city-bad-ranking = A ranking must name real sectors, each only once.

## Placed here, it would not work yet

city-caution-no-road = It will need a road along one side.
city-caution-dry = It will stay dry until an aqueduct joins it to a full reservoir.
city-caution-no-pipes = There are no pipes here. Build a reservoir nearby.
city-caution-cut-off = Settlers cannot reach this road from the signpost.

## Why a building is idle

city-house-no-road = There is no road within two tiles. It will soon be abandoned.
city-house-cut-off = Its road cannot be reached from the signpost. It will soon be abandoned.
city-idle-no-road = It has no road along any side.
city-idle-shut = You have shut down every producer of this kind.
city-idle-no-access = Its recruiter has found no people. It needs inhabited houses within { $tiles } tiles by road.
city-idle-hiring = It is taking on workers.
city-idle-no-workers = The town has no workers to spare for it.
city-idle-understaffed = It has too few workers to take anything in.
city-idle-dry = It is dry. It must touch water, or be joined by aqueduct to a full reservoir, at the middle of a side.
city-idle-no-pipes = It has no pipes. It needs a full reservoir nearby.

## What a house lacks

city-lacks-desirability = Desirability of { $needs }; it has { $has }. Gardens, plazas, statues and temples raise it.
city-lacks-water =
    { $needs ->
        [1] Water from a well or a fountain.
       *[other] Water from a fountain.
    }
city-lacks-food =
    { $needs ->
        [1] Food from a market’s seller.
       *[other] { $needs } kinds of food; it has { $has }.
    }
city-lacks-gods =
    { $needs ->
        [1] A visit from a temple’s priest.
       *[other] The priests of { $needs } gods; it has { $has }.
    }
city-lacks-entertainment = Entertainment of { $needs }; it has { $has }. Each kind of venue adds to it when its walker passes, and more with all its shows running.
city-lacks-education =
    { $needs ->
        [1] A visit from a school or a library.
        [2] Visits from both a school and a library.
       *[other] Visits from a school, a library and an academy.
    }
city-lacks-medicine =
    { $needs ->
        [1] A visit from a clinic or a hospital.
       *[other] Visits from both a clinic and a hospital.
    }
city-lacks-baths = A visit from the baths.
city-lacks-barber = A visit from a barber.
city-lacks-wine-sources = Wine from { $needs } sources; the town has { $has }. A winery is one, and so is each route that it is imported by.
city-lacks-room = Room to spread to { $needs } by { $needs } tiles, over clear land, gardens or single houses no finer than itself.
city-lacks-ware = { $good } from a market’s seller.

## Warnings

city-warning-fire = Fire in the town!
city-warning-cut-off = Houses are cut off from the way into the town.
city-warning-no-road = Houses have lost their road.
city-warning-labour =
    { $workers ->
        [one] The town is one worker short.
       *[other] The town is { $workers } workers short.
    }
city-warning-unhappy = People are unhappy, and leaving. Look to jobs, food, wages and tax.
city-warning-no-settlers = Sentiment is too low to draw settlers. Look to jobs, food, wages and tax.
city-warning-unemployment = Unemployment is { $percent }%. More jobs would cure it, and higher wages would make up for it.
city-warning-over-cap = The town has more people than the city’s size allows, and some are leaving.
city-warning-debt = The town is in debt, and pays interest.

## Events

city-caught-fire = { $what } caught fire.
city-collapsed = { $what } collapsed for want of an engineer.
city-houses-abandoned =
    { $houses ->
        [one] A house was
       *[other] { $houses } houses were
    } abandoned for want of a road.
city-rescued = The town was bankrupt, and has been granted { $sum } Dn.
city-lent = The town was bankrupt, and has been lent { $sum } Dn.
city-tribute-paid = The town paid { $sum } Dn in tribute.
city-tribute-unpaid = The town could not pay its tribute.
city-won = The town has met all its goals.
city-lost = Time ran out before the town met its goals.
