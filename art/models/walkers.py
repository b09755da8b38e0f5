"""The people of the streets. Each trade has its own colour and carries its own thing."""
from kit.arms import hammer
from kit.mesh import at
from kit.palette import (BRONZE, CANVAS, GOLD, LEATHER, LINEN, ORANGE, PLANK, POPPY, WATER, WHEAT,
                         clean)
from kit.people import WALK, Outfit, person
from kit.props import basket, sack
from kit.shapes import ball, box, lathe, rod
from kit.vehicles import CART_BED, handcart
from models.facings import facing_along_roads

SCALE = 1.12
STRAW = clean("cdb46c")


def immigrant(step: int) -> None:
    hand = (-.06, -.06, .27)
    person(Outfit(clean("9c7a4c"), cloak=clean("5e6a48")), WALK[step], hand)
    rod((-.06, -.09, .25), (-.04, .13, .4), .007, PLANK)
    ball(-.04, .12, .335, .055, CANVAS)


def _push_cart(step: int, loaded: bool) -> None:
    with at(y=.18):
        person(Outfit(clean("b09468"), hat=STRAW), WALK[step], (-.06, -.07, .2), (.06, -.07, .2))
    with at(y=-.13):
        handcart()
        if loaded:
            for x, y in ((-.035, -.06), (.035, -.055), (-.035, .05), (.035, .055)):
                sack(x, y, CART_BED, WHEAT)
            sack(0, 0, CART_BED + .06, WHEAT.shade(1.2))


def carter(step: int) -> None:
    _push_cart(step, loaded=False)


def carter_loaded(step: int) -> None:
    _push_cart(step, loaded=True)


def seller(step: int) -> None:
    person(Outfit(clean("d88a30"), robe=True, belt=LINEN), WALK[step], (-.06, 0, .41))
    basket(0, 0, .395, POPPY, .055)


def buyer(step: int) -> None:
    person(Outfit(clean("3f9488"), robe=True, belt=LINEN, hair=LINEN), WALK[step],
           left_hand=(.085, -.03, .22))
    basket(.095, -.035, .15, ORANGE)


def prefect(step: int) -> None:
    person(Outfit(clean("b8362a"), helmet=BRONZE, armour=LEATHER), WALK[step], (-.085, -.01, .18))
    lathe(-.095, -.01, .1, [(.024, 0), (.034, .06)], PLANK, 8)
    lathe(-.095, -.01, .16, [(.028, 0), (.028, .003)], WATER, 8)


def engineer(step: int) -> None:
    hand = (-.07, -.05, .23)
    person(Outfit(clean("3c68b0"), helmet=LEATHER), WALK[step], hand)
    box(0, -.045, .13, .065, .016, .14, LEATHER.shade(1.5))
    hammer(hand, 20)


def tax_collector(step: int) -> None:
    person(Outfit(clean("74388a"), robe=True, sash=LINEN, hair=clean("a8a49c")), WALK[step],
           left_hand=(.07, -.06, .23))
    ball(.072, -.066, .195, .032, GOLD)


def recruiter(step: int) -> None:
    person(Outfit(clean("7da04c"), sash=LINEN), WALK[step], (-.05, -.08, .26))
    box(-.04, -.095, .22, .07, .012, .085, LINEN)


def doctor(step: int) -> None:
    green = clean("3f8a4c")
    person(Outfit(LINEN, robe=True, belt=green, cloak=green, sash=green), WALK[step],
           left_hand=(.085, -.01, .19))
    box(.095, -.01, .115, .035, .08, .06, LEATHER)


def priest(step: int) -> None:
    hand = (-.075, -.05, .24)
    person(Outfit(LINEN, robe=True, belt=GOLD, sleeves=LINEN, hair=LINEN, sash=POPPY), WALK[step],
           hand)
    rod((-.075, -.05, .03), (-.075, -.05, .44), .006, GOLD)
    ball(-.075, -.05, .45, .019, GOLD)


SPRITES = {f"walker/{figure.__name__}": facing_along_roads(figure, len(WALK), SCALE) for figure in (
    immigrant, carter, carter_loaded, seller, buyer, prefect, engineer, tax_collector, recruiter,
    doctor, priest)}
