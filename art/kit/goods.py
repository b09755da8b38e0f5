"""One load of each good, of a size to fill a handcart. Each has its own colour and outline."""
from kit.arms import spear
from kit.mesh import Model, at
from kit.palette import (DARK, GOLD, IRON, LINEN, ORANGE, PLANK, POPPY, TERRACOTTA, WHEAT, WOOD,
                         Colour, clean)
from kit.props import barrel, basket, sack
from kit.shapes import BOTH_SIDES, CORNERS, ball, box, disc, lathe, rod, scatter, spread

CLAY = clean("a8623c")
GRAPE = clean("64307c")
WINE = clean("7c1c34")
OIL = clean("c8bc48")
OLIVE_FRUIT = clean("4c5a24")
HAM = clean("b8504a")
CABBAGE = clean("78b048")
RAW_IRON = IRON.shade(.28)
PLACES = [(x * .04, y * .052) for x, y in CORNERS]


def wheat() -> None:
    for x, y in PLACES:
        sack(x, y, 0, WHEAT)
    sack(0, 0, .06, WHEAT.shade(1.2))


def _heap(fruit: Colour, radius: float) -> None:
    box(0, 0, 0, .15, .2, .06, PLANK.shade(1.3))
    for level, reach in enumerate((.075, .055, .025)):
        for x, y in scatter(reach, 30, radius * 1.3):
            ball(x * .9, y * 1.25, .07 + level * .024, radius, fruit.varied(.35))


def vegetables() -> None:
    _heap(CABBAGE, .027)
    for y in spread(.14, 3):
        rod((-.02, y, .13), (.07, y - .02, .11), .014, ORANGE, .3)


def fruit() -> None:
    for (x, y), colour in zip(PLACES, (POPPY, ORANGE, POPPY, POPPY)):
        basket(x, y, .02, colour)
    basket(0, 0, .07, POPPY)


def meat() -> None:
    box(0, 0, 0, .15, .2, .055, LINEN.shade(.8))
    for y, z in ((-.055, .085), (.055, .085), (0, .135)):
        with at(0, y, z, stretch=(1.4, 1, .9)):
            ball(-.01, 0, 0, .044, HAM.varied())
        rod((.04, y, z), (.095, y, z + .015), .011, LINEN, 1.4)


def olives() -> None:
    _heap(OLIVE_FRUIT, .014)


def grapes() -> None:
    _heap(GRAPE, .016)
    for x, y in scatter(.05, 3, .04):
        disc(x, y, .14, .018, CABBAGE, 5)


def _stacked(colour: Colour, across: int, along: int, layers: int, height: float) -> None:
    for layer in range(layers):
        shrink = 1 - layer * .14
        for x in spread(.16 * shrink, across):
            for y in spread(.21 * shrink, along):
                box(x, y, layer * height, .16 * shrink / across - .01, .21 * shrink / along - .01,
                    height - .004, colour.varied(.22))


def clay() -> None:
    _stacked(CLAY, 2, 3, 3, .042)


def timber() -> None:
    for row in range(3):
        for x in spread(.054 * (3 - row), 3 - row):
            z = .04 + row * .046
            rod((x, -.115, z), (x, .115, z), .027, WOOD.shade(1.3).varied(.25), facets=8)
            rod((x, -.118, z), (x, .118, z), .021, PLANK.shade(2.4), facets=8)


def iron() -> None:
    _stacked(RAW_IRON, 3, 1, 4, .028)


def marble() -> None:
    _stacked(clean("eeeae2"), 1, 2, 2, .072)


def pot(x: float, y: float, z: float, colour: Colour = TERRACOTTA.shade(1.6)) -> None:
    lathe(x, y, z, [(.022, 0), (.044, .04), (.04, .075), (.022, .09), (.032, .105)], colour, 9)
    lathe(x, y, z + .042, [(.046, 0), (.043, .022)], DARK.shade(2), 9)
    disc(x, y, z + .106, .022, DARK)


def pottery() -> None:
    for x, y in PLACES:
        pot(x, y, .01)
    pot(0, 0, .08)


def furniture() -> None:
    polished = WOOD.mix(POPPY, .15).shade(1.5)
    for x, y in CORNERS:
        rod((x * .06, y * .08, 0), (x * .06, y * .08, .2 if y > 0 else .13), .011, polished)
    box(0, 0, .075, .14, .18, .016, polished)
    box(0, -.005, .09, .115, .15, .022, clean("3868a8"))
    box(0, .08, .14, .14, .016, .07, polished)
    for side in BOTH_SIDES:
        box(side * .06, 0, .13, .02, .18, .014, GOLD)


def oil() -> None:
    for x, y in PLACES:
        lathe(x, y, 0, [(.016, 0), (.04, .07), (.036, .11), (.013, .14), (.02, .17)],
              OIL.varied(), 8)
        disc(x, y, .171, .014, OLIVE_FRUIT)


def wine() -> None:
    for x, y in PLACES:
        with at(x, y, scale=.9, stretch=(1, 1, 1.25)):
            barrel(0, 0)
            lathe(0, 0, .032, [(.05, 0), (.05, .046)], WINE, 10)
            disc(0, 0, .112, .034, WINE)


def weapons() -> None:
    box(0, 0, 0, .13, .18, .06, WOOD)
    for y in spread(.16, 4):
        spear((0, y, .19), y * 120, .22)
    for turn, reach in ((0, .095), (90, .07), (180, .095), (270, .07)):
        with at(turn=turn), at(y=-reach, z=.02, pitch=-14):
            box(0, 0, 0, .095, .012, .125, POPPY)
            ball(0, -.006, .065, .016, GOLD)
    ball(0, 0, .09, .035, IRON)


def stock(good: Model, x: float, y: float, size: float = 1.3) -> None:
    with at(x, y, .01, scale=size):
        good()


GOODS = (wheat, vegetables, fruit, meat, olives, grapes, clay, timber, iron, marble, pottery,
         furniture, oil, wine, weapons)
