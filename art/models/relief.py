"""Mountains and hills of the world map. They spill over their tile, so that they form ranges."""
from collections.abc import Callable, Sequence
from functools import partial
from math import cos, hypot, pi
from random import uniform
from typing import NamedTuple

from mathutils import Vector, noise

from kit.mesh import at, face
from kit.palette import GRASS, PINE, SNOW, Colour, srgb
from kit.plants import fir, foliage
from kit.props import boulder
from kit.shapes import any_direction, scatter
from pipeline.sprite import numbered, variants

REACH = 1.05
CLIFF = srgb("8d8578")
SCREE = srgb("8f8262")
TURF = srgb("7f8c44")


class Peak(NamedTuple):
    x: float
    y: float
    radius: float
    height: float


def _landform(height_at: Callable[[float, float], float],
              colour_at: Callable[[Vector, float], Colour], cells: int, skirt: float) -> None:
    """A height field that fades into the ground below the height `skirt`."""
    lines = [REACH * (2 * index / cells - 1) for index in range(cells + 1)]
    grid = [[Vector((x, y, height_at(x, y) + .002)) for y in lines] for x in lines]
    for near, far in zip(grid, grid[1:]):
        for quad in zip(near, far, far[1:], near[1:]):
            level = sum(corner.z for corner in quad) / 4 - .002
            if level > .002:
                normal = (quad[2] - quad[0]).cross(quad[3] - quad[1]).normalized()
                # The sun is nearly behind the viewer, so the slopes need help to stand out.
                relief = 1 - .62 * max(-.35, normal.x + .4 * normal.y)
                face(quad, colour_at(quad[0], normal.z).shade(relief).faded(level / skirt))


def mountains(peaks: Sequence[Peak], snow_line: float) -> None:
    seed = any_direction() * 20

    def height_at(x: float, y: float) -> float:
        here = Vector((x, y, 0))
        x += noise.noise(here * 2.6 + seed) * .16
        y += noise.noise(here * 2.6 - seed) * .16
        bulk = max(peak.height * max(0, 1 - hypot(x - peak.x, y - peak.y) / peak.radius) ** 1.25
                   for peak in peaks)
        ridges = sum((.28 - abs(noise.noise(Vector((x, y, 0)) * 3.4 * 2 ** octave + seed)))
                     / 1.9 ** octave for octave in range(4))
        return float(max(0, bulk + min(bulk * .8, .2) * ridges))

    def colour_at(point: Vector, flatness: float) -> Colour:
        level = point.z + .13 * noise.noise(point * 8 + seed)
        if level + (flatness - .55) * .45 > snow_line:
            return SNOW.shade(.85)
        strata = 1 + .22 * noise.noise(Vector((point.x * 2, point.y * 2, point.z * 26)))
        rock = SCREE.mix(CLIFF, level * 4).shade(strata)
        return TURF.shade(.8).mix(rock, level * 6 + 1.05 - flatness * 1.4).varied(.1)

    _landform(height_at, colour_at, 130, .06)
    for x, y in scatter(.85, 150):
        level = height_at(x, y)
        if .025 < level < .13 and noise.noise(Vector((x, y, 0)) * 3 + seed) > 0:
            with at(x, y, level - .01):
                fir(uniform(.08, .13), PINE.varied(.3))


def ridge(frame: int) -> None:
    """Joins two mountains: along the map's x, along its y, and across the screen."""
    x, y = ((1, 0), (0, 1), (.9, .9))[frame % 3]
    mountains([Peak(x * along, y * along, .56, uniform(.44, .56))
               for along in (-.48, -.24, 0, .24, .48)], .55)


def hills(peaks: Sequence[Peak]) -> None:
    seed = any_direction() * 20

    def height_at(x: float, y: float) -> float:
        here = Vector((x, y, 0))
        x += noise.noise(here * 2.5 + seed) * .12
        y += noise.noise(here * 2.5 - seed) * .12
        domes = [peak.height * cos(min(1, hypot(x - peak.x, y - peak.y) / peak.radius) * pi / 2)
                 ** 2 for peak in peaks]
        bulk = sum(dome ** 3 for dome in domes) ** (1 / 3)
        return float(bulk * (1.05 - .3 * abs(noise.noise(here * 6 + seed))))

    def colour_at(point: Vector, flatness: float) -> Colour:
        turf = GRASS.shade(.85).mix(srgb("a39a54"), point.z * 4 + noise.noise(point * 6) * .4)
        bare = (.8 - flatness) * 5 + noise.noise(point * 13 + seed) * .9
        return turf.mix(SCREE, bare).varied(.14)

    _landform(height_at, colour_at, 110, .05)
    for index, (x, y) in enumerate(scatter(.55, 16, .1)):
        with at(x, y, height_at(x, y)):
            if index % 3:
                foliage(0, 0, .025, uniform(.018, .032), PINE.shade(1.4), leaf=.011)
            else:
                boulder(0, 0, uniform(.02, .035), CLIFF.shade(1.3))


# A cast shadow would show through the fading skirts as a dark rim.
SPRITES = {
    "world/mountains": variants(
        partial(mountains, [Peak(0, 0, .88, .9), Peak(.35, .25, .55, .45)], .56),
        partial(mountains, [Peak(-.22, -.2, .72, .7), Peak(.24, .2, .72, .78)], .56),
        partial(mountains, [Peak(-.4, .05, .58, .48), Peak(0, 0, .75, .62),
                            Peak(.4, -.05, .58, .52)], .6),
        partial(mountains, [Peak(0, .38, .6, .66), Peak(.05, 0, .75, .54),
                            Peak(0, -.4, .56, .42)], .55),
        partial(mountains, [Peak(-.2, .2, .7, .5), Peak(.28, .15, .6, .42),
                            Peak(0, -.28, .66, .44)], 1),
        partial(mountains, [Peak(-.1, .1, .7, 1.02), Peak(-.3, -.3, .58, .5),
                            Peak(.32, -.1, .6, .46)], .58),
        partial(mountains, [Peak(.15, .2, .76, .66), Peak(-.3, -.25, .6, .36)], .8),
        partial(mountains, [Peak(-.32, -.3, .55, .55), Peak(-.05, 0, .8, .74),
                            Peak(.16, .14, .66, .72), Peak(.4, .38, .45, .4)], .52),
        shadow=False),
    "world/ridge": numbered(ridge, 6, shadow=False),
    "world/hills": variants(
        partial(hills, [Peak(-.12, .12, .68, .3), Peak(.28, -.22, .46, .17)]),
        partial(hills, [Peak(-.24, -.2, .55, .24), Peak(.22, .22, .58, .27)]),
        partial(hills, [Peak(-.25, .22, .5, .24), Peak(.3, .12, .46, .2),
                        Peak(-.02, -.28, .48, .19)]),
        partial(hills, [Peak(.1, .05, .7, .29), Peak(-.36, -.1, .42, .17)]),
        shadow=False),
}
