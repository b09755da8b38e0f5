"""Everything that is baked, by the name that the client asks for."""
from models import (cities, compounds, culture, damage, defences, effects, fallen, farms,
                    government, ground, harbour, houses, industry, land, military, nature,
                    outposts, performers, relief, resources, ruins, services, temples, tenements,
                    traders, traps, troops, troupes, units, venues, villas, walkers, water)

HOMES = (houses, compounds, tenements, villas)
TOWN = (nature, services, culture, government, temples, venues, troupes, water, farms, industry,
        harbour, military)
SIEGE = (defences, traps, ruins, damage, effects)
WORLD = (relief, land, cities, outposts, resources, units)
FIGURES = (walkers, traders, performers, troops, fallen)

GROUNDS = ground.GROUNDS
SPRITES = {name: sprite for subject in (*HOMES, *TOWN, *SIEGE, *WORLD, *FIGURES)
           for name, sprite in subject.SPRITES.items()}
