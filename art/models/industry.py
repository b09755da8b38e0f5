"""Diggings and workshops. Each stands what it makes at the front of its yard."""
from math import hypot
from random import uniform

from kit import goods
from kit.facades import arch, plank_walls
from kit.gear import crane, shed, weapon_rack
from kit.goods import CLAY, GRAPE, OIL, RAW_IRON, pot, stock
from kit.mesh import Model, at
from kit.palette import (BRICK, DARK, EARTH, IRON, MARBLE, OCHRE, PLANK, PLASTER, PURPLE, RED, ROCK,
                         ROSE, SLATE, STONE, TEAL, THATCH, WATER, WOOD, Colour)
from kit.props import EMBER, barrel, boulder, flame, ladder, pergola, trodden_earth, woodpile
from kit.roofs import gable_roof
from kit.shapes import BOTH_SIDES, ball, box, disc, lathe, rod, scatter, spaced, spread
from kit.stonework import masonry, paving
from kit.vehicles import CART_BED, handcart
from kit.wings import Style, doors, gabled, hipped, shops, shuttered, wing
from models.houses import YARD
from models.nature import crag
from pipeline.sprite import variants


def _hut(x: float, y: float) -> None:
    with at(x, y):
        plank_walls(.56, .44, .3)
        gable_roof(.56, .44, .3, THATCH, PLANK, .7)
        box(0, -.22, 0, .13, .04, .22, DARK)


def _cart(x: float, y: float, turn: float, good: Model) -> None:
    with at(x, y, turn=turn, scale=1.2):
        handcart()
        with at(z=CART_BED):
            good()


def marble_quarry() -> None:
    trodden_earth(1, STONE.shade(.7))
    for x in spaced(1.4, .28):
        for y in spaced(1.4, .28):
            tiers = round(uniform(-.4, .4) + max(y, -x) * 5)
            for tier in range(tiers):
                box(x, y, tier * .15, .265, .265, .14, MARBLE.shade(.9).varied(.22))
    for x, y, size in ((-.62, .62, .42), (-.05, .78, .3), (-.78, .05, .3), (.55, .78, .24),
                       (-.78, -.55, .24)):
        with at(stretch=(1, 1, 1.6)):
            crag(x, y, size, ROCK.shade(1.7))
    with at(.55, 0, turn=-50):
        crane(.95)
        stock(goods.marble, 0, -.42)
    ladder((-.05, .05, 0), (-.05, .3, .42))
    stock(goods.marble, .65, -.7, 1.6)
    for x, y in scatter(.5, 12):
        boulder(x + .2, y - .4, .03, MARBLE)


def iron_mine() -> None:
    ore = ROCK.mix(RED, .35).shade(.55)
    trodden_earth(1, EARTH.mix(ore, .5))
    for x, y, size in ((-.3, .42, .56), (.42, .55, .4), (-.62, -.15, .33)):
        crag(x, y, size, ROCK.mix(RED, .12))
    with at(-.05, .05):
        box(0, 0, 0, .36, .4, .38, DARK.shade(.4))
        for side in BOTH_SIDES:
            box(side * .2, 0, 0, .06, .46, .4, PLANK)
            rod((side * .09, -.2, .02), (side * .09, -.9, .02), .012, WOOD)
        box(0, 0, .39, .54, .5, .06, PLANK.shade(1.2))
        for y in spread(.7, 6):
            box(0, y - .55, 0, .28, .04, .015, PLANK)
        flame(.27, -.25, .3, .025, .1)
    _cart(-.05, -.55, 0, goods.iron)
    for x, y in scatter(.24, 26):
        with at(z=.14 - hypot(x, y) * .58):
            boulder(x + .6, y - .15, .07, ore)
    stock(goods.iron, .6, -.7, 1.6)
    barrel(-.6, -.75)


def timber_yard() -> None:
    trodden_earth(1)
    _hut(-.58, .6)
    with at(.4, .55):
        shed(.9, .56, THATCH)
        for x in (-.22, .2):
            stock(goods.timber, x, 0, 1.6)
    with at(-.55, -.35, stretch=(1.3, 2.2, 1.3)):
        stock(goods.timber, 0, 0, 1.6)
    for x in (.1, .55):
        for side in BOTH_SIDES:
            rod((x, -.2 + side * .09, 0), (x, -.2 - side * .05, .22), .014, PLANK)
    rod((-.05, -.2, .22), (.75, -.2, .22), .05, WOOD.shade(1.3), facets=9)
    box(.33, -.2, .22, .008, .34, .09, IRON)
    disc(.33, -.25, .008, .16, PLANK.shade(2.4))
    for level in range(5):
        box(.45 + uniform(-.03, .03), -.7, .01 + level * .024, .7, .22, .018,
            PLANK.shade(1.9).varied())


