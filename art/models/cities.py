"""Cities of the world map, in four sizes for each of three ages. Their houses are bolder than
the streets' own, whose tiles and shutters would be noise at this size."""
from collections.abc import Callable
from random import choice, random, uniform
from typing import NamedTuple

from kit.mesh import Model, at, face
from kit.palette import (BRICK, DARK, GOLD, MARBLE, OCHRE, PAVING, PLASTER, ROSE, SAND, SLATE,
                         STONE, TEAL, TEAM, TERRACOTTA, THATCH, WOOD, Colour)
from kit.plants import cypress
from kit.props import flag, trodden_earth
from kit.shapes import BOTH_SIDES, CORNERS, ball, box, facades, lathe, spaced, spread
from models.outposts import round_hut
from pipeline.sprite import stages

SIZES = 4
HALF_WIDTHS = (.37, .42, .47, .52)
MUD_BRICK = OCHRE.mix(BRICK, .35)


def _roof(width: float, depth: float, z: float, colour: Colour, gable: Colour,
          pitch: float = .33) -> None:
    run, rise = depth / 2 + .012, depth * pitch
    strips = spaced(width + .024, .018)
    half_strip = (width + .024) / len(strips) / 2
    for side in BOTH_SIDES:
        for index, x in enumerate(strips):
            left, right = x - half_strip, x + half_strip
            face(((left, side * run, z), (right, side * run, z), (right, 0, z + rise),
                  (left, 0, z + rise)), colour.shade(1.15 - index % 2 * .3).varied(.08))
        end = side * width / 2
        face(((end, -run, z), (end, run, z), (end, 0, z + rise)), gable)


def _storeys(count: int, wall: Colour) -> tuple[float, float, float]:
    """The walls of a house. Gives their width, depth and height."""
    width, depth, height = uniform(.14, .17), uniform(.105, .125), .025 + .06 * count
    box(0, 0, 0, width, depth, height, wall)
    for length in facades(width, depth):
        for storey in range(count):
            for x in spaced(length, .055):
                box(x, 0, .025 + storey * .06, .017, .006, .028, DARK.shade(2))
    return width, depth, height


def _mud_house(storeys: int) -> None:
    if storeys == 1 and random() < .4:
        round_hut(.068, THATCH.shade(1.4).varied())
        return
    wall = choice((MUD_BRICK, OCHRE, SAND))
    width, depth, height = _storeys(min(storeys, 2), wall)
    if storeys == 1:
        _roof(width, depth, height, THATCH.shade(1.3).varied(), wall, .45)
        return
    box(0, 0, height, width - .03, depth - .03, .002, wall.shade(.55))
    for length in facades(width - .012, depth - .012, height):
        box(0, 0, 0, length, .014, .016, PLASTER)


def _tiled_house(storeys: int) -> None:
    wall = choice((PLASTER, PLASTER, MARBLE, OCHRE, ROSE))
    tiles = TERRACOTTA.shade(1.1).mix(THATCH, random() * .3)
    _roof(*_storeys(storeys, wall), tiles.varied(), wall)


def _timbered_house(storeys: int) -> None:
    wall = choice((PLASTER, MARBLE))
    width, depth, height = _storeys(storeys, wall)
    for length in facades(width, depth):
        box(length / 2, 0, 0, .014, .012, height, WOOD)
        for storey in range(storeys):
            box(0, 0, .068 + storey * .06, length, .008, .01, WOOD)
    tiles = choice((SLATE.shade(1.7), SLATE.shade(2.3), TERRACOTTA.shade(.7)))
    _roof(width, depth, height, tiles, wall, .68)
    box(width * .3, 0, height, .02, .02, depth * .85, BRICK)


def _great_hall() -> None:
    box(0, 0, 0, .17, .27, .13, MUD_BRICK)
    for length in facades(.19, .28):
        for x in spaced(length, .06):
            box(x, 0, 0, .016, .016, .13, WOOD)
    with at(turn=90):
        _roof(.28, .2, .13, TEAM, WOOD, .55)


