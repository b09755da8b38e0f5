## The title screen

setup-sieges = Sieges
setup-series-attack = Attack
setup-series-defence = Defence
setup-siege-won = Won
setup-aim-attack = Attack { $rank } of { $count }. Raise an army on a budget, and take the keep.
setup-aim-defence = Defence { $rank } of { $count }. Build a castle on a budget, and hold the keep.

## The screen

siege-title = Siege
siege-of = Siege of { $city }
siege-defences = Defences
siege-map = The battlefield
siege-side-attack = Attackers
siege-side-defence = Defenders
siege-forces = The armies
siege-nobody = No troops
siege-orders = Briefing
siege-undo = Undo
siege-undo-nothing = There is nothing to undo.
siege-begin = Sound the attack
siege-no-attackers = No attackers are on the board yet. Place some on the Army page, or ask the planner.
siege-bearing =
    { $bearing ->
       *[n] North
        [ne] North-east
        [e] East
        [se] South-east
        [s] South
        [sw] South-west
        [w] West
        [nw] North-west
    }

## The workbench

siege-workbench = The plan
siege-page-castle = Castle
siege-page-garrison = Garrison
siege-page-army = Army
siege-advice-castle = Choose a work, and drag on the map.
siege-advice-garrison = Choose a troop, and paint inside the dotted line. Archers can stand on stone works.
siege-advice-army = Choose a troop, and paint outside the dotted line.
siege-advice-town =
    { $men ->
        [0] The town has no soldiers. Forts and manned towers on its streets give it a garrison.
        [one] The town’s forts and towers give it one man. If you do not post him, he takes a post by rule of thumb as the battle starts.
       *[other] The town’s forts and towers give it { $men } men. Any that you do not post take a post by rule of thumb as the battle starts.
    }
siege-to-spend = To spend
siege-spent = Cost so far
siege-treasury = Treasury
siege-budget = The budget that is left
siege-spent-of = { $spent } of { $budget }
siege-army-size = { $count } of { $most } troops
siege-army-hired = { $count } of { $most } hired
siege-unposted = { $unposted } free
siege-enclosed = The keep is enclosed.
siege-has-gap = There is a gap in the walls.
siege-unwalled = The keep is not enclosed.
siege-gap = Gap
siege-thumb = Rule of thumb
siege-thumb-attack = Draws your army up afresh where the way is lightest. If you have no troops, it hires a fair army first.
siege-thumb-defence = Posts your garrison afresh: archers on the works, and guards at the door and the wall. If you have no troops, it hires some where it can.
siege-clear-castle = Clear the castle and its garrison
siege-clear-garrison = Clear the garrison
siege-clear-army = Clear the army
siege-retreat = Retreat
siege-retreat-tip = The army gives up when this share of it has fallen.
siege-retreat-never = Never
siege-retreat-at = { $percent }% lost

## Tools

siege-tool-demolish = Demolish
siege-tool-dismiss = Remove
siege-tool-delay = Delay
siege-tool-sally = Sally
siege-tool-aim = Aim
siege-how-work = Drag to build. A right click puts the tool away.
siege-how-large = Click to build. It covers { $size }×{ $size } cells.
siege-how-troop = Click or drag to place them.
siege-how-demolish = Drag over works to take them down.
siege-how-dismiss = Drag over troops to take them off the board.
siege-how-delay = Drag over attackers to give them the delay.
siege-how-sally = Drag over guards to give them the sally.
siege-how-aim = Click a work to aim every engine at it. Drag over some engines first to aim only those.
siege-how-battery =
    { $count ->
        [one] Now click the work that this engine is to break.
       *[other] Now click the work that these { $count } engines are to break.
    }
siege-no-engines = The army has no engines.
siege-unaim = Let them choose
siege-unaim-tip = An engine with no target breaks the first work on its own way.
siege-delay-tip = The cycles that an attacker waits before he sets out.
siege-sally-tip = How many cells from his post a guard goes to meet attackers. At 0 he holds it.
siege-shape-line = Line
siege-shape-ring = Ring
siege-shape-block = Block
siege-shape-tip = What a drag covers. { KEY("shape") } takes the next.
siege-brush = Brush
siege-brush-width = { $width } wide
siege-count = for { $count }
siege-attackers-beyond =
    { $count ->
        [one] { $bearing }: one attacker
       *[other] { $bearing }: { $count } attackers
    }
siege-refund = { $sum } back
siege-passed-over = Some are left out. { $why }
siege-note-delay = Waits { $figure }
siege-note-sally = Sally { $figure }

## Works and troops

siege-cost = Cost
siege-built = Built
siege-blows = Sword blows to break
siege-range = Range
siege-full-health = Health
siege-harm-troops = Harm to troops
siege-harm-works = Harm to works
siege-reload = Cycles a blow
siege-pace = Cycles a step
siege-form-wall = Attackers must break it or go round.
siege-form-gate = It lets defenders through, and nobody else.
siege-form-tower = Only engines can harm it.
siege-form-moat = It must be dug out by hand, and can be shot over.
siege-form-pit = It is hidden, and kills the first attacker to step on it.
siege-form-oil = It stands on a stone wall, and tips once on a crowd below.
siege-form-ballista = It shoots unmanned, at engines first. Each bolt kills.
siege-platform =
    { $bonus ->
        [0] Each of its cells holds an archer.
       *[other] Each of its cells holds an archer, who shoots { $bonus } cells further.
    }
