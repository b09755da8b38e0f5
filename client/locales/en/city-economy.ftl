### Goods, trade and war in a city.

building-fort_ground = Parade ground
walker-docker = Docker
walker-caravan = Caravan
walker-ship = Merchant ship
walker-fishing_boat = Fishing boat
walker-recruit = Recruit

## Refusals

city-needs-rock = It must stand beside rock.
city-needs-trees = It must stand beside trees.
city-needs-water = It must stand beside water.
city-needs-shore = It must stand on a shore, with open water along one side.
city-tower-needs-wall = A tower is built on a wall two tiles thick.
city-roadblock-needs-road = A roadblock is laid on a road.
city-only-one = A town may have only one of these.
city-too-many-forts = A town may have at most { $most } forts.
city-needs-marble = It needs { $loads } loads of marble in your warehouses.
city-not-a-store = That is not a granary or a warehouse.
city-not-a-market = That is not a market.
city-not-a-food = A granary holds only food.
city-not-sold-at-market = A market sells only food and wares.
city-not-an-industry = Only a producer can be shut down.
city-unknown-good = There is no such good.
city-unknown-route = There is no such trade route.
city-route-already-open = That route is already open.
city-nobody-sells = { $good }: none of your partners sells it.
city-nobody-buys = { $good }: none of your partners buys it.
city-under-attack = An army is at the edge of the town. It must be fought before time can pass.
city-caution-cuts-off = This would cut houses off from the signpost. Leave a gap or a gate.

## Why goods are not moving

city-idle-no-granary = The town has no granary.
city-idle-no-warehouse = { $good }: nothing will take this load. The town has no warehouse.
city-idle-granaries-full = { $good }: no granary will take this load. Each is full, short of workers or refusing it.
city-idle-warehouses-full = { $good }: no warehouse will take this load. Each is full, short of workers or refusing it.
city-idle-taker-unreachable = { $good }: no road leads from here to anywhere that would take this load.
city-idle-source-unreachable = { $good }: no road leads from here to where there is any.
city-idle-stockpiled = { $good }: you are stockpiling it, so the warehouses let none go.
city-idle-no-input = { $good }: it has none to work with. Nothing in the town makes any, and no warehouse holds any.
city-idle-awaits-input = { $good }: it is waiting for the next load. More producers would keep it busy.
city-idle-no-food = It has nothing to sell, and the granaries are empty.
city-idle-blighted =
    Ceres has withered its crop. Nothing will grow for { $days ->
        [one] another day
       *[other] { $days } days
    }.
city-idle-no-berth = Buildings or a low bridge have taken all the water along its sides.
city-idle-no-fish = There are no fishing grounds in this water.
city-idle-no-shipyard = It has no boat. It needs a shipyard on the same water.
city-idle-awaits-boat = It is waiting for the shipyard to finish a boat.
city-idle-landlocked = No ship can reach this water from the edge of the map. A low bridge blocks ships.
city-idle-no-sea-route = No sea route is open. The trade adviser can open one.
city-idle-no-fort = There is no fort or tower to send men to.
city-idle-no-barracks = It gets no men, because the town has no working barracks.
city-idle-no-weapons = Each legionary needs a load of weapons, and no warehouse holds any.
city-idle-walled-off = Recruits can find no way to it from the barracks.
city-idle-disgraced =
    Mars has scattered its men. It takes no recruits for { $days ->
        [one] another day
       *[other] { $days } days
    }.
city-market-off = { $good }: you have switched it off.
city-market-no-granary-has = { $good }: no granary has a load.
city-market-no-warehouse-has = { $good }: no warehouse has a load.
city-market-too-far = { $good }: the nearest store that has any is { $tiles } tiles away or more.
city-market-not-wanted = { $good }: no house on its rounds has asked for any.

## What a building or its walker is about

city-note-boat-wanted = It is building a boat for a wharf.
city-note-no-boat-wanted = No wharf on this water needs a boat.
city-note-dockers =
    { $dockers ->
        [0] It has no dockers.
        [one] It has one docker. More workers would give it more.
       *[other] It has { $dockers } dockers.
    }
