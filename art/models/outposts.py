"""What stands alone on the world map: huts, camps and fortresses."""
from random import uniform

from kit.mesh import at
from kit.palette import DARK, EARTH, MARBLE, PLASTER, RED, STONE, THATCH, WOOD, Colour
from kit.props import campfire, trodden_earth
from kit.shapes import CORNERS, ball, box, facades, lathe, rod, spaced, spread
from pipeline.sprite import variants


def round_hut(radius: float, thatch: Colour) -> None:
    lathe(0, 0, 0, [(radius, 0), (radius, radius * .8)], PLASTER.mix(WOOD, .5), 12, .12)
    box(0, -radius, 0, radius * .5, .014, radius * .62, DARK)
    lathe(0, 0, radius * .72, [(radius * 1.25, 0), (radius * .6, radius * .75), (0, radius * 1.3)],
          thatch, 28, .3)


def hut() -> None:
    trodden_earth(.33)
    for x, y, radius in ((-.08, .1, .13), (-.14, -.15, .085), (.16, .1, .09)):
        with at(x, y, turn=35):
            round_hut(radius, THATCH.shade(1.4))
    with at(.11, -.13, scale=.7):
        campfire(0, 0)


def camp() -> None:
    trodden_earth(.46, EARTH.shade(.8))
    for turn in spread(310, 34):
        with at(turn=turn + 225), at(y=-.37, pitch=14):
            lathe(0, 0, 0, [(.022, 0), (.02, uniform(.09, .13)), (0, .19)], WOOD.varied(.35), 5)
    for x, y in ((-.13, .13), (-.17, -.11), (.12, .17)):
        with at(x, y, turn=45):
            round_hut(.095, WOOD.mix(THATCH, .25))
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


SPRITES = {f"world/{model.__name__}": variants(model) for model in (hut, camp, fortress)}
