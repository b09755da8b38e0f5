"""Carts, engines and ships, to the scale of people and facing -y."""
from collections.abc import Sequence
from math import pi, sin

from mathutils import Vector

from kit.mesh import at, face
from kit.palette import (BRONZE, CANVAS, DARK, GOLD, IRON, LINEN, PLANK, ROCK, TEAM, THATCH, WOOD,
                         Colour)
from kit.props import flag, wheel
from kit.shapes import BOTH_SIDES, CORNERS, ball, box, facades, lathe, rod, tube

CART_BED = .1


def handcart() -> None:
    """Its handles end at y = 0.24."""
    box(0, 0, CART_BED - .015, .16, .22, .015, PLANK.shade(.8))
    for length in facades(.16, .22, CART_BED):
        box(0, 0, 0, length, .014, .05, PLANK.shade(1.2))
    for side in BOTH_SIDES:
        wheel(side * .1, 0, .07)
        rod((side * .065, .08, CART_BED), (side * .06, .24, .2), .008, PLANK)


def catapult(arm_pitch: float = -68, rolled: float = 0) -> None:
    """The arm stands upright at a pitch of 0; `rolled` turns the wheels by that many degrees."""
    for x, y in CORNERS:
        with at(x * .15, y * .16, .07, pitch=rolled), at(z=-.07):
            wheel(0, 0, .07)
    for side in BOTH_SIDES:
        box(side * .11, 0, .06, .036, .5, .04, PLANK)
        box(side * .11, -.07, .1, .032, .032, .21, PLANK)
        rod((side * .11, -.23, .1), (side * .11, -.08, .28), .014, WOOD)
        box(side * .131, .02, .055, .008, .19, .07, TEAM)
    for y in (-.22, .03, .22):
        rod((-.13, y, .085), (.13, y, .085), .022, WOOD)
    rod((-.13, -.07, .3), (.13, -.07, .3), .026, TEAM)
    with at(0, .02, .1, pitch=arm_pitch):
        rod((0, 0, 0), (0, 0, .35), .018, PLANK.shade(1.4), .7)
        with at(0, 0, .36, pitch=90):
            lathe(0, 0, -.015, [(.025, 0), (.048, .03)], WOOD, 8)
            if arm_pitch < -45:
                ball(0, 0, .03, .034, ROCK.shade(1.7))
    flag(.11, -.22, .1, .36, .62)


def bolt_thrower(drawn: bool) -> None:
    for x, y in ((-.11, -.09), (.11, -.09), (0, .16)):
        rod((x, y, 0), (0, 0, .2), .016, WOOD)
    with at(z=.2, pitch=-8):
        box(0, .04, 0, .05, .44, .03, PLANK.shade(1.4))
        for level in (-.04, .08):
            box(0, -.13, level, .22, .05, .02, TEAM)
        rod((-.07, .24, .015), (.07, .24, .015), .016, WOOD)
        for side in BOTH_SIDES:
            rod((side * .075, -.13, -.055), (side * .075, -.13, .115), .02, CANVAS.shade(.7))
            tip = (side * (.24 if drawn else .28), -.02 if drawn else -.11, .04)
            rod((side * .075, -.13, .04), tip, .014, WOOD, .6)
            rod(tip, (0, .17 if drawn else -.09, .04), .004, LINEN)
        if drawn:
            rod((0, .17, .042), (0, -.23, .042), .008, LINEN)
            rod((0, -.23, .042), (0, -.3, .042), .018, IRON, .1)


def trebuchet() -> None:
    for side in BOTH_SIDES:
        box(side * .13, 0, 0, .04, .56, .04, PLANK)
        for y in (-.22, 0, .22):
            rod((side * .13, y, .03), (side * .075, 0, .42), .017, PLANK)
    for y in (-.24, .24):
        box(0, y, 0, .38, .04, .035, WOOD)
    rod((-.1, 0, .42), (.1, 0, .42), .018, DARK.shade(3))
    rod((0, -.15, .33), (0, .36, .66), .022, PLANK.shade(1.4), .5)
    box(0, -.16, .14, .13, .15, .15, TEAM)
    box(0, -.16, .28, .14, .16, .02, WOOD)
    rod((0, .36, .66), (0, .38, .46), .005, LINEN)
    ball(0, .38, .44, .03, ROCK.shade(1.7))
    flag(.075, 0, .42, .26, .7)


def chariot_car(paint: Colour = TEAM) -> None:
    box(0, 0, .09, .17, .17, .015, PLANK)
    box(0, -.085, .09, .17, .014, .14, paint)
    rod((-.085, -.085, .23), (.085, -.085, .23), .009, GOLD)
    rod((0, -.08, .1), (0, -.4, .24), .01, WOOD)
    for side in BOTH_SIDES:
        x = side * .086
        face(((x, -.085, .09), (x, -.085, .23), (x, .085, .15), (x, .085, .09)), paint)
        rod((x, -.085, .23), (x, .085, .15), .009, GOLD)
        wheel(side * .115, .02, .095, BRONZE)