def _ziggurat() -> None:
    for tier, side in enumerate((.3, .235, .17)):
        box(0, 0, tier * .1, side, side, .1, MUD_BRICK.shade(1 + tier * .2))
        box(0, 0, tier * .1 + .09, side + .012, side + .012, .012, PLASTER)
    for step in range(10):
        box(0, -.19 + step * .011, 0, .055, .03, .03 * (step + 1), PLASTER)
    box(0, 0, .3, .1, .1, .075, TEAL.shade(1.9))
    box(0, 0, .375, .115, .115, .014, GOLD)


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


def _castle() -> None:
    box(0, 0, 0, .18, .18, .26, STONE.shade(.9))
    for length in facades(.18, .18):
        box(0, 0, .15, .02, .008, .05, DARK)
        for x in spaced(length, .045):
            box(x, 0, .26, .024, .018, .024, STONE.shade(1.15))
    for x, y in CORNERS:
        lathe(x * .09, y * .09, 0, [(.036, 0), (.036, .3)], STONE, 8, .1)
        lathe(x * .09, y * .09, .3, [(.046, 0), (0, .09)], TEAM, 8)


def _cathedral() -> None:
    box(0, .03, 0, .14, .26, .24, MARBLE)
    with at(y=.03, turn=90):
        _roof(.26, .14, .24, TEAL.shade(1.9), MARBLE, .8)
    for y in spread(.24, 4):
        box(0, y + .03, .12, .146, .022, .09, DARK.shade(2))
    for side in BOTH_SIDES:
        with at(side * .06, -.11):
            box(0, 0, 0, .075, .075, .4, MARBLE)
            for _ in facades(.075, .075):
                box(0, 0, .3, .022, .006, .07, DARK.shade(2))
            lathe(0, 0, .4, [(.052, 0), (0, .19)], SLATE.shade(1.7), 8)
            ball(0, 0, .595, .012, GOLD)


class Age(NamedTuple):
    house: Callable[[int], None]
    # A town has the first, and a metropolis both.
    landmarks: tuple[Model, Model]
    stone: Colour
    wall_height: float
    turret_roof: float


AGES = (
    Age(_mud_house, (_great_hall, _ziggurat), MUD_BRICK, .085, .03),
    Age(_tiled_house, (_temple, _rotunda), STONE, .1, .07),
    Age(_timbered_house, (_castle, _cathedral), STONE.mix(SLATE, .3), .125, .13),
)


def _walls(half: float, age: Age) -> None:
    stone, height = age.stone, age.wall_height
    for length in facades(2 * half, 2 * half):
        box(0, 0, 0, length, .045, height, stone.shade(.95))
        for x in spaced(length, .055):
            box(x, -.012, height, .03, .022, .024, stone.shade(1.15))
        box(0, 0, 0, .16, .075, height + .05, stone.shade(1.1))
        box(0, 0, 0, .065, .08, .09, WOOD.shade(.5))
    for x, y in CORNERS:
        with at(x * half, y * half):
            top = height + .08
            lathe(0, 0, 0, [(.056, 0), (.05, top - .03), (.06, top - .03), (.06, top)], stone, 10,
                  .1)
            lathe(0, 0, top, [(.066, 0), (0, age.turret_roof)], TEAM, 10)


def city(frame: int) -> None:
    age, size = AGES[frame // SIZES], frame % SIZES
    half = HALF_WIDTHS[size]
    trodden_earth(half + .12, PAVING.shade(.85) if size > 1 else THATCH.mix(PAVING, .4))
    across = (3, 4, 5, 5)[size]
    landmarks = ((), ((-.1, .1),), ((-.1, .1),), ((.14, .1), (-.17, .2)))[size]
    for (x, y), landmark in zip(landmarks, age.landmarks):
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
                    age.house(1 + (size > 1 and random() < .6) + behind * (size % 2))
    flag(half * .1, half * .75, 0, .42 + size * .06, .95)


def walled_city(frame: int) -> None:
    city(frame)
    _walls(HALF_WIDTHS[frame % SIZES] + .03, AGES[frame // SIZES])


SPRITES = {f"world/{model.__name__}": stages(model, len(AGES) * SIZES)
           for model in (city, walled_city)}
