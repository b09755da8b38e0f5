## Choosing a mission

setup-missions = Missions
setup-career = A governor’s career
setup-veterans = For veterans
setup-open-play = Open play
setup-won = Won: { $difficulty }
setup-map-of = The map of { $name }
setup-goals = To win
setup-goal-population = People
setup-goal-housing = Housed: { $house } or better
setup-goal-culture = Culture
setup-goal-prosperity = Prosperity
setup-goal-peace = Peace
setup-goal-favour = Favour
setup-goal-years = Years allowed
setup-level-very_easy = Very easy
setup-level-easy = Easy
setup-level-normal = Normal
setup-level-hard = Hard
setup-level-very_hard = Very hard
setup-level-terms = Funds and taxes { $money }%, enemies { $enemies }%
setup-map = Map
setup-map-option = { $side } × { $side }
setup-funds = Funds
setup-funds-option = { $funds } Dn
setup-climate = Climate
setup-climate-central = Central
setup-climate-northern = Northern
setup-climate-desert = Desert
setup-climate-story-central = In the central provinces wheat yields twice what it does elsewhere.
setup-climate-story-northern = In the north nothing catches fire by itself, but harvests are thin.
setup-climate-story-desert = In the desert fires start sooner, fountains reach less far and harvests are thin.
setup-invasions = Invasions
setup-invasions-none = None
setup-invasions-few = Every five years
setup-invasions-many = Every two years or so
server-bad-progress = The list of missions won, { $file }, cannot be used: { $cause }

## The missions. A blank line parts the paragraphs of a briefing.

mission-sandbox = Sandbox
mission-theme-sandbox = New ground, every building, and no goal but your own.
mission-briefing-sandbox =
    Rome has more land than plans for it. Take this piece and build what you please: every building is allowed, four cities will trade with you, and nobody is counting the years.

    The same seed and size always give the same ground.

mission-first_furrows = First Furrows
mission-theme-first_furrows = Houses, water, safety and bread.
mission-briefing-first_furrows =
    The Senate has promised farms to the veterans of the Latin war, and has now noticed that it must find some. You are given a clearing at Ficana, a day’s walk from Rome, with a road through it and a brook beside it.

    Mark out plots, and settlers will come and pitch their tents. You do not build their houses: they do that themselves, whenever life is good enough to be worth the trouble. Give them water, bread and something green to look at, and keep the place from burning down.

    Nobody expects marble. A village with wooden roofs will do.
mission-victory-first_furrows = Smoke rises from real hearths at Ficana, and the veterans have begun to complain about the price of things, which is how one knows a village has taken root. The Senate has a drier job for you.

mission-sweet_water = Sweet Water
mission-theme-sweet_water = Aqueducts, temples, taxes and a theatre.
mission-briefing-sweet_water =
    Alba stands on good wheat land, and would be a town by now if its wells did not taste of sheep. There is sweet water in the tarn under the crags. Bring it down.

    People who drink from fountains soon want the rest: a priest at the door, a play in the evening, a school for the children. They can also be taxed, and you should see to that, for the Senate means this to be the last money it sends.

    Build a temple to each of the five gods. They keep count.
mission-victory-sweet_water = The fountains of Alba run day and night, and its children can misquote Homer. You have made a town. Next you must make one pay.

mission-potters_ford = Potters’ Ford
mission-theme-potters_ford = Workshops, warehouses and caravans.
mission-briefing-potters_ford =
    Beyond the Po the summers are short, and a farm feeds half as many as it would at home. No town here will ever live on its taxes.

    But the river at Bedriacum cuts through the best clay in Gaul, and Placentia is still eating off wood. Dig the clay, fire it, and sell the pots to every caravan that crosses the ford. Keep some back: your own people will not build in brick until they have crockery, and somewhere to bathe.

    The Senate will judge you by your accounts. End each year richer than you began it.
mission-victory-potters_ford = Half of Gaul now breaks your pots, and sends for more. The treasury has asked, with some suspicion, how you did it.

mission-salt_harbour = Salt Harbour
mission-theme-salt_harbour = Fishing, ships, imports and Rome’s requests.
mission-briefing-salt_harbour =
    Africa is ours, including the parts that nobody wanted. Tacape has a fine bay, one green wadi, and a wind that will carry a spark across the town in an afternoon.

    No grain grows here, so your people must live on fish. Olives do grow, and oil will buy what the desert lacks: ship in clay and make your own pots.

    You are now important enough to be asked for things. When Rome writes for oil, Rome is not making conversation. Send it promptly, and you will be remembered kindly.
