### The encyclopedia’s articles on how the game works. A blank line parts the paragraphs.

## The campaign

concept-scales = The three scales
concept-text-scales =
    In a campaign you rule an empire on the world map, and each of its cities is also a town whose streets you can enter. One turn of the empire is one year in the streets.

    The empire gives each town its Charter, and the town answers with a Report. A walled city is taken by Assault, on its own streets.

    You need never enter a town: a Governor runs each one, and its year comes out the same whether or not you watch.

    Any name in these pages, or anywhere in the game, is a link. Click it, or right click if it is on a button.
concept-charter = Charter
concept-text-charter =
    The charter is what the empire allows a town this year. Its streets may hold { $people } people for each citizen of the city, and a new town begins with { $grant } Dn.

    Your technologies, the city’s buildings and its resources decide what may be built. Roads and harbours to other cities become trade routes. Disorder sours the streets, and a luxury sweetens them.
concept-report = Report
concept-text-report =
    As its year ends, a town reports to the empire. Each { $rate } Dn of tribute paid from profit gives 1 gold, up to the city’s size.

    Its culture rating adds to the city’s culture, its schools to science, and the goods that it sends the crown to shields. Its sentiment sways one citizen, and its favour lessens corruption. Plague or famine stops the city’s growth for a turn.
concept-governor = Governor
concept-text-governor =
    A governor builds and runs a town with the same orders and the same treasury that you would have. Give him a focus to say what matters most, and reserve any ground that you want for yourself.

    You can take over at any time, and hand the town back when you like.
concept-assault = Assault
concept-text-assault =
    An attack on a defended city with walls is a Siege, fought on its streets as they stand. Each unit becomes a company of { $men } troops for each hit point, and the survivors turn back into hit points.

    The defenders take the posts that their ruler gave them beforehand. Breaches and ruins remain until they are rebuilt.

## The empire

concept-turns = Taking turns
concept-text-turns =
    The players move one after another. When all have moved the round closes: cities harvest, grow and build, research advances and borders spread. The game ends by turn { $limit } at the latest.

    Begin by founding a city with your Settler. The panel at the lower right lists whatever still needs you.

    Any name in these pages, or anywhere in the game, is a link. Click it, or right click if it is on a button.
concept-growth = Food and growth
concept-text-growth =
    Each citizen works one tile within two of the city, and eats { $eaten } food a turn. The surplus is stored, and a full store brings a new citizen. A city that runs out of food loses one.

    A Granary keeps half the store as the city grows. A large city needs fresh water or an Aqueduct to grow further.
concept-production = Production
concept-text-production =
    The shields from a city’s tiles go to whatever it is building, and then to the next thing in its queue.

    Work can be hurried, with gold or with citizens as your government allows. Gold buys a shield for about { $gold }. A wonder cannot be hurried, and the world can have only one of each.
concept-commerce = Commerce
concept-text-commerce =
    Roads, rivers and the sea yield commerce. After Corruption, your rates share it among science, luxury and tax.

    Tax pays for buildings, and for the units beyond those that your government keeps free. If the treasury cannot pay, units are disbanded and then buildings are sold.
concept-happiness = Disorder
concept-text-happiness =
    A city’s first few citizens are born content, and the rest unhappy. With more unhappy than happy, the city falls into disorder and makes no shields, gold or science.

    A Temple, a garrison, luxuries and entertainers all help. Forced labour hurts, and under some governments so does a long war.
concept-corruption = Corruption
concept-text-corruption =
    A city loses part of its commerce to corruption, and part of its shields to waste. The loss grows with its distance from the capital and with the number of your cities.

    A road to the capital, a Courthouse, a second seat of government and a better government all lessen it.
concept-culture = Culture
concept-text-culture =
    Some buildings make culture every turn, and twice as much once they are { $years } years old. Each level of culture that a city reaches claims one more ring of tiles.

    A tile that two cities claim goes to the nearer, and then to the more cultured, so borders move without a war. Turn on Claims to see whose each tile is, and which will change hands.
concept-defection = Defection
concept-text-defection =
    A city may go over to a rival whose people live in it, or whose land lies around it. The greater the rival’s culture against yours, the likelier that is. A garrison and good order hold it back.

    In a captured city some citizens resist and do no work, until soldiers wear them down. In time foreigners become your own people.
concept-research = Research
concept-text-research =
    Science from all your cities goes to one technology at a time. Each needs those before it, and a new age opens once the required ones of the last are known.

    Choose a distant technology as your goal, and your scholars will study the way to it. Technologies can also be bought from rivals, or found in tribal huts.
concept-workers = Improving the land
concept-text-workers =
    A Worker irrigates a tile for food, mines it for shields, or lays a road for commerce. Irrigation needs a river, a lake or irrigated land beside it.

    On a road one move buys { $steps } steps. Roads also join resources to your cities, and your cities to the capital.
concept-combat = Combat
concept-text-combat =
    A fight is a series of blows, each won by chance in the proportion of attack to defence. The loser of a blow loses a hit point. Winners may be promoted, and each rank adds one.

    The defender gains from rough ground and from walls, { $fortified }% if fortified, and { $river }% behind a river. Bombardment is not answered, and wounds but never kills. Point at an enemy to see the odds.
concept-diplomacy = Diplomacy and trade
concept-text-diplomacy =
    You can deal with any rival that you have met: for gold, technologies, resources, maps, cities, passage and alliances. Payments and pacts last { $turns } turns.

    Running deals and a common enemy make a rival friendlier, and so cheaper to deal with. A broken treaty is heard of by everyone who knows you.
