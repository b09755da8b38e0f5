encyclopedia = Encyclopedia
encyclopedia-search = Search
encyclopedia-nothing = No article has those words.
encyclopedia-contents = Contents
encyclopedia-articles = Articles
encyclopedia-right-click = Right click for the encyclopedia.

## Shelves

encyclopedia-concepts = How it works
encyclopedia-units = Units
encyclopedia-buildings = Buildings
encyclopedia-wonders = Wonders
encyclopedia-techs = Technologies
encyclopedia-terrains = Terrain
encyclopedia-resources = Resources
encyclopedia-governments = Governments
encyclopedia-civilizations = Peoples
encyclopedia-walkers = Walkers
encyclopedia-gods = Gods
encyclopedia-works = Works
encyclopedia-troops = Troops

## Headings over links

article-needs = Needs
article-allows = Allows
article-reveals = Reveals
article-revealed-by = Revealed by
article-leads-to = Leads to
article-replaces = Replaces
article-replaced-by = Upgrades to
article-built-by = Built only by
article-knows = Starts knowing
article-own-units = Its own units
article-in-a-siege = In a siege
article-in-the-streets = In the streets
article-in-the-world = On the world map
article-campaign-needs = In a campaign, needs
article-found-on = Found on
article-cleared-to = When cleared
article-uses = Uses
article-makes = Makes
article-sends = Sends out
article-sent-by = Sent by
article-made-by = Made by
article-made-from = Made from
article-made-into = Made into
article-wanted-by = Needed by
article-wares = Wares that it needs
article-grows-from = Grows from
article-grows-into = Grows into
article-see-also = See also
article-namesakes = Also of this name

## Facts

article-shields = Cost in shields
article-base-cost = Base cost in science
article-age = Age
article-move = Move cost
article-bonus = +{ $percent }%
article-irrigation = Food from irrigation
article-mine = Shields from a mine
article-leader = Leader
article-desirability = Desirability to reach it
article-import = A load imported
article-export = A load exported

## Sentences

article-never-built = No city can build it.
article-never-studied = It cannot be studied, only known from the start.
article-no-cities = No city can stand here.
article-resource-bonus = It adds to the yield of its tile.
article-resource-luxury = A luxury. It brings joy to each city that a road or a harbour joins it to.
article-resource-strategic = A city needs it, joined by road or harbour, to build certain things.
article-barbarians = They gather in camps in the wilds, and raid whoever is near.
article-cities = Its cities: { $cities }.
article-patricians = Patricians live here. They pay well, and do no work.
article-house-needs = To reach this level and keep it, a house needs:
article-needs-food =
    { $kinds ->
        [one] One kind of food.
       *[other] { $kinds } kinds of food.
    }
article-needs-gods =
    { $gods ->
        [one] The priest of one god.
       *[other] The priests of { $gods } gods.
    }
article-needs-entertainment = Entertainment of { $entertainment }.
article-needs-wine = Wine from { $sources } sources.
article-food = A food. Granaries store it, and markets take it round the houses.
article-ware = A ware. Warehouses store it, and markets take it round the houses.
article-obstacle = A building of the town. Attackers must go round it or pull it down.
article-walker-immigrant = They walk in from the signpost to a house that has room, while sentiment is high enough.
article-walker-emigrant = They are leaving for good, from a town that is unhappy or too full.
article-walker-homeless = They have lost their house, and look for room in another.
article-walker-recruiter = He walks from a workplace to find houses. Until he has found some, it has no workers.
article-walker-carter = He takes a load by road to a workshop, a granary or a warehouse.
article-walker-buyer = She fetches food and wares from the stores for her market.
article-walker-priest = He brings the care of his temple’s god to the houses that he passes.
article-walker-protester = A sign of an unhappy house. Thieves and rioters come next.
article-walker-rioter = He wrecks whatever is nearest, until a prefect stops him.
article-walker-sheep = It grazes, and harms nobody.
article-walker-zebra = It grazes, and harms nobody.
article-walker-wolf = It kills any walker that it reaches, except a prefect or a recruit.
article-walker-docker = He carts goods between a merchant ship and the warehouses.
article-walker-caravan = It comes by an open land route, to buy and sell at the warehouses.
article-walker-ship = It comes by an open sea route, and trades at a dock.
article-walker-fishing_boat = She sails between her wharf and the fishing grounds.
article-walker-recruit = He marches from the barracks to a fort or a tower.
