"""Resources of the world map: one bold shape and colour each, to be read at half size."""
from random import uniform

from kit.animals import BAY, GREY, cow, elephant, horse, stag
from kit.mesh import Model, at, face
from kit.palette import (BRONZE, FOAM, GOLD, GRASS, IRON, LEAF, LINEN, ORANGE, PLANK, POPPY, ROCK,
                         WATER, WHEAT, WOOD, YELLOW, Colour, clean)
from kit.plants import foliage, palm
from kit.props import basket, boulder
from kit.shapes import BOTH_SIDES, ball, box, circle, disc, lathe, loft, rod, scatter, tube
from pipeline.sprite import Sprite, variants

SIDE_ON = -45  # Turns an animal to face the screen's left.


def horses() -> None:
    for x, y, coat in ((0, .2, GREY), (0, -.06, BAY.shade(1.3))):
        with at(x, y, turn=SIDE_ON + 12, scale=.9):
            horse(coat)


def cattle() -> None:
    with at(turn=SIDE_ON + 15, scale=1.25):
        cow(clean("6e4028"))


def game() -> None:
    with at(turn=SIDE_ON + 20):
        stag()


def ivory() -> None:
    with at(.04, .04, turn=SIDE_ON + 15):
        elephant()


def _ingots(metal: Colour) -> None:
    for x, z in ((-.1, 0), (0, 0), (.1, 0), (-.05, .055), (.05, .055), (0, .11)):
        loft([[(x + across * width, along * length, z + up)
               for across, along in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
              for width, length, up in ((.046, .11, 0), (.032, .095, .055))], metal)


def iron() -> None:
    boulder(-.1, .14, .15, clean("5c4a44"))
    boulder(.12, .17, .1, clean("8a4c34"))
    with at(.03, -.07, scale=.9):
        _ingots(IRON.shade(.75))


def gold() -> None:
    with at(scale=1.15):
        _ingots(GOLD.shade(1.2))
    for x, y in ((.2, -.1), (-.06, -.19), (.1, -.19)):
        ball(x, y, .03, .03, GOLD)


def gems() -> None:
    boulder(0, 0, .12, ROCK.shade(.7))
    for turn, lean, code in ((0, 0, "48c8e8"), (40, 42, "e83060"), (-50, 44, "38d080"),
                             (140, 38, "b060f0")):
        with at(z=.04, turn=turn, pitch=lean):
            lathe(0, 0, 0, [(.035, 0), (.058, .2), (0, .3)], clean(code), 5, .3)


def wine() -> None:
    with at(turn=45):
        for row, count in enumerate((1, 2, 3, 4, 3)):
            for index in range(count):
                for y in (-.025, .03):
                    ball((index - (count - 1) / 2) * .068, y + uniform(-.015, .015),
                         .045 + row * .058, .041, clean("7a2c84").varied(.3))
        rod((0, 0, .3), (.02, 0, .39), .012, WOOD)
        for side in BOTH_SIDES:
            foliage(side * .08, .02, .34, .06, LEAF.shade(1.7), .5, .03)


def furs() -> None:
    with at(turn=45, pitch=-15):
        for side in BOTH_SIDES:
            rod((side * .16, 0, 0), (side * .16, 0, .38), .013, PLANK)
        for level in (.06, .35):
            rod((-.19, 0, level), (.19, 0, level), .012, PLANK)
        half = ((0, .38), (.04, .32), (.15, .34), (.085, .25), (.09, .16), (.15, .07), (.03, .1),
                (0, 0))
        for side in BOTH_SIDES:
            face([(side * x, -.02, z) for x, z in half], clean("b8682c"))
            face([(side * x * .4, -.025, .1 + z * .6) for x, z in half], clean("ecd8b4"))


def dyes() -> None:
    for (x, y), code in zip(circle(.125, 3, 2.36), ("3050d0", "d02860", "8030b0")):
        lathe(x, y, 0, [(.06, 0), (.1, .07), (.09, .13)], LINEN.shade(.8))
        lathe(x, y, .13, [(.08, 0), (0, .045)], clean(code))


def spices() -> None:
    for (x, y), colour in zip(circle(.125, 3, 2.36), (POPPY, YELLOW, ORANGE)):
        lathe(x, y, 0, [(.08, 0), (.1, .05), (.095, .08)], PLANK)
        lathe(x, y, .08, [(.09, 0), (0, .15)], colour)


def incense() -> None:
    lathe(0, 0, 0, [(.09, 0), (.03, .04), (.03, .08), (.13, .15), (.12, .17)], BRONZE.shade(1.3))
    lathe(0, 0, .17, [(.1, 0), (0, .04)], ORANGE)
    for step, sway in enumerate((0, .02, .03, .01, -.02, -.03, -.01, .02)):
        ball(sway, sway, .22 + step * .032, .02 + step * .004, clean("dcd8e8"))


def silk() -> None:
    for x, z, code in ((-.06, .055, "e05c98"), (.06, .055, "40b8c0"), (0, .15, "f0e4c8")):
        rod((x, -.15, z), (x, .15, z), .057, clean(code), facets=12)
        rod((x, -.18, z), (x, .18, z), .013, WOOD)
    box(.18, 0, 0, .18, .28, .008, clean("40b8c0"))


def wheat() -> None:
    for x, y in ((-.08, -.06), (.08, .08)):
        for across, along in scatter(.085, 60):
            waist = (x + across * .35, y + along * .35, .12)
            top = (x + across, y + along, uniform(.22, .27))
            tube([(x + across * .8, y + along * .8, 0), waist, top], .007, WHEAT.varied(.25))
            ball(*top, .013, WHEAT.shade(1.25).varied(), 2.4)
        lathe(x, y, .11, [(.042, 0), (.042, .025)], WOOD)


def fruit() -> None:
    basket(0, 0, 0, ORANGE, .15)
    for offset in (-.035, 0, .035):
        tube([(-.02, -.2 + offset, .11), (.06, -.22 + offset, .04), (.15, -.19 + offset, .03),
              (.21, -.13 + offset, .07)], .021, YELLOW)
    foliage(-.06, .08, .22, .05, LEAF.shade(1.5), .5, .03)


def oasis() -> None:
    for radius, z, colour in ((.3, .002, GRASS.faded(.5)), (.26, .004, GRASS), (.19, .008, WATER)):
        disc(0, 0, z, radius, colour, 16)
    for x, y, turn in ((-.2, -.04, 180), (.06, .21, 0), (-.14, .17, 90)):
        with at(x, y, turn=turn, scale=.42):
            palm(uniform(.65, .9))


def _ripple(radius: float) -> None:
    ring = [(x, y, .006) for x, y in circle(radius, 16)]
    tube([*ring, ring[0]], .005, FOAM.mix(WATER, .55))


def _swimmer(spine: list[tuple[float, float, float]], code: str, fin: float) -> None:
    """`spine` lists (x, z, girth) from nose to tail."""
    loft([[(x, across * .8, max(0, z + up)) for across, up in circle(girth, 10)]
          for x, z, girth in spine], clean(code))
    x, z, _ = spine[-1]
    for side in BOTH_SIDES:
        face(((x - .02, 0, z), (x + fin * .5, 0, z + fin * .3),
              (x + fin * (.5 + side * .6), 0, z + fin * (.5 - side * .7))), clean(code))


def fish() -> None:
    spine = [(-.15, .15, .005), (-.1, .165, .04), (-.01, .16, .054), (.08, .125, .03),
             (.12, .09, .011)]
    for x, y, size, code in ((-.04, -.04, 1.15, "b4ccd8"), (.24, .04, .75, "8cb0c8")):
        with at(x, y, turn=45, scale=size):
            _swimmer(spine, code, .085)
            ball(-.105, -.03, .178, .009, clean("182028"))
            face(((-.05, 0, .2), (.02, 0, .255), (.05, 0, .17)), clean("5c84a8"))
            with at(.14):
                _ripple(.06)


def whales() -> None:
    with at(turn=45):
        _swimmer([(-.28, 0, .03), (-.22, .02, .1), (-.08, .03, .125), (.08, 0, .085),
                  (.18, .03, .04), (.25, .13, .02)], "56647c", .13)
        with at(stretch=(1.7, .9, 1)):
            _ripple(.18)
        for side in BOTH_SIDES:
            tube([(-.15, 0, .13), (-.15 + side * .015, 0, .27), (-.15 + side * .07, 0, .3),
                  (-.15 + side * .1, 0, .25)], .011, FOAM, 1.6)


def _resource(model: Model) -> Sprite:
    return variants(model, shadow=model not in (fish, whales))


SPRITES = {f"resource/{model.__name__}": _resource(model) for model in (
    horses, iron, wine, furs, dyes, incense, spices, ivory, silk, gems, wheat, game, oasis, cattle,
    fish, whales, fruit, gold)}
