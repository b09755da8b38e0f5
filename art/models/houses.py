"""Homes of one tile, from a staked-out plot to a small casa. Each level has three variants."""
from math import pi, sin
from random import uniform

from kit.facades import arch, awning, door, plank_walls, plaster_walls, timber_walls, window
from kit.mesh import at, face
from kit.palette import (BLUE, CANVAS, DARK, EARTH, LAVENDER, LEAF, LINEN, MARBLE, OCHRE, ORANGE,
                         PAVING, PINK, PLANK, PLASTER, POPPY, RED, ROSE, STONE, TEAL, TERRACOTTA,
                         THATCH, WOOD, YELLOW, Colour)
from kit.plants import cypress, shrub
from kit.props import (amphora, barrel, basket, campfire, crate, fence, flower_pot, pergola, sack,
                       trodden_earth, washing_line, woodpile)
from kit.roofs import gable_roof, hip_roof, lean_to
from kit.shapes import BOTH_SIDES, ball, box, facades, lathe, rod, spaced, spread
from kit.stonework import column, masonry, paving
from kit.wings import Style, mirror
from pipeline.sprite import numbered

STYLES = (
    Style(PLASTER, RED, TERRACOTTA, PINK, False),
    Style(OCHRE, TEAL, TERRACOTTA.mix(THATCH, .25), POPPY, True),
    Style(ROSE.mix(PLASTER, .45), BLUE, TERRACOTTA.mix(WOOD, .3), YELLOW, False),
)
YARD = PAVING.mix(EARTH, .4)


def plot(_variant: int) -> None:
    trodden_earth(.45)
    for length in facades(.76, .76):
        rod((length / 2, 0, 0), (length / 2, 0, .16), .014, PLANK.shade(1.3))
        box(length / 2, 0, .12, .034, .034, .022, POPPY)
        rod((-length / 2, 0, .09), (length / 2, 0, .09), .005, LINEN)
    with at(uniform(-.15, .15), uniform(-.15, .15), turn=uniform(0, 180)):
        for level, y in ((0, -.03), (0, .03), (.016, 0)):
            box(uniform(-.02, .02), y, level, .3, .05, .016, PLANK.varied(.3))


def ridge_tent(width: float, length: float, height: float, stripe: Colour,
               wall: float = .04) -> None:
    """Opens towards -y."""
    def cloth(side: int, share: float, y: float) -> tuple[float, float, float]:
        sag = .025 * sin(share * pi) + .014 * (1 - (2 * y / length) ** 2)
        return side * width / 2 * share, y, height - (height - wall) * share - sag

    panels = 2 * round(length / .15) + 1
    for side in BOTH_SIDES:
        edge = side * width / 2
        for panel, middle in enumerate(spread(length, panels)):
            near, far = middle - length / panels / 2, middle + length / panels / 2
            colour = stripe if panel in (1, panels - 2) else CANVAS.varied(.08)
            for band in range(4):
                upper, lower = band / 4, (band + 1) / 4
                face((cloth(side, upper, near), cloth(side, lower, near),
                      cloth(side, lower, far), cloth(side, upper, far)), colour)
            face((cloth(side, 1, near), (edge, near, 0), (edge, far, 0), cloth(side, 1, far)),
                 colour.shade(.85))
        for y in spread(length * 1.4, 3):
            rod((edge * .85, y, wall + .04), (edge + side * .08, y, 0), .004, LINEN)
        for y, opening in ((-length / 2, .45), (length / 2, 0)):
            face(((0, y, height), cloth(side, .5, y), (edge, y, wall), (edge, y, 0),
                  (edge * opening, y, 0), (0, y, height * .85)), CANVAS.shade(.9))
        rod((0, side * length / 2, 0), (0, side * length / 2, height + .05), .009, WOOD)
    box(0, 0, 0, width * .6, length * .95, .012, DARK)
    rod((0, -length * .55, height), (0, length * .55, height), .009, WOOD)


def bell_tent(radius: float, stripe: Colour) -> None:
    wall = radius * .55
    lathe(0, 0, 0, [(radius, 0), (radius * .96, wall)], CANVAS.shade(.9), 14, .1)
    lathe(0, 0, wall - .02, [(radius * 1.05, 0), (radius * 1.03, .035)], stripe, 14)
    lathe(0, 0, wall + .015, [(radius * 1.02, 0), (radius * .45, radius * .4), (.01, radius)],
          CANVAS, 14, .1)
    ball(0, 0, wall + radius + .03, .018, stripe)
    face(((-.06, -radius - .012, 0), (.06, -radius - .012, 0), (0, -radius * 1.06, wall + .01)),
         DARK)


def small_tent(variant: int) -> None:
    style = STYLES[variant]
    trodden_earth()
    with at(-.08, .08, turn=90 * style.mirrored):
        if variant == 2:
            bell_tent(.25, style.accent)
        else:
            ridge_tent(.46, .52, .33, style.accent)
    campfire(.24, -.27)
    amphora(-.33, -.27)
    sack(.3, .3)
    shrub(-.36, .36, radius=.06)


