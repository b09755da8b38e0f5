"""The works of a siege that are not walls: moats, pits, oil and the ballista."""
from functools import partial
from math import sqrt, tau
from random import uniform

from kit.gardens import ripples
from kit.mesh import at, face
from kit.palette import DARK, EARTH, IRON, LEAF, LOAM, ORANGE, PLANK, STONE, THATCH, WOOD, clean
from kit.plants import foliage, tuft
from kit.props import BLAZE, EMBER, barrel, flame, trodden_earth
from kit.shapes import (BOTH_SIDES, CORNERS, ball, box, circle, disc, lathe, rod, scatter, spaced,
                        spread, tube)
from kit.vehicles import bolt_thrower
from models.defences import neighbours
from models.facings import facing_all_ways
from pipeline.sprite import numbered, stages

MOAT_WATER = clean("2c6470")


def moat(heaps: int, mask: int) -> None:
    """The water fills the cell, so that moats side by side make one broad one."""
    face([(x * .51, y * .51, .004) for x, y in CORNERS], MOAT_WATER)
    ripples(.9, .9, .004, MOAT_WATER)
    for joined in neighbours(mask):
        if not joined:
            for x in spread(1, 6):
                box(x, -.46, 0, .162, uniform(.08, .1), uniform(.06, .075),
                    STONE.shade(.8).varied(.25))
            tuft(uniform(-.4, .4), -.38, .16, LEAF, 9, .04)
    for x, y in scatter(.33, heaps, .17):
        lathe(x, y, 0, [(uniform(.14, .2), 0), (.08, .05), (0, .07)], EARTH.varied(), 9, .15)
        with at(x, y, .06, turn=uniform(0, 180)):
            for offset in spread(.06, 3):
                rod((-.1, offset, 0), (.1, offset, 0), .012, PLANK.varied(.3), facets=4)


def pit(sprung: int) -> None:
    trodden_earth(.46)
    lathe(0, 0, 0, [(.38, 0), (.33, .04), (.29, .04), (.27, .01)], LOAM.shade(1.3), 12, .2)
    disc(0, 0, .012, .28, DARK)
    if sprung:
        for x, y in scatter(.21, 11, .1):
            rod((x, y, 0), (x + uniform(-.02, .02), y, .16), .018, PLANK.shade(2), .1)
        return
    for turn in (0, 90):
        with at(turn=turn):
            for y in spread(.52, 6):
                rod((abs(y) * .5 - .36, y, .045), (.36 - abs(y) * .5, y, .05), .012, PLANK)
    for x, y in scatter(.26, 12, .1):
        foliage(x, y, .06, .065, LEAF.mix(THATCH, uniform(0, .6)), .3, .016)


def oil_pot(stage: int) -> None:
    """Ready, tipping, empty."""
    for side in BOTH_SIDES:
        for y in (-.14, .14):
            rod((side * .19, y, 0), (side * .17, 0, .27), .016, WOOD)
    rod((-.2, 0, .26), (.2, 0, .26), .012, DARK.shade(4))
    with at(z=.24, pitch=(0, 65, 0)[stage]):
        lathe(0, 0, -.13, [(.05, 0), (.125, .05), (.14, .12), (.115, .18), (.135, .2)],
              IRON.shade(.12), 14)
        disc(0, 0, .072, .11, (ORANGE.shade(.7), ORANGE.shade(.7), DARK)[stage])
    if stage == 1:
        tube([(0, -.1, .2), (0, -.22, .15), (0, -.3, 0)], .04, BLAZE.mix(EMBER, .6))
    for x, y in circle(.09, 5):
        if stage < 2:
            flame(x, y, 0, .032, .14, uniform(0, tau))
        else:
            ball(x, y, .02, .03, DARK.shade(3))


def ballista(_step: int) -> None:
    lathe(0, 0, 0, [(1.22, 0), (1.18, .1)], STONE.shade(.8), 16, .2)
    for y in spaced(2.2, .13):
        box(0, y, .1, 2 * sqrt(1.12 ** 2 - y ** 2), .12, .025, PLANK.shade(.8).varied(.25))
    with at(z=.12, scale=3):
        bolt_thrower(drawn=True)
    for side in BOTH_SIDES:
        barrel(side * .7, .6, .12)


SPRITES = {
    "building/moat": numbered(partial(moat, 0), 16, shadow=False),
    "building/moat_cracked": numbered(partial(moat, 3), 16, shadow=False),
    "building/moat_crumbling": numbered(partial(moat, 9), 16, shadow=False),
    "building/pit": stages(pit, 2, shadow=False),
    "building/oil_pot": stages(oil_pot, 3, shadow=False),
    "building/ballista": facing_all_ways(ballista, 1, 1),
}
