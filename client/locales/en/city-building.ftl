## The build menu

streets-build = Build
streets-group-housing = Housing
streets-group-roads = Roads
streets-group-water = Water
streets-group-civic = Safety
streets-group-food = Food
streets-group-industry = Industry
streets-group-trade = Trade
streets-group-temples = Temples
streets-group-health = Health
streets-group-education = Learning
streets-group-entertainment = Shows
streets-group-government = Civic
streets-group-beauty = Beauty
streets-group-military = Army
streets-group-walls = Walls
streets-clear = Clear
streets-clear-tip = Drag to demolish buildings and roads, and to clear trees and rubble, at { $cost } Dn a tile.
streets-size = Size
streets-tiles = { $width } × { $height }
streets-marble = Marble
streets-loads =
    { $loads ->
        [one] 1 load
       *[other] { $loads } loads
    }
streets-appeal = { $value }, range { $range }
streets-unique = A town may have only one.

## What each is for. The temples go by their god.

streets-about-house_plot = Land for settlers, within two tiles of a road. Their tents become houses as their needs are met.
streets-about-road = Everyone who serves the town walks its roads.
streets-about-low_bridge = Carries a road straight over water, and stops ships. The cost is for each tile.
streets-about-ship_bridge = Carries a road over water, high enough for ships to pass. The cost is for each tile.
streets-about-roadblock = Laid on a road, it turns patrols back and lets carts, buyers and settlers through.
streets-about-well = Gives water to houses within two tiles. It needs no road.
streets-about-fountain = Gives the clean water that better houses need. It stands on a reservoir’s pipes.
streets-about-reservoir = Fills when it touches water or is joined to a full one, and lays pipes for ten tiles around.
streets-about-aqueduct = Joins two reservoirs, from the middle of a side. It may cross a road.
streets-about-prefecture = Its prefect prevents fires wherever he walks, fights those that break out, and puts down riots.
streets-about-engineer_post = Its engineer keeps the buildings that he passes from collapsing.

streets-about-wheat_farm = Grows wheat on meadow, for the granary. In a central climate it yields twice as much.
streets-about-vegetable_farm = Grows vegetables on meadow, for the granary.
streets-about-fruit_farm = Grows fruit on meadow, for the granary.
streets-about-pig_farm = Raises meat on meadow, for the granary.
streets-about-wharf = Stands on the shore. Its boat, which a shipyard must build, brings fish for the granary.
streets-about-shipyard = Stands on the shore, and builds a fishing boat for each wharf that has none.
streets-about-granary = Stores food until a market’s buyer comes for it.
streets-about-market = Its buyer fetches food and wares from the stores, and its seller takes them round the houses.

streets-about-olive_farm = Grows olives on meadow, for an oil press.
streets-about-vineyard = Grows grapes on meadow, for a winery.
streets-about-clay_pit = Digs clay beside water, for a pottery workshop.
streets-about-timber_yard = Cuts timber beside trees, for a furniture workshop.
streets-about-iron_mine = Digs iron beside rock, for a weapon smithy.
streets-about-marble_quarry = Cuts marble beside rock, for large temples, oracles and export.
streets-about-pottery_workshop = Makes clay into pottery, the first ware that houses ask for.
streets-about-furniture_workshop = Makes timber into furniture, which insulae need.
streets-about-oil_press = Makes olives into oil, which large insulae need.
streets-about-winery = Makes grapes into wine, for villas and large festivals.
streets-about-weapon_smithy = Makes iron into weapons, for legionaries and export.
streets-about-warehouse = Stores goods of any kind in its eight bays. All trade passes through warehouses.
streets-about-dock = Stands on the shore. Its dockers carry goods between merchant ships and the warehouses.

streets-about-ceres = Its priest visits the houses. Ceres doubles the harvest when pleased, and withers it when slighted.
streets-about-neptune = Its priest visits the houses. Neptune doubles what exports pay when pleased, and sinks ships when slighted.
streets-about-mercury = Its priest visits the houses. Mercury fills a granary when pleased, and robs the stores when slighted.
streets-about-mars = Its priest visits the houses. Mars strikes down invaders when pleased, and stirs up rebels when slighted.
streets-about-venus = Its priest visits the houses. Venus cheers the people when pleased, and sickens them when slighted.
streets-about-oracle = Pleases all five gods, and needs no workers. It sends no priest.

streets-about-clinic = Its doctor keeps the houses that he passes healthy, so that people live longer.
streets-about-baths = Its attendant serves the houses that she passes. It stands on a reservoir’s pipes.
streets-about-barber = Serves the houses that he passes. Large insulae and all finer houses need him.
streets-about-hospital = Its surgeon serves the finest houses, and its workers save lives in a plague.
streets-about-school = Its children bring education to the houses nearby.
streets-about-library = Its librarian brings education to the houses that he passes.
streets-about-academy = Its teacher completes the education of houses that have a school and a library.

streets-about-theatre = Entertains the houses that its actor passes.
streets-about-amphitheatre = Stages gladiators and actors, and entertains most when it has both.
streets-about-colosseum = Stages gladiators and lions, and entertains most when it has both.
streets-about-hippodrome = Its races are the greatest of shows, and add to prosperity. It needs a chariot maker.
streets-about-actor_school = Sends actors by road to the stages. An amphitheatre needs them for its full bill; a theatre manages without.
streets-about-gladiator_school = Sends gladiators by road to amphitheatres and colosseums.
streets-about-lion_house = Sends lion tamers by road to colosseums.
streets-about-chariot_maker = Sends charioteers by road to the hippodrome.

streets-about-forum = Its collector gathers tax from the houses that he passes.
streets-about-senate = The seat of government. It sends a tax collector, and graces its neighbourhood.
streets-about-governor_house = A modest home for you, which makes its neighbourhood more desirable.
streets-about-governor_villa = A handsome home for you, which makes its neighbourhood much more desirable.
streets-about-governor_palace = The most desirable neighbour that a house can have.

streets-about-garden = Makes the tiles around it more desirable.
streets-about-plaza = Paving for a road, which makes the houses beside it more desirable.
streets-about-small_statue = Makes the tiles around it more desirable.
streets-about-medium_statue = Makes its street more desirable.
streets-about-large_statue = Makes its whole neighbourhood more desirable.

streets-about-triumphal_arch = A monument to a victory, with a road through it. It graces its neighbourhood.

streets-about-legionary_fort = Quarters legionaries, who hold the line. Each needs a load of weapons at the barracks.
streets-about-javelin_fort = Quarters javelin men, who strike from afar. The barracks recruits them.
streets-about-cavalry_fort = Quarters horsemen. The barracks recruits them.
streets-about-fort_ground = A fort’s men stand here until the town is attacked.
streets-about-barracks = Recruits sentries for the towers, and then soldiers for the forts.
streets-about-military_academy = With all its workers, it trains each recruit on his way to a fort.
streets-about-wall = Attackers must break it to get in.
streets-about-gate = Open to the townspeople, and shut to attackers.
streets-about-tower = Built on a wall two tiles thick. Its sentries, from the barracks, shoot at attackers.
streets-about-palisade = A cheap wall of stakes, planned under Defences.
streets-about-wooden_gate = A cheap gate, open to the townspeople and shut to attackers.
streets-about-moat = Attackers must fill it in before they can cross.
streets-about-pit = A hidden trap for the first attackers to step on it.
streets-about-keep = If it falls in a siege, the city is taken.
