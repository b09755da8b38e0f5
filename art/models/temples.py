"""Temples, statues and gardens."""
from functools import partial
from typing import NamedTuple

from kit.animals import SADDLE_HEIGHT, horse
from kit.arms import spear
from kit.classical import PALE_PAVING, brazier, colonnade, monument, pediment, podium, rotunda
from kit.facades import arch, plaster_walls
from kit.gardens import cypress_at, hedge, orange_tree, parterre
from kit.mesh import Model, at, repainted
from kit.palette import (BLUE, BRONZE, DARK, GOLD, GRASS, LAVENDER, LEAF, MARBLE, OCHRE, PINE, PINK,
                         POPPY, PURPLE, RED, ROSE, SAND, SLATE, TEAL, TERRACOTTA, VERDIGRIS, WATER,
                         WHEAT, YELLOW, Colour, srgb)
from kit.people import HIP_HEIGHT, Outfit, Stride, person, statue
from kit.plants import cypress, olive_tree, shrub, tuft
from kit.props import amphora, flame, pergola
from kit.roofs import gable_roof
from kit.shapes import (BOTH_SIDES, CORNERS, ball, box, circle, disc, facades, lathe, rod, scatter,
                        spaced, spread, tube)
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


GODS = {
    "ceres": God(OCHRE, srgb("b8944a"), _sheaf),
    "neptune": God(BLUE, srgb("4a7f80"), _trident),
    "mercury": God(PURPLE, SLATE.shade(1.6), _wares),
    "mars": God(RED, TERRACOTTA.mix(RED, .7), _brazier),
    "venus": God(ROSE.mix(PINK, .5), TERRACOTTA.mix(ROSE, .6), _roses),
}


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


def small_temple(god: God) -> None:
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


def large_temple(god: God) -> None:
    floor, height = .32, .98
    paving(2.96, 2.96, colour=PALE_PAVING, slab=.2)
    with at(0, .27):
        podium(2, 2.24, floor)
        with at(0, .2, floor):
            plaster_walls(1.3, 1.4, height, god.paint, dado=MARBLE)
            box(0, -.7, 0, .36, .02, .7, BRONZE.shade(.5))
        for length in facades(1.76, 2, floor):
            colonnade(length, height, .25)
            for x in spaced(length, .11):
                box(x, -.06, height + .055, .04, .02, .06, GOLD)
        box(0, 0, floor + height + .04, 1.88, 2.12, .09, god.paint)
        box(0, 0, floor + height + .13, 2, 2.24, .035, MARBLE)
        pediment(1.92, 2.16, floor + height + .165, god.paint, god.tiles)
    with at(y=-.87):
        steps(1.36, floor, 7, tread=.075)
    for side in BOTH_SIDES:
        box(side * .85, -1.12, 0, .3, .54, floor, MARBLE.shade(.9))
        with at(side * .85, -1.2, floor, scale=1.5):
            god.offering()
        monument(side * 1.26, -1.2, GOLD)
    for y in (-.3, .4, 1.1):
        orange_tree(1.28, y)


def oracle() -> None:
    paving(1.96, 1.96, colour=PALE_PAVING, slab=.2)
    with at(-.08, .08):
        for step in range(4):
            radius = .82 - step * .06
            lathe(0, 0, step * .045, [(radius, 0), (radius, .045)], MARBLE.shade(.9), 28, .08)
        with at(z=.18):
            rotunda(.54, .68, PURPLE, GOLD)
            with at(turn=20), at(y=-.38):
                arch(0, 0, .2, .46)
    brazier(.76, -.76)
    brazier(-.2, -.86)
    cypress_at(.8, .8, .75)
    cypress_at(-.82, -.82, .55)


def small_statue() -> None:
    paving(.9, .9, colour=MARBLE.shade(.7), slab=.18)
    for width, z, height in ((.46, 0, .06), (.36, .06, .04), (.26, .1, .22), (.33, .32, .035)):
        box(0, 0, z, width, width, height, MARBLE.shade(.9))
    box(0, -.13, .16, .15, .01, .09, BRONZE)
    with at(z=.355, turn=25, scale=1.45):
        statue(MARBLE.shade(1.1))
    for x, y in CORNERS:
        shrub(x * .35, y * .35, 0, .06, POPPY)


def medium_statue() -> None:
    """A general on horseback."""
    paving(1.92, 1.92, colour=PALE_PAVING, slab=.2)
    for width, z, height in ((1, 0, .06), (.84, .06, .06), (.62, .12, .34), (.72, .46, .05)):
        box(0, 0, z, width * 1.25, width * .8, height, MARBLE.shade(.92))
    box(0, -.25, .2, .44, .01, .16, BRONZE)
    with at(z=.51, turn=90, scale=1.7), repainted(BRONZE.mix(VERDIGRIS, .25)):
        horse(stride=Stride(.6, 1))
        with at(z=SADDLE_HEIGHT - HIP_HEIGHT):
            person(Outfit(cloak=RED, helmet=RED, crest=RED), right_hand=(-.09, -.1, .38),
                   astride=True)
    for x, y in CORNERS:
        parterre(x * .7, y * .7, .4, .4, POPPY)


def large_statue() -> None:
    """A gilded emperor on a column."""
    paving(2.92, 2.92, colour=PALE_PAVING, slab=.2)
    for step in range(4):
        box(0, 0, step * .05, 1.5 - step * .18, 1.5 - step * .18, .05, MARBLE.varied(.05))
    masonry(.62, .62, .4, MARBLE, .2, .1, .3)
    box(0, 0, .6, .74, .74, .05, MARBLE)
    for _ in facades(.64, .64):
        box(0, 0, .3, .36, .02, .2, GOLD)
    column(0, 0, .65, 1.15, .15)
    tube([(x, y, .86 + step * .018) for step, (x, y) in enumerate(circle(.14, 10) * 4)], .013, GOLD)
    with at(z=1.8, turn=25, scale=1.7):
        statue(GOLD)
    for x, y in CORNERS:
        parterre(x * 1.08, y * 1.08, .62, .62, YELLOW)
        monument(x * .62, y * .62, BRONZE, .8, .05)
    for side in BOTH_SIDES:
        cypress_at(side * 1.08, side * 1.08)


def garden(variant: int) -> None:
    box(0, 0, 0, .96, .96, .008, GRASS.shade(.8))
    for turn in (0, 90):
        with at(turn=turn):
            box(0, 0, 0, .97, .17, .012, SAND)
    for _ in facades(.86, .86):
        for side in BOTH_SIDES:
            with at(side * .28):
                hedge(.32)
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
    **{f"building/temple_of_{name}": variants(partial(small_temple, god))
       for name, god in GODS.items()},
    **{f"building/large_temple_of_{name}": variants(partial(large_temple, god))
       for name, god in GODS.items()},
    **{f"building/{model.__name__}": variants(model) for model in (
        oracle, small_statue, medium_statue, large_statue)},
    "building/garden": numbered(garden, 3),
}
