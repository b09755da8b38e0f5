### What the empire's rules say, and the names of their content.

## Refusals

empire-game-over = The game is over.
empire-not-your-turn = It is not your turn.
empire-siege-under-way = A siege is under way.
empire-decide-capture = First choose whether to keep or raze { $city }.
empire-nothing-captured = No captured city awaits your choice.
empire-no-such-unit = You have no such unit.
empire-no-such-city = You have no such city.
empire-no-such-citizen = The city has no such citizen.
empire-citizen-resists = A citizen who resists takes no orders.
empire-no-such-item = The rules have no such thing.
empire-no-such-rival = You know no such rival.
empire-not-a-stack = The units must stand on one tile, and each be named once.
empire-off-the-map = That is not a tile of the map.
empire-unexplored = You have not explored there.
empire-already-there = The unit is already there.
empire-no-route = There is no way there for this unit.
empire-tile-occupied = A rival holds that tile.
empire-no-moves = No movement is left this turn.
empire-nothing-to-explore = Nothing unexplored is within reach.
empire-not-a-settler = Only a settler can found a city.
empire-not-a-worker = Only a worker can do that.
empire-cannot-settle = No city can stand on this terrain: { $terrain }.
empire-city-too-near = A city cannot be founded on or beside another.
empire-foreign-land = This land belongs to another civilization.
empire-not-on-water = Workers cannot work on water.
empire-job-in-city = A city’s own tile needs no work.
empire-job-done = That is already done here.
empire-cannot-mine = This terrain cannot be mined: { $terrain }.
empire-cannot-irrigate = This terrain cannot be irrigated: { $terrain }.
empire-no-water = Irrigation needs a river, a lake or irrigated land beside it.
empire-needs-barracks = Units are upgraded in a city with barracks.
empire-no-upgrade = This city can build nothing better for this unit to become.
empire-needs-gold = That costs { $gold } gold.
empire-not-adjacent = The target must be on a neighbouring tile.
empire-no-target = There is no rival on that tile.
empire-not-at-war = You must first declare war on { $civilization }.
empire-already-at-war = You are already at war with { $civilization }.
empire-cannot-attack = This unit cannot attack: { $unit }.
empire-already-attacked = This unit has already attacked this turn.
empire-not-an-engine = Only a siege engine can bombard.
empire-nothing-to-bombard = A shot could do no harm there.
empire-nothing-to-pillage = There is nothing to pillage here.
empire-no-trespassers = They have no units in your land.
empire-out-of-reach = That tile is too far from the city.
empire-outside-borders = That tile is outside your borders.
empire-tile-worked = Another city uses that tile.
empire-needs-tech = That needs a technology: { $tech }.
empire-needs-age = That belongs to a later age: { $age }.
empire-needs-resource = That needs a connected resource: { $resource }.
empire-needs-improvement = That needs another building first: { $improvement }.
empire-needs-coast = The city must be beside the sea.
empire-already-built = The city already has that.
empire-has-fresh-water = The city has fresh water, and needs no aqueduct.
empire-has-seat = A realm has one second seat, away from its capital.
empire-tech-known = You already know that.
empire-bad-rates = Rates move in tens and total 100%.

## Events

empire-city-founded = { $city } is founded.
empire-grew = { $city } grows to size { $size }.
empire-starved = { $city } starves, and loses a citizen.
empire-unit-built = { $city } completes: { $unit }.
empire-improvement-built = { $city } completes: { $improvement }.
empire-order-dropped = { $city } can no longer build what you ordered. Its shields are kept.
empire-disorder = { $city } falls into disorder.
empire-order-restored = Order returns to { $city }.
empire-celebration = { $city } celebrates.
empire-culture-rose = The borders of { $city } grow to { $rings } rings. Its culture is now { $culture-level }.
empire-tiles-lost = { $civilization } takes { $tiles ->
        [one] a tile
       *[other] { $tiles } tiles
    } from you.