mission-victory-salt_harbour = Ships queue in the bay of Tacape, and the lamps of the Capitol burn your oil. You are spoken of in Rome as a safe pair of hands, which is why you are being sent somewhere dangerous.

mission-northern_watch = The Northern Watch
mission-theme-northern_watch = Iron, forts, walls and the first invasions.
mission-briefing-northern_watch =
    The Rhine can be waded at one place in forty miles. We have built a keep there. The Chatti have been watching us do it.

    A keep cannot feed itself, so raise a town behind it. There is iron in the western crags: forge it, arm a legion, and sell what is left to pay the men. Scouts give us three years before the first raid, and each one after will be larger.

    If the keep falls, so does the province. Hold it, and hold it so well that people forget to be afraid.
mission-victory-northern_watch = The Chatti still come to the ford, but now they bring hides to sell. The Emperor has read your reports himself, and wants you to build him a capital.

mission-second_rome = A Second Rome
mission-theme-second_rome = A capital, with all that you have learned.
mission-briefing-second_rome =
    The province needs a capital, and the Emperor has chosen the place: a plain among hills, where a river parts round an island. He says that it reminds him of somewhere.

    The land has everything, so you have no excuse. Fill it with tall insulae, furnished and lit. Give it schools, libraries and a senate. Trade by road and by sea, meet the Emperor’s requests, and do not neglect the forts, for a rich city draws visitors from the east.

    Build one quarter at a time, and let each pay for the next.
mission-victory-second_rome = Travellers who wake here take a moment to be sure that they are not in Rome. There is nothing more that we can teach you. There are, however, three provinces that have defeated everyone else.

mission-marble_oasis = The Marble Oasis
mission-theme-marble_oasis = A city that must buy its bread.
mission-briefing-marble_oasis =
    In a canyon of Arabia there is one spring, a few palms, and the whitest stone in the empire. The Emperor is building a forum, and wants a city here within fifteen years to quarry it.

    Every loaf, pot and plank must come by camel, and be paid for in marble. The Emperor will want marble too, and will not pay at all. The merchants know how you are placed, so expect the prices to move against you.

    The last governor let the granaries run empty for a single season. We have not found him.
mission-victory-marble_oasis = A white city stands where there was nothing to eat, and every granary in it is full. The Emperor’s forum is much admired. Yours is better.

mission-amber_isles = The Amber Isles
mission-theme-amber_isles = Villas on a cold and crowded island.
mission-briefing-amber_isles =
    The Emperor has seen a map, and decided that the edge of the world should have good society. You have twenty years to persuade patricians to live on an island in the northern sea.

    They will want two kinds of food, wine, oil, games and a view. You have fish, timber, clay, a patch of cabbages and very little room. Patricians do no work, so every villa needs a crowded street behind it.

    The near shoals will not last for ever, and a low bridge in the wrong place will shut out your own ships.
mission-victory-amber_isles = It has become fashionable to summer in the isles and complain of the cold. Nobody in Rome believes that it was ever difficult.

mission-last_frontier = The Last Frontier
mission-theme-last_frontier = Growth under one invasion after another.
mission-briefing-last_frontier =
    The Goths are over the Danube. Between them and the south there is one pass, one keep, and you.

    The first of them will be here within two years, and they will go on coming, from any side, in greater numbers each time. No help will be sent. On the contrary, the Emperor will ask you for weapons, money and men.

    A camp will not be enough. The people must see that Rome still builds: give them a great city at peace, in eighteen years, in the path of the storm.
mission-victory-last_frontier = The storm broke on your walls, and behind them the theatres never closed. Whatever becomes of the empire, the frontier held here.

## Lessons

lesson-title-plots = Mark out plots
lesson-plots = Drag house plots along the road, up to two tiles deep: about forty to begin with. Settlers walk in from the edge of the map while time runs.
lesson-title-wells = Dig wells
lesson-wells = A well serves the houses within two tiles. Put a few among the plots, and the tents will grow to hold more people.
lesson-title-prefects = Guard against fire
lesson-prefects = Tents burn. Build a prefecture beside the road. Its prefect walks the streets and makes safe all that stands within two tiles of him.
lesson-title-engineers = Keep things standing
lesson-engineers = Buildings fall down within a year unless an engineer passes. Build his post beside the road. Like every workplace, it finds its workers in the houses nearby.
lesson-title-farms = Sow wheat
lesson-farms = A farm needs yellow meadow under it and a road along one side. Keep it within some twenty tiles of the houses, or nobody will come to work there.
lesson-title-granary = Store the harvest
lesson-granary = The farm’s carter takes each load to a granary. Build one by the road, a little way from the houses, which do not like the dust.
lesson-title-market = Open a market
lesson-market = People never fetch their own food. A market’s buyer brings it from the granary, and its seller takes it from door to door.
lesson-title-gardens = Plant gardens
lesson-gardens = Nobody builds a better house in a dismal spot, and a crowd of tents is dismal. Drag a strip of garden behind each row of plots.
lesson-title-listening = Ask the houses
lesson-listening = Click any house, and it tells you exactly what it lacks. That is most of governing. Put it right, add plots if you need more people, and let time run faster.

