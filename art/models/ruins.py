"""Fire and battering, and what they leave."""
from functools import partial
from math import hypot, sin, tau
from random import choice, random, uniform

from kit.mesh import at
from kit.palette import DARK, EARTH, PLANK, PLASTER, ROCK, STONE, TERRACOTTA, WOOD, Colour
from kit.props import BLAZE, EMBER, boulder, flame, trodden_earth
from kit.shapes import ball, box, rod, scatter, spaced, tube
from models.defences import WALL_WIDTH, neighbours, palisade, stake, wall
from pipeline.sprite import numbered, stages

FIRE_FRAMES = 4
CHARRED = WOOD.mix(DARK, .8)


def rubble(variant: int) -> None:
    trodden_earth(.5, EARTH.mix(ROCK, .6).shade(.7))
    for turn in (180, 270)[:1 + variant % 2]:
        with at(turn=turn + 90 * (variant == 2)):
            for index, x in enumerate(spaced(.66, .11)):
                for row in range(max(1, round(uniform(3, 5) - index * .7))):
                    box(x + row % 2 * .03, -.32, row * .06, .1, .08, .055,
                        STONE.mix(DARK, row * .17).varied(.25))
    for x, y in scatter(.36, 12):
        boulder(x, y, uniform(.05, .1), STONE.shade(.6))
    for count, colour, thickness in ((26, STONE, .05), (8, PLASTER, .02), (16, TERRACOTTA, .014)):
        for x, y in scatter(.4, count):
            with at(x, y, uniform(.02, .07), turn=uniform(0, 180), pitch=uniform(-25, 25)):
                box(0, 0, 0, uniform(.06, .11), .055, thickness, colour.shade(.8).varied(.35))
    for x, y in scatter(.25, 4):
        rod((x, y, .04), (x + uniform(-.2, .2), y + uniform(-.2, .2), uniform(.1, .26)), .018,
            CHARRED)


def fallen_block(x: float, y: float, z: float, material: Colour = STONE) -> None:
    with at(x, y, z + .02, turn=uniform(0, 180), pitch=uniform(-20, 20)):
        box(0, 0, 0, uniform(.08, .15), .075, .055, material.varied(.28))


def _battered_parapet(length: float, z: float) -> None:
    for x in spaced(length, .12):
        if random() < .55:
            box(x, .03, z, .11, .07, choice((.03, .06, .11)), STONE.varied(.25))
    if length < WALL_WIDTH:
        return
    for start in (-.13, .15):
        crack = [(start + uniform(-.06, .06), -.004, z * (1 - step / 8)) for step in range(7)]
        tube(crack, .02, DARK.shade(2), .3)
    for _ in range(3):
        fallen_block(uniform(-.25, .25), uniform(-.12, -.06), 0)
    fallen_block(uniform(-.2, .2), .15, z)


def _stump(width: float, depth: float) -> None:
    course = .075
    for x in spaced(width, .15):
        for y in spaced(depth, .12):
            for row in range(choice((3, 4, 4, 5, 5, 6))):
                box(x + row % 2 * .025, y, row * course, .143, .113, course - .006,
                    STONE.shade(.7 + row * .06).varied(.26))


def wall_crumbling(mask: int) -> None:
    arm = (1 - WALL_WIDTH) / 2
    _stump(WALL_WIDTH, WALL_WIDTH)
    for joined in neighbours(mask):
        with at(y=-.5 + arm / 2):
            if joined:
                _stump(WALL_WIDTH, arm + .02)
            else:
                for _ in range(9):
                    fallen_block(uniform(-.36, .36), uniform(-.04, .08), uniform(0, .06))


def _battered_stake(ruin: float, y: float, height: float, radius: float) -> None:
    with at(y=y, roll=uniform(-30, 30) * ruin):
        stake(0, height * (uniform(.2, .6) if random() < ruin else 1), radius)
    if random() < ruin / 2:
        rod((.05, y, .03), (uniform(.25, .4), y + uniform(-.15, .15), .03), .03, PLANK)


def wall_rubble(_variant: int) -> None:
    trodden_earth(.5, STONE.shade(.7))
    for x, y in scatter(.42, 16):
        boulder(x, y, uniform(.04, .08), STONE.shade(.85))
    for x, y in scatter(.42, 34, .08):
        fallen_block(x, y, .09 - hypot(x, y) * .21)


def fire(frame: int) -> None:
    """Flames alone, to be drawn over whatever burns."""
    beat = tau * frame / FIRE_FRAMES
    for x, y in scatter(.33, 26, .08):
        phase = beat + uniform(0, tau)
        height = (.8 - 1.5 * hypot(x, y)) * uniform(.7, 1.1) * (1 + .22 * sin(phase))
        flame(x, y, 0, uniform(.04, .075), height, phase)
    for x, y in scatter(.25, 14):
        rise = (uniform(0, 1) + frame / FIRE_FRAMES) % 1
        ball(x + rise * .08, y + rise * .08, .5 + rise * .45, .016 * (1.2 - rise),
             BLAZE.mix(EMBER, rise))


SPRITES = {
    "building/rubble": numbered(rubble, 3),
    "building/wall_cracked": numbered(partial(wall, parapet=_battered_parapet), 16),
    "building/wall_crumbling": numbered(wall_crumbling, 16),
    **{f"building/palisade_{state}":
       numbered(partial(palisade, post=partial(_battered_stake, ruin), rails=(.1,)), 16)
       for state, ruin in (("cracked", .35), ("crumbling", .85))},
    "building/wall_rubble": numbered(wall_rubble, 3),
    "building/fire": stages(fire, FIRE_FRAMES, shadow=False),
}
