## Sieges of a campaign's towns

empire-walls-breached = Bombardment has brought down part of the wall of { $city }.
game-not-a-siege = That attack would be no siege: only a defended city with walls is besieged.
game-only-a-plan = This is only the plan. Nothing is fought until you storm the city.
game-town-not-seen = None of your units has stood beside that city.

## The odds

assault-odds = Odds
assault-estimating = Weighing the odds…
assault-chance = About { $percent }% to take the city
assault-our-losses = Your likely losses
assault-their-losses = Their likely losses
assault-units-lost =
    { $of ->
        [one] { $lost } of { $of } unit
       *[other] { $lost } of { $of } units
    }
assault-health-lost = { $lost } of { $of } hit points
assault-townsmen =
    { $men ->
        [one] One man of the town’s towers and forts stands with its garrison.
       *[other] { $men } men of the town’s towers and forts stand with its garrison.
    }
assault-method = From { $sieges } trial sieges. They know of no pits, nor of how the day will go.
assault-weigh = Weigh this plan

## The plan

assault-plan = Plan it
assault-declare-and-plan = Declare war and plan
assault-plan-tip = See the town and place your troops yourself. Nothing is fought until you say.
assault-begin-tip = Your captains draw up the army by rule of thumb.
assault-planning = Assault on { $city }
assault-storm = Storm the city
assault-advice-town =
    { $men ->
        [0] The town has no soldiers. Units in the city give it a garrison, as do forts and manned towers.
       *[other] The city’s units, forts and towers give it a garrison of { $men }. Any that you do not post take a post by rule of thumb as the battle starts.
    }
assault-advice = Your army stands by rule of thumb. Take troops off the board to paint them elsewhere, set delays and aim engines, or ask the planner. Anyone who is not placed stays out of the fight.

## A rival's town

rival-in-sight = As your troops see it now. Any pits are hidden.
rival-seen = As last seen in { $year }. Any pits are hidden.
rival-look = Double-click to see its streets and walls.

## A town's own defences

assault-drill-briefing =
    These are the streets of { $city }. What you build here is built there, and paid for from the town’s treasury. The posts that you give hold for every siege.
    An attack here is only a drill, and harms nobody. Its army is of the best attackers that your own realm knows.