def large_tent(variant: int) -> None:
    style = STYLES[variant]
    trodden_earth(.5)
    with mirror(style.mirrored):
        with at(-.15, .12):
            if variant == 2:
                bell_tent(.3, style.accent)
            else:
                ridge_tent(.5, .56, .44, style.accent, .17)
            with at(y=-.27):
                awning(0, .28, .32, style.accent, .19)
                box(0, -.12, 0, .24, .2, .012, RED)
        with at(.28, .2, turn=90):
            ridge_tent(.34, .28, .24, OCHRE)
        campfire(.24, -.2)
        barrel(.38, -.06)
        amphora(-.39, -.3)
        basket(.1, -.38, 0, ORANGE)


def vegetable_bed(x: float, y: float, width: float, depth: float) -> None:
    box(x, y, 0, width, depth, .018, EARTH.shade(.5))
    for across in spaced(width, .075):
        for along in spaced(depth, .075):
            shrub(x + across, y + along, .01, .028, colour=LEAF.shade(1.3))


def small_shack(variant: int) -> None:
    style = STYLES[variant]
    trodden_earth(.5)
    with mirror(style.mirrored):
        with at(-.08, .13, turn=90 * (variant == 2)):
            plank_walls(.52, .44, .29, PLANK.mix(style.wall, .2))
            gable_roof(.52, .44, .29, style.tiles, PLANK)
        with at(-.08, -.11 - .03 * (variant == 2)):
            door(-.08, style.accent, height=.2)
            window(.12, .13, None, .06, .07)
        woodpile(.3, .16)
        vegetable_bed(.24, -.31, .3, .16)
        with at(.2, -.43):
            fence(.44, .1)
        barrel(-.36, -.22)
        shrub(.36, .38, bloom=style.bloom)


def large_shack(variant: int) -> None:
    style = STYLES[variant]
    trodden_earth(.51)
    with mirror(style.mirrored):
        with at(-.11, .15):
            masonry(.58, .5, .08, STONE.shade(.8), course=.04, block=.08)
            timber_walls(.56, .48, .28, style.wall, .08)
            if variant == 2:
                hip_roof(.56, .48, .36, style.tiles)
            else:
                gable_roof(.56, .48, .36, style.tiles, style.wall)
            with at(y=-.24):
                door(-.1, height=.22)
                window(.13, .16, style.accent, .065, .09)
        with at(.17, .17, turn=90):
            with at(y=-.11):
                plank_walls(.36, .22, .21)
            lean_to(.44, .27, .205, style.tiles)
        with at(.2, -.33):
            washing_line(.42, (LINEN, style.accent, OCHRE))
        amphora(-.4, -.18)
        flower_pot(-.36, -.36, style.bloom)
        crate(.36, -.1)


def small_hovel(variant: int) -> None:
    style = STYLES[variant]
    paving(.94, .94, colour=YARD)
    with mirror(style.mirrored):
        with at(-.15, .02, turn=90):
            plaster_walls(.74, .48, .39, style.wall, dado=style.accent.mix(STONE, .2))
            if variant == 2:
                hip_roof(.74, .48, .39, style.tiles)
            else:
                gable_roof(.74, .48, .39, style.tiles, style.wall)
            for length in facades(.74, .48):
                if length < .5:
                    door(-.1)
                    window(.11, .18, style.accent, .06)
                else:
                    window(-.2, .18, style.accent)
                    window(.2, .18, style.accent)
        with at(.28, .14):
            pergola(.28, .5)
        amphora(.2, -.3)
        amphora(.28, -.25)
        shrub(.38, -.38, bloom=style.bloom)


def large_hovel(variant: int) -> None:
    style = STYLES[variant]
    paving(.94, .94, colour=YARD)
    with mirror(style.mirrored):
        with at(0, .19):
            plaster_walls(.8, .46, .52, style.wall)
            if variant == 2:
                hip_roof(.8, .46, .52, style.tiles)
            else:
                gable_roof(.8, .46, .52, style.tiles, style.wall)
            for length in facades(.8, .46):
                for x in spaced(length, .27):
                    window(x, .34, style.accent, .06, .09)
        with at(-.2, -.21, turn=90):
            plaster_walls(.38, .4, .31, style.wall)
            gable_roof(.38, .4, .31, style.tiles, style.wall)
            for _ in facades(.38, .4):
                window(0, .14, None)
        with at(.21, -.04):
            arch(0, 0, .13, .26, WOOD)
        amphora(.41, -.14)
        flower_pot(.08, -.38, LAVENDER)
        shrub(.36, -.37, bloom=style.bloom)


def small_casa(variant: int) -> None:
    style = STYLES[variant]
    paving(.96, .96)
    with mirror(style.mirrored):
        with at(0, .14):
            plaster_walls(.82, .58, .38, style.wall)
            plaster_walls(.82, .58, .34, style.wall.mix(MARBLE, .35), .38, None)
            hip_roof(.82, .58, .72, style.tiles)
            for length in facades(.82, .58):
                for x in spaced(length, .27):
                    window(x, .51, style.accent)
                    arch(x, 0, .12, .27, WOOD if x else DARK)
        with at(-.12, -.15):
            lean_to(.62, .27, .33, style.tiles)
            for x in spread(.78, 3):
                column(x, -.23, 0, .33, .022)
        with at(.37, -.35, scale=.5):
            cypress()
        flower_pot(-.25, -.42, style.bloom)
        flower_pot(.02, -.42, style.bloom)


SPRITES = {f"house/{model.__name__}": numbered(model, len(STYLES)) for model in (
    plot, small_tent, large_tent, small_shack, large_shack, small_hovel, large_hovel, small_casa)}
