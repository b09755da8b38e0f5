"""Leaves, and the trees and shrubs made of them."""
from math import cos, sin, tau
from random import uniform

from mathutils import Vector

from kit.mesh import face
from kit.palette import LEAF, OLIVE, PINE, WOOD, Colour
from kit.shapes import any_direction, ball, lathe, rod, tube

UP = Vector((0, 0, 1))
LEAF_OUTLINE = [Vector(point) for point in ((-1.3, 0, 0), (0, -.8, 0), (1.3, 0, 0), (0, .8, 0))]


def foliage(x: float, y: float, z: float, radius: float, colour: Colour = LEAF, tall: float = 1,
            leaf: float = .021) -> None:
    """A clump of leaves about a dark core, yellower towards the top."""
    ball(x, y, z, radius * .72, colour.shade(.45), tall)
    sunlit = Colour(colour.red * 1.9, colour.green * 1.55, colour.blue)
    centre = Vector((x, y, z))
    for _ in range(int(2.6 * tall ** .5 * (radius / leaf) ** 2)):
        out = any_direction()
        place = centre + Vector((out.x, out.y, out.z * tall)) * radius * uniform(.75, 1.1)
        tilt = (out + any_direction() * .7 + UP * .5).to_track_quat("Z", "Y")
        face([place + tilt @ point * leaf for point in LEAF_OUTLINE],
             colour.mix(sunlit, out.z).varied(.3))


def shrub(x: float, y: float, z: float = 0, radius: float = .07, bloom: Colour | None = None,
          colour: Colour = LEAF) -> None:
    foliage(x, y, z + radius * .8, radius, colour, leaf=.015)
    if bloom:
        for _ in range(int(radius * 260)):
            out = any_direction() * radius
            ball(x + out.x, y + out.y, z + radius * .8 + abs(out.z), .012, bloom)


def tuft(x: float, y: float, height: float, colour: Colour, blades: int = 6,
         splay: float = .025) -> None:
    for _ in range(blades):
        tip = (x + uniform(-splay, splay), y + uniform(-splay, splay), height * uniform(.7, 1))
        face(((x - .006, y - .006, 0), (x + .006, y + .006, 0), tip), colour)


def broadleaf(trunk: float, radius: float, crown: float, colour: Colour = LEAF, clumps: int = 24,
              leaf: float = .021) -> None:
    fork = (uniform(-.04, .04), uniform(-.04, .04), trunk * .65)
    rod((0, 0, 0), fork, .048, WOOD, .62)
    for _ in range(clumps):
        out = any_direction()
        tip = (out.x * radius, out.y * radius, trunk + abs(out.z) * crown)
        rod(fork, tip, .016, WOOD, .45, 4)
        foliage(*tip, uniform(.1, .15), colour.varied(.25), .8, leaf)


def olive_tree() -> None:
    broadleaf(.34, .22, .26, OLIVE, 16)


def cypress(height: float = 1.15, leaf: float = .015) -> None:
    rod((0, 0, 0), (0, 0, .3), .025, WOOD)
    for index in range(14):
        share = index / 13
        foliage(uniform(-.015, .015), uniform(-.015, .015), .24 + share * (height - .24),
                .11 * (1 - share ** 2.2) + .024, PINE, 1.6, leaf)


def fir(height: float, colour: Colour = PINE) -> None:
    """Tiers of cones: enough for a tree a few pixels wide."""
    rod((0, 0, 0), (0, 0, height * .3), height * .035, WOOD, facets=4)
    for tier in range(4):
        profile = [(height * (.27 - tier * .055), 0), (0, height * .36)]
        lathe(0, 0, height * (.14 + tier * .17), profile, colour.shade(1 + tier * .16), 7, .3)


def frond(root: Vector, heading: float, length: float, lift: float, colour: Colour) -> None:
    along = Vector((cos(heading), sin(heading), 0))
    across = along.cross(UP)
    shares = [step / 10 for step in range(11)]
    spine = [root + (along * share + UP * (lift * share - .75 * share ** 2)) * length
             for share in shares]
    for share, start, end in zip(shares, spine, spine[1:]):
        width = length * .21 * sin(.45 + share * 2.5)
        for side in (across, -across):
            face((start, end, end + (side + along * .4 - UP * .45) * width), colour.varied(.25))


def palm(height: float = .85, lean: float = .12, colour: Colour = LEAF) -> None:
    path = [Vector((lean * (step / 8) ** 2, lean * (step / 8) ** 2, height * step / 8))
            for step in range(9)]
    tube(path, .032, WOOD.shade(1.7), .65)
    for point in path[1:]:
        lathe(point.x, point.y, point.z, [(.024, -.03), (.034, 0)], WOOD.shade(1.3), 6)
    for index in range(24):
        lift = uniform(0, 1.4)
        frond(path[-1], index * tau * .382, uniform(.3, .4), lift, colour.shade(.9 + lift * .5))
