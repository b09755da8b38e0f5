"""Everything that is baked, by the name that the client asks for."""
from models import (cities, compounds, defences, fallen, farms, ground, houses, land, nature,
                    relief, resources, ruins, services, temples, troops, units, walkers, water)

GROUNDS = ground.GROUNDS
SPRITES = {
    **nature.SPRITES,
    **houses.SPRITES,
    **compounds.SPRITES,
    **services.SPRITES,
    **farms.SPRITES,
    **temples.SPRITES,
    **water.SPRITES,
    **defences.SPRITES,
    **ruins.SPRITES,
    **relief.SPRITES,
    **land.SPRITES,
    **cities.SPRITES,
    **resources.SPRITES,
    **units.SPRITES,
    **walkers.SPRITES,
    **troops.SPRITES,
    **fallen.SPRITES,
}
