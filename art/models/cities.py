"""Settlements of the world map, from hut to metropolis. Their houses are bolder than the
streets' own, whose tiles and shutters would be noise at this size."""
from random import choice, random, uniform

from kit.mesh import at, face
from kit.palette import (DARK, EARTH, GOLD, MARBLE, OCHRE, PAVING, PLASTER, RED, ROSE, STONE,
                         TEAL, TEAM, TERRACOTTA, THATCH, WOOD, Colour)
from kit.plants import cypress
from kit.props import campfire, flag, trodden_earth
from kit.shapes import BOTH_SIDES, CORNERS, ball, box, facades, lathe, rod, spaced, spread
from pipeline.sprite import stages, variants

SIZES = 4
HALF_WIDTHS = (.37, .42, .47, .52)


def _roof(width: float, depth: float, z: float, colour: Colour, gable: Colour) -> None:
    run, rise = depth / 2 + .012, depth * .33
    strips = spaced(width + .024, .018)
    half_strip = (width + .024) / len(strips) / 2
    for side in BOTH_SIDES:
        for index, x in enumerate(strips):
            left, right = x - half_strip, x + half_strip
            face(((left, side * run, z), (right, side * run, z), (right, 0, z + rise),
                  (left, 0, z + rise)), colour.shade(1.15 - index % 2 * .3).varied(.08))
        end = side * width / 2
        face(((end, -run, z), (end, run, z), (end, 0, z + rise)), gable)


def _house(storeys: int, thatched: bool) -> None:
    width, depth, height = uniform(.14, .17), uniform(.105, .125), .025 + .06 * storeys
    wall = choice((PLASTER, PLASTER, MARBLE, OCHRE, ROSE))
    box(0, 0, 0, width, depth, height, wall)
    for length in facades(width, depth):
        for storey in range(storeys):
            for x in spaced(length, .055):
                box(x, 0, .025 + storey * .06, .017, .006, .028, DARK.shade(2))
    tiles = THATCH.shade(1.2) if thatched else TERRACOTTA.shade(1.1).mix(THATCH, random() * .3)
    _roof(width, depth, height, tiles.varied(), wall)


def _temple() -> None:
    box(0, 0, 0, .22, .28, .05, MARBLE.shade(.85))
    box(0, .02, .05, .12, .17, .14, MARBLE.shade(.5))
    for length in facades(.17, .23, .05):
        for x in spaced(length, .045):
            lathe(x + .022, 0, 0, [(.012, 0), (.01, .14)], MARBLE.shade(1.1), 6)
    box(0, 0, .19, .2, .26, .018, MARBLE)
    with at(turn=90):
        _roof(.26, .2, .208, TEAM, MARBLE)


def _rotunda() -> None:
    lathe(0, 0, 0, [(.13, 0), (.13, .27), (.142, .27), (.142, .29)], MARBLE, 16)
    for turn in spread(360, 12):
        with at(turn=turn):
            box(0, -.128, .19, .022, .012, .05, DARK.shade(2))
    lathe(0, 0, .29, [(.125, 0), (.11, .05), (.07, .095), (.015, .115)], TEAL.shade(1.9), 16, .08)
    ball(0, 0, .42, .02, GOLD)


def _walls(half: float) -> None:
    for length in facades(2 * half, 2 * half):
        box(0, 0, 0, length, .045, .1, STONE.shade(.95))
        for x in spaced(length, .055):
            box(x, -.012, .1, .03, .022, .024, STONE.shade(1.15))
        box(0, 0, 0, .16, .075, .15, STONE.shade(1.1))
        box(0, 0, 0, .065, .08, .09, WOOD.shade(.5))
    for x, y in CORNERS:
        lathe(x * half, y * half, 0, [(.056, 0), (.05, .15), (.06, .15), (.06, .18)], STONE, 10, .1)
        lathe(x * half, y * half, .18, [(.066, 0), (0, .07)], TEAM, 10)


