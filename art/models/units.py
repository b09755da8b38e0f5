"""The pieces of the world map: single figures, large enough to tell apart on a tile."""
from collections.abc import Sequence
from functools import partial

from kit import vehicles
from kit.animals import CHESTNUT, GREY, horse
from kit.arms import axe, bow, pickaxe, quiver, round_shield, spear, sword
from kit.mesh import Model, at
from kit.palette import BRONZE, CANVAS, IRON, LEATHER, LINEN, PLANK, SKIN, TEAM, WHEAT, clean
from kit.people import STANDING, WALK, Outfit, Stride, person
from kit.props import amphora, sack
from kit.shapes import ball, box, lathe, rod
from models import troops
from models.facings import Figure, facing_all_ways
from models.troops import SHAFT_AT_REST, SHIELD_HAND, Grip
from pipeline.sprite import Sprite, stages

ON_FOOT = 1.8
MOUNTED = 1.38
STRAW = clean("d4ba6c")
DIGGING: Sequence[Grip] = (((-.05, -.06, .3), -10), ((-.04, -.02, .39), -45),
                           ((-.03, -.11, .27), 60), ((-.03, -.11, .19), 112))
ROLLING = (0, 3, 0, -3)


def _staff(hand: tuple[float, float, float]) -> None:
    rod((hand[0], hand[1], 0), (hand[0], hand[1], .44), .007, PLANK)


def settler(step: int) -> None:
    hand = (-.08, -.05, .26)
    with at(-.075, -.07):
        person(Outfit(TEAM, robe=True, hat=STRAW), WALK[step], hand)
        _staff(hand)
    with at(.085, .04, scale=.68):
        horse(clean("8c8074"), WALK[step])
        box(0, .02, .22, .15, .18, .1, TEAM)
        rod((-.11, .03, .365), (.11, .03, .365), .055, CANVAS, facets=8)
        sack(.1, .06, .2, WHEAT)
        amphora(.1, -.03, .18)


def worker(step: int) -> None:
    hand = (-.07, -.06, .25)
    person(Outfit(TEAM, hat=STRAW), WALK[step], hand)
    pickaxe(hand, -15)
    sack(0, .075, .18)


def worker_digging(step: int) -> None:
    hand, pitch = DIGGING[step]
    with at(scale=ON_FOOT):
        person(Outfit(TEAM, hat=STRAW), Stride(.8), hand, (hand[0] + .03, hand[1], hand[2] - .02))
        pickaxe(hand, pitch)
        sack(.12, .02)


def scout(step: int) -> None:
    hand = (-.08, -.05, .24)
    person(Outfit(clean("7a8448"), cloak=TEAM, hair=TEAM, sash=TEAM, legs=LEATHER), WALK[step],
           hand, (.025, -.05, .375))
    _staff(hand)
    ball(0, .012, .368, .04, TEAM)


def warrior(step: int) -> None:
    hand = (-.095, -.04, .27)
    person(Outfit(TEAM, hair=clean("9a5a28"), armour=SKIN, sash=TEAM), WALK[step], hand,
           SHIELD_HAND)
    axe(hand, 10)
    round_shield(SHIELD_HAND, .055)


def spearman(step: int) -> None:
    hand, pitch = SHAFT_AT_REST
    person(Outfit(TEAM, helmet=BRONZE, crest=TEAM, armour=BRONZE), WALK[step], hand, SHIELD_HAND)
    spear(hand, pitch, .48)
    round_shield(SHIELD_HAND, .092)


def archer(step: int, outfit: Outfit = Outfit(TEAM, helmet=LEATHER), reach: float = .14) -> None:
    """He marches with his bow drawn, since one held at his side would not show."""
    grip, string = (.015, -.15, .31), (-.03, 0, .32)
    quiver()
    person(outfit, WALK[step], string, grip)
    bow(grip, reach, string)


def longbowman(step: int) -> None:
    archer(step, Outfit(TEAM, hat=IRON, legs=clean("4c6a38"), cloak=TEAM), .22)


def man_at_arms(step: int) -> None:
    hand = (-.06, -.08, .26)
    person(Outfit(TEAM, legs=IRON, sleeves=IRON, crest=LINEN), WALK[step], hand, (-.03, -.08, .24))
    lathe(0, 0, .325, [(.04, 0), (.042, .06), (.025, .08)], IRON, 10)
    box(0, -.036, .365, .05, .014, .009, LEATHER.shade(.1))
    for side in (-1, 1):
        ball(side * .056, 0, .3, .031, IRON)
    sword(hand, 12, .28)


def knight(step: int) -> None:
    plate = Outfit(TEAM, legs=IRON, sleeves=IRON, helmet=IRON, crest=TEAM, armour=IRON)
    troops.horseman(step, plate, GREY)
    with at(stretch=(.45, 1, 1)):
        lathe(0, 0, .11, [(.21, 0), (.19, .15), (.13, .2)], TEAM, 16)


def chariot(step: int) -> None:
    for side in (-1, 1):
        with at(side * .07, -.15, scale=.85):
            horse(CHESTNUT, WALK[(step + side + 1) % len(WALK)])
            box(0, -.03, .22, .14, .08, .095, TEAM)
    with at(y=.19):
        vehicles.chariot_car()
        with at(z=.1):
            hand, pitch = SHAFT_AT_REST
            person(Outfit(TEAM, helmet=BRONZE, cloak=TEAM), STANDING, hand, (.04, -.09, .24))
            spear(hand, pitch, .44)


def _rolling(vehicle: Model, step: int) -> None:
    with at(z=.01, roll=ROLLING[step]):
        vehicle()


def _unit(figure: Figure, scale: float) -> Sprite:
    return facing_all_ways(figure, len(WALK), scale)


SPRITES = {
    "unit/settler": _unit(settler, 1.7),
    "unit/worker": _unit(worker, ON_FOOT),
    "unit/scout": _unit(scout, ON_FOOT),
    "unit/warrior": _unit(warrior, ON_FOOT),
    "unit/spearman": _unit(spearman, ON_FOOT),
    "unit/archer": _unit(archer, ON_FOOT),
    "unit/longbowman": _unit(longbowman, ON_FOOT),
    "unit/swordsman": _unit(troops.swordsman, ON_FOOT),
    "unit/pikeman": _unit(troops.pikeman, ON_FOOT),
    "unit/man_at_arms": _unit(man_at_arms, ON_FOOT),
    "unit/horseman": _unit(troops.horseman, MOUNTED),
    "unit/knight": _unit(knight, MOUNTED),
    "unit/chariot": _unit(chariot, 1.25),
    "unit/catapult": _unit(lambda step: vehicles.catapult(rolled=step * 15), 1.4),
    "unit/trebuchet": _unit(partial(_rolling, vehicles.trebuchet), 1.15),
    "unit/galley": _unit(partial(_rolling, vehicles.galley), .6),
    "unit/cog": _unit(partial(_rolling, vehicles.cog), .6),
    "world/digging": stages(worker_digging, len(DIGGING)),
}
