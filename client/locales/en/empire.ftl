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
bar-era = { $age }, under { $government }. The game ends at turn { $limit }.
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

rivals = Rivals
rivals-nation = Civilization
rivals-you = You
rivals-fallen = Fallen
rivals-unmet =
    { $count ->
        [one] One civilization is still to be met.
       *[other] { $count } civilizations are still to be met.
    }
rivals-goal = Win by conquering every rival, or by having the highest score at turn { $limit }.
rivals-expel = Expel
rivals-expel-tip = Send their units out of your land.
stance-unmet = Never met
stance-peace = At peace
stance-war = At war

## War

war-title = Break the peace?
war-warning = You are at peace with { $rival }. A war, once declared, cannot be taken back.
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
turn-end-tip = Nothing needs you. Enter also ends the turn.
turn-end-early-tip = The matters above can wait. Enter goes to the first of them; Shift+Enter ends the turn.
turn-result = The result
duty-build =
    { $count ->
        [one] { $city } builds nothing
       *[other] { $count } cities build nothing
    }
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
order-wake = Wake
order-tip-wake = Cancel its standing order.
order-skip = Wait
order-tip-skip = Do nothing this turn.
order-pillage = Pillage
order-tip-pillage = Destroy the mine, irrigation or road on this tile.
order-upgrade = Upgrade
order-tip-upgrade = Rearm it as the newer unit that replaces it.
order-disband = Disband
order-tip-disband = Dismiss it, and save its upkeep.

## Tiles

tile-rich = Rich soil
tile-river = River
tile-fresh-water = Fresh water
tile-road = Road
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
city-size = { $tier } of size { $size }
city-of = { $have } of { $need }
city-per-turn = { $amount } a turn
city-each-turn = Each turn
city-harvest = Harvest
city-eaten = Eaten
city-stored = Stored toward growth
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
town-people = People in the streets
town-people-tip = The streets hold more people as the city grows in size.
town-tribute = Tribute this turn
town-tribute-terms = Every { $rate } Dn of tribute that the streets pay from profit brings you 1 gold, up to { $most } a turn.
town-tribute-report = Last year they paid { $tribute } Dn, which makes { $gold } gold. { $carried } Dn is carried forward.

build = Production
build-list = What the city can build
build-nothing = Choose what to build
build-wealth = Wealth
build-stock = { $shields } in store
build-made = Shields made
build-waste = Waste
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
ending-by-time = In { $year } the age closes, and the highest score belongs to { $winner }.
ending-fallen = Your last city has fallen, and your people pass into history.
ending-look = Look at the world

## First steps

hints = Advice
hints-next = Got it
hints-off = No more advice
hint-found = Your people need a home. Choose “Found city” below to settle here, or right click a tile to move first. Grassland and rivers feed a city well.
hint-build = Choose what the city builds, from the list on the right. A warrior can explore and guard; later, a settler founds your next city.
hint-streets = You can walk this city’s streets: lay roads, house its people, and earn tribute. Choose “Enter the streets” whenever you like.
hint-tiles = The bright tiles are those that your citizens work. Click a tile to move one. Esc closes the city.
hint-research = Your scholars are idle. Click “Choose what to study”, at the lower right.
hint-work = Workers improve the land. Right click a tile beside your city to walk there, then build a road, irrigation or a mine.
hint-move = Right click a tile to send the selected unit there. Drag the map to look around, and turn the wheel to zoom.
hint-end-turn = When nothing needs you, end the turn. Your rivals move, and your cities grow and build.
hint-borders = Your palace makes culture, and culture pushes your border outward. Click your city to see when it will next grow.
