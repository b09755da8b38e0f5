## Attack

siege-scenario-attack-1 = The stockade
siege-briefing-attack-1 =
    A robber chief sits behind a wooden fence, with two towers to guard his gate. Get one man into the middle of his keep.
    Paint your troops anywhere outside the building zone. Once the attack is sounded they take no orders: each follows the lightest way to the keep, and breaks what stands in it. Archers on a tower cannot hit what is out of their range.
siege-scenario-attack-2 = The hill fort
siege-briefing-attack-2 =
    A palisade, then a stone wall, and a tower at every turn. The road to the gate is suspiciously clear.
    No sword can harm a tower, but a catapult outranges its archers. Aim your engines, and delay the foot until they have done their work.
siege-scenario-attack-3 = The river town
siege-briefing-attack-3 =
    Your army is on the wrong bank, and the one ford lies under the town’s gate. There is oil on the wall and there are horsemen behind it.
    A column that crosses all at once is a crowd, and crowds die to oil. Send the cheap first, and do not leave your engines alone.
siege-scenario-attack-4 = The water castle
siege-briefing-attack-4 =
    A double moat rings this castle, and no engine can harm a moat. Pikemen dig fastest.
    Three ballistae stand in the bailey, and they shoot at engines first. Find the side that they cover least.
siege-scenario-attack-5 = The citadel
siege-briefing-attack-5 =
    Two rings of stone, four bastions and the best garrison in the province. It has never fallen.
    You cannot afford to pull all of it down. Choose one way in, silence what overlooks it, and bring enough men to the door to win there.

## Defence

siege-scenario-defence-1 = Raiders
siege-briefing-defence-1 =
    A mob is coming up the south road, with a few riders behind it. You have a keep and a little money.
    Drag a wall around the keep and post a garrison. Archers on stone shoot in safety while the enemy hammers at it, and a few pikemen can hold a door against many.
siege-scenario-defence-2 = The pass
siege-briefing-defence-2 =
    Swordsmen are marching on the pass, and the mountains have done half your building for you.
    Attackers always take the lightest way. Turn on the weight field, leave them one that you have chosen, and line it with pits, oil and archers.
siege-scenario-defence-3 = Between two rivers
siege-briefing-defence-3 =
    Two armies will cross two fords at once, and the eastern one has catapults.
    A moat costs less than a wall and no stone can harm it. Guards with a long sally will go to whichever side is breaking.
siege-scenario-defence-4 = The siege train
siege-briefing-defence-4 =
    A dozen engines will batter you before the first man moves, and the catapults outrange every archer.
    Ballistae shoot engines first. So do horsemen, if you give them a gate and leave to ride out of it.
siege-scenario-defence-5 = The horde
siege-briefing-defence-5 =
    The tribes have joined, and they come from all four sides with everything that they have.
    No single wall will stop them. Build in depth, make every ring cost them dearly, and keep a reserve at the door.

## Free play

siege-scenario-sandbox = Sandbox
siege-briefing-sandbox =
    Both sides are yours, and money is no object. Change this small castle or clear it away, paint an army or ask the planner for one, and see what happens.
siege-scenario-great-castle = The great castle
siege-briefing-great-castle =
    Five hundred attackers, four hundred defenders and three rings of wall. Sound the attack and watch, or change either side first.
