"""Wells, fountains, reservoirs and aqueducts."""
from functools import partial
from math import sqrt
from random import uniform

from kit.facades import arch
from kit.mesh import at
from kit.palette import (BRICK, BRONZE, DARK, EARTH, FOAM, GOLD, LINEN, MARBLE, PLANK, STONE,
                         TERRACOTTA, THATCH, WATER, WOOD, Colour)
from kit.people import statue
from kit.plants import shrub
from kit.props import amphora, trodden_earth
from kit.roofs import gable_roof
from kit.shapes import BOTH_SIDES, CORNERS, ball, box, disc, facades, lathe, rod, spread
from kit.stonework import masonry, paving
from models.defences import neighbours
from pipeline.sprite import numbered, stages

WELL_ROOFS = (TERRACOTTA, THATCH, None)
CHANNEL_HEIGHT = .66
CHANNEL_WIDTH = .3
SILT = EARTH.shade(.6)
WARM_STONE = STONE.mix(BRICK, .3)


def well(variant: int) -> None:
    trodden_earth(.42)
    lathe(0, 0, 0, [(.29, 0), (.28, .025)], STONE.shade(.8), 10, .2)
    for row in range(3):
        for angle in spread(360, 11):
            with at(turn=angle + row * 16):
                box(0, -.17, .02 + row * .05, .095, .055, .045, STONE.shade(1.1).varied(.25))
    disc(0, 0, .12, .16, WATER.shade(.7))
    roof = WELL_ROOFS[variant]
    with at(turn=90 * (variant % 2)):
        for side in BOTH_SIDES:
            box(side * .19, 0, 0, .032, .032, .5 if roof else .4, WOOD)
        rod((-.24, 0, .36), (.24, 0, .36), .018, PLANK)
        rod((0, 0, .36), (0, 0, .26), .005, LINEN)
        lathe(0, 0, .21, [(.026, 0), (.035, .055)], PLANK, 8)
        if roof:
            gable_roof(.38, .18, .48, roof, PLANK)
    with at(turn=40 * variant):
        amphora(.28, -.24)
        shrub(-.3, -.22, radius=.05)


def fountain(flowing: int) -> None:
    paving(.98, .98, colour=MARBLE.shade(.7))
    water = WATER if flowing else SILT
    basin = [(.43, 0), (.43, .04), (.38, .04), (.38, .12), (.4, .14), (.33, .14), (.33, .05)]
    lathe(0, 0, 0, basin, MARBLE, 8)
    disc(0, 0, .1, .335, water, 8)
    lathe(0, 0, .1, [(.07, 0), (.035, .06), (.035, .16), (.16, .23), (.16, .245)], MARBLE)
    disc(0, 0, .349, .135, water)
    with at(z=.34, scale=.7):
        statue(GOLD)
    for turn in spread(360, 6 * flowing):
        with at(turn=turn):
            for drop in range(14):
                ball(.16 + .007 * drop, uniform(-.006, .006), .34 - .0013 * drop ** 2, .008,
                     WATER.mix(FOAM, .7))
            for _ in range(10):
                ball(uniform(.22, .29), uniform(-.04, .04), .1, .009, FOAM)


def _water_surface(side: float, z: float) -> None:
    box(0, 0, 0, side, side, z, WATER.shade(.8))
    for _ in range(160):
        with at(uniform(-.46, .46) * side, uniform(-.46, .46) * side, z + uniform(.001, .004),
                turn=45, stretch=(uniform(2, 6), 1, 1)):
            disc(0, 0, 0, .014, WATER.mix(FOAM, uniform(0, .16)), 6)


