## Names

god-ceres = Ceres
god-neptune = Neptune
god-mercury = Mercury
god-mars = Mars
god-venus = Venus

rank-citizen = Citizen
rank-clerk = Clerk
rank-engineer = Engineer
rank-architect = Architect
rank-quaestor = Quaestor
rank-procurator = Procurator
rank-aedile = Aedile
rank-praetor = Praetor
rank-consul = Consul
rank-proconsul = Proconsul
rank-caesar = Caesar

service-ceres = Ceres
service-neptune = Neptune
service-mercury = Mercury
service-mars = Mars
service-venus = Venus
service-clinic = Clinic
service-hospital = Hospital
service-baths = Baths
service-barber = Barber
service-school = School
service-library = Library
service-academy = Academy
service-theatre = Theatre
service-amphitheatre = Amphitheatre
service-colosseum = Colosseum
service-hippodrome = Hippodrome
service-amphitheatre_full_bill = Amphitheatre with both shows
service-colosseum_full_bill = Colosseum with both shows

show-plays = Plays
show-bouts = Gladiator bouts
show-lions = Lion fights
show-races = Chariot races

festival-small = Small festival
festival-medium = Medium festival
festival-large = Large festival

gift-modest = Modest gift
gift-generous = Generous gift
gift-lavish = Lavish gift

## Refusals

city-unknown-festival = There is no such festival.
city-unknown-rank = There is no such rank.
city-unknown-gift = There is no such gift.
city-unknown-request = The emperor is not waiting for that.
city-unknown-service = There is no such service.
city-festival-pending = A festival is already being prepared.
city-festival-needs-wine =
    { $loads ->
        [one] It needs a load
       *[other] It needs { $loads } loads
    } of wine in the warehouses.
city-savings-short = That takes { $sum } Dn of your own savings, which come from your salary.
city-nothing-donated = Name a sum to give.
city-request-short = The town has { $has } of the { $needs } asked for.
city-walker-gone = That walker has left the streets.

## Warnings

city-idle-no-venue = The town has no venue for its performers.
city-warning-riot = Rioters are wrecking the town!
city-warning-health = Health is so poor that plague may break out. People need food and doctors.
city-warning-wrath = { $god } is growing angry.
city-warning-request = The emperor is waiting for what he asked.

## Events

city-plague = Plague! { $people } people have died, and their houses are being burnt.
city-plague-checked = Sickness broke out, but nobody died of it.
city-protest = People are protesting in the street.
city-theft = A thief has made off with { $sum } Dn of the taxes.
city-riot = A riot has broken out!
city-wrecked = { $what } was wrecked by rioters.
city-mauled = { $walker }: killed by wolves.
city-festival-held = { $festival } in honour of { $god }: the town makes merry.
city-god-blesses = { $god } is delighted with the town.
city-god-curses = { $god } is offended. Build temples, or hold a festival.
city-god-rages = { $god } is furious. Build temples, or hold a festival.
city-act-farms-blessed = Every farm’s crop has ripened, and will grow twice as fast for { $days } days.
city-act-farms-blighted = The crops have withered, and nothing will grow for { $days } days.
city-act-exports-doubled = Exports will pay double until the year’s end.
city-act-ships-sunk = Every boat and ship on the water has sunk.
city-act-storm = A storm has sunk every ship, and none will come for { $days } days.
city-act-granary-filled = Food appears in the emptiest granary, as far as it has room.
city-act-store-spoilt = { $what }: much of its stock has vanished.
city-act-store-burnt = { $what } has burst into flames.
city-act-invaders-doomed = The next { $men } invaders will fall before they strike a blow.
city-act-uprising = The country people are rising against the town.
city-act-legion-disbanded = The strongest fort’s men have deserted, and it will stand empty for { $days } days.
city-act-cheer = Goodwill fills every house.
city-act-gloom = Gloom and sickness have settled on the town.
city-act-pestilence = Despair and disease have settled on the town.
city-act-wage-rise = Wages in Rome have risen to { $wage }, and people will expect as much here.
city-act-wage-fall = Wages in Rome have fallen to { $wage }.
city-act-roads-closed = The roads are blocked, and no caravan will come for { $days } days.
city-act-rough-seas = The seas are rough, and no ship will come for { $days } days.
city-act-foul-water = The water has been fouled, and the town’s health has fallen.
city-act-building-lost = { $what } has caved in.
city-request-goods = The emperor asks for goods within { $months } months. { $good }: { $amount } loads.
city-request-money = The emperor asks for { $amount } Dn within { $months } months.
city-request-troops = The emperor asks for { $amount } men, each with a load of weapons, within { $months } months.
city-request-arrived = What you sent has reached the emperor. Favour rises by { $favour }.
city-request-missed = You have missed the emperor’s deadline, and favour falls by { $favour }. Sending late still earns some.
city-request-withdrawn = The emperor has given up waiting. Favour falls by { $favour }.
city-emperor-pleased = The emperor is pleased with the town’s progress. Favour rises by { $favour }.
city-emperor-displeased = The emperor expected more of the town. Favour falls by { $favour }.
city-debt-again = The town is in debt again after its rescue. Favour falls by { $favour }.
city-debt-long = The town’s debt has dragged on. Favour falls by { $favour }.
city-debt-endless = The emperor has lost all patience with the town’s debt.

## What a walker is doing