def city(size: int) -> None:
    half = HALF_WIDTHS[size]
    trodden_earth(half + .12, PAVING.shade(.85) if size > 1 else THATCH.mix(PAVING, .4))
    across = (3, 4, 5, 5)[size]
    landmarks = ((), ((-.1, .1),), ((-.1, .1),), ((.14, .1), (-.17, .2)))[size]
    for (x, y), landmark in zip(landmarks, (_temple, _rotunda)):
        with at(x, y, scale=(.85, 1.2, 1.15)[size - 1]):
            landmark()
    for x in spread(2 * half - .04, across):
        for y in spread(2 * half - .04, across):
            if any(abs(x - spot[0]) < .15 and abs(y - spot[1]) < .17 for spot in landmarks):
                continue
            with at(x + uniform(-.015, .015), y + uniform(-.015, .015), turn=choice((0, 90)),
                    scale=1 if size else 1.2):
                if size < 2 and x * y > half * half * .35:
                    with at(scale=.2):
                        cypress(leaf=.05)
                elif size or x or y:
                    behind = y > x
                    _house(1 + (size > 1 and random() < .6) + (size > 0 and behind) * (size % 2),
                           thatched=size == 0 and random() < .6)
    flag(half * .1, half * .75, 0, .42 + size * .06, .95)


def walled_city(size: int) -> None:
    city(size)
    _walls(HALF_WIDTHS[size] + .03)


def _round_hut(radius: float, thatch: Colour) -> None:
    lathe(0, 0, 0, [(radius, 0), (radius, radius * .8)], PLASTER.mix(WOOD, .5), 12, .12)
    box(0, -radius, 0, radius * .5, .014, radius * .62, DARK)
    lathe(0, 0, radius * .72, [(radius * 1.25, 0), (radius * .6, radius * .75), (0, radius * 1.3)],
          thatch, 28, .3)


def hut() -> None:
    trodden_earth(.33)
    for x, y, radius in ((-.08, .1, .13), (-.14, -.15, .085), (.16, .1, .09)):
        with at(x, y, turn=35):
            _round_hut(radius, THATCH.shade(1.4))
    with at(.11, -.13, scale=.7):
        campfire(0, 0)


def camp() -> None:
    trodden_earth(.46, EARTH.shade(.8))
    for turn in spread(310, 34):
        with at(turn=turn + 225), at(y=-.37, pitch=14):
            lathe(0, 0, 0, [(.022, 0), (.02, uniform(.09, .13)), (0, .19)], WOOD.varied(.35), 5)
    for x, y in ((-.13, .13), (-.17, -.11), (.12, .17)):
        with at(x, y, turn=45):
            _round_hut(.095, WOOD.mix(THATCH, .25))
    campfire(.08, -.08)
    rod((.22, .02, 0), (.22, .02, .5), .01, WOOD)
    ball(.22, .02, .52, .03, MARBLE)
    with at(.22, .02, turn=45):
        box(0, -.012, .3, .13, .006, .17, RED)


def fortress() -> None:
    """Low and open, so that its garrison shows."""
    trodden_earth(.48)
    for length in facades(.72, .72):
        box(0, 0, 0, length, .06, .085, STONE.shade(.8))
        for x in spaced(length, .06):
            box(x, -.016, .085, .034, .026, .028, STONE.varied())
    box(0, -.36, 0, .12, .07, .08, WOOD)
    for x, y in CORNERS:
        box(x * .36, y * .36, 0, .13, .13, .17, STONE.shade(.9))
        for across, along in CORNERS:
            box(x * .36 + across * .05, y * .36 + along * .05, .17, .04, .04, .035, STONE)


SPRITES = {
    "world/hut": variants(hut),
    "world/camp": variants(camp),
    "world/fortress": variants(fortress),
    "world/city": stages(city, SIZES),
    "world/walled_city": stages(walled_city, SIZES),
}