concept-victory = Roads to victory
concept-text-victory =
    You win by conquest as the last civilization alive, or by domination with { $land }% of the world’s land and { $people }% of its people.

    In peace you can win by culture, by a vote of the Great Council, or by building the Great Voyage and setting sail. If the turns run out, the highest score wins.

## The city

concept-walkers = Roads and walkers
concept-text-walkers =
    Almost everything reaches a house on foot. A building sends a walker along the roads, and he serves whatever stands within { $reach } tiles of him. His visit then wears off, day by day.

    Walkers take the route where they are most needed, but go only so far. A loop of road serves best, and a Roadblock keeps patrols from straying off it. Click a building to see its routes.
concept-housing = Housing
concept-text-housing =
    You mark out plots within { $reach } tiles of a road, and settlers do the building. A house rises through { $levels } levels as its needs are met, and declines when they are not.

    A finer house pays more tax and raises prosperity. Click any house, and it tells you exactly what it lacks.
concept-desirability = Desirability
concept-text-desirability =
    Each building makes the tiles around it more or less pleasant, and its effect fades with distance. Gardens, plazas, statues and temples raise desirability. Industry, forts and poor houses lower it.

    Each level of house asks for more than the last. A house takes the best of the tiles that it stands on.
concept-water = Water
concept-text-water =
    A Well is enough for the poorest houses. All others need a Fountain, which must stand on the pipes of a full Reservoir, as Baths must.

    A reservoir fills if it touches water, or if an Aqueduct joins it to a full one, from the middle of a side. Water needs no walker.
concept-supply = Food and wares
concept-text-supply =
    A farm’s carter takes each load to a Granary. A pit or a mine supplies workshops, and their wares go to a Warehouse.

    The buyer from a Market fetches both, from up to { $range } tiles away, and its seller takes them from door to door. If any link is missing the houses get nothing: click a building marked “!” to learn which.
concept-labour = Labour
concept-text-labour =
    Only plebeians work. A workplace sends a Recruiter along its roads, and once he has found houses it draws on the whole town’s workforce.

    With too few workers every building slows, and the labour adviser lets you say which sectors come first. Villas hold patricians, so a town that grows too fine loses its workers.
concept-sentiment = Sentiment
concept-text-sentiment =
    Low tax, good wages, work and varied food please people. Hunger, idleness and living in tents among finer houses anger them.

    Settlers come only to a town that is content, and people leave one that is not. The unhappiest houses protest, steal and at last riot. The population adviser gives each term.
concept-hazards = Fire, ruin and plague
concept-text-hazards =
    A building’s risk of fire grows until a Prefect passes, and its damage until an Engineer does. Fire spreads downwind until it is put out.

    Health follows the share of people who are both fed and visited by a Doctor. When it is poor, plague may break out. Overlays show each risk before it strikes.
concept-money = Tax and tribute
concept-text-money =
    Only the houses that a Tax collector passes pay tax, and finer houses pay far more. Exports are the other way to earn. Wages, building and imports are the main costs.

    At the year’s end the town pays tribute: { $tribute }% of its profit, or a minimum that grows with the town. A town in debt pays interest, and loses favour.
concept-trade = Trade routes
concept-text-trade =
    A route is paid for once, at the trade adviser. Caravans then deal with a Warehouse, and ships with a Dock. Each partner buys and sells only so many loads a year.

    Nothing is traded until you set a good to import or export. Wares fetch far more than what they are made from.
concept-religion = Religion
concept-text-religion =
    Each god wants temples in proportion to the town’s size, and a festival now and then. The god with the fewest temples resents it. An Oracle counts for them all.

    A delighted god gives a blessing. A slighted one grows wrathful, and at last sends a curse. Houses, for their part, need only the visits of priests.
concept-ratings = Ratings
concept-text-ratings =
    The culture rating counts the places in theatres, temples, schools and libraries against the people who need them. Prosperity rises with each year of gain, but never outgrows your houses.

    Peace grows with every year that has no riot or ruin. Favour is earned by meeting the emperor’s requests and by gifts, and is lost by debt. The ratings adviser gives each term.

## The siege

concept-siege = Siege
concept-text-siege =
    Both sides lay their plans first. Once the attack is sounded nobody takes orders, and the battle runs in cycles.

    The attackers win as soon as one of them reaches the centre of the keep. They lose if they all fall, sound the retreat, or gain nothing for { $stall } cycles.
concept-field = Weight field
concept-text-field =
    Every cell has a weight: the steps and the blows that lie between it and the keep. An attacker always makes for the lightest cell beside him, and breaks whatever stands there.

    So an army goes round a wall if that is quicker than going through, and pours into a breach as it opens. Pits weigh nothing, since attackers cannot see them. Leave one way light, and line it with traps.
concept-castles = Castles
concept-text-castles =
    Walls buy time, and archers spend it. On stone works they take { $cover }% of the harm of arrows, and from a Tower they shoot further. Only engines can harm a tower, and only digging removes a Moat.

    A guard holds his post, or goes as far as his sally to meet the enemy. Build in depth, and keep a reserve at the door.
concept-formations = Formations
concept-text-formations =
    The attacker chooses where each troop starts, how long it waits, and what each engine aims at. The Weight field does the rest.

    Delay the foot until the engines have made a breach. Send the cheap first, to spring pits and draw oil. Set a retreat to save what is left of a failed attack.
concept-planner = The planner
concept-text-planner =
    The planner fights a siege many times over, keeping what works and varying it. Ask it for the best way to draw up your army, or have it attack your castle and show where the walls break.

    It knows only what an attacker could see, so pits surprise it too.
