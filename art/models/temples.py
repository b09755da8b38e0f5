"""Temples, statues and gardens."""
from typing import NamedTuple

from kit.arms import spear
from kit.facades import plaster_walls
from kit.mesh import Model, at
from kit.palette import (BLUE, BRONZE, DARK, GOLD, GRASS, LAVENDER, LEAF, MARBLE, OCHRE, PINE,
                         PINK, POPPY, PURPLE, RED, ROSE, SAND, SLATE, TEAL, TERRACOTTA, WATER,
                         WHEAT, YELLOW, Colour, srgb)
from kit.people import statue
from kit.plants import cypress, foliage, olive_tree, shrub, tuft
from kit.props import amphora, flame, pergola
from kit.roofs import gable_roof
from kit.shapes import (BOTH_SIDES, CORNERS, ball, box, disc, facades, lathe, rod, scatter, spaced,
                        spread)
from kit.stonework import column, masonry, paving, steps
from pipeline.sprite import numbered, variants


def _sheaf() -> None:
    lathe(0, 0, 0, [(.07, 0), (.035, .1), (.09, .22), (.04, .26)], WHEAT, 12, .3)


def _trident() -> None:
    lathe(0, 0, 0, [(.06, 0), (.1, .06)], MARBLE)
    disc(0, 0, .062, .085, WATER)
    rod((0, 0, 0), (0, 0, .36), .011, GOLD)
    rod((-.05, -.03, .34), (.05, .03, .34), .011, GOLD)
    for prong in (-1, 0, 1):
        rod((prong * .05, prong * .03, .34), (prong * .05, prong * .03, .46), .011, GOLD, .4)


def _wares() -> None:
    amphora(-.04, .03)
    lathe(.02, -.03, 0, [(.07, 0), (.04, .06), (0, .09)], GOLD)


def _brazier() -> None:
    lathe(0, 0, 0, [(.05, 0), (.02, .03), (.02, .12), (.075, .17)], BRONZE)
    flame(0, 0, .17, .045, .16)
    spear((.07, .06, .19), 0, .44)


def _roses() -> None:
    shrub(0, 0, 0, .1, PINK)


class God(NamedTuple):
    paint: Colour
    tiles: Colour
    offering: Model


# In the order of the frames: Ceres, Neptune, Mercury, Mars, Venus.
GODS = (
    God(OCHRE, srgb("b8944a"), _sheaf),
    God(BLUE, srgb("4a7f80"), _trident),
    God(PURPLE, SLATE.shade(1.6), _wares),
    God(RED, TERRACOTTA.mix(RED, .7), _brazier),
    God(ROSE.mix(PINK, .5), TERRACOTTA.mix(ROSE, .6), _roses),
)


def _sanctuary(god: God) -> None:
    with at(0, .2):
        plaster_walls(.8, .92, .7, god.paint, dado=MARBLE)
    box(0, -.27, 0, .24, .02, .5, BRONZE.shade(.5))
    for length in facades(1.08, 1.34):
        places = spaced(length, .22)
        for x in places:
            column(x + length / len(places) / 2, 0, 0, .7)
        for x in spaced(length, .09):
            box(x, -.05, .755, .035, .02, .05, GOLD)
    box(0, 0, .7, 1.19, 1.45, .05, MARBLE)
    box(0, 0, .75, 1.18, 1.44, .06, god.paint.mix(TEAL, .1))
    box(0, 0, .81, 1.28, 1.54, .035, MARBLE)
    with at(turn=90):
        gable_roof(1.46, 1.22, .85, god.tiles, god.paint, .42, .03)
    for side in BOTH_SIDES:
        rod((side * .66, -.77, .86), (0, -.77, 1.135), .03, MARBLE)
        ball(side * .63, -.76, .92, .03, GOLD, 1.6)
    for x in spread(.8, 7):
        height = .2 - abs(x) * .4
        ball(x, -.74, .85 + height / 2, .03, GOLD, height / .06)
    ball(0, -.76, 1.2, .035, GOLD, 1.8)


def small_temple(god_number: int) -> None:
    god = GODS[god_number]
    paving(1.96, 1.96, colour=MARBLE.shade(.7), slab=.2)
    with at(0, .17):
        masonry(1.24, 1.5, .22, MARBLE.shade(.8), block=.24)
        paving(1.3, 1.56, .22, MARBLE)
        with at(z=.23):
            _sanctuary(god)
    with at(y=-.61):
        steps(.86, .2, 5)
    for side in BOTH_SIDES:
        box(side * .54, -.76, 0, .2, .32, .2, MARBLE.shade(.9))
        with at(side * .54, -.82, .2):
            god.offering()
    for y in (-.3, .25, .8):
        with at(.83, y):
            shrub(0, 0, 0, .075, colour=PINE.shade(1.4))


def small_statue() -> None:
    paving(.9, .9, colour=MARBLE.shade(.7), slab=.18)
    for width, z, height in ((.46, 0, .06), (.36, .06, .04), (.26, .1, .22), (.33, .32, .035)):
        box(0, 0, z, width, width, height, MARBLE.shade(.9))
    box(0, -.13, .16, .15, .01, .09, BRONZE)
    with at(z=.355, turn=25, scale=1.45):
        statue(MARBLE.shade(1.1))
    for x, y in CORNERS:
        shrub(x * .35, y * .35, 0, .06, POPPY)


def _hedge(length: float) -> None:
    for x in spaced(length, .06):
        foliage(x, 0, .055, .05, PINE.shade(1.5), leaf=.014)


def garden(variant: int) -> None:
    box(0, 0, 0, .96, .96, .008, GRASS.shade(.8))
    for turn in (0, 90):
        with at(turn=turn):
            box(0, 0, 0, .97, .17, .012, SAND)
    for _ in facades(.86, .86):
        for side in BOTH_SIDES:
            with at(side * .28):
                _hedge(.32)
    for index, (x, y) in enumerate(CORNERS):
        bloom = (PINK, YELLOW, LAVENDER, POPPY)[(index + variant) % 4]
        for across, along in scatter(.09, 4, .06):
            shrub(x * .24 + across, y * .24 + along, 0, .045, bloom)
        tuft(x * .13, y * .13, .06, LEAF)
    if variant == 0:
        lathe(0, 0, 0, [(.07, 0), (.025, .04), (.025, .14), (.11, .19)], MARBLE)
        disc(0, 0, .192, .09, WATER)
        with at(-.28, .28, scale=.62):
            cypress()
    elif variant == 1:
        with at(scale=.8):
            olive_tree()
    else:
        pergola(.3, .3, .34)
        box(0, 0, 0, .16, .07, .07, MARBLE.mix(DARK, .1))


SPRITES = {
    "building/small_temple": numbered(small_temple, len(GODS)),
    "building/small_statue": variants(small_statue),
    "building/garden": numbered(garden, 3),
}
