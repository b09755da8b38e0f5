"""Walls, gates, towers and the keep."""
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from random import uniform

from kit.facades import arch, banner, window
from kit.mesh import at
from kit.palette import DARK, PLANK, SLATE, STONE, TERRACOTTA, THATCH, WOOD
from kit.props import barrel, crate, flag, flame
from kit.roofs import hip_roof
from kit.shapes import BOTH_SIDES, CORNERS, box, facades, lathe, rod, spaced, spread
from kit.stonework import battlement, courses, masonry, merlons, paving, steps
from pipeline.sprite import numbered, variants

WALL_HEIGHT = .75
WALL_WIDTH = .6
FOOTING = STONE.shade(.85)
DRESSED = STONE.shade(1.3)


def neighbours(mask: int) -> Iterator[bool]:
    """Turns -y to each side of the cell, yielding whether the work goes on that way.

    The mask's bits are the map's -y, +x, +y and -x; the map's y runs against the model's.
    """
    for side in range(4):
        with at(turn=180 - 90 * side):
            yield bool(mask >> side & 1)


def _wall_face(length: float, parapet: Callable[[float, float], None]) -> None:
    with at(y=-.025):
        box(0, .015, 0, length, .03, .15, FOOTING.shade(.6))
        courses(length, .15, FOOTING)
    with at(z=.15):
        courses(length, WALL_HEIGHT - .15, above_ground=.15)
    box(0, 0, WALL_HEIGHT - .03, length, .06, .03, DRESSED.shade(.9))
    with at(y=-.02):
        parapet(length, WALL_HEIGHT)


def _wall_core(depth: float) -> None:
    box(0, 0, 0, WALL_WIDTH, depth, WALL_HEIGHT, STONE.shade(.5))
    paving(WALL_WIDTH, depth, WALL_HEIGHT, STONE.shade(.78), .2)


def wall(mask: int, parapet: Callable[[float, float], None] = merlons) -> None:
    arm = (1 - WALL_WIDTH) / 2
    _wall_core(WALL_WIDTH)
    for joined in neighbours(mask):
        if not joined:
            with at(y=-WALL_WIDTH / 2):
                _wall_face(WALL_WIDTH, parapet)
            continue
        with at(y=-.5 + arm / 2):
            _wall_core(arm + .01)
            for turn in (90, 270):
                with at(turn=turn), at(y=-WALL_WIDTH / 2):
                    _wall_face(arm + .006, parapet)


def stake(y: float, height: float, radius: float) -> None:
    bark = PLANK.mix(WOOD, uniform(0, .7))
    lathe(0, y, 0, [(radius, 0), (radius * .92, height)], bark, 7, .15)
    lathe(0, y, height, [(radius * .92, 0), (0, .1)], PLANK.shade(1.7), 7)


def palisade(mask: int, post: Callable[[float, float, float], None] = stake,
             rails: Sequence[float] = (.14, .36)) -> None:
    post(0, .58, .058)
    for joined in neighbours(mask):
        reach = .5 if joined else .2 if mask == 0 else 0
        for index in range(round(reach / .09)):
            post(-.085 - index * .075, uniform(.44, .53), .041)
        if joined:
            for side in BOTH_SIDES:
                for level in rails:
                    rod((side * .045, 0, level), (side * .045, -.5, level), .015, WOOD)


def turret(width: float, depth: float, height: float) -> None:
    masonry(width + .1, depth + .1, .2, FOOTING)
    masonry(width, depth, height - .2, z=.2)
    battlement(width, depth, height)
    for length in facades(width, depth):
        for x in spaced(length, .75):
            arch(x, height - .42, .06, .2, trim=DRESSED)


def tower() -> None:
    turret(1.7, 1.7, 1.35)
    for _ in facades(1.7, 1.7):
        banner(0, 1.1, .26, .6)
    with at(-.45, .45):
        for x, y in CORNERS:
            rod((x * .26, y * .26, 1.42), (x * .26, y * .26, 1.8), .022, WOOD)
        hip_roof(.6, .6, 1.8)
        flag(0, 0, 1.98)
    barrel(.6, .62, 1.43)
    crate(.45, .65, 1.43)


def broad_tower(cells: int) -> None:
    """As high as the smallest, with an open top for archers and buttresses between its banners."""
    side = cells - .3
    turret(side, side, 1.35)
    bay = side / (cells - 1)
    for _ in facades(side, side):
        for x in spread(side, cells - 1):
            banner(x, .86, .26, .52)
        for x in spread(side - bay, cells - 2):
            with at(x, -.03):
                masonry(.26, .2, .8, FOOTING)
                box(0, 0, .8, .3, .24, .04, DRESSED)
    corner = side / 2 - .12
    for x, y in CORNERS:
        with at(x * corner, y * corner):
            masonry(.42, .42, .3, z=1.36)
            hip_roof(.42, .42, 1.66, pitch=.8, eave=.04)
    flag(-corner, corner, 1.84, .45, 1.4)
    barrel(corner - .4, corner - .1, 1.43)
    crate(corner - .55, corner - .08, 1.43)


