"""Everything that is baked, by the name that the client asks for."""
from models import defences, ground, houses, nature

GROUNDS = ground.GROUNDS
SPRITES = {
    **nature.SPRITES,
    **houses.SPRITES,
    **defences.SPRITES,
}
