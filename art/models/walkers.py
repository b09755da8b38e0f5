"""The people of the streets. Each trade has its own colour and carries its own thing."""
from kit.arms import hammer, spear
from kit.mesh import at
from kit.palette import (BLUE, BRONZE, CANVAS, GOLD, IRON, LEATHER, LINEN, ORANGE, PLANK, POPPY,
                         WATER, WOOD, clean)
from kit.people import WALK, Outfit, person
from kit.props import amphora, basket
from kit.shapes import ball, box, circle, lathe, rod, tube
from models.facings import facing_along_roads

SCALE = 1.12
STRAW = clean("cdb46c")
HEALERS_GREEN = clean("3f8a4c")


def immigrant(step: int) -> None:
    hand = (-.06, -.06, .27)
    person(Outfit(clean("9c7a4c"), cloak=clean("5e6a48")), WALK[step], hand)
    rod((-.06, -.09, .25), (-.04, .13, .4), .007, PLANK)
    ball(-.04, .12, .335, .055, CANVAS)


def emigrant(step: int) -> None:
    person(Outfit(clean("6c7480"), robe=True, hair=clean("6c7480")), WALK[step],
           (-.04, -.04, .29), (.04, -.04, .29))
    box(0, .08, .19, .11, .08, .15, PLANK)
    rod((-.08, .08, .37), (.08, .08, .37), .034, clean("a05040"), facets=8)


def homeless(step: int) -> None:
    rags, hand = clean("6a5c48"), (-.07, -.08, .22)
    with at(pitch=10):
        person(Outfit(rags, cloak=rags.shade(.5), hair=clean("a8a49c")), WALK[step], hand)
    rod((-.07, -.14, 0), (-.07, -.11, .28), .007, PLANK)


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
    person(Outfit(LINEN, robe=True, belt=HEALERS_GREEN, cloak=HEALERS_GREEN, sash=HEALERS_GREEN),
           WALK[step], left_hand=(.085, -.01, .19))
    box(.095, -.01, .115, .035, .08, .06, LEATHER)


def priest(step: int) -> None:
    hand = (-.075, -.05, .24)
    person(Outfit(LINEN, robe=True, belt=GOLD, sleeves=LINEN, hair=LINEN, sash=POPPY), WALK[step],
           hand)
    rod((-.075, -.05, .03), (-.075, -.05, .44), .006, GOLD)
    ball(-.075, -.05, .45, .019, GOLD)


def surgeon(step: int) -> None:
    hand = (-.075, -.05, .24)
    person(Outfit(HEALERS_GREEN, robe=True, belt=LINEN, hair=LINEN), WALK[step], hand)
    box(0, -.05, .09, .07, .016, .19, LINEN)
    rod((-.075, -.05, .03), (-.075, -.05, .45), .006, GOLD)
    tube([(x - .075, y - .05, .3 + turn * .012) for turn, (x, y) in enumerate(circle(.018, 4) * 3)],
         .007, HEALERS_GREEN)


def bather(step: int) -> None:
    person(Outfit(clean("70c4d4"), robe=True, sash=LINEN, hair=LINEN), WALK[step],
           left_hand=(.09, -.02, .38))
    amphora(.07, .01, .31)


def barber(step: int) -> None:
    person(Outfit(LINEN, sash=POPPY, belt=POPPY), WALK[step], (-.04, -.08, .24), (.04, -.08, .24))
    lathe(0, -.11, .23, [(.025, 0), (.055, .03)], BRONZE, 10)
    ball(0, -.11, .26, .028, LINEN)


def schoolchild(step: int) -> None:
    with at(scale=.68):
        person(Outfit(clean("5890d8"), belt=LINEN), WALK[step], left_hand=(.075, -.05, .23))
        box(.08, -.06, .2, .02, .09, .1, PLANK.shade(1.6))


def librarian(step: int) -> None:
    person(Outfit(clean("2c4070"), robe=True, belt=GOLD), WALK[step], (-.05, -.07, .22),
           (.05, -.07, .22))
    for y, z in ((-.07, .24), (-.105, .24), (-.088, .27)):
        rod((-.075, y, z), (.075, y, z), .018, CANVAS)


def teacher(step: int) -> None:
    hand, grey = (-.08, -.06, .28), clean("c8c4bc")
    person(Outfit(LINEN, robe=True, cloak=BLUE, sash=BLUE, hair=grey), WALK[step], hand)
    ball(0, -.028, .325, .02, grey, 1.3)
    rod(hand, (-.1, -.13, .42), .006, WOOD)


def recruit(step: int) -> None:
    hand = (-.078, -.04, .22)
    person(Outfit(POPPY, helmet=IRON, armour=IRON), WALK[step], hand)
    spear(hand, -15)


SPRITES = {f"walker/{figure.__name__}": facing_along_roads(figure, len(WALK), SCALE) for figure in (
    immigrant, emigrant, homeless, seller, buyer, prefect, engineer, tax_collector, recruiter,
    doctor, priest, surgeon, bather, barber, schoolchild, librarian, teacher, recruit)}