lesson-title-village = Begin with a village
lesson-village = Plots, a prefecture, an engineer, a farm, a granary, a market and a clinic, as before. Leave gaps along the streets this time: much more will have to fit.
lesson-title-reservoir = Tap the tarn
lesson-reservoir = A reservoir fills if it touches water. Build one on the shore of the tarn.
lesson-title-aqueduct = Carry the water
lesson-aqueduct = A full reservoir lays pipes for ten tiles around. Build a second near the houses, and drag an aqueduct from the middle of one reservoir’s side to the middle of the other’s.
lesson-title-fountains = Raise fountains
lesson-fountains = A fountain on pipes serves four tiles around, and no house grows past a shack without one. The water overlay shows where the pipes run.
lesson-title-temples = Honour all five gods
lesson-temples = A house needs a visit from any one priest, but each god wants a temple for every 750 people or so. A slighted god takes revenge; a festival will soothe him.
lesson-title-taxes = Collect the taxes
lesson-taxes = Only the houses that a forum’s collector passes pay tax, and better houses pay far more. A rate above 8% sours the mood, and unhappy towns get no settlers.
lesson-title-clinic = Send for a doctor
lesson-clinic = Health falls in a town without a clinic, until plague breaks out. One doctor on his round prevents it.
lesson-title-theatre = Put on a play
lesson-theatre = A theatre entertains the houses that its actor passes, so build it among them.
lesson-title-school = Teach the children
lesson-school = Casas need a school, and children do not walk far, so build it in the thick of the houses. Schools, theatres and temples also raise your culture rating.
lesson-title-beauty = Make it handsome
lesson-beauty = Each better house asks for a better neighbourhood. Pave the streets with plazas, fill the gaps with gardens and statues, and watch the desirability overlay.
lesson-title-patrols = Mind the walkers
lesson-patrols = Walkers take the route where they are most needed, but only go so far. Click a building to see its routes. A loop of road serves best, and a roadblock keeps patrols from straying off it.

lesson-title-north = Farm the north
lesson-north = A farm here feeds about 160 people, so you will need six or seven in the end. In return, nothing catches fire in this damp. Found your town between the meadow and the river.
lesson-title-clay = Dig clay
lesson-clay = A clay pit must stand beside water. Industry is a bad neighbour: keep it five tiles from the houses, but within its recruiter’s walk, and send an engineer that way.
lesson-title-workshops = Fire pots
lesson-workshops = One pit keeps two pottery workshops busy. A load of clay is worth 30 Dn, and the pots made from it 140.
lesson-title-warehouse = Build a warehouse
lesson-warehouse = Wares go to a warehouse, where markets and traders come for them. Click it to limit a good, or spare clay will fill every bay.
lesson-title-route = Open a route
lesson-route = Ask the trade adviser to open the road to Placentia. It is paid for once, and caravans come from then on.
lesson-title-exports = Sell pottery
lesson-exports = Nothing is sold until you say so. Set pottery to export, and keep a few loads in reserve for your own markets. Each city buys only so much in a year.
lesson-title-baths = Heat the baths
lesson-baths = A large casa needs pottery and baths, as well as all that Alba had. Baths must stand on a reservoir’s pipes.
lesson-title-labour = Watch the workforce
lesson-labour = About two people in five work. With too few, every building slows; with too many idle, the mood sours, unless you raise wages or cut the tax. The labour adviser says which, and lets you choose who is served first.
lesson-title-prosperity = Show a profit
lesson-prosperity = Prosperity rises in each year that you earn more than you spend, not counting building. It can never outgrow your houses. The ratings adviser says what would raise it.

