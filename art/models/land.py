"""What covers a tile of the world map: woods, reeds and the work of people."""
from random import choice, random, uniform

from kit.mesh import at, face
from kit.palette import (DARK, IRON, LEAF, LOAM, OLIVE, PINE, PLANK, ROCK, THATCH, WATER, WHEAT,
                         WOOD, srgb)
from kit.plants import fir, foliage, palm, tuft
from kit.props import boulder, trodden_earth
from kit.shapes import BOTH_SIDES, CORNERS, ball, box, rod, scatter, spread
from kit.vehicles import CART_BED, handcart
from pipeline.sprite import numbered, variants

RAINFOREST = srgb("356c3a")


def forest(variant: int) -> None:
    conifers = (.15, .45, .3, .75)[variant]
    for x, y in scatter(.64, 26, .17):
        size = uniform(.8, 1.25) * (1.1 - .5 * (x * x + y * y))
        with at(x, y, scale=size):
            if random() < conifers:
                fir(.38, PINE.shade(1.25).varied(.25))
                continue
            colour = choice((LEAF.shade(1.2), LEAF.shade(.9), PINE.shade(1.7), LEAF))
            rod((0, 0, 0), (0, 0, .15), .014, WOOD)
            foliage(0, 0, .24, .075, colour, leaf=.014)
            for across, along in scatter(.075, 4, .06):
                foliage(across, along, uniform(.14, .2), .062, colour.varied(.2), leaf=.014)


def jungle(_variant: int) -> None:
    for x, y in scatter(.58, 26, .16):
        colour = RAINFOREST.mix(LEAF, random() * .5).varied(.3)
        foliage(x, y, uniform(.08, .15), uniform(.08, .125), colour, .7, .018)
    for x, y in scatter(.55, 10, .24):
        with at(x, y, turn=uniform(0, 360), scale=uniform(.36, .48)):
            palm(.8, .1, RAINFOREST.mix(LEAF, .6).shade(1.2))


def marsh(_variant: int) -> None:
    for x, y in scatter(.5, 12, .19):
        colour = OLIVE.mix(THATCH, random() * .7).shade(1.7)
        for across, along in scatter(.065, 14):
            tuft(x + across, y + along, uniform(.1, .17), colour.varied(.25), 6, .04)
        for across, along in scatter(.05, 2):
            rod((x + across, y + along, .12), (x + across, y + along, .165), .008, WOOD)


def mine() -> None:
    trodden_earth(.3)
    boulder(-.03, .12, .19, ROCK)
    boulder(-.17, .04, .11, ROCK)
    boulder(.14, .1, .11, ROCK)
    box(0, -.02, 0, .14, .14, .15, DARK.shade(.3))
    for side in BOTH_SIDES:
        box(side * .08, -.09, 0, .03, .035, .16, PLANK.shade(1.5))
        rod((side * .03, -.09, .01), (side * .03, -.3, .01), .006, DARK.shade(3))
    box(0, -.06, .155, .23, .11, .03, PLANK.shade(1.5))
    with at(.17, -.16, turn=60, scale=.6):
        handcart()
        for x, y in scatter(.06, 6):
            ball(x, y, CART_BED + .06, .04, IRON.shade(.4))


def irrigation() -> None:
    """Four plots between ditches."""
    crops = (LEAF.shade(1.5), WHEAT.mix(LEAF, .3), LEAF.shade(1.1), LEAF.mix(WHEAT, .25))
    for index, ((x, y), crop) in enumerate(zip(CORNERS, crops)):
        with at(x * .21, y * .21, turn=90 * index):
            face([(across * .18, along * .18, .002) for across, along in CORNERS],
                 LOAM.shade(1.7).faded(.8))
            for row in spread(.35, 5):
                for place in spread(.34, 12):
                    ball(place, row, .018, .018, crop.varied(.2), .8)
    for turn in (0, 90):
        with at(turn=turn):
            box(0, 0, 0, .82, .042, .006, WATER.shade(1.2))


SPRITES = {
    "world/forest": numbered(forest, 4),
    "world/jungle": numbered(jungle, 3),
    "world/marsh": numbered(marsh, 3),
    "world/mine": variants(mine),
    "world/irrigation": variants(irrigation, shadow=False),
}
