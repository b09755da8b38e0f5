"""Farms: a farmhouse in the far corner of its land, and four stages from sown to ripe."""
from collections.abc import Iterator
from random import random, uniform

from kit.animals import pig
from kit.facades import door, plank_walls, plaster_walls, window
from kit.gear import haystack
from kit.goods import GRAPE, grapes, olives, stock
from kit.mesh import at, face
from kit.palette import (EARTH, GRASS, LEAF, LINEN, LOAM, MARBLE, OCHRE, OLIVE, ORANGE, PINK, PLANK,
                         PLASTER, POPPY, PURPLE, ROSE, STONE, TEAL, THATCH, WATER, WHEAT, WOOD,
                         Colour)
from kit.plants import foliage, tuft
from kit.props import barrel, basket, fence, sack, trodden_earth
from kit.roofs import gable_roof, lean_to
from kit.shapes import any_direction, ball, box, facades, lathe, rod, scatter, spaced, spread, tube
from pipeline.sprite import stages

STAGES = 4
FIELD = 2.8
YARD_EDGE = .18


def _in_field(x: float, y: float) -> bool:
    return x > -YARD_EDGE or y < YARD_EDGE


def _planting(row_gap: float, plant_gap: float) -> Iterator[tuple[float, float]]:
    for y in spaced(FIELD - .1, row_gap):
        for x in spaced(FIELD - .1, plant_gap):
            if _in_field(x, y):
                yield x, y


def _farmstead(wall: Colour, soil: Colour) -> None:
    trodden_earth(1.52)
    box(0, 0, 0, FIELD, FIELD, .008, EARTH.shade(1.15))
    box(0, (YARD_EDGE - FIELD / 2) / 2, 0, FIELD, FIELD / 2 + YARD_EDGE, .012, soil)
    box((FIELD / 2 - YARD_EDGE) / 2, 0, 0, FIELD / 2 + YARD_EDGE, FIELD, .013, soil)
    for length in facades(FIELD + .08, FIELD + .08):
        fence(length)
    with at(-.95, 1):
        plaster_walls(.78, .62, .5, wall, dado=STONE.shade(.7))
        gable_roof(.78, .62, .5, wall=wall)
        with at(y=-.31):
            door(0, height=.26)
            window(-.24, .2, TEAL)
            window(.24, .2, TEAL)
        with at(.39, turn=90):
            with at(y=-.13):
                plank_walls(.46, .26, .27)
            lean_to(.54, .31, .265)
    barrel(-.48, .6)
    sack(-.6, .56)


def _furrows(gap: float) -> None:
    for y in spaced(FIELD - .1, gap):
        start = -FIELD / 2 if y < YARD_EDGE else -YARD_EDGE
        for side in (-1, 1):
            face(((start, y + side * gap * .42, .013), (FIELD / 2, y + side * gap * .42, .013),
                  (FIELD / 2, y, .045), (start, y, .045)), LOAM.shade(1.35).varied(.1))


def wheat_farm(stage: int) -> None:
    _farmstead(PLASTER, LOAM)
    haystack(-1.18, .42)
    _furrows(.18)
    height = (.035, .08, .14, .18)[stage]
    colour = LEAF.shade(1.7).mix(WHEAT, (0, 0, .35, 1)[stage])
    for x, y in _planting(.18, (.04, .016, .008, .006)[stage]):
        y += uniform(-.013, .013) * (1 + stage)
        top = .04 + height * uniform(.8, 1.1)
        lean = uniform(-.015, .03)
        face(((x - .006, y - .006, .03), (x + .006, y + .006, .03), (x + lean, y, top + .02)),
             colour.varied(.2))
        if stage >= 2:
            rod((x + lean, y, top), (x + lean + .008, y, top + .04), .009, colour.varied(.25),
                .4, 3)


def vegetable_farm(stage: int) -> None:
    _farmstead(OCHRE, LOAM)
    basket(-1.15, .45, .01, ORANGE, .07)
    _furrows(.27)
    radius = (.022, .042, .062, .078)[stage]
    for x, y in _planting(.27, .17):
        crop = int((y + FIELD / 2) / .55) % 3
        leaves = (LEAF.shade(1.5), LEAF.mix(TEAL, .5).shade(1.7), LEAF)[crop]
        foliage(x, y, .045 + radius * .5, radius * uniform(.85, 1.1), leaves, .75, .018)
        if stage >= 2:
            fruit = (ORANGE, PURPLE.shade(1.6), POPPY)[crop]
            ball(x + .02, y - .035, .05 + radius, radius * (.3 if stage == 2 else .48),
                 fruit if stage == 3 else leaves.shade(1.8))


