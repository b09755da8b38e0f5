"""The small things that make a place look lived in."""
from collections.abc import Sequence
from math import cos, sin, tau
from random import choice, uniform

from mathutils import Vector

from kit.mesh import Point, at, face
from kit.palette import (CANVAS, DARK, EARTH, GOLD, PLANK, ROCK, TEAM, TERRACOTTA, WOOD, Colour,
                         Finish, srgb)
from kit.plants import foliage, shrub
from kit.shapes import (BOTH_SIDES, any_direction, ball, box, circle, disc, lathe, loft, rod,
                        spaced, spread, tube)

EMBER = srgb("e8501a", Finish.GLOWING)
BLAZE = srgb("ffd860", Finish.GLOWING)


def amphora(x: float, y: float, z: float = 0) -> None:
    profile = [(.014, 0), (.038, .06), (.034, .09), (.013, .115), (.02, .135)]
    lathe(x, y, z, profile, TERRACOTTA.shade(1.2).varied(.3), 8)


def barrel(x: float, y: float, z: float = 0) -> None:
    lathe(x, y, z, [(.038, 0), (.048, .055), (.038, .11)], PLANK, 10, .25)
    for level in (.02, .08):
        lathe(x, y, z + level, [(.047, 0), (.047, .01)], DARK.shade(3), 10)


def crate(x: float, y: float, z: float = 0, size: float = .1) -> None:
    with at(x, y, z, turn=uniform(-15, 15)):
        box(0, 0, 0, size * .9, size * .9, size * .9, WOOD)
        for level in (0, .35, .7):
            box(0, 0, size * level, size, size, size * .27, PLANK.varied(.25))


def sack(x: float, y: float, z: float = 0, colour: Colour = CANVAS.shade(.75)) -> None:
    profile = [(.034, 0), (.046, .03), (.038, .075), (.012, .095), (.022, .112)]
    lathe(x, y, z, profile, colour.varied(), 8)


def basket(x: float, y: float, z: float, goods: Colour, radius: float = .05) -> None:
    lathe(x, y, z, [(radius * .7, 0), (radius, radius * .8)], PLANK.shade(1.3), 9, .2)
    for across, along in circle(radius * .55, 6):
        ball(x + across, y + along, z + radius * .9, radius * .36, goods.varied())
    ball(x, y, z + radius * 1.2, radius * .38, goods)


def flower_pot(x: float, y: float, bloom: Colour, z: float = 0) -> None:
    lathe(x, y, z, [(.022, 0), (.036, .055)], TERRACOTTA.shade(1.2), 8)
    shrub(x, y, z + .045, .04, bloom)


def woodpile(x: float, y: float, length: float = .16) -> None:
    for row in range(3):
        for offset in spread(.036 * (4 - row), 4 - row):
            level = .018 + row * .03
            rod((x + offset, y - length / 2 + uniform(-.01, .01), level),
                (x + offset, y + length / 2, level), .017, PLANK.varied(.4))


def fence(length: float, height: float = .13, colour: Colour = PLANK) -> None:
    """Runs along x."""
    for x in (*spaced(length, .14), -length / 2, length / 2):
        rod((x, 0, 0), (x, 0, height * uniform(.9, 1.1)), .011, colour.varied(.25), facets=4)
    for level in (.42, .8):
        rod((-length / 2, 0, height * level), (length / 2, 0, height * level), .008, colour)


def ladder(foot: Point, top: Point) -> None:
    start, end, half_rung = Vector(foot), Vector(top), Vector((.035, 0, 0))
    for side in BOTH_SIDES:
        rod(start + half_rung * side, end + half_rung * side, .008, PLANK)
    for share in spread(1, round((end - start).length / .06)):
        rung = start.lerp(end, share + .5)
        rod(rung - half_rung, rung + half_rung, .006, PLANK.shade(1.3))


def washing_line(length: float, clothes: Sequence[Colour]) -> None:
    """Runs along x."""
    for side in BOTH_SIDES:
        rod((side * length / 2, 0, 0), (side * length / 2, 0, .25), .008, WOOD)
    rod((-length / 2, 0, .235), (length / 2, 0, .235), .004, CANVAS)
    for x, colour in zip(spread(length * .86, len(clothes)), clothes):
        drop = uniform(.08, .13)
        box(x, 0, .235 - drop, length * .68 / len(clothes), .008, drop, colour)