city-doing-fire-watch = Watching for fires.
city-doing-repairs = Mending the buildings along the way.
city-doing-taxes = Collecting tax.
city-doing-selling = Selling to the houses along the way.
city-doing-visiting = Calling at the houses along the way.
city-doing-going-home = Going home.
city-doing-recruiting = Looking for workers.
city-doing-running-to-fire = Running to a fire.
city-doing-dousing = Putting out a fire.
city-doing-settling = A party of { $people }, on the way to a new home.
city-doing-leaving = A party of { $people }, leaving the town for good.
city-doing-performing = On the way to perform: { $what }.
city-doing-protesting = Telling anyone who will listen what is wrong with this town.
city-doing-rioting = Wrecking whatever is nearest.
city-doing-chasing = Going after a rioter.
city-doing-prowling = Prowling. It kills any walker that it reaches, except a prefect or a recruit.
city-doing-grazing = Grazing.

## The terms of a rating, a mood or sentiment

city-factor-village = Until { $people } people live here, nobody minds anything
city-factor-tax = Tax at { $percent }%
city-factor-wage = Wages, against Rome’s { $wage }
city-factor-unemployment = Unemployment of { $percent }%
city-factor-food = Food
city-factor-tents = Living in tents
city-factor-temples = Temples for { $percent }% of the people
city-factor-coverage = { $service }: places for { $percent }%
city-factor-time = Another year away from Rome
city-factor-tribute-paid = Tribute paid
city-factor-tribute-unpaid = Tribute unpaid
city-factor-modest-salary = A salary below your rank
city-factor-high-salary = A salary above your rank
city-factor-gain = A year of gain, building aside
city-factor-loss = A year without gain, building aside
city-factor-varied-food = More than one kind of food
city-factor-humble = Many people in tents and shacks
city-factor-patricians = Many patricians
city-factor-races = Races at the hippodrome
city-factor-calm =
    { $years ->
        [0] Another year
        [one] Another year, after a calm one
       *[other] Another year, after { $years } calm ones
    }
city-factor-crime = Protests or thefts
city-factor-riot = A riot
city-factor-ruins = Buildings lost to enemies: { $buildings }
city-factor-god-coverage = Temples and oracles, for the town’s size
city-factor-festival = Months since a festival: { $months }
city-factor-most-temples = Has the most temples
city-factor-fewest-temples = Has the fewest temples
city-factor-forbearance = Patience with a young town

## Advice

city-advice-workers-short = Workers wanted: { $count }. House more plebeians, shut an industry, or rank the sectors that matter most.
city-advice-workers-idle = People without work: { $count }. Build farms, workshops or services.
city-advice-no-access = Workplaces that can find nobody: { $count }. Each needs a road that leads past inhabited houses.
city-advice-raise-wage = A wage above Rome’s { $wage } would raise sentiment.
city-advice-untaxed = Houses that no collector has passed lately: { $count }. Build a forum near them.
city-advice-tax-short = Tax does not cover wages. Finer houses pay far more, and exports pay best of all.
city-advice-raise-tax = People would bear a higher tax.
city-advice-in-debt = With nothing in the treasury at the year’s end, tribute goes unpaid and favour falls.
city-advice-at-cap = The town is as large as its city’s size allows.
city-advice-no-room = Every house is full. Lay out plots, or let the houses rise.
city-advice-hungry = Houses that had nothing to eat last month: { $count }. They need a seller from a stocked market.
city-advice-lower-tax = A lower tax would raise sentiment.
city-advice-more-jobs = More jobs would raise sentiment.
city-advice-tents = Tents, whose people envy their neighbours: { $count }. Water and food turn them into shacks.
city-advice-plague = Below a health of { $health } there is a risk of plague. Each hospital worker saves one of the sick.
city-advice-no-doctor = Houses that no clinic’s doctor visits: { $count }. Health rises when one does.
city-advice-unstaffed = { $building }: { $count } without workers.
city-advice-wanted =
    { $building }: its walker would help { $count ->
        [one] one house
       *[other] { $count } houses
    } to rise.
city-advice-cover-all = { $building }: { $count } more would give everyone a place, and raise culture.
city-advice-empty-stages = { $show } are wanted on { $count ->
        [one] one stage
       *[other] { $count } stages
    }. Build on the same roads: { $building }.
city-advice-wrath = { $god } is growing angry, and will strike unless that mood improves.
city-advice-staff-temples = A temple of { $god } has no workers, and so covers nobody.
city-advice-fewest-temples = { $god } has fewer temples than any other god, and resents it. Build one more.
city-advice-more-temples = { $god } wants more temples for a town of this size. An oracle counts for every god.
city-advice-festival = A festival would please { $god }, who has long gone without one.
city-advice-blessings = The gods are content. One whose mood reaches 100 gives a blessing: temples and festivals raise it.
city-advice-send-request = You have what the emperor asked for. Send it, for { $favour } favour.
city-advice-gather-request = Gather what the emperor asked for, which will earn { $favour } favour. Goods must lie in warehouses.
city-advice-high-salary = You draw more than your rank’s salary, which costs favour each year.
city-advice-modest-salary = Drawing less than your rank’s salary earns favour each year.
city-advice-gift = Your savings would buy a gift that the emperor would notice.
city-advice-save-for-gift = A gift raises favour, most of all after a year without one. It is paid from your saved salary.
city-advice-culture-temples = More staffed temples, or an oracle, would raise culture.
city-advice-finer-houses = The houses hold prosperity to { $ceiling }. It is their mean that counts, so improve or clear the poorest.
city-advice-prosper = Prosperity rises most with a year of gain. Full employment, good wages, varied food and villas each add to it.
city-advice-restless = Houses unhappy enough for crime: { $count }. Lower tax, higher wages, food or a festival would calm them.
city-advice-defend = Walls, towers and forts would keep enemies from the buildings.
city-advice-keep-calm = Peace rises each year by itself, and faster after two years with no riot or ruin.