empire-tiles-won = You take { $tiles ->
        [one] a tile
       *[other] { $tiles } tiles
    } from { $civilization }.
empire-job-stopped = A worker stops: its tile now belongs to { $civilization }.
empire-resource-connected = Resource connected: { $resource }.
empire-resource-lost = Resource lost: { $resource }.
empire-pillaged = Your land has been pillaged.
empire-unit-unpaid = The treasury is empty, and a unit disbands: { $unit }.
empire-improvement-sold = The treasury is empty, and { $city } sells a building: { $improvement }.
empire-tech-learnt = Technology discovered: { $tech }.
empire-new-age = A new age opens: { $age }.
empire-way-blocked = Your { $unit } finds the way blocked.
empire-explored-all = Your { $unit } has nothing left to explore.
empire-met = You meet { $civilization }.
empire-war-declared = { $civilization } declares war on you.
empire-war-declared-by-us = You declare war on { $civilization }.
empire-expelled = { $civilization } sends your units out of its land.
empire-fight-won = Your { $unit } defeats the { $enemy } of { $civilization }.
empire-fight-lost = Your { $unit } falls to the { $enemy } of { $civilization }.
empire-fight-drove-off = Your { $unit } drives off the { $enemy } of { $civilization }.
empire-fight-retreated = Your { $unit } retreats from the { $enemy } of { $civilization }.
empire-promoted = Your { $unit } is promoted to { $rank }.
empire-unit-taken = { $civilization } overruns your { $unit }.
empire-unit-taken-by-us = You overrun the { $unit } of { $civilization }.
empire-shot-hit = Your { $unit } hits.
empire-shot-missed = Your { $unit } misses.
empire-bombarded = { $civilization } bombards and wounds your { $unit }.
empire-walls-fell = The walls of { $city } fall.
empire-siege-won = Your army storms { $city }.
empire-siege-failed = Your assault on { $city } fails.
empire-siege-lost = { $civilization } storms { $city }.
empire-siege-repelled = { $city } throws back an assault by { $civilization }.
empire-city-captured = You capture { $city } from { $civilization }, with { $gold } gold.
empire-city-lost = { $civilization } captures { $city }, with { $gold } gold.
empire-city-destroyed-by-us = You destroy { $city } of { $civilization }, and take { $gold } gold.
empire-city-destroyed = { $civilization } destroys { $city }, and takes { $gold } gold.
empire-city-razed = { $civilization } razes { $city }.
empire-resistance-ended = Resistance ends in { $city }.
empire-city-defected = { $city } defects to { $civilization }, won over by its culture.
empire-city-joined = { $city } leaves { $civilization } and joins you, won over by your culture.
empire-rival-fell = { $civilization } is no more.
empire-we-fell = Your civilization has fallen.

## A city's warnings

empire-warning-disorder = More citizens are unhappy than happy: the city will make no shields, gold or science.
empire-warning-resistance = { $citizens ->
        [one] One citizen resists your rule, and does
       *[other] { $citizens } citizens resist your rule, and do
    } no work. Soldiers in the city wear resistance down.
empire-warning-defection = The city may defect to { $civilization }: { $least } to { $most } chances in 1,000 each turn. Culture and a garrison lower the risk.
empire-warning-hunger = The city eats more than it harvests.
empire-warning-size-limit = The city cannot grow further without a new building for its water.
empire-warning-too-small = The { $unit } will wait until the city reaches size { $size }.

## A defender's bonuses

empire-bonus-terrain = Terrain +{ $percent }%
empire-bonus-fortified = Fortified +{ $percent }%
empire-bonus-river = Across a river +{ $percent }%
empire-bonus-city = Walls or city +{ $percent }%

## Terrain

terrain-grassland = Grassland
terrain-plains = Plains
terrain-desert = Desert
terrain-flood_plain = Flood plain
terrain-tundra = Tundra
terrain-hills = Hills
terrain-mountains = Mountains
terrain-forest = Forest
terrain-jungle = Jungle
terrain-marsh = Marsh
terrain-coast = Coast
terrain-sea = Sea
terrain-ocean = Ocean