siege-about-levy = Cheap and quick. They spring traps and draw arrows.
siege-about-archer = Shoots from afar. Battlements shelter him from arrows, but not from engines.
siege-about-pikeman = Slow and hard to kill. The best at digging out a moat.
siege-about-swordsman = Breaks walls and men alike.
siege-about-horseman = Fast and deadly in the open, and of little use against a wall.
siege-about-catapult = Breaks walls and towers from beyond an archer’s range.
siege-about-siege_ballista = Shoots faster than a catapult, and harms troops far more.
siege-about-captain = A swordsman who is much harder to kill.

## Designs as text

siege-text = Copy or paste
siege-design = The design as text
siege-text-attack = Your formation as text. Copy it to keep or share it, or paste another in its place.
siege-text-defence = Your castle and garrison as text. Copy it to keep or share it, or paste another in its place.
siege-copy = Copy
siege-paste = Use this text
siege-paste-first = Paste or type a design in the box first.
siege-paste-fits = Works and troops that fit: { $count }.

## The planner

siege-search-attack = Ask the planner
siege-search-defence = Test my castle
siege-search-about-attack = The planner fights this siege many times over, and gives you the best way that it finds to draw up an army. Like you, it cannot see the pits.
siege-search-about-defence = The planner attacks your castle many times over with an army of your choice, and shows you where it breaks.
siege-army-placed = The army on the board
siege-army-suggested = A fair army
siege-army-expected = The army that the town expects
siege-effort = Search
siege-effort-quick = Quick: { $sieges } sieges
siege-effort-usual = Thorough: { $sieges } sieges
siege-effort-long = Exhaustive: { $sieges } sieges
siege-start-attack = Find a plan
siege-start-defence = Start the test
siege-search-progress = Sieges fought
siege-search-running = Fighting sieges: { $fought } of { $sieges }
siege-search-cancelled = Cancelled after { $fought } of { $sieges }
siege-search-taken =
    { $taken ->
        [0] The keep held in all { $fought } sieges.
       *[other] The keep fell in { $taken } of { $fought } sieges.
    }
siege-search-outdated = The plan has changed since. The colours still show where the walls broke.
siege-strongest = Strongest attack
siege-comes-from = It comes from
siege-in-cycle = Cycle { $cycle }
siege-attackers-lost = Attackers lost
siege-defenders-lost = Defenders lost
siege-likely-breach = Likely breach
siege-heat-seldom = Broke seldom
siege-heat-often = often
siege-heat-here = It broke in { $breaches } of { $fought } sieges.
siege-go-on = Go on
siege-adopt = Use this plan
siege-watch-best = Watch it
siege-again-attack = Ask again
siege-again-defence = Test again

## The battle

siege-battle = The battle
siege-cycle = Cycle
siege-timeline = Timeline
siege-step = One cycle
siege-skip = Skip to the end
siege-follow = Follow
siege-follow-tip = The camera stays with the foremost attackers until you pan away.
siege-change-plan = Change the plan
siege-back-to-world = Back to the world
siege-back-to-streets = Back to the streets
siege-back-to-castle = Back to my castle

## In a town

siege-drill-briefing =
    These are the streets of { $city }, with a keep in place of the senate, or else of the best house. What you build here is built there, and paid for from the treasury. The posts that you give hold for the next invasion.
    An attack here is only a drill, and harms nobody. Time stands still in the town.
siege-only-a-drill = It was only a drill, and the town has lost nothing.
siege-invasion = Invasion
siege-invasion-news =
    { $defenders ->
        [0] { $year }: { $attackers } invaders march on { $city }, and it has no soldiers to meet them.
        [one] { $year }: { $attackers } invaders march on { $city }, and one defender stands to arms.
       *[other] { $year }: { $attackers } invaders march on { $city }, and { $defenders } defenders stand to arms.
    }
siege-invasion-terms = The battle is fought with the walls and soldiers that the town had when they came. It takes no orders, and ends the same whether or not you watch.
siege-invasion-watch = Watch the battle
siege-invasion-skip = Skip to the result

## The weight field

siege-field = Weight field
siege-field-tip = A cell’s weight counts the steps and blows to the keep, and attackers always take the lowest beside them. Point at a cell to see the march from there.
siege-field-light = Keep
siege-field-heavy = Furthest
siege-total = Weight to the keep: { $total }
siege-no-way = No way to the keep

## Under the pointer

siege-health = Health { $health } of { $full }
siege-waits = Sets out after cycle { $delay }
siege-sallies =
    { $sally ->
        [one] Sallies one cell
       *[other] Sallies up to { $sally } cells
    }
siege-aimed-at = Aimed at: { $work }
siege-strength = Takes { $left } more of { $full } sword blows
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
siege-losses = { $side } lost
siege-lost = { $lost } of { $count }
siege-destroyed = Destroyed
siege-watch-again = Watch again
siege-next = Next siege
