## Words used all over the empire's screens

turns =
    { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
percent = { $percent }%
measure-food = Food
measure-shields = Shields
measure-commerce = Commerce
measure-gold = Gold
measure-science = Science
measure-luxury = Luxury
measure-culture = Culture
score = Score
world-map = Map of the world
minimap = Chart of the known world

## The top bar

bar-year = Year
bar-rate = ({ $amount })
bar-turn = Turn { $turn }
bar-era = { $age }. The game ends at turn { $limit }.
bar-culture-tip = Each city’s culture pushes out its own border.
bar-score-tip = Your land and contented citizens, averaged over every turn so far. The highest score wins when time runs out.
bar-research-tip = { $science } of { $cost } science gathered, and { $rate } more each turn.
bar-no-research = Nothing studied

treasury = Treasury
rates-intro = Your cities’ commerce is shared three ways. Luxury keeps citizens happy, and what is left is taxed as gold.
rates-forecast = This turn
budget-tax = Tax
budget-tribute = Tribute from the streets
budget-improvements = Buildings
budget-units = Units ({ $units }, with { $free } kept free)
budget-net = Gold each turn
budget-about-tax = Your cities’ commerce after corruption, at the tax rate, with what markets, banks and taxmen add.
budget-about-wealth = From the cities that turn their shields into gold.
budget-about-tribute = What the streets of your cities send to the treasury.
budget-about-treaties = Gold a turn that rivals pay you, less what you pay them.
budget-about-improvements = The upkeep of every building in your cities.
budget-about-units = Your government keeps some units free for each city, and you pay for the rest.
budget-about-net = If the treasury cannot pay, units are disbanded and then buildings are sold.
budget-about-science = Your cities’ commerce after corruption, at the science rate, with what libraries and scientists add.
rates-about-science = The share of each city’s commerce that goes to research.
rates-about-luxury = The share of each city’s commerce that makes its citizens happy.
rates-about-gold = Whatever science and luxury leave goes to the treasury.

rivals = Rivals
rivals-nation = Civilization
rivals-you = You
rivals-fallen = Fallen
rivals-unmet =
    { $count ->
        [one] One civilization is still to be met.
       *[other] { $count } civilizations are still to be met.
    }
rivals-expel = Expel
rivals-expel-tip = Send their units out of your land.
stance-unmet = Never met
stance-peace = At peace
stance-war = At war

## War

war-title = Break the peace?
war-warning = You are at peace with { $rival }. Peace will not return unless both sides agree to it.
war-declare = Declare war
war-declare-and-attack = Declare war and attack
assault-title = Storm the walls?
assault-warning =
    This city has walls, so the attack is a siege on its own ground. { $army ->
        [one] One unit will go in alone; with “Whole stack”, all on its tile attack as one army.
       *[other] { $army } units will go in as one army.
    }
assault-begin = Begin the siege
odds-chance = { $percent }% chance to win
odds-siege = A siege: about { $percent }% for one unit against one
capture-title = { $city } is taken
capture-question = The city, of size { $size }, is at your mercy. Will you rule it, or burn it to the ground?
capture-keep = Keep the city
capture-raze = Raze it

## Ending the turn

turn-panel = This turn
turn-end = End turn
turn-end-tip = Nothing needs you. { KEY("proceed") } also ends the turn.
turn-end-early-tip = The matters above can wait. { KEY("proceed") } goes to the first of them; { KEY("end-turn") } ends the turn.
turn-result = The result
duty-build =
    { $count ->
        [one] { $city } builds nothing
       *[other] { $count } cities build nothing
    }
undo = Undo
undo-nothing = Only an order of this turn that revealed nothing and rolled no dice can be taken back.
haste = End turns until needed
haste-tip = Stops when anything needs orders or there is bad news, or at Esc.
haste-barred = Something needs you already.
duty-offer = An offer from { $rival }
duty-vote = Vote in the council
duty-research = Choose what to study
duty-units =
    { $count ->
        [one] 1 unit needs orders
       *[other] { $count } units need orders
    }

## Units

squad-panel = Selected unit
squad-attack = Attack
squad-defence = Defence
squad-bombard = Bombardment
squad-moves = Moves left
squad-moves-left = { NUMBER($left, maximumFractionDigits: 1) }/{ $moves }
squad-health = { $health } of { $most } hit points
squad-berths = Passengers
squad-about-attack = Attack. Each blow of a fight is won by chance, in the proportion of this to the enemy’s defence.
squad-about-defence = Defence, before what the ground, a river, walls and fortifying add to it.
squad-about-bombard = Bombardment. A shot is not answered, and wounds but never kills.
squad-about-moves = Moves left this turn. Rough ground costs more than one, and one buys { $steps } steps of road.
squad-about-health = { $health } of { $most } hit points. Each lost blow costs one; rest restores them, and each rank adds one.
squad-about-berths = Passengers, and berths. Land units board in port, or by stepping onto the ship. Send the passengers to a shore beside it to land them.
squad-stack = Whole stack
squad-stack-tip = Every unit on this tile moves and attacks together.
squad-spent = No moves left
squad-working = { $job }: { turns }
squad-disband-warning = This { $unit } will be gone for good.
activity-idle = Awaiting orders
activity-waiting = Waiting a turn
activity-fortified = Fortified
activity-going = On the march
activity-working = At work
activity-exploring = Exploring
activity-sentry = On watch
squad-duty-road_to = Laying a road
squad-duty-automatic = Choosing its own work
squad-aboard = Aboard ship

order-go = Go to
order-tip-go = Then click where it should go, or whom it should attack. A right click on the map does the same.
order-found_city = Found city
order-tip-found_city = Settle here. The city works the land within two tiles.
order-road = Road
order-tip-road = A road speeds units, adds commerce, and connects resources to your cities.
order-irrigation = Irrigate
order-tip-irrigation = More food from this tile.
order-mine = Mine
order-tip-mine = More shields from this tile.
order-fortify = Fortify
order-tip-fortify = Stay here, and defend better, until given another order.
order-explore = Explore
order-tip-explore = Seek out unknown land by itself.
order-road_to = Road to
order-tip-road_to = Then click a tile, and it lays a road all the way there.
order-auto_work = Automate
order-tip-auto_work = Let it choose its own jobs.
order-fortress = Fortress
order-tip-fortress = Units in a fortress defend better, and shoot at enemies who pass.
order-planting = Plant
order-tip-planting = Grow a forest on this tile.
order-clearing = Clear
order-tip-clearing = Turn this tile into open land. A forest’s first felling gives a nearby city shields.
order-sentry = Sentry
order-tip-sentry = Sleep until a rival’s soldier comes near.
order-board = Board
order-tip-board = Go aboard a ship in this city.
order-upgrade_all = Upgrade all
order-tip-upgrade_all = Upgrade every unit of this kind that can be, while the gold lasts.
order-wake = Wake
order-tip-wake = Cancel its standing order.
order-skip = Wait
order-tip-skip = Do nothing this turn.
order-pillage = Pillage
order-tip-pillage = Destroy the mine, irrigation, fortress or road on this tile.
order-upgrade = Upgrade
order-tip-upgrade = Rearm it as the newer unit that replaces it.
order-disband = Disband
order-tip-disband = Dismiss it, and save its upkeep.

## Tiles

tile-rich = Rich soil
tile-river = River
tile-fresh-water = Fresh water
tile-road = Road
tile-hut = A tribal hut: enter it and see
tile-camp = A barbarian camp
tile-use-irrigation = Irrigation
tile-use-mine = Mine
tile-going = Move cost { $move } · defence +{ $defence }%
tile-owner = Land of { $nation }
tile-city = { $name }, size { $size }
tile-walled-city = { $name }, size { $size }, walled
tile-unit = { $name } ({ $health }/{ $most })
tile-more-units = and { $count } more
tile-go = Right click to go here: { turns }.
tile-attack = Right click to attack.
tile-attack-at-peace = Right click to attack. That means war.
plot-centre = The city’s own tile is always worked.
plot-worked = Worked. Click to take the citizen off it.
plot-free = Click to put a citizen to work here.
plot-other_city = Another city works this tile.
plot-enemy = An enemy stands here.
plot-foreign = This tile is a rival’s.
plot-unclaimed = Beyond the border. More culture will bring it in.

## Cities

city-idle = Builds nothing
city-caption = { $item } · { $turns }
city-size-tip = Each citizen works a tile or a trade. The city gains one whenever its store of food is full.
city-size = { $tier } of size { $size }
city-of = { $have } of { $need }
city-per-turn = { $amount } a turn
city-stored = { $have } of { $need } stored toward growth.
city-forecast-tip = The forecast counts any tiles that this turn’s culture will bring.
city-grows = Grows in { turns }
city-starving = Starving
city-not-growing = Not growing
city-corruption = Corruption
city-tax = { $amount } tax
city-science = { $amount } science
city-luxury = { $amount } luxury
city-culture-level = Level { $level }: { $name }
city-rings =
    { $rings ->
        [one] 1 ring of land
       *[other] { $rings } rings of land
    }
city-border-grows = { turns }
city-culture-tip = Temples, libraries and the palace make culture. Each level claims one more ring of tiles. A tile that two cities claim goes to the nearer, and then to the more cultured.
city-resources = Connected resources
city-no-resources = None. Link one by road.
city-garrison = Units
citizens-happy = { $count } happy
citizens-content = { $count } content
citizens-unhappy = { $count } unhappy
citizens-resisters = { $count } resisting
citizens-mood-tip = With more citizens unhappy than happy, the city riots and makes nothing. Temples, a garrison and luxury all help.
citizens-retrain = Click to change trade.
citizens-keep-order = Keep order
citizens-keep-order-tip = While this is on, citizens turn entertainer rather than let the city riot.
citizens-reset = Reset tiles
citizens-reset-tip = Let the city choose all its tiles again.
specialist-entertainer = Entertainer
specialist-taxman = Taxman
specialist-scientist = Scientist

town-enter = Enter the streets
town-people-tip = The streets hold more people as the city grows in size.

build = Production
build-list = What the city can build
build-nothing = Choose what to build
build-wealth = Wealth
build-stock = { $shields } in store
hurry = Hurry
hurry-gold = Hurry: { $gold } gold
hurry-citizens =
    { $citizens ->
        [one] Hurry: 1 citizen
       *[other] Hurry: { $citizens } citizens
    }
hurry-tip = Pays for the missing shields, so that it is finished as this round closes.
hurry-warning =
    Forced labour will cost the city { $citizens ->
        [one] a citizen
       *[other] { $citizens } citizens
    }, and the rest will long resent it.
hurry-force = Drive them on
rally = Rally
rally-tip = Then click the tile to which this city’s new units should march.
rally-clear-tip = New units march to the marked tile. Click to keep them at home.
queue = Queue
queue-turns-tip = Its cost, at the shields that the city makes now.
queue-then = then { $item }
queue-add = Queue: { $item }
queue-sooner = Sooner: { $item }
queue-remove = Remove: { $item }
loyalty-risk = Defection
loyalty-range = { NUMBER($least, maximumFractionDigits: 2) }–{ NUMBER($most, maximumFractionDigits: 2) }%
loyalty-defects = May defect to { $rival }
loyalty-risk-tip = The chance each turn. A rival’s people here, its land nearby and its greater culture raise it; a garrison and good order lower it.
loyalty-nationals = Citizens of { $rival }
loyalty-nationals-tip = Foreigners pull the city toward their own nation until they are assimilated.

effect-wonder = A great wonder: the world can have only one.
effect-part = A part of the Great Voyage, which needs { $count } of them.
effect-carries = A ship that carries { $count } units.
effect-shields = +{ $percent }% shields.
effect-tile-commerce = +{ $amount } commerce from each worked tile that has any.
effect-project = Lets your cities build the parts of the Great Voyage.
effect-realm-calms = Calms { $calms } in each of your cities.
effect-realm-joy = +{ $joy } joy in each of your cities.
effect-realm-defence = +{ $percent }% defence in each of your cities.
effect-ship-moves = Ships move { $moves } further.
effect-free-units = { $count } more units need no upkeep.
effect-free-techs =
    { $count ->
        [one] Teaches you a technology.
       *[other] Teaches you { $count } technologies.
    }
effect-realm-granary = Serves as a granary in each of your cities.
effect-realm-veterans = Each of your cities trains veterans.
effect-council = Lets you call the vote for a diplomatic victory.
effect-wealth = Turns every { $shields } shields into 1 gold.
effect-strengths = Attack { $attack } · defence { $defence } · moves { $moves }
effect-bombard = Bombards with strength { $bombard }.
effect-founds = Founds a new city.
effect-works = Builds roads, irrigation and mines.
effect-citizens =
    { $citizens ->
        [one] Takes 1 citizen from the city.
       *[other] Takes { $citizens } citizens from the city.
    }
effect-resources = Needs { $resources }.
effect-culture = +{ $culture } culture a turn.
effect-calms =
    { $calms ->
        [one] Calms 1 unhappy citizen.
       *[other] Calms { $calms } unhappy citizens.
    }
effect-science = +{ $percent }% science.
effect-tax = +{ $percent }% tax.
effect-sea-food = +{ $food } food from each tile of salt water.
effect-size = Lets the city grow past size { $size }.
effect-seat = A seat of government: cities near it lose less to corruption.
effect-courthouse = Lessens corruption and waste.
effect-barracks = Trains veterans, and heals and upgrades units.
effect-granary = Keeps half the stored food when the city grows.
effect-walls = Strengthens the city’s defenders.
effect-harbour = Links the city to other harbours.
effect-market = Luxuries bring more joy.
effect-upkeep = Upkeep: { $upkeep } gold a turn.

## News

news = News
news-earlier = { $count } earlier…
news-clear = Clear
log = Chronicle
log-empty = Nothing has happened yet.
log-siege-taken = { $city } was stormed by { $attacker }.
log-siege-held = { $city } held out against { $attacker }.
log-watch = Watch

hand-over = { $year }, turn { $turn }. The others should look away.
hand-over-ready = Take the turn

ending = The game is over
ending-victory = Victory
ending-defeat = Defeat
ending-by-conquest = In { $year } no rival is left to stand against { $winner }.
ending-by-domination = In { $year } most of the world’s land and people answer to { $winner }.
ending-by-culture = In { $year } all the world takes its manners from { $winner }.
ending-by-diplomacy = In { $year } the council of nations chooses { $winner } to lead it.
ending-by-project = In { $year } the Great Voyage of { $winner } sails for a new world.
ending-by-time = In { $year } the age closes, and the highest score belongs to { $winner }.
ending-fallen = Your last city has fallen, and your people pass into history.
ending-look = Look at the world

## First steps

hints = Advice
hints-next = Got it
hints-off = No more advice
hint-found = Your people need a home. Choose “Found city” below to settle here, or right click a tile to move first. Grassland and rivers feed a city well.
hint-build = Choose what the city builds, from the list on the right. A cheap soldier can explore and guard; later, settlers found more cities.
hint-streets = You can walk this city’s streets: lay roads, house its people, and earn tribute. Choose “Enter the streets” whenever you like.
hint-tiles = The bright tiles are those that your citizens work. Click a tile to move one. Esc closes the city.
hint-research = Your scholars are idle. Click “Choose what to study”, at the lower right.
hint-work = Workers improve the land. Right click a tile beside your city to walk there, then build a road, irrigation or a mine.
hint-move = Right click a tile to send the selected unit there. Drag the map to look around, and turn the wheel to zoom.
hint-end-turn = When nothing needs you, end the turn. Your rivals move, and your cities grow and build.
hint-borders = Your palace makes culture, and culture pushes your border outward. Click your city to see when it will next grow.