def _rib(along: float, up: float, side: int) -> Vector:
    """`along` runs from -1 at the bow to 1 at the stern, and `up` from the waterline to 1."""
    beam = (1 - along ** 2) * (.15 + .07 * up) + .012
    return Vector((side * beam, along * (.72 + .14 * up), up * (.16 + .16 * along ** 4)))


def galley() -> None:
    stations = [step / 8 - 1 for step in range(17)]
    for fore, aft in zip(stations, stations[1:]):
        for side in BOTH_SIDES:
            for strake, colour in enumerate((WOOD.shade(.6), WOOD, PLANK, TEAM)):
                low, high = strake / 4, (strake + 1) / 4
                face((_rib(fore, low, side), _rib(aft, low, side), _rib(aft, high, side),
                      _rib(fore, high, side)), colour.varied())
            rod(_rib(fore, 1, side), _rib(aft, 1, side), .014, GOLD)
            if abs(fore) < .6:
                rod(_rib(fore, .7, side), _rib(fore, 0, side) + Vector((side * .3, .08, 0)),
                    .011, THATCH.shade(1.3))
        face((_rib(fore, .75, 1), _rib(fore, .75, -1), _rib(aft, .75, -1), _rib(aft, .75, 1)),
             THATCH.shade(.7).varied())
    rod((0, -.7, .04), (0, -.98, .04), .04, BRONZE, .4)
    tube([(0, .85, .3), (0, .9, .44), (0, .84, .54), (0, .75, .52)], .028, GOLD, .6)
    box(0, .52, .12, .2, .22, .17, CANVAS)
    square_rig(1.7)


def hull(beam: float, reach: float, height: float, strakes: Sequence[Colour]) -> None:
    """Round and decked. `beam` and `reach` are half its width and length."""
    def rib(along: float, up: float, side: int) -> Vector:
        width = (1 - abs(along) ** 2.6) * beam * (.65 + .35 * up) + .015
        return Vector((side * width, along * reach * (.76 + .24 * up),
                       up * height * (1 + along ** 2 / 3)))

    stations = [step / 6 - 1 for step in range(13)]
    for fore, aft in zip(stations, stations[1:]):
        for side in BOTH_SIDES:
            for strake, colour in enumerate(strakes):
                low, high = strake / len(strakes), (strake + 1) / len(strakes)
                face((rib(fore, low, side), rib(aft, low, side), rib(aft, high, side),
                      rib(fore, high, side)), colour.varied())
            rod(rib(fore, 1, side), rib(aft, 1, side), .014, DARK)
        face((rib(fore, .8, 1), rib(fore, .8, -1), rib(aft, .8, -1), rib(aft, .8, 1)),
             THATCH.shade(.7).varied())
    for end in BOTH_SIDES:
        rod(rib(end, 0, 0), rib(end, 1, 0), .026, WOOD)


def cog() -> None:
    """A round, high-sided trader, with a fighting castle at each end."""
    hull(.31, .74, .3, (WOOD.shade(.6), WOOD, PLANK.shade(.8), WOOD, PLANK))
    for y, width, depth in ((.52, .42, .36), (-.62, .24, .22)):
        box(0, y, .3, width * .8, depth * .8, .14, WOOD)
        box(0, y, .44, width, depth, .03, PLANK)
        with at(0, y):
            for length in facades(width, depth, .47):
                box(0, 0, 0, length, .02, .08, TEAM)
    with at(0, 0, .24):
        square_rig(1.2)
        box(0, 0, 1.02, .12, .12, .08, PLANK)


def square_rig(length: float, cloth: Colour = TEAM, stripes: Colour = LINEN) -> None:
    """A mast and a striped sail, stayed to both ends of a hull of this length."""
    rod((0, 0, 0), (0, 0, 1.08), .02, WOOD)
    rod((-.46, -.03, .97), (.46, -.03, .97), .015, WOOD)
    for end in BOTH_SIDES:
        rod((0, end * length / 2, .32), (0, 0, 1.05), .005, DARK)
    for stripe in range(7):
        for band in range(8):
            face([((across - 3.5) * .125,
                   -.03 - .24 * sin(down / 3.3) * (.45 + .55 * sin(across * pi / 7)),
                   .97 - down * .075)
                  for across, down in ((stripe, band), (stripe + 1, band),
                                       (stripe + 1, band + 1), (stripe, band + 1))],
                 stripes if stripe in (1, 5) else cloth)