def wooden_gate(along_x: int) -> None:
    with at(turn=90 * along_x):
        for side in BOTH_SIDES:
            with at(side * .69):
                for length in facades(.52, 1.3):
                    for x in spaced(length, .085):
                        with at(x):
                            stake(0, uniform(.86, .93), .045)
                    for level in (.2, .66):
                        rod((-length / 2, -.05, level), (length / 2, -.05, level), .018, WOOD)
                for x, y in CORNERS:
                    rod((x * .2, y * .2, .78), (x * .2, y * .2, 1.25), .02, WOOD)
                hip_roof(.46, .46, 1.25, THATCH, .8)
                with at(turn=-90 * along_x):
                    flag(0, 0, 1.45, .32)
                with at(y=-.69):
                    banner(0, .72, .2, .42)
        for y in spaced(1.2, .08):
            box(0, y, .76, 1.8, .072, .025, PLANK.varied(.3))
        for y in (-.6, .6):
            for x in spread(.84, 10):
                box(x, y, .7, .076, .025, uniform(.22, .26), PLANK.varied(.3))
                box(x, y * .85, 0, .078, .025, .7, WOOD.shade(1.3).varied(.3))
            for level in (.15, .5):
                box(0, y * .85, level, .84, .04, .03, DARK.shade(3))


def gate(along_x: int) -> None:
    """The road runs through a real opening, so that the ground shows under the arch."""
    span, spring, top, depth = .8, .42, 1.08, 1.2
    with at(turn=90 * along_x):
        for side in BOTH_SIDES:
            with at(side * .69):
                turret(.56, 1.6, 1.3)
                with at(turn=-90 * along_x):  # One wind blows on every flag.
                    flag(0, 0, 1.38, .45)
                for y, turn in ((-.8, 0), (.8, 180)):
                    with at(y=y, turn=turn):
                        banner(0, .8, .22, .48)
        for x in spread(span, 10):
            soffit = spring + sqrt((span / 2) ** 2 - x ** 2)
            box(x, 0, soffit, span / 10, depth, top - soffit, STONE.shade(.8).varied(.08))
        paving(span, depth, top, STONE.shade(.78))
        for turn in (0, 180):
            with at(turn=turn), at(y=-depth / 2):
                merlons(span, top)
                with at(z=.88):
                    courses(span, top - .88, above_ground=.88)
                for angle in spread(180, 11):
                    with at(z=spring, roll=angle):
                        box(0, 0, span / 2 - .04, .105, .06, .12, DRESSED.varied())
                for x in spread(span * .85, 7):
                    rod((x, .05, .86), (x, .05, .52), .011, DARK.shade(3))
                for level in (.58, .68):
                    box(0, .05, level, span, .016, .018, DARK.shade(3))


def _keep_porch() -> None:
    masonry(1.3, .7, 1.15)
    battlement(1.3, .7, 1.15)
    with at(y=-.35):
        arch(0, .12, .56, .78, DARK, DRESSED)
        for x in spread(.52, 6):
            height = .47 + sqrt(.28 ** 2 - x ** 2)
            box(x, -.022, .12, .078, .012, height, WOOD.varied(.3))
        for level in (.26, .52):
            box(0, -.03, level, .54, .012, .025, DARK.shade(3))
        steps(.9, .12, 3, FOOTING)
        for side in BOTH_SIDES:
            banner(side * .49, 1, .17, .45)
            lathe(side * .56, -.12, 0, [(.04, 0), (.015, .03), (.015, .22), (.06, .28)], DARK)
            flame(side * .56, -.12, .28, .035, .13)


def _keep_hall(z: float) -> None:
    masonry(2, 1.7, .85, z=z, course=.095, block=.2)
    for length in facades(2, 1.7, z):
        for x in spaced(length, .45):
            window(x, .4, None, .11, .22)
    hip_roof(2, 1.7, z + .85, TERRACOTTA, .65, .09)
    flag(0, 0, z + 1.45, .75, 2)


def keep() -> None:
    side, height = 3.7, 1.6
    paving(4.94, 4.94, colour=STONE.shade(.7), slab=.26)
    masonry(side + .16, side + .16, .28, FOOTING, course=.095, block=.22)
    masonry(side, side, height - .28, z=.28, course=.095, block=.2)
    battlement(side, side, height)
    for _ in facades(side, side):
        for x in (-1.08, -.36, .36, 1.08):
            arch(x, 1.08, .12, .28, trim=DRESSED)
        for x in (-1.05, 1.05):
            banner(x, .95, .28, .6)
    for x, y in CORNERS:
        with at(x * 1.87, y * 1.87):
            turret(.96, .96, 2.1)
            masonry(.66, .66, .24, z=2.17)
            hip_roof(.66, .66, 2.41, SLATE, 1.35)
            flag(0, 0, 2.9, .32)
    with at(y=-1.95):
        _keep_porch()
    _keep_hall(height + .07)


SPRITES = {
    "building/wall": numbered(wall, 16),
    "building/palisade": numbered(palisade, 16),
    "building/gate": numbered(gate, 2),
    "building/tower": variants(tower),
    "building/large_tower": variants(partial(broad_tower, 3)),
    "building/great_tower": variants(partial(broad_tower, 4)),
    "building/bastion": variants(partial(broad_tower, 5)),
    "building/wooden_gate": numbered(wooden_gate, 2),
    "building/keep": variants(keep),
}