city-note-drilling = It trains every recruit on his way to his post.
city-note-not-drilling = It trains nobody until all its posts are filled.
city-errand-fetching = { $good } will be fetched from a store.
city-errand-fetching-export = A docker is going to a warehouse for the ship’s cargo.
city-errand-bringing = { $good }: a load is being brought back.
city-errand-delivering = { $good }: a cart is on its way. Bound for: { $building }.
city-errand-waiting = { $good }: a cart is waiting for somewhere to take it.
city-errand-returning = The trip is over, with nothing to carry back.
city-errand-boat-resting = The boat is lying at the wharf.
city-errand-boat-sailing = The boat is sailing to the fishing grounds.
city-errand-boat-fishing = The boat has her nets out.
city-errand-boat-returning = The boat is making for the wharf.
city-errand-trader-coming = A trader from { $partner } is on the way. Loads bought so far: { $bought }; sold: { $sold }.
city-errand-trading = A trader from { $partner } is doing business. Loads bought so far: { $bought }; sold: { $sold }.
city-errand-trader-leaving = A trader is going home to { $partner }. Loads bought: { $bought }; sold: { $sold }.
city-errand-no-business = A trader is going home to { $partner }, having found nothing to buy or sell. See the trade adviser.
city-errand-to-drill = On his way to the military academy.
city-errand-to-post = On his way to his post.

## News

city-fished-out = A fishing ground has been fished out.
city-price-rose = { $good } has risen in price: { $import } Dn to import, { $export } Dn for exports.
city-price-fell = { $good } has fallen in price: { $import } Dn to import, { $export } Dn for exports.
city-quota-changed = { $good }: { $partner } will now trade { $loads } loads a year.
city-invasion-warning =
    An army of { $men } is on the march. It will be here in { $years ->
        [one] a year
       *[other] { $years } years
    }.
city-warning-army =
    An army of { $men } { $months ->
        [0] is here
        [one] will be here within a month
       *[other] will be here in { $months } months
    }.
city-attack-invaders = Invaders have come, { $men } strong.
city-attack-rebels = The countryside has risen: { $men } rebels are marching on the town.
city-attack-emperor = The emperor’s army has come, { $men } strong.
city-attack-doomed = Mars has struck down { $men } of the invaders.
city-attack-repelled = The attack has been beaten off.
city-attack-conquered = The town has fallen.
city-attack-plundered = The attackers have plundered { $sum } Dn, and gone.
city-emperor-marches = The emperor has lost patience, and is sending an army. He will recall it if your favour reaches { $favour }.
city-emperor-relents = The emperor has recalled his army.
city-emperor-respects = The emperor respects a governor who can fight. Your favour rises by { $favour }.

## The trade adviser

city-route-stopped =
    No trader can come from { $partner } for { $days ->
        [one] another day
       *[other] { $days } days
    }.
city-route-needs-dock = Ships from { $partner } need a working dock, on water that is open to the edge of the map.
city-trade-no-partners = No city is near enough to trade with. What the town needs, it must make.
city-trade-needs-warehouse = Traders deal only with warehouses. Build one by a road.
city-trade-warehouses-full = Every bay in your warehouses is taken. Build another, or limit what they take.
city-trade-needs-input = { $good }: your workshops need it. Produce it or import it.
city-trade-no-seller = { $good }: it is set to import, but no open route sells it.
city-trade-no-buyer = { $good }: it is set to export, but no open route buys it.
city-trade-could-export = { $good }: set it to export, and each load will earn { $price } Dn.
city-trade-stockpiled = { $good }: none is exported while you stockpile it.
city-trade-quota-met = { $good }: your partners have bought all that they will this year. Another route would take more.
city-trade-none-made = { $good }: it is set to export, but the town has none and makes none.
city-trade-open-route = The route to { $partner } costs { $cost } Dn to open, and would pay up to { $worth } Dn a year for goods that you can make.
city-trade-well = Trade is in good order.

## The military adviser

city-military-peace = Our scouts know of no army on its way.
city-military-outnumbered = { $foes } men are coming, against { $defenders } of ours. Raise more, and give them walls to fight behind.
city-military-matched = { $foes } men are coming, against { $defenders } of ours.
city-military-appease = Raise your favour to { $favour } with gifts and requests met, and the emperor will recall his army.
city-military-walls = Towers on a closed wall let a few archers hold off many men.
city-military-forts = A fort gives you soldiers. Javelin men and horsemen need no weapons from your stores.
city-military-barracks = Forts and towers stay empty until a barracks is working.
city-military-weapons = Each legionary needs a load of weapons. Forge them from iron, or import them.
city-military-idle-towers = A tower with no workers has no sentries. Each needs a road that leads past houses, and in a shortage, a high rank for the military.
city-military-academy = A fully staffed military academy trains recruits, and they fight better for it.
