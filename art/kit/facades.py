"""Walls and what is set in them. Fittings stand on a wall at y = 0 and face -y."""
from math import cos, pi, sin
from random import choice, uniform

from kit.mesh import at, face
from kit.palette import (BRICK, DARK, GOLD, LINEN, MARBLE, PLANK, PLASTER, RED, TEAL, TEAM, WOOD,
                         Colour)
from kit.shapes import BOTH_SIDES, ball, box, facades, rod, spaced, spread


def plaster_walls(width: float, depth: float, height: float, colour: Colour = PLASTER,
                  z: float = 0, dado: Colour | None = RED) -> None:
    box(0, 0, z, width, depth, height, colour)
    box(0, 0, z + height - .03, width + .03, depth + .03, .03, MARBLE)
    if dado:
        box(0, 0, z, width + .008, depth + .008, .11, dado)
    bare_brick = colour.mix(BRICK, .6)
    for length in facades(width, depth, z):
        for _ in range(int(length * 3)):
            x, level = uniform(-.35, .35) * length, uniform(.4, .8) * height
            for _ in range(4):
                box(x + uniform(-.04, .04), 0, level + choice((-.024, 0, .024)),
                    .045, .005, .019, bare_brick.varied())


def plank_walls(width: float, depth: float, height: float, colour: Colour = PLANK,
                z: float = 0) -> None:
    box(0, 0, z, width, depth, height, colour.shade(.3))
    for length in facades(width, depth, z):
        for x in spaced(length, .05):
            box(x, 0, 0, .042, uniform(.008, .02), height, colour.varied(.3))
        box(length / 2, 0, 0, .04, .04, height, WOOD)


def timber_walls(width: float, depth: float, height: float, colour: Colour = PLASTER,
                 z: float = 0) -> None:
    """Daub in a timber frame."""
    box(0, 0, z, width, depth, height, colour)
    for length in facades(width, depth, z):
        box(length / 2, 0, 0, .036, .036, height, WOOD)
        box(0, 0, height - .028, length, .024, .028, WOOD)
        rod((-length / 2, 0, height * .5), (-length / 2 + .1, 0, height - .02), .011, WOOD)


def window(x: float, z: float, shutters: Colour | None = TEAL, width: float = .075,
           height: float = .11) -> None:
    box(x, 0, z, width, .034, height, DARK)
    box(x, 0, z - .018, width + .04, .06, .018, MARBLE)
    box(x, 0, z + height, width + .03, .044, .016, MARBLE)
    if shutters:
        for side in BOTH_SIDES:
            box(x + side * width * .74, 0, z, width * .48, .042, height, shutters.varied())


def door(x: float, colour: Colour = WOOD, width: float = .12, height: float = .23) -> None:
    box(x, 0, 0, width + .02, .036, height + .01, DARK)
    for offset in spread(width, 3):
        box(x + offset, 0, .01, width / 3 - .005, .044, height - .015, colour.varied(.2))
    box(x, 0, height, width + .06, .056, .024, MARBLE.shade(.8))
    box(x, -.03, 0, width + .05, .07, .024, MARBLE.shade(.7))


def arch(x: float, z: float, width: float, height: float, fill: Colour = DARK,
         trim: Colour = MARBLE) -> None:
    radius, y = width / 2, -.018
    spring = z + height - radius
    curve = [(x + radius * cos(pi * step / 8), y, spring + radius * sin(pi * step / 8))
             for step in range(9)]
    face([(x - radius, y, z), (x + radius, y, z), *curve], fill)
    for side in BOTH_SIDES:
        box(x + side * (radius + .014), y, z, .03, .04, height - radius, trim)
    for angle in spread(180, 7):
        with at(x, y, spring, roll=angle):
            box(0, 0, radius, radius * .5, .04, .03 + radius * .12, trim.varied())


def awning(x: float, z: float, width: float, colour: Colour, reach: float = .2) -> None:
    stripes = 2 * round(width / .13) + 1
    hem = z - reach * .35
    for stripe, middle in enumerate(spread(width, stripes)):
        left, right = x + middle - width / stripes / 2, x + middle + width / stripes / 2
        cloth = LINEN.shade(.85) if stripe % 2 else colour
        face(((left, 0, z), (left, -reach, hem), (right, -reach, hem), (right, 0, z)), cloth)
        face(((left, -reach, hem), (left, -reach, hem - .03), (right, -reach, hem - .03),
              (right, -reach, hem)), cloth)
    for side in BOTH_SIDES:
        pole = x + side * width / 2
        rod((pole, -reach, 0), (pole, -reach, hem + .01), .008, WOOD)


def banner(x: float, top: float, width: float = .2, drop: float = .45,
           cloth: Colour = TEAM) -> None:
    left, right, y = x - width / 2, x + width / 2, -.035
    hem = top - drop
    face(((left, y, top), (left, y, hem + width * .3), (x, y, hem),
          (right, y, hem + width * .3), (right, y, top)), cloth)
    box(x, y, top, width * 1.3, .02, .02, GOLD)
    ball(x, y, top - drop * .42, width * .17, GOLD)