def pergola(width: float, depth: float, height: float = .3) -> None:
    for x in (-width / 2, width / 2):
        for y in (-depth / 2, depth / 2):
            rod((x, y, 0), (x, y, height), .012, WOOD)
    for x in spaced(width * 1.2, .08):
        rod((x, -depth * .6, height), (x, depth * .6, height), .008, PLANK)
    for _ in range(int(width * depth * 70)):
        foliage(uniform(-.45, .45) * width, uniform(-.45, .45) * depth, height + .02, .07,
                tall=.4, leaf=.015)


def flame(x: float, y: float, z: float, radius: float, height: float, phase: float = 0) -> None:
    """A tongue of fire, yellow at the root. It sways once as `phase` goes round a circle."""
    outline = (.6, 1, .95, .72, .48, .26, .02)
    rings = []
    for step, girth in enumerate(outline):
        share = step / (len(outline) - 1)
        sway = radius * .75 * share * sin(phase - share * 5)
        rings.append([(x + sway + across, y + sway + along, z + height * share)
                      for across, along in circle(radius * girth, 6)])
    for step, pair in enumerate(zip(rings, rings[1:])):
        loft(pair, BLAZE.mix(EMBER, (step / 4.5) ** .7), .12)


def campfire(x: float, y: float) -> None:
    disc(x, y, .008, .05, DARK.shade(2))
    for across, along in circle(.058, 8):
        ball(x + across, y + along, .018, .017, ROCK.shade(1.4).varied(.3))
    flame(x, y, .01, .024, .085)
    for across, along in circle(.075, 3, .4):
        rod((x + across, y + along, 0), (x, y, .19), .006, WOOD)


def flag(x: float, y: float, z: float, height: float = .4, size: float = 1) -> None:
    rod((x, y, z), (x, y, z + height), .009 * size, WOOD)
    ball(x, y, z + height, .018 * size, GOLD)
    with at(x, y, z + height, scale=size):
        hem = [(.019 * step + .008 * sin(step), .012 * step - .014 * sin(step), -.02 - .003 * step)
               for step in range(11)]
        for near, far in zip(hem, hem[1:]):
            face((near, far, (*far[:2], far[2] - .15), (*near[:2], near[2] - .15)), TEAM)


def wheel(x: float, y: float, radius: float, colour: Colour = WOOD) -> None:
    """Stands on the ground with its axle along x."""
    rim = [(x, y + along, radius + up) for along, up in circle(radius * .9, 12)]
    tube([*rim, rim[0]], radius * .16, colour)
    for point in rim[::2]:
        rod((x, y, radius), point, radius * .09, colour.shade(1.6), facets=4)


def boulder(x: float, y: float, size: float, colour: Colour = ROCK.shade(1.3)) -> None:
    height = uniform(.8, 1.35)
    rings = []
    for radius, level in ((.92, 0), (1, .3), (.85, .68), (.45, 1)):
        ring = [Vector((*point, level * height)) + any_direction() * .16
                for point in circle(radius, 8)]
        rings.append([(point.x, point.y, max(0, point.z)) for point in ring])
    with at(x, y, turn=uniform(0, 360), scale=size, stretch=(1, uniform(.7, 1), 1)):
        loft(rings, colour.varied(), .16)


def trodden_earth(radius: float = .47, colour: Colour = EARTH.shade(1.25)) -> None:
    """A patch of bare ground that fades out into whatever lies about it."""
    for ring, opacity in enumerate((.3, .55, 1)):
        outline = []
        for step in range(28):
            angle = step * tau / 28
            squareness = (abs(cos(angle)) ** 4 + abs(sin(angle)) ** 4) ** -.25
            reach = (radius - ring * .035) * squareness * uniform(.95, 1.03)
            outline.append((reach * cos(angle), reach * sin(angle), .001 + ring * .0015))
        face(outline, colour.faded(opacity))
    for _ in range(30):
        ball(uniform(-.8, .8) * radius, uniform(-.8, .8) * radius, .008, .008,
             colour.shade(choice((.6, 1.4))))