def fruit_farm(stage: int) -> None:
    _farmstead(ROSE, GRASS.shade(.9))
    basket(-1.15, .45, .01, POPPY, .07)
    for x, y in _planting(.09, .09):
        tuft(x + uniform(-.04, .04), y + uniform(-.04, .04), .045, GRASS.varied(.3), 3)
    size = (.62, .85, 1, 1)[stage]
    burden = (LEAF, LINEN.mix(PINK, .35), LEAF.shade(2.6), ORANGE.mix(POPPY, .5))[stage]
    for x, y in _planting(.56, .56):
        lathe(x, y, .01, [(.13, 0), (.1, .01)], LOAM, 9)
        with at(x, y, scale=size):
            rod((0, 0, 0), (0, 0, .26), .024, WOOD, .7)
            for across, along in scatter(.12, 5, .08):
                level = uniform(.27, .39)
                foliage(across, along, level, .1, LEAF.varied(.2), .85)
                for _ in range(9 if stage else 0):
                    out = any_direction() * .1
                    ball(across + out.x, along + out.y, level + abs(out.z) * .9, .018,
                         burden)


def olive_farm(stage: int) -> None:
    _farmstead(MARBLE, EARTH.mix(OCHRE, .3))
    stock(olives, -1.15, .42)
    fruit = (OLIVE, LINEN, LEAF.shade(2), PURPLE.shade(.35))[stage]
    for x, y in _planting(.66, .66):
        tuft(x + .12, y - .1, .06, GRASS)
        with at(x, y, turn=uniform(0, 360), scale=(.6, .82, 1, 1)[stage]):
            tube([(0, 0, 0), (.035, 0, .11), (-.01, .02, .25)], .04, WOOD.mix(STONE, .2), .6)
            for across, along in scatter(.17, 7, .09):
                level = uniform(.27, .4)
                foliage(across, along, level, .095, OLIVE.varied(.2), .7, .018)
                for _ in range(8 if stage else 0):
                    out = any_direction() * .095
                    ball(across + out.x, along + out.y, level + abs(out.z) * .75, .013, fruit)


def vineyard(stage: int) -> None:
    _farmstead(ROSE.mix(OCHRE, .5), EARTH.mix(LOAM, .4))
    stock(grapes, -1.15, .42)
    leaves = LEAF.shade(1.35).mix(WHEAT, .1 * (stage == 3))
    for x, y in _planting(.38, .3):
        rod((x, y, 0), (x, y, .27), .01, PLANK, facets=4)
        rod((x - .15, y, .2), (x + .15, y, .2), .005, WOOD, facets=4)
    for x, y in _planting(.38, (.3, .15, .1, .1)[stage]):
        foliage(x, y, .19, (.04, .055, .068, .072)[stage], leaves.varied(), leaf=.018)
        if stage >= 2:
            ball(x, y - .07, uniform(.11, .18), .012 + .005 * stage,
                 GRAPE.shade(1.3) if stage == 3 else leaves.shade(1.8), 1.5)


def pig_farm(stage: int) -> None:
    _farmstead(PLASTER.mix(OCHRE, .5), LOAM.mix(EARTH, .5))
    for x, y in _planting(.12, .12):
        if random() < .4:
            tuft(x + uniform(-.05, .05), y + uniform(-.05, .05), .035, THATCH.varied(.3), 5, .06)
    with at(.75, 1.36):
        with at(y=-.18):
            plank_walls(1.1, .34, .26)
        lean_to(1.2, .46, .25)
        for x in spread(1, 3):
            box(x, -.35, 0, .17, .04, .19, WOOD.shade(.15))
    with at(-YARD_EDGE, .8, turn=90):
        fence(1.24)
    with at(-.8, YARD_EDGE):
        fence(1.24)
    for x, y, filling in ((-.9, -.1, WHEAT), (.9, -1.15, WATER)):
        box(x, y, 0, .5, .13, .07, PLANK)
        box(x, y, 0, .46, .09, .074, filling)
    for x, y in scatter(1, 13, .4)[:4 + stage * 3]:
        with at(x * 1.05 + .15, y * .72 - .38, .012, turn=uniform(0, 360), scale=1 + stage * .2):
            pig()


SPRITES = {f"building/{model.__name__}": stages(model, STAGES) for model in (
    wheat_farm, vegetable_farm, fruit_farm, olive_farm, vineyard, pig_farm)}
