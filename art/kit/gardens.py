"""Lawns, hedges, pools and the trees of a planted court."""
from random import uniform

from kit.mesh import at
from kit.palette import FOAM, GRASS, LEAF, MARBLE, ORANGE, PINE, TERRACOTTA, WATER, WOOD, Colour
from kit.plants import broadleaf, cypress, foliage, shrub
from kit.shapes import any_direction, ball, box, disc, facades, lathe, rod, spaced, spread


def hedge(length: float) -> None:
    for x in spaced(length, .06):
        foliage(x, 0, .055, .05, PINE.shade(1.5), leaf=.014)


def lawn(x: float, y: float, width: float, depth: float) -> None:
    box(x, y, 0, width + .04, depth + .04, .02, MARBLE.shade(.85))
    box(x, y, 0, width, depth, .024, GRASS.shade(.85))


def parterre(x: float, y: float, width: float, depth: float, bloom: Colour) -> None:
    """A bed of flowers within a clipped hedge."""
    lawn(x, y, width, depth)
    with at(x, y):
        for length in facades(width - .08, depth - .08):
            hedge(length)
        for across in spaced(width - .2, .13):
            for along in spaced(depth - .2, .13):
                shrub(across, along, .02, .05, bloom)


def ripples(width: float, depth: float, z: float, water: Colour = WATER) -> None:
    for _ in range(int(width * depth * 60)):
        with at(uniform(-.42, .42) * width, uniform(-.42, .42) * depth, z + uniform(.001, .004),
                turn=45, stretch=(uniform(2, 4), 1, 1)):
            disc(0, 0, 0, .011, water.mix(FOAM, uniform(.05, .3)), 6)


def pool(x: float, y: float, width: float, depth: float, full: bool = True) -> None:
    with at(x, y):
        for length in facades(width, depth):
            box(0, 0, 0, length + .05, .05, .055, MARBLE)
        box(0, 0, 0, width, depth, .035 if full else .02, WATER if full else MARBLE.shade(.4))
        if full:
            ripples(width, depth, .035)


def jet(x: float, y: float, size: float = 1) -> None:
    """A bowl on a stem, spilling into whatever it stands in."""
    with at(x, y, scale=size):
        lathe(0, 0, 0, [(.05, 0), (.022, .06), (.022, .15), (.1, .2)], MARBLE)
        disc(0, 0, .202, .085, WATER)
        rod((0, 0, .2), (0, 0, .34), .014, FOAM, .5)
        for turn in spread(360, 6):
            with at(turn=turn):
                for drop in range(9):
                    ball(.1 + .005 * drop, 0, .2 - .0022 * drop ** 2, .008, WATER.mix(FOAM, .7))


def cypress_at(x: float, y: float, size: float = .65) -> None:
    with at(x, y, scale=size):
        cypress(leaf=.02)


def stone_pine(x: float, y: float, size: float = .8) -> None:
    with at(x, y, scale=size):
        broadleaf(.92, .34, .13, PINE.shade(1.4), 24, .026)


def orange_tree(x: float, y: float, z: float = 0) -> None:
    """In a tub."""
    lathe(x, y, z, [(.04, 0), (.058, .08)], TERRACOTTA.shade(1.2), 8)
    rod((x, y, z), (x, y, z + .2), .011, WOOD)
    foliage(x, y, z + .25, .09, LEAF, leaf=.016)
    for _ in range(14):
        out = any_direction() * .095
        ball(x + out.x, y + out.y, z + .25 + out.z, .013, ORANGE)