## Resources

resource-horses = Horses
resource-iron = Iron
resource-wine = Wine
resource-furs = Furs
resource-dyes = Dyes
resource-incense = Incense
resource-spices = Spices
resource-ivory = Ivory
resource-silk = Silk
resource-gems = Gems
resource-wheat = Wheat
resource-game = Game
resource-oasis = Oasis
resource-cattle = Cattle
resource-fish = Fish
resource-whales = Whales
resource-fruit = Fruit
resource-gold = Gold

## Units

unit-settler = Settler
unit-worker = Worker
unit-scout = Scout
unit-warrior = Warrior
unit-spearman = Spearman
unit-archer = Archer
unit-longbowman = Longbowman
unit-catapult = Catapult
unit-trebuchet = Trebuchet
unit-chariot = Chariot
unit-horseman = Horseman
unit-swordsman = Swordsman
unit-pikeman = Pikeman
unit-man_at_arms = Man-at-arms
unit-knight = Knight

## Ranks

rank-conscript = Conscript
rank-regular = Regular
rank-veteran = Veteran
rank-elite = Elite

## Buildings

improvement-palace = Palace
improvement-second_seat = Second seat of government
improvement-barracks = Barracks
improvement-granary = Granary
improvement-walls = Walls
improvement-aqueduct = Aqueduct
improvement-sewers = Sewers
improvement-courthouse = Courthouse
improvement-harbour = Harbour
improvement-temple = Temple
improvement-arena = Arena
improvement-cathedral = Cathedral
improvement-library = Library
improvement-university = University
improvement-market = Market
improvement-bank = Bank

## Tiers

tier-town = Town
tier-city = City
tier-metropolis = Metropolis

## Ages

age-ancient = Ancient age
age-classical = Classical age
age-medieval = Age of castles

## Technologies

tech-pottery = Pottery
tech-ritual = Ritual
tech-bronze_working = Bronze working
tech-archery = Archery
tech-masonry = Masonry
tech-wheel = The wheel
tech-riding = Riding
tech-writing = Writing
tech-iron_working = Iron working
tech-seafaring = Seafaring
tech-mathematics = Mathematics
tech-law = Law
tech-currency = Currency
tech-construction = Construction
tech-drama = Drama
tech-drill = Drill
tech-engineering = Engineering
tech-civil_service = Civil service
tech-theology = Theology
tech-bowyery = Bowyery
tech-steel = Steel
tech-mechanics = Mechanics
tech-chivalry = Chivalry
tech-sanitation = Sanitation
tech-scholarship = Scholarship
tech-banking = Banking

## Governments

government-despotism = Despotism

## Culture levels

culture-level-fledgling = Fledgling
culture-level-rooted = Rooted
culture-level-flourishing = Flourishing
culture-level-renowned = Renowned
culture-level-illustrious = Illustrious
culture-level-legendary = Legendary

## Civilizations

civilization-rome = Rome
civilization-greece = Greece
civilization-egypt = Egypt
civilization-carthage = Carthage
civilization-persia = Persia
civilization-gaul = Gaul
civilization-babylon = Babylon
civilization-china = China
civilization-india = India
civilization-hatti = Hatti
civilization-kush = Kush
civilization-assyria = Assyria
civilization-britain = Britain
civilization-scandinavia = Scandinavia
civilization-maya = Maya
civilization-japan = Japan

## World sizes

world-size-tiny = Tiny
world-size-small = Small
world-size-standard = Standard
world-size-large = Large
world-size-huge = Huge

## Difficulties

difficulty-novice = Novice
difficulty-citizen = Citizen
difficulty-magistrate = Magistrate
difficulty-tribune = Tribune
difficulty-praetor = Praetor
difficulty-consul = Consul
difficulty-emperor = Emperor
difficulty-deity = Deity
