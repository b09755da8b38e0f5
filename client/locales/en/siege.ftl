## The screen

siege-title = Siege
siege-of = Siege of { $city }
siege-map = The battlefield
siege-side-attack = Attackers
siege-side-defence = Defenders
siege-forces = The armies
siege-nobody = No troops
siege-cycle = Cycle
siege-cycle-tip = In each cycle the defenders act, and then the attackers.
siege-begin = Sound the attack
siege-step = One cycle
siege-skip = Skip to the end
siege-view = View
siege-follow = Follow
siege-follow-tip = The camera stays with the foremost attackers until you pan away.
siege-back-to-world = Back to the world

## The weight field

siege-field = Weight field
siege-field-tip = Each number counts the steps and blows to the keep. Attackers always take the lowest beside them.
siege-field-light = Keep
siege-field-heavy = Furthest
siege-total = Weight to the keep: { $total }
siege-no-way = No way to the keep

## Under the pointer

siege-health = Health { $health } of { $full }
siege-strength = Takes { $left } more of { $full } sword blows
siege-tower-tip = Only engines can harm it.
siege-keep = Keep
siege-keep-tip = It falls when an attacker reaches its centre.

## The report

siege-outcome-taken = The keep is taken
siege-outcome-held = The keep holds
siege-ending-keep_entered = The attackers stormed the keep in cycle { $cycles }.
siege-ending-attackers_dead = By cycle { $cycles } no attacker was left.
siege-ending-stalled = The attackers gave up in cycle { $cycles }, after { $stall } cycles with no gain.
siege-ending-out_of_time = Time ran out in cycle { $cycles }.
siege-ending-retreated = The attackers sounded the retreat in cycle { $cycles }.
siege-ending-no_way = The attackers found no way over land to the keep, and left.
siege-first-breach = The first breach came in cycle { $cycle } ({ $work }).
siege-no-breach = No wall was breached.
siege-losses = Losses: { $side }
siege-lost = { $lost } of { $count }
siege-destroyed = Destroyed
siege-watch-again = Watch again