def reservoir(full: int) -> None:
    height = CHANNEL_HEIGHT
    paving(2.96, 2.96, slab=.25)
    for length in facades(2.5, 2.5):
        masonry(length, .22, height, WARM_STONE, block=.18)
        paving(length, .27, height, MARBLE.shade(.85), .27)
        with at(y=-.11):
            for x in (-.88, -.48, .48, .88):
                arch(x, 0, .24, .46, BRICK.shade(.45), STONE.shade(1.25))
        with at(y=-.12):
            masonry(.42, .24, height + .04, block=.14)
            box(0, .04, height + .04, .18, .36, .012, WATER if full else DARK.shade(4))
            ball(0, -.12, .42, .045, BRONZE)
    for x, y in CORNERS:
        with at(x * 1.25, y * 1.25):
            masonry(.38, .38, height + .1)
            box(0, 0, height + .1, .44, .44, .04, MARBLE)
            ball(0, 0, height + .2, .07, MARBLE)
    if full:
        _water_surface(2.3, height - .08)
    else:
        paving(2.3, 2.3, .1, EARTH, .2)


def _half_arch() -> None:
    """From the pier out to the cell's edge on -y, where the neighbour's half meets it."""
    radius, spring = .35, .2
    for index in range(7):
        from_crown = (index + .5) * radius / 7
        soffit = spring + sqrt(radius ** 2 - from_crown ** 2)
        box(0, from_crown - .5, soffit, CHANNEL_WIDTH - .03, radius / 7, CHANNEL_HEIGHT - soffit,
            BRICK.varied(.15))
    for angle in spread(90, 6):
        with at(0, -.5, spring, pitch=-45 - angle):
            box(0, 0, radius - .02, CHANNEL_WIDTH, .088, .08, STONE.shade(1.15).varied(.2))


def _channel(length: float, water_length: float, filling: Colour) -> None:
    box(0, 0, CHANNEL_HEIGHT - .02, CHANNEL_WIDTH + .05, length, .03, MARBLE.shade(.85))
    box(0, 0, CHANNEL_HEIGHT, CHANNEL_WIDTH - .1, water_length, .05, filling)


def _kerb(x: float, y: float, width: float, depth: float) -> None:
    box(x, y, CHANNEL_HEIGHT, width, depth, .075, STONE.shade(1.15).varied(.1))


def aqueduct(filling: Colour, mask: int) -> None:
    masonry(CHANNEL_WIDTH + .03, CHANNEL_WIDTH + .03, .2)
    masonry(CHANNEL_WIDTH, CHANNEL_WIDTH, CHANNEL_HEIGHT - .22, WARM_STONE, .2, block=.11)
    _channel(CHANNEL_WIDTH + .05, CHANNEL_WIDTH - .1, filling)
    edge = CHANNEL_WIDTH / 2 - .025
    for joined in neighbours(mask):
        if not joined:
            _kerb(0, -edge, CHANNEL_WIDTH, .05)
            continue
        _half_arch()
        with at(y=-.3):
            _channel(.41, .41, filling)
            for side in BOTH_SIDES:
                _kerb(side * edge, 0, .05, .41)


def aqueduct_arch(filling: Colour, along_x: int) -> None:
    """Strides over a road, on a pier at each edge of the cell."""
    with at(turn=90 * along_x):
        for side in BOTH_SIDES:
            with at(y=side * .43):
                masonry(CHANNEL_WIDTH + .03, .16, CHANNEL_HEIGHT - .02, WARM_STONE, block=.11)
            with at(turn=90 + 90 * side), at(y=.5):
                _half_arch()
            _kerb(side * (CHANNEL_WIDTH / 2 - .025), 0, .05, 1.01)
        _channel(1.01, 1.01, filling)


SPRITES = {
    "building/well": numbered(well, len(WELL_ROOFS)),
    "building/fountain": stages(fountain, 2),
    "building/reservoir": stages(reservoir, 2),
    "building/aqueduct": numbered(partial(aqueduct, WATER), 16),
    "building/aqueduct_dry": numbered(partial(aqueduct, SILT), 16),
    "building/aqueduct_arch": numbered(partial(aqueduct_arch, WATER), 2),
    "building/aqueduct_arch_dry": numbered(partial(aqueduct_arch, SILT), 2),
}
