## The guided campaign.

guide = Guide
guide-begin = Learn to play
guide-begin-tip = A guided first campaign: found a city, build its streets and storm a rival’s walls, in about twenty minutes.
guide-count = { $number } of { $steps }
guide-go-on = Go on
guide-finish = Rule alone
guide-skip = Skip this step
guide-dismiss = End the guide
guide-dismiss-warning = The guide will not come back to this game. You keep all that you have, and your rivals begin to move.
game-no-guide = This game has no guide.
game-guide-needs-settler = Without this settler your people would have no home.

## The next thing to do.

guide-press = Click “{ $name }”.
guide-open-city = Click the city of { $city }.
guide-close-city = Close the city’s panel.
guide-close-panel = Close the panel on the right.
guide-select-unit = Click the marked unit to select it.
guide-select-army = Click your army to select it.
guide-choose-item = Choose something from the list on the right.
guide-choose-tech = Click a technology. This one will do.
guide-give-order = Give the unit an order, such as “{ $name }”.
guide-take-tool = Choose “{ $group }” in the bar below, then “{ $name }”.
guide-drag = Hold the left button, and drag from one end of the marked ground to the other.
guide-place = Click the middle of the marked ground.
guide-here = Build here
guide-let-time-run = Let time run, with the arrows at the top right.
guide-right-click = Right click the city of { $city }.
guide-too-few = Only part of your army would fight. Cancel, and take the whole stack.
guide-read-odds = Read the odds, then begin.
guide-watch = Watch the battle, or click “{ $name }”.

## The steps of rules/scenarios/campaign/first_campaign.toml.

guide-title-welcome = One realm, three scales
guide-text-welcome = You will found a city on this map, build its streets, and take the walled town of { $prize } by siege. A golden arrow shows what to click, and your rivals wait while you learn. Drag the map to look around; the wheel zooms.
guide-title-found = Found your capital
guide-text-found = Your settler stands on good land. A city claims the tiles around it, and its citizens work them for food, shields and commerce.
guide-title-item = Give the city work
guide-text-item = Food makes { $home } grow, and shields build whatever you choose. A warrior is cheap, and will guard it.
guide-title-study = Set your scholars a task
guide-text-study = Commerce pays for science. Each technology brings new units on the map, and new buildings on your streets.
guide-title-worker = Put the worker to use
guide-text-worker = Workers lay roads, irrigate and mine. You can direct every job, or let this one choose his own.
guide-title-road = Lay a street
guide-text-road = Every city on the map is a living town. So far { $home } is a keep and a highway, and all that is built there needs a road. Lay one that joins the highway.
guide-title-houses = Mark out homes
guide-text-houses = You only mark the plots, within two tiles of a road. Settlers pitch tents there, and build better as their needs are met.
guide-title-well = Dig a well
guide-text-well = Water is the first need. A well serves the homes within two tiles, and needs no road.
guide-title-people = Let the people come
guide-text-people = Settlers walk in along the highway. Wait until fifty live here. If none come, see that your plots lie by a road that joins it.
guide-title-prefects = Guard against fire
guide-text-prefects = Most services go on foot. A prefect walks the streets from his post, and protects only the buildings that he passes.
guide-title-engineers = Keep it standing
guide-text-engineers = Buildings wear, and fall if nobody mends them. An engineer walks his round as the prefect does.
guide-title-farm = Sow a field
guide-text-farm = People who eat build shacks, and shacks pay more tax. A farm needs fertile ground, and a road along one of its sides.
guide-title-granary = Store the harvest
guide-text-granary = Carts take the wheat from the farm to a granary. It must touch the road too.
guide-title-market = Open a market
guide-text-market = A buyer fetches wheat from the granary, and a seller carries it to every home that she passes.
guide-title-bread = From tents to shacks
guide-text-bread = Follow the first harvest from the field to the homes. If it never comes, look for a red mark over a building, and click it to see what it lacks.
guide-title-year = A year is a turn
guide-text-year = Stay and build as long as you like. Ending the turn on the world map runs the rest of the year in every town.
guide-title-report = What the streets give back
guide-text-report = Each year a town sends the empire gold, culture and more. Its report gives the cause of each line, and what would improve it.
guide-title-governor = Appoint a governor
guide-text-governor = You need not run every town. A governor builds on from what you began, and you can take over again at any time.
guide-title-border = Push the border
guide-text-border = Your grateful people have raised a temple. It makes culture, as the palace does, and at 10 culture the border of { $home } moves out. End turns until it does.
guide-title-claims = The border has grown
guide-text-claims = Where two realms meet, culture decides who holds each tile, and it can win whole cities without a blow. “Claims” shows each city’s land, and hides it again.
guide-title-field = Think like a besieger
guide-text-field = Your neighbour is arming, so { $home } has been walled. Attackers always take the easiest way to the keep. Walls, towers and moats make a way harder, and so steer them.
guide-title-march = March on { $prize }
guide-text-march = It is war! Swordsmen and catapults have mustered outside your capital. Send them down the road together. A march that is too long for one turn goes on in the next.
guide-title-storm = Storm the walls
guide-text-storm = A walled city is taken by a siege on its own streets, and you see the odds first. If the walls hold, end the turn: fresh troops will join you.
guide-title-watch = The siege of { $prize }
guide-text-watch = Catapults batter the wall, and your men make for the keep through the breach. What falls here stays in ruins.
guide-title-farewell = { $prize } is yours
guide-text-farewell = Walk the streets that you fought over, and see the breach. From here the realm is yours to lead: guard your cities, build settlers, and make peace or press on. Press “{ KEY("encyclopedia") }” for the encyclopedia.

## The end of a game.

ending-map = The borders of the world, turn by turn
ending-play = Replay the history
ending-timeline = Turn shown
ending-date = { $year } · turn { $turn }
ending-cities = Cities
game-not-over = The world’s history is told only when the game is over.
