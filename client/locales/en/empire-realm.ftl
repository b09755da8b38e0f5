## Diplomacy

leader-of = { $leader } of { $nation }
rivals-enemies = At war with { $enemies }
rivals-culture-tip = The culture of all their cities. The greater culture draws border cities over, and meets less resistance.
war-breach = This breaks a treaty. Everyone who knows you will hear of it, and trust you less.
attitude-tip = The better they think of you, the less they ask in a deal.
attitude-neutral = Indifferent
attitude-warm = Friendly ({ $amount })
attitude-cold = Hostile ({ $amount })

trade-open = Negotiate
trade-title = Talks with { $rival }
trade-you-give = You give
trade-you-get = You get
trade-both = Both agree to
trade-nothing = Nothing to be had.
trade-most-gold_term = gold, of { $gold }
trade-most-payment_term = gold a turn, of { $gold } at full tax
trade-duration = Payments, resources, passage and pacts last { turns }.
trade-empty = Choose what each side brings.
trade-acceptable = { $rival } will accept this.
trade-will-be-sent = { $rival } will answer on their turn.
trade-balance = Balance with gold
trade-balance-tip = Adds the gold that they want, or asks for what they would pay, as far as the treasuries allow.
trade-propose = Propose
trade-done = The deal with { $rival } is made.
trade-sent = Your offer is sent to { $rival }.

term-gold_term = { $gold } gold
term-payment_term = { $gold } gold a turn
term-map_term = Map of the world
term-contact_term = Contact with { $rival }
term-worker_term = A worker
term-city_term = The city of { $city }
term-unknown-city = A city that you have not seen
term-passage_term = Right of passage
term-alliance_term = Alliance against { $rival }
term-embargo_term = Embargo on { $rival }
term-defence_term = Mutual defence
term-peace_term = Peace

offer-title = An offer from { $rival }
offer-lapses = The offer lapses when you end your turn.
offer-accept = Accept
offer-refuse = Refuse

treaties = Treaties
treaty-mutual = With { $rival }: { $term }
treaty-given = To { $rival }: { $term }
treaty-taken = From { $rival }: { $term }
treaty-until = until turn { $turn }

## Government

regime = Government
regime-present = Your government
regime-coming = To follow the anarchy
regime-needs = Needs { $tech }
regime-adopt = Adopt { $government }
regime-anarchy = Anarchy reigns for { turns } more. Your cities make no shields or commerce.
regime-revolt-title = Start a revolution?
regime-revolt-warning = Before { $government } takes hold there will be { $least } to { $most } turns of anarchy, and more in a large realm. Meanwhile your cities make no shields or commerce.
regime-revolt = Revolt
regime-corruption-tip = How heavily distance from the capital counts toward corruption and waste.
regime-police = Police
regime-police-tip = Up to this many soldiers in a city each calm one citizen.
regime-free-units = Free units
regime-free-units-tip = Units kept without pay, for each town, city and metropolis.
regime-upkeep = Each extra unit
regime-upkeep-tip = Paid every turn for each unit beyond the free ones.
regime-hurrying = Hurries with
hurrying-none = Nothing
hurrying-citizens = Citizens
hurrying-gold = Gold
regime-commerce = +{ $amount } commerce from each tile that has any.
regime-tile-cap = A tile’s yields over { $cap } lose 1.
regime-weary = Long wars make the people unhappy.

## The list of cities

cities = Cities
cities-count =
    { $count ->
        [one] 1 city
       *[other] { $count } cities
    }
cities-size = Size
cities-mood = Mood
cities-sort = { $column }: click to sort
cities-about-food = { $food } food harvested, less { $eaten } eaten.
cities-about-shields = { $shields } shields made, less { $waste } wasted.
cities-about-gold = The tax on { $commerce } commerce, less { $corruption } lost to corruption, with what buildings and taxmen add.
cities-about-science = The science from { $commerce } commerce, less { $corruption } lost to corruption, with what buildings and scientists add.
cities-about-culture = Its buildings add this each turn to the { $culture } that it has.
cities-about-mood = { $happy } happy, { $content } content and { $unhappy } unhappy. More unhappy than happy means disorder.
cities-about-build = At { $shields } shields a turn, with { $queued } more in the queue.
temper-calm = Calm
temper-disorder = Disorder
temper-celebration = Celebrating

## Victory

victories = Roads to victory
victory-conquest = Conquest
victory-domination = Domination
victory-culture = Culture
victory-diplomacy = Diplomacy
victory-project = The Great Voyage
victory-time = Time
victory-how-conquest = Be the last civilization alive.
victory-how-domination = Hold most of the world’s land and most of its people.
victory-how-culture = Reach the goal in one city; or in all together, with { $lead } times any rival’s culture.
victory-how-diplomacy = Win more than half the votes in the council. Its holder may call a vote every { $interval } turns.
victory-how-project = Build every part, and set sail.
victory-how-time = Have the highest score at the turn limit.
victory-about-conquest = A civilization falls when it has no city and no settler.
victory-about-domination = Your share of the land and coast tiles, and of the citizens, in the whole world. You need both.
victory-about-culture = A city adds its buildings’ culture every turn. A building gives double once it is { $years } years old.
victory-about-diplomacy = A rival backs the candidate that it likes best, but never one with a lower score than its own. It takes two running deals, or a common enemy, to win it over.
victory-about-project = Any city may build a part, once you have the building that begins the voyage. Parts are lost with your capital.
victory-about-time = When the turns run out, the highest score wins.
victory-after-call_vote = The votes are counted as your next turn ends. Until then your rivals may still be won over.
victory-after-launch = The fleet is away. End the turn to win.
vote-call = Call a vote
vote-title = The council meets
vote-intro = Whoever gains more than half of all the votes wins the game. Whom do you back?
vote-abstain = Abstain
project-launch = Set sail
