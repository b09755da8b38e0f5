"""Those who move goods, by cart, mule and boat, and the loads that lie in their carts."""
from functools import partial

from kit.animals import horse
from kit.goods import GOODS, oil, pottery, wine
from kit.mesh import Model, at, face
from kit.palette import (BLUE, CANVAS, GOLD, IRON, LINEN, OCHRE, PLANK, PLASTER, POPPY, PURPLE,
                         SKIN, TEAL, WHEAT, WOOD, clean)
from kit.people import WALK, Outfit, person
from kit.props import amphora, basket, sack
from kit.roofs import gable_roof
from kit.shapes import BOTH_SIDES, box, rod, tube
from kit.vehicles import CART_BED, handcart, hull, square_rig
from models.facings import facing_all_ways, facing_along_roads
from models.walkers import SCALE, STRAW

CART_AHEAD = .13


def _push_cart(outfit: Outfit, step: int) -> None:
    with at(y=.18):
        person(outfit, WALK[step], (-.06, -.07, .2), (.06, -.07, .2))
    with at(y=-CART_AHEAD):
        handcart()


def carter(step: int) -> None:
    _push_cart(Outfit(clean("b09468"), hat=STRAW), step)


def docker(step: int) -> None:
    _push_cart(Outfit(clean("4878a0"), armour=SKIN, hair=POPPY), step)


def _load(good: Model, _step: int) -> None:
    """Drawn over a cart, whose near sides hide the foot of it."""
    with at(0, -CART_AHEAD, CART_BED + .03):
        good()


def caravan(step: int) -> None:
    with at(-.1, -.2):
        person(Outfit(clean("2c5890"), robe=True, hair=LINEN, sash=GOLD), WALK[step],
               left_hand=(.08, 0, .22))
    with at(.05, .12, scale=.85):
        horse(clean("8c7864"), WALK[step])
        box(0, .01, .2, .15, .2, .115, POPPY)
        rod((-.12, .02, .36), (.12, .02, .36), .05, PURPLE.shade(1.6), facets=8)
        for side in BOTH_SIDES:
            sack(side * .11, .06, .19, WHEAT)
            amphora(side * .105, -.04, .17)


def ship(_step: int) -> None:
    hull(.26, .7, .24, (WOOD.shade(.6), WOOD, PLANK, BLUE))
    tube([(0, .7, .36), (0, .76, .5), (0, .7, .6), (0, .76, .63), (0, .82, .58)], .03, LINEN, .6)
    with at(0, .42, .18):
        box(0, 0, 0, .24, .22, .16, PLASTER)
        gable_roof(.24, .22, .16, eave=.02)
    for good, x, y in ((oil, -.1, .14), (wine, .1, .14), (pottery, 0, -.35)):
        with at(x, y, .18):
            good()
    square_rig(1.4, CANVAS, POPPY)


def fishing_boat(_step: int) -> None:
    hull(.13, .38, .1, (WOOD, TEAL.shade(1.6), LINEN))
    rod((0, -.08, 0), (0, -.08, .62), .012, WOOD)
    peak, tack, clew = (.03, .12, .76), (-.03, -.4, .24), (.14, .16, .24)
    rod(peak, tack, .008, WOOD)
    face((peak, tack, clew), OCHRE)
    basket(0, .02, .08, IRON, .06)
    with at(0, .22, .02, scale=.8):
        person(Outfit(clean("4878a0"), hat=STRAW))


SPRITES = {
    **{f"walker/{figure.__name__}": facing_along_roads(figure, len(WALK), SCALE)
       for figure in (carter, docker, caravan)},
    **{f"walker/{boat.__name__}": facing_all_ways(boat, 1, 1)
       for boat in (ship, fishing_boat)},
    **{f"load/{good.__name__}": facing_along_roads(partial(_load, good), 1, SCALE, shadow=False)
       for good in GOODS},
}