def clay_pit() -> None:
    trodden_earth(1, CLAY.mix(EARTH, .5))
    with at(.12, -.12):
        # Nothing can go below the ground, so the pit is a hollow in its own spoil.
        lathe(0, 0, 0, [(.8, 0), (.68, .15), (.6, .15), (.56, .09), (.47, .09), (.42, .03),
                        (.01, .03)], CLAY.shade(.85), 14, .2)
        disc(-.05, .05, .036, .3, WATER.mix(CLAY, .55), 9)
        ladder((0, .36, .03), (0, .6, .26))
        with at(.6, .45, turn=-50):
            crane(.7)
    _hut(-.62, .68)
    stock(goods.clay, -.72, -.72, 1.6)
    stock(goods.clay, .76, -.76)


def _workshop(style: Style, good: Model, material: Model) -> None:
    """Leaves the middle of the yard free for the trade's own gear."""
    paving(1.94, 1.94, colour=YARD)
    wing(-.52, .45, .74, .9, style, shops, shuttered, gabled)
    wing(.38, .64, 1.04, .52, style, doors, hipped)
    stock(material, -.75, -.25)
    for x in (-.72, -.4):
        stock(good, x, -.72, 1.5)


def _vat(x: float, y: float, radius: float, filling: Colour, side: Colour = PLANK) -> None:
    lathe(x, y, 0, [(radius * .92, 0), (radius, .17)], side, 16, .25)
    lathe(x, y, .1, [(radius * .985, 0), (radius * .995, .018)], DARK.shade(3), 16)
    disc(x, y, .172, radius * .88, filling, 16)


def winery() -> None:
    _workshop(Style(ROSE, PURPLE), goods.wine, goods.grapes)
    _vat(.25, -.4, .27, GRAPE)
    _vat(.72, -.68, .16, goods.WINE)
    with at(.5, .14):
        pergola(.66, .36, .34)
        for x in spread(.7, 6):
            ball(x, -.21, .3, .026, GRAPE, 1.5)
        for x in spread(.5, 3):
            barrel(x, 0)


def oil_press() -> None:
    _workshop(Style(PLASTER, TEAL), goods.oil, goods.olives)
    with at(.35, -.3):
        _vat(0, 0, .32, goods.OLIVE_FRUIT, STONE)
        rod((0, 0, 0), (0, 0, .5), .024, WOOD)
        rod((-.35, 0, .33), (.55, 0, .33), .018, PLANK)
        for side in BOTH_SIDES:
            rod((side * .1, 0, .33), (side * .2, 0, .33), .16, MARBLE.shade(.75), facets=14)
    _vat(.78, -.76, .11, OIL, BRICK)


def weapon_smithy() -> None:
    _workshop(Style(STONE.shade(.75), RED, SLATE), goods.weapons, goods.iron)
    with at(.55, .1):
        masonry(.5, .42, .36, BRICK.shade(.7), course=.05, block=.1)
        masonry(.2, .2, .62, BRICK.shade(.55), .36, .05, .1)
        box(0, 0, .98, .14, .14, .004, DARK)
        with at(y=-.21):
            arch(0, .06, .24, .22, EMBER, STONE)
            flame(0, -.04, .06, .04, .14)
    lathe(.2, -.35, 0, [(.08, 0), (.07, .1)], WOOD, 8)
    box(.2, -.35, .1, .08, .06, .04, RAW_IRON)
    box(.2, -.35, .14, .2, .08, .04, RAW_IRON)
    weapon_rack(.6, -.75)


def furniture_workshop() -> None:
    _workshop(Style(PLANK.mix(PLASTER, .35), TEAL, THATCH.mix(BRICK, .5)), goods.furniture,
              goods.timber)
    with at(.5, .12):
        shed(.7, .36, PLANK.shade(1.2), .3)
    with at(.45, -.45):
        box(0, 0, .15, .56, .28, .025, PLANK.shade(1.8))
        for side in BOTH_SIDES:
            box(side * .22, 0, 0, .035, .22, .15, WOOD)
            stock(goods.furniture, side * .16, .27, 1.1)
    box(.82, -.78, 0, .16, .22, .3, WOOD.shade(1.6))
    woodpile(.15, -.8)


def pottery_workshop() -> None:
    _workshop(Style(OCHRE, RED), goods.pottery, goods.clay)
    with at(.5, -.02):
        kiln = [(.33, 0), (.33, .1), (.31, .2), (.26, .3), (.19, .39), (.09, .45), (.08, .62)]
        lathe(0, 0, 0, kiln, BRICK, 18, .25)
        disc(0, 0, .622, .06, DARK)
        with at(turn=15), at(y=-.32):
            arch(0, 0, .16, .18, EMBER, STONE)
    for y in (-.6, -.8):
        box(.45, y, 0, .8, .13, .05, PLANK)
        for x in spread(.78, 6):
            pot(.45 + x, y, .05)


SPRITES = {f"building/{model.__name__}": variants(model) for model in (
    marble_quarry, iron_mine, timber_yard, clay_pit, winery, oil_press, weapon_smithy,
    furniture_workshop, pottery_workshop)}
