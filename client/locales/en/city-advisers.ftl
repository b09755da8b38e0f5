## The advisers

streets-adviser-labour = Labour
streets-adviser-money = Money
streets-adviser-population = Population
streets-adviser-trade = Trade
streets-adviser-religion = Religion
streets-adviser-health = Health
streets-adviser-education = Education
streets-adviser-entertainment = Entertainment
streets-adviser-military = Military
streets-adviser-emperor = Emperor
streets-adviser-ratings = Ratings
streets-adviser-charts = Charts
streets-adviser-title-labour = Labour and wages
streets-adviser-title-money = The treasury
streets-adviser-title-population = The census
streets-adviser-title-trade = Trade and industry
streets-adviser-title-religion = Gods and festivals
streets-adviser-title-health = The people’s health
streets-adviser-title-education = Schools and libraries
streets-adviser-title-entertainment = Games and shows
streets-adviser-title-military = Forts and foes
streets-adviser-title-emperor = The emperor’s favour
streets-adviser-title-ratings = The four ratings
streets-adviser-title-charts = The town, month by month
streets-no-advice = Nothing here needs your attention.

## Labour

streets-workforce = Workforce
streets-workforce-tip = A share of the { $people } people of working age. Patricians do not work.
streets-workforce-fixed-tip = { $percent }% of the plebeians. Patricians do not work.
streets-posts = Posts
streets-posts-in-reach = Posts within reach
streets-unemployment = Unemployment
streets-wage = Wage
streets-wage-beside = Wage (Rome pays { $usual })
streets-wage-tip = Denarii a year for ten workers. Paying more than Rome raises sentiment and prosperity.
streets-yearly-wages = Wages a year
streets-sector = Sector
streets-priority = Priority
streets-priority-of = Priority: { $sector }
streets-unranked = None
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

## Money

streets-tax-rate = Tax rate
streets-tax-tip = A low rate pleases people, and a high one angers them. Better houses pay much more.
streets-yearly-tax = Tax a year, at best
streets-yearly-tax-tip = If collectors reached every house.
streets-taxed = People taxed
streets-taxed-tip = Those whom a collector has lately passed. { $owed } Dn is owed now, and lapses at the year’s end.
streets-last-year = Last year
streets-this-year = This year
streets-ledger = Ledger
streets-balance = Balance
streets-ledger-opening = Brought forward
streets-ledger-taxes = Taxes
streets-ledger-exports = Exports
streets-ledger-donations = Donations
streets-ledger-rescues = Rescue
streets-ledger-wages = Wages
streets-ledger-building = Building
streets-ledger-imports = Imports
streets-ledger-festivals = Festivals
streets-ledger-salary = Salary
streets-ledger-requests = Sent to the emperor
streets-ledger-interest = Interest
streets-ledger-theft = Theft
streets-ledger-profit = Profit
streets-ledger-grants = Grants
streets-ledger-borrowed = Loan received
streets-ledger-repaid = Loan repaid
streets-ledger-tribute = Tribute
streets-ledger-balance = Treasury
streets-loan = { $sum } Dn of a loan is still owed.
streets-tribute-terms = Tribute is paid at the year’s end: { $percent }% of the profit, or a minimum that grows with the town. As things stand it is { $sum } Dn.

## Population

streets-people-tip = Settlers come while there is room and sentiment is high enough.
streets-migration = Migration a day
streets-monthly-food = Food eaten a month
streets-ages = Ages
streets-stage-young = { $people } too young to work
streets-stage-working = { $people } of working age
streets-stage-retired = { $people } past working age
streets-sentiment-change = Change, twice a month
streets-houses = Houses

## Trade

streets-trade-goods = Goods
streets-trade-routes = Routes
streets-routes-open =
    { $routes ->
        [0] This town has no trading partners.
       *[other] Routes open: { $open } of { $routes }
    }
streets-producers = Producers
streets-industry-tip = { $working } of { $built } are working. Click to shut them all, and free their workers.
streets-industry-shut-tip = Click to reopen this industry.
streets-industry-shut = Shut
streets-import = Import at
streets-export = Export at
streets-import-good = Import { $good }
streets-export-good = Export { $good }
streets-import-tip = Buys at { $price } Dn a load, until the warehouses hold { $limit }.
streets-export-tip = Sells at { $price } Dn a load, all but what you keep.
streets-buying = Buy, { $sum }
streets-selling = Sell, { $sum }
streets-nobody-sells = No open route sells it.
streets-nobody-buys = No open route buys it.
streets-reserve = Keep
streets-reserve-of = Reserve of { $good }
streets-stockpile = Stockpile
streets-stockpile-good = Stockpile { $good }
streets-by-sea = By sea
streets-by-land = By land
streets-partner-buys = Buys a year
streets-partner-sells = Sells a year
streets-traders =
    { $traders ->
        [0] The route is open.
        [one] One of its traders is here.
       *[other] { $traders } of its traders are here.
    }
