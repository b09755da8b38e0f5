"""Fire, and what it leaves."""
from math import sin, tau
from random import uniform

from kit.mesh import at
from kit.palette import DARK, EARTH, PLASTER, ROCK, STONE, TERRACOTTA, WOOD
from kit.props import BLAZE, EMBER, boulder, flame, trodden_earth
from kit.shapes import ball, box, rod, scatter, spaced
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


def fire(frame: int) -> None:
    """Flames alone, to be drawn over whatever burns."""
    beat = tau * frame / FIRE_FRAMES
    for x, y in scatter(.33, 26, .08):
        phase = beat + uniform(0, tau)
        height = (.8 - 1.5 * (x * x + y * y) ** .5) * uniform(.7, 1.1) * (1 + .22 * sin(phase))
        flame(x, y, 0, uniform(.04, .075), height, phase)
    for x, y in scatter(.25, 14):
        rise = (uniform(0, 1) + frame / FIRE_FRAMES) % 1
        ball(x + rise * .08, y + rise * .08, .5 + rise * .45, .016 * (1.2 - rise),
             BLAZE.mix(EMBER, rise))


SPRITES = {
    "building/rubble": numbered(rubble, 3),
    "building/fire": stages(fire, FIRE_FRAMES, shadow=False),
}