lesson-title-desert = Respect the desert
lesson-desert = Fire comes much sooner here, and fountains reach only three tiles. Give every street a prefecture, the waterfront too.
lesson-title-fishing = Launch boats
lesson-fishing = A shipyard builds one boat for each wharf, and the catch goes to a granary. Both stand on the shore. The nearer the shoal, the more a wharf lands.
lesson-title-oil = Press oil
lesson-oil = Plant olives in the wadi. One farm supplies two presses, and every city that you can reach buys oil.
lesson-title-dock = Open the port
lesson-dock = Ships need a dock, and dockers cart each load between it and a warehouse, so build the two close together. Then open the route to Syracusae.
lesson-title-imports = Buy what you lack
lesson-imports = Set clay to import and build a pottery workshop. Raw goods cost a quarter of what finished ones do, and imports stop by themselves when you have enough.
lesson-title-games = Hold games
lesson-games = Insulae want more than plays. An amphitheatre does best with both actors and gladiators, and a house must be passed from the theatre as well.
lesson-title-requests = Answer Rome
lesson-requests = Goods for a request must be in your warehouses. Have the trade adviser stockpile them, send them from the emperor’s adviser, and remember to release the stock afterwards.
lesson-title-favour = Stay in favour
lesson-favour = Favour ebbs a little every year. Requests met on time restore it, and so do gifts from your salary, though more than one a year is thought vulgar.

lesson-title-frontier = Town first
lesson-frontier = Soldiers need wages, weapons and neighbours who work. Build a sound town south of the keep before you spend on war. You will be warned of each invasion three years ahead.
lesson-title-iron = Forge weapons
lesson-iron = An iron mine stands beside rock, and supplies two smithies. Each legionary takes one load of weapons.
lesson-title-forts = Build a fort
lesson-forts = A fort holds sixteen men. Legionaries hold a line, and javelin men need no weapons from you. Nobody wants to live near one: put it by the keep.
lesson-title-barracks = Raise the men
lesson-barracks = The barracks sends out about twenty men a year, so start early. If there is a military academy they pass through it, and fight the better.
lesson-title-walls = Wall the keep
lesson-walls = Invaders make for the keep by the easiest way, and wreck what is in their path. Drag a wall round it, with a gate for the road, and they must stand under fire while they break in.
lesson-title-towers = Man the towers
lesson-towers = A tower stands on a square of wall, two by two. With a road and workers, it gets sentries from the barracks. Put towers on the side that the enemy comes from.
lesson-title-arms_trade = Sell the surplus
lesson-arms_trade = Weapons fetch more than any other good. Once the forts are full, export them, and keep a reserve for your losses and for Rome.
lesson-title-peace = Keep the peace
lesson-peace = Peace grows with every calm year, and faster after two in a row. A riot or a building lost to the enemy sets it back, so meet them far from the streets.

lesson-title-capital = Plan in quarters
lesson-capital = A loop of road with its own services keeps about a thousand people. You will need four. Get the first one earning from exports before you lay out the second.
lesson-title-senate = Seat the senate
lesson-senate = The senate collects taxes and graces its neighbourhood. It is also what invaders will make for, and if it falls you are finished: build it where your forts can cover it.
lesson-title-wares = Make three wares
lesson-wares = Large insulae need pottery, furniture and oil. One workshop of each supplies a quarter, and whatever more you make can be sold.
lesson-title-garrison = Raise a garrison
lesson-garrison = The enemy will come along the eastern road. Have forts and a barracks ready a year before he does.
lesson-title-learning = Cultivate the people
lesson-learning = Culture counts the places in theatres, temples, libraries, schools and academies against the people who need them. It falls as the city grows, unless you keep building.
lesson-title-insulae = Build upward
lesson-insulae = A large insula covers four tiles, and wants a barber, a doctor, a school and a library, in a very handsome street.
lesson-title-relays = Move the goods
lesson-relays = A market’s buyer goes no more than forty tiles. Give each quarter a granary, and set it to get food from those by the farms.
lesson-title-patricians = Beware of villas
lesson-patricians = With wine and a second food, insulae become villas. Patricians pay splendid taxes, but take more room and do no work. Switch wine off in a market to keep its streets working.

lesson-title-caravans = Bread by camel
lesson-caravans = Imported food arrives in a warehouse, and markets only buy from granaries: set a granary to get it. No one route sells enough for two thousand.
lesson-title-islands = Room for the rich
lesson-islands = Let only one quarter’s markets sell wine, or all your workers will retire to villas. Limit each food in the granaries, so that fish leaves room for a second kind.
lesson-title-last_stand = No quiet years
lesson-last_stand = Javelin men need no iron, and can be ready for the first raid. Each building lost sets peace back, so keep the town clear of every way to the keep.