streets-open-route = Open the route: { $cost } Dn
streets-sea-route-tip = Its ships need a dock and a warehouse.
streets-land-route-tip = Its caravans need a warehouse.

## Religion

streets-domain-ceres = farming
streets-domain-neptune = the sea
streets-domain-mercury = commerce
streets-domain-mars = war
streets-domain-venus = love
streets-last-festival = Last festival
streets-months-ago =
    { $months ->
        [0] This month
        [one] A month ago
       *[other] { $months } months ago
    }
streets-mood = Mood
streets-heading-for = { $now } → { $target }
streets-wrath = Wrath
streets-wrath-tip = It grows while the god’s mood is low. Above { $curse } a curse may fall.
streets-festival = Festivals
streets-festival-for = In honour of
streets-festival-wine = { $cost } Dn and { $wine } wine
streets-festival-terms = In { $months } months; sentiment +{ $gain }
streets-festival-planned =
    { $festival } for { $god }: it will be held { $months ->
        [one] next month
       *[other] in { $months } months
    }.

## Health, education and entertainment

streets-working = Working
streets-coverage = Enough for
streets-visited = People visited
streets-show-overlay = Show on the map: { $service }
streets-health-target = Heading for
streets-plague-below = Plague strikes below
streets-health-note = Health follows the share of people who are both fed and visited by a doctor. Baths, barbers and hospitals let houses rise.
streets-audience-everyone = People
streets-audience-school_age = Of school age
streets-audience-academy_age = Of academy age
streets-education-note = Culture counts the places, wherever they are. A house counts only the walkers who pass it.
streets-shows = Shows
streets-trained-by = Schools working
streets-schools = { $school }: { $schools }
streets-stages-running = Stages running
streets-entertainment-note = Seats for the whole town add { $bonus } to every house’s entertainment.

## The military

streets-soldiers = Soldiers
streets-towers = Towers
streets-sentries = Sentries
streets-weapons = Loads of weapons
streets-repelled = Attacks repelled
streets-threats = Threats
streets-no-threats = No army is known to be on its way.
streets-foe-invaders = { $men } invaders
streets-foe-rebels = { $men } rebels
streets-foe-emperor = { $men } of the emperor’s men
streets-due =
    { $months ->
        [0] are here.
        [one] will come within a month.
       *[other] will come in { $months } months.
    }
streets-company = { $troop } × { $men }
streets-forts = Forts
streets-trained = Trained
streets-plan-defences = Plan the defences

## The emperor

streets-rank = Your rank
streets-salary-of = Monthly salary, as { $rank }
streets-salary-tip = It goes from the treasury to your savings. Drawing above your rank costs favour each year.
streets-savings = Your savings
streets-requests = Requests
streets-no-requests = The emperor wants nothing at present.
streets-demand-goods =
    { $good }, { $amount ->
        [one] one load
       *[other] { $amount } loads
    }
streets-demand-money = { $amount } Dn
streets-demand-troops = { $amount } men, with weapons
streets-at-hand = At hand
streets-time = Time
streets-request-late =
    { $months ->
        [one] Late; withdrawn in a month
       *[other] Late; withdrawn in { $months } months
    }
streets-request-sent =
    Sent; arrives in { $months ->
        [one] a month
       *[other] { $months } months
    }
streets-send = Send
streets-gifts = Gifts, from your savings
streets-gift-terms = Favour { $gain }
streets-donate = Donate to the treasury

## Ratings and charts

streets-goal = Goal: { $goal }
streets-rating-culture = Culture
streets-rating-prosperity = Prosperity
streets-rating-peace = Peace
streets-rating-favour = Favour
streets-yearly-change = Change, if the year ended now
streets-ceiling = Ceiling: { $ceiling }

streets-chart-population = People
streets-chart-treasury = Treasury
streets-chart-wellbeing = Well-being
streets-chart-ratings = Ratings
streets-chart-too-short = The charts begin once two months have passed.
streets-measure-population = People
streets-measure-treasury = Treasury
streets-measure-sentiment = Sentiment
streets-measure-health = Health
streets-measure-unemployment = Unemployment
streets-measure-culture = Culture
streets-measure-prosperity = Prosperity
streets-measure-peace = Peace
streets-measure-favour = Favour
