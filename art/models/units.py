"""The pieces of the world map: single figures, large enough to tell apart on a tile."""
from kit import vehicles
from kit.animals import CHESTNUT, GREY, horse
from kit.arms import axe, pickaxe, round_shield, spear, sword
from kit.mesh import Model, at
from kit.palette import BRONZE, CANVAS, IRON, LEATHER, LINEN, PLANK, SKIN, TEAM, WHEAT, clean
from kit.people import STANDING, Outfit, Stride, person
from kit.props import amphora, sack
from kit.shapes import ball, box, lathe, rod
from models import troops
from models.facings import facing_all_ways
from models.troops import SHAFT_AT_REST, SHIELD_HAND
from pipeline.sprite import Sprite

ON_FOOT = 1.8
MOUNTED = 1.38
STRAW = clean("d4ba6c")


def _staff(hand: tuple[float, float, float]) -> None:
    rod((hand[0], hand[1], 0), (hand[0], hand[1], .44), .007, PLANK)


def settler() -> None:
    hand = (-.08, -.05, .26)
    with at(-.075, -.07):
        person(Outfit(TEAM, robe=True, hat=STRAW), right_hand=hand)
        _staff(hand)
    with at(.085, .04, scale=.68):
        horse(clean("8c8074"))
        box(0, .02, .22, .15, .18, .1, TEAM)
        rod((-.11, .03, .365), (.11, .03, .365), .055, CANVAS, facets=8)
        sack(.1, .06, .2, WHEAT)
        amphora(.1, -.03, .18)


def worker() -> None:
    hand = (-.07, -.06, .25)
    person(Outfit(TEAM, hat=STRAW), right_hand=hand)
    pickaxe(hand, -15)
    sack(.12, .02)


def scout() -> None:
    hand = (-.08, -.05, .24)
    person(Outfit(clean("7a8448"), cloak=TEAM, hair=TEAM, sash=TEAM, legs=LEATHER), Stride(.9),
           hand, (.025, -.05, .375))
    _staff(hand)
    ball(0, .012, .368, .04, TEAM)


def warrior() -> None:
    hand = (-.095, -.04, .27)
    person(Outfit(TEAM, hair=clean("9a5a28"), armour=SKIN, sash=TEAM), Stride(.7), hand,
           SHIELD_HAND)
    axe(hand, 10)
    round_shield(SHIELD_HAND, .055)


def spearman() -> None:
    hand, pitch = SHAFT_AT_REST
    person(Outfit(TEAM, helmet=BRONZE, crest=TEAM, armour=BRONZE), STANDING, hand, SHIELD_HAND)
    spear(hand, pitch, .48)
    round_shield(SHIELD_HAND, .092)


def longbowman() -> None:
    troops.archer(troops.WIND_UP, Outfit(TEAM, hat=IRON, legs=clean("4c6a38"), cloak=TEAM), .22)


def man_at_arms() -> None:
    hand = (-.06, -.08, .26)
    person(Outfit(TEAM, legs=IRON, sleeves=IRON, crest=LINEN), Stride(.7), hand, (-.03, -.08, .24))
    lathe(0, 0, .325, [(.04, 0), (.042, .06), (.025, .08)], IRON, 10)
    box(0, -.036, .365, .05, .014, .009, LEATHER.shade(.1))
    for side in (-1, 1):
        ball(side * .056, 0, .3, .031, IRON)
    sword(hand, 12, .28)


def knight() -> None:
    plate = Outfit(TEAM, legs=IRON, sleeves=IRON, helmet=IRON, crest=TEAM, armour=IRON)
    troops.horseman(0, plate, GREY)
    with at(stretch=(.45, 1, 1)):
        lathe(0, 0, .11, [(.21, 0), (.19, .15), (.13, .2)], TEAM, 16)


def chariot() -> None:
    for side in (-1, 1):
        with at(side * .07, -.15, scale=.85):
            horse(CHESTNUT, Stride(side))
            box(0, -.03, .22, .14, .08, .095, TEAM)
    with at(y=.19):
        vehicles.chariot_car()
        with at(z=.1):
            hand, pitch = SHAFT_AT_REST
            person(Outfit(TEAM, helmet=BRONZE, cloak=TEAM), STANDING, hand, (.04, -.09, .24))
            spear(hand, pitch, .44)


def _unit(model: Model, scale: float) -> Sprite:
    return facing_all_ways(lambda _step: model(), 1, scale)


SPRITES = {
    "unit/settler": _unit(settler, 1.7),
    "unit/worker": _unit(worker, ON_FOOT),
    "unit/scout": _unit(scout, ON_FOOT),
    "unit/warrior": _unit(warrior, ON_FOOT),
    "unit/spearman": _unit(spearman, ON_FOOT),
    "unit/archer": _unit(lambda: troops.archer(troops.WIND_UP), ON_FOOT),
    "unit/longbowman": _unit(longbowman, ON_FOOT),
    "unit/swordsman": _unit(lambda: troops.swordsman(0), ON_FOOT),
    "unit/pikeman": _unit(lambda: troops.pikeman(0), ON_FOOT),
    "unit/man_at_arms": _unit(man_at_arms, ON_FOOT),
    "unit/horseman": _unit(lambda: troops.horseman(0), MOUNTED),
    "unit/knight": _unit(knight, MOUNTED),
    "unit/chariot": _unit(chariot, 1.25),
    "unit/catapult": _unit(vehicles.catapult, 1.4),
    "unit/trebuchet": _unit(vehicles.trebuchet, 1.15),
    "unit/galley": _unit(vehicles.galley, .6),
    "unit/cog": _unit(vehicles.cog, .6),
}
