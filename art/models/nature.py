"""What grows or lies on a street map by itself."""
from functools import partial
from math import cos, pi, sin
from random import uniform

from mathutils import Vector, noise

from kit.mesh import at, face
from kit.palette import (GRASS, LAVENDER, LEAF, OLIVE, PINE, PINK, STONE, TEAL, THATCH, WHEAT, WOOD,
                         YELLOW, Colour, srgb)
from kit.plants import broadleaf, cypress, foliage, olive_tree, palm, shrub, tuft
from kit.shapes import any_direction, circle, rod, scatter
from pipeline.sprite import numbered, variants

GRANITE = srgb("a4a6a4")
SANDSTONE = srgb("d8aa74")
PALM_GREEN = PINE.shade(1.15)


def cypress_pair() -> None:
    with at(-.13, .1):
        cypress(1.25)
    with at(.16, -.1, scale=.8):
        cypress(1)


def palms(variant: int) -> None:
    with at(turn=variant * 140):
        palm(.8 + variant * .1, .12, PALM_GREEN)
    if variant:
        with at(.14, -.12, turn=variant * 140 + 170, scale=.75):
            palm(.65, .2, PALM_GREEN)


def conifer(variant: int) -> None:
    """Whorls of drooping boughs."""
    height = 1.05 + variant * .12
    needles = PINE.mix(TEAL, .12 * variant)
    rod((0, 0, 0), (0, 0, height), .035, WOOD, .1)
    for whorl in range(9):
        share = whorl / 9
        reach, level = .3 * (1 - share), .22 + share * (height - .16)
        for x, y in circle(reach, 9 - whorl * 2 // 3, uniform(0, pi)):
            for out in (.45, .85):
                foliage(x * out, y * out, level - out * reach * .3, .035 + reach * .15,
                        needles.varied(.2), .6, .016)


def shrubs(variant: int) -> None:
    bloom = (None, YELLOW, None, PINK, LAVENDER)[variant]
    for x, y in scatter(.24, 5, .12):
        shrub(x, y, 0, uniform(.07, .13), bloom, LEAF.mix(OLIVE, variant % 3 / 2))


def thorns(variant: int) -> None:
    """Dry grass, with a grey bush or the spikes of an aloe."""
    for x, y in scatter(.3, 6, .12):
        tuft(x, y, .12, THATCH.varied(.3), 22, .07)
    for x, y in scatter(.2, 2, .2):
        if variant % 2:
            shrub(x, y, 0, uniform(.07, .11), colour=OLIVE.mix(THATCH, .3))
        else:
            for across, along in scatter(.15, 14):
                rod((x, y, 0), (x + across, y + along, uniform(.1, .22)), .018,
                    OLIVE.mix(TEAL, .3).varied(), .1, 4)


def crag(x: float, y: float, size: float, stone: Colour = STONE,
         growth: Colour = GRASS) -> None:
    """A dome broken into blocks, with moss in its cracks and at its foot."""
    seed, height = any_direction() * 20, uniform(.9, 1.4)

    def surface(point: Vector) -> Vector:
        nearest, second = noise.voronoi(point * 1.3 + seed)[0][:2]
        return point * (.72 + min(second - nearest, .3) * .6 + .3 * noise.noise(point + seed)
                        + .07 * noise.noise(point * 5 + seed))

    bands = 5 + int(size * 50)
    rings = [[surface(Vector((*point, sin(band * pi / 2 / bands) ** .8)))
              for point in circle(max(0, cos(band * pi / 2 / bands)) ** .7, bands * 3)]
             for band in range(bands + 1)]
    with at(x, y, scale=size * 1.1, stretch=(1, 1, height)):
        for lower, upper in zip(rings, rings[1:]):
            for index, point in enumerate(lower):
                moss = .45 - point.z * 1.2 + noise.noise(point * 3 + seed) * .7
                colour = stone.shade(.35 + .42 * point.length ** 2).mix(growth.shade(.6), moss)
                face((lower[index - 1], point, upper[index], upper[index - 1]), colour.varied(.12))


def rocks(stone: Colour, growth: Colour, variant: int) -> None:
    crag(uniform(-.08, .08), uniform(-.08, .08), .27 + variant * .025, stone, growth)
    for index, (x, y) in enumerate(scatter(.42, 11, .17)):
        crag(x, y, uniform(.17, .23) / (1 + index * .3), stone, growth)
    for x, y in scatter(.48, 14):
        tuft(x, y, .07, growth.varied(.3), 9, .04)


SPRITES = {
    "nature/tree": variants(
        partial(broadleaf, .45, .33, .45, LEAF, 34),
        partial(broadleaf, .38, .28, .38, LEAF.mix(WHEAT, .1), 26),
        partial(broadleaf, .92, .38, .15, PINE.shade(1.4), 34),
        cypress,
        olive_tree,
        partial(broadleaf, .42, .3, .56, LEAF.mix(PINE, .55), 34),
        cypress_pair,
        partial(broadleaf, .36, .33, .36, LEAF.shade(.9), 30)),
    "nature/fir": numbered(conifer, 4),
    "nature/palm": numbered(palms, 3),
    "nature/shrub": numbered(shrubs, 5),
    "nature/rock": numbered(partial(rocks, STONE, GRASS), 4),
    "nature/granite": numbered(partial(rocks, GRANITE, PINE.shade(1.6)), 4),
    "nature/sandstone": numbered(partial(rocks, SANDSTONE, THATCH), 4),
    "nature/thorn": numbered(thorns, 4),
}
