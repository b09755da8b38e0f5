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
empire-wrong-terrain = That job does not suit this terrain: { $terrain }.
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
empire-aboard = A unit cannot fight from a ship.
empire-no-berth = No ship here has room.
empire-queue-too-long = A queue holds at most { $items } items.
empire-nothing-to-hurry = There is nothing to hurry.
empire-cannot-hurry-wonder = Wonders and parts of the Great Voyage cannot be hurried.
empire-cannot-hurry-unrest = A city in disorder or resistance cannot be hurried.
empire-cannot-hurry-government = Nothing can be hurried under this government.
empire-too-few-citizens = That would cost { $citizens ->
        [one] a citizen
       *[other] { $citizens } citizens
    }, and at most half the city can be spent.
empire-stock-hurried = Shields that were hurried or felled cannot go to a wonder or the Great Voyage. Finish something else first.
empire-gold-for-gold = Gold can go only one way in a deal.
empire-wonder-taken = That wonder has already been built.
empire-needs-project = That needs a great dock in one of your cities.
empire-needs-part = The Great Voyage still needs a part: { $part }.
empire-already-launched = The Great Voyage has already set sail.
empire-victory-off = That kind of victory is switched off.
empire-same-government = You have already chosen that government.
empire-needs-council = Only the holder of the Great Council can call a vote.
empire-vote-too-soon = The council can meet again in { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
empire-no-vote = No vote has been called.
empire-no-such-candidate = That is not one of the candidates.
empire-deal-empty = Nothing is on the table.
empire-deal-needs-peace = At war, a deal must include peace.
empire-deal-declined = { $civilization } declines the deal.
empire-term-impossible = Part of this deal cannot be given.
empire-no-such-offer = There is no such offer.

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
empire-anarchy = Revolution! Anarchy will last { $turns } turns.
empire-new-government = Order is restored under a new government: { $government }.
empire-peace = You are at peace with { $civilization }.
empire-war-abroad = { $civilization } declares war on { $other }.
empire-peace-abroad = { $civilization } makes peace with { $other }.
empire-breach = { $civilization } has broken a treaty.
empire-deal-made = You make a deal with { $civilization }.
empire-treaty-ended = A treaty with { $civilization } has ended.
empire-wonder-built = { $civilization } completes a wonder: { $improvement }.
empire-wonder-built-afar = A distant people completes a wonder: { $improvement }.
empire-part-built = { $city } completes a part of the Great Voyage: { $part }.
empire-launched = The Great Voyage of { $civilization } sets sail.
empire-vote-called = { $civilization } calls the Great Council to a vote.
empire-vote-counted = { $civilization } has { $votes } of the council’s { $voters } votes.
empire-timber = Timber brings { $city } { $shields } shields.
empire-ship-sank = Your { $unit } is lost in deep water.
empire-uprising = The barbarians rise in great numbers.
empire-looted = Barbarians loot { $gold } gold from { $city }.
empire-camp-taken = You take a barbarian camp, and { $gold } gold.
empire-hut-barbarians = The village is a barbarian ambush.
empire-hut-tech = The villagers share what they know.
empire-hut-gold = The villagers give you { $gold } gold.
empire-hut-unit = The villagers join you: { $unit }.
empire-hut-map = The villagers tell you of the land around.
empire-hut-town = The village becomes one of your towns.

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
empire-bonus-fortress = Fortress +{ $percent }%
empire-bonus-wonders = Wonders +{ $percent }%

## What a number is made of

empire-part-tiles = Worked tiles: { $amount }
empire-part-eaten = Eaten: { $amount }
empire-part-waste = Waste: { $amount }
empire-part-corruption = Corruption: { $amount }
empire-part-disorder = Disorder: { $amount }
empire-part-buildings = Buildings: { $amount }
empire-part-buildings-and-specialists = Buildings and specialists: { $amount }
empire-part-born-content = Born content: { $amount }
empire-part-police = Garrison: { $amount }
empire-part-hurrying = Forced labour: { $amount }
empire-part-weariness = War weariness: { $amount }
empire-part-foreigners = Kin of an enemy: { $amount }
empire-part-joy = Joy from luxuries and entertainers: { $amount }
empire-attitude-treaties = Running deals: { $amount }
empire-attitude-common-enemy = A common enemy: { $amount }
empire-attitude-breaches = Broken treaties: { $amount }
empire-attitude-war = War: { $amount }

## What a technology gives

empire-gift-unit = { $unit }
empire-gift-improvement = { $improvement }
empire-gift-government = { $government } (government)
empire-gift-part = Voyage: { $part }
empire-gift-resource = Reveals: { $resource }
empire-gift-bridges = Bridges
empire-gift-fortresses = Fortresses
empire-gift-forestry = Planting forests
empire-gift-dry-irrigation = Irrigation anywhere
empire-gift-safe-sea = Safe sailing at sea
empire-gift-safe-ocean = Safe sailing on the ocean

## Progress toward victory

empire-measure-rivals = Rivals fallen
empire-measure-land = Percent of the world’s land and coast
empire-measure-population = Percent of the world’s people
empire-measure-city-culture = Culture in one city, or else both of these:
empire-measure-realm-culture = Culture in all your cities
empire-measure-culture-lead = A lead over the best known rival
empire-measure-council = The Great Council
empire-measure-friends = Rivals who would vote for you
empire-measure-part = { $part }
empire-measure-turns = Turns played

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
unit-galley = Galley
unit-cog = Cog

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
improvement-tavern = Tavern
improvement-forge = Forge
improvement-great_dock = Great dock
improvement-pyramids = The Pyramids
improvement-colossus = The Colossus
improvement-oracle = The Oracle
improvement-mausoleum = The Mausoleum
improvement-hanging_gardens = The Hanging Gardens
improvement-great_library = The Great Library
improvement-lighthouse = The Lighthouse
improvement-great_wall = The Great Wall
improvement-royal_road = The Royal Road
improvement-academy = The Academy
improvement-war_college = The War College
improvement-grand_mint = The Grand Mint
improvement-great_council = The Great Council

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
tech-boatbuilding = Boatbuilding
tech-brewing = Brewing
tech-burial = Burial
tech-divination = Divination
tech-casting = Casting
tech-geometry = Geometry
tech-horticulture = Horticulture
tech-kingship = Kingship
tech-literature = Literature
tech-smithing = Smithing
tech-surveying = Surveying
tech-fortification = Fortification
tech-optics = Optics
tech-philosophy = Philosophy
tech-frontiers = Frontiers
tech-citizenship = Citizenship
tech-strategy = Strategy
tech-vassalage = Vassalage
tech-forestry = Forestry
tech-windmills = Windmills
tech-guilds = Guilds
tech-diplomacy = Diplomacy
tech-preserving = Preserving
tech-sailmaking = Sailmaking
tech-astronomy = Astronomy
tech-compass = The compass
tech-shipwrighting = Shipwrighting

## Governments

government-despotism = Despotism
government-anarchy = Anarchy
government-monarchy = Monarchy
government-republic = Republic
government-feudalism = Feudalism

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
civilization-barbarians = Barbarians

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

## Traits

trait-martial = Martial
trait-pious = Pious
trait-learned = Learned
trait-mercantile = Mercantile
trait-diligent = Diligent
trait-roving = Roving
trait-maritime = Maritime

## Parts of the Great Voyage

part-hull = Hull
part-rigging = Rigging
part-stores = Stores
part-charts = Charts
part-crew = Crew
