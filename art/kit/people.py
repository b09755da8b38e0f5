"""People, 0.4 tall and facing -y. Heads and limbs are oversized so that they read at 35 pixels."""
from typing import NamedTuple

from mathutils import Vector

from kit.mesh import Point, at, face, repainted
from kit.palette import GOLD, LEATHER, LINEN, SKIN, Colour, clean
from kit.shapes import BOTH_SIDES, ball, box, lathe, rod, tube

RIGHT, LEFT = BOTH_SIDES
HIP_HEIGHT = .17
DARK_HAIR = clean("3a281c")


class Outfit(NamedTuple):
    tunic: Colour = LINEN
    robe: bool = False
    belt: Colour = LEATHER
    legs: Colour = SKIN
    sleeves: Colour = SKIN
    hair: Colour = DARK_HAIR
    hat: Colour | None = None
    helmet: Colour | None = None
    crest: Colour | None = None
    armour: Colour | None = None
    cloak: Colour | None = None
    sash: Colour | None = None


class Stride(NamedTuple):
    """How far the left leg is ahead, from -1 to 1, and which foot is off the ground."""
    swing: float = 0
    lifted: int = 0


STANDING = Stride(.3)
WALK = (Stride(1), Stride(0, RIGHT), Stride(-1), Stride(0, LEFT))


def person(outfit: Outfit, stride: Stride = STANDING, right_hand: Point | None = None,
           left_hand: Point | None = None, astride: bool = False) -> None:
    """A hand that is given no place swings with the stride."""
    for side, hand in ((RIGHT, right_hand), (LEFT, left_hand)):
        _leg(side, outfit, stride, astride)
        _arm(side, outfit, hand or (side * .07, side * stride.swing * .05, .18))
    with at(stretch=(1, .82, 1)):
        _torso(outfit)
    _head(outfit)


def statue(material: Colour) -> None:
    with repainted(material):
        person(Outfit(robe=True, sash=LINEN), right_hand=(-.11, -.05, .38))


def _leg(side: int, outfit: Outfit, stride: Stride, astride: bool) -> None:
    ahead = -side * stride.swing * .068
    knee, ankle = (side * .026, ahead * .65 - .006, .095), (side * .026, ahead, .016)
    if astride:
        knee, ankle = (side * .07, -.04, .12), (side * .078, -.025, .04)
    elif stride.lifted == side:
        knee, ankle = (side * .026, -.035, .105), (side * .026, .02, .045)
    tube([(side * .023, 0, HIP_HEIGHT), knee, ankle], .021, outfit.legs, .66)
    box(ankle[0], ankle[1] - .01, ankle[2] - .016, .028, .05, .022, LEATHER.shade(.5))


def _arm(side: int, outfit: Outfit, hand: Point) -> None:
    shoulder = Vector((side * .054, 0, .295))
    elbow = shoulder.lerp(Vector(hand), .5) + Vector((side * .012, .012, -.012))
    tube([shoulder, elbow, hand], .017, outfit.sleeves, .76)
    rod(shoulder, shoulder.lerp(elbow, .7), .023, outfit.tunic)
    ball(side * .048, 0, .295, .026, outfit.armour or outfit.tunic)
    ball(hand[0], hand[1], hand[2], .016, SKIN)


def _torso(outfit: Outfit) -> None:
    hem = (.07, .035) if outfit.robe else (.064, .12)
    lathe(0, 0, 0, [hem, (.044, .21), (.054, .29), (.02, .325)], outfit.tunic, 10)
    lathe(0, 0, .198, [(.05, 0), (.048, .018)], outfit.belt, 10)
    if outfit.armour:
        lathe(0, 0, .216, [(.05, 0), (.06, .07), (.03, .106)], outfit.armour, 10)
    if outfit.sash:
        for y in (-.042, .042):
            rod((.04, y * .7, .315), (-.04, y * 1.1, .18), .016, outfit.sash)
    if outfit.cloak:
        for left, right in ((-1, -.35), (-.35, .35), (.35, 1)):
            face([(edge * width, back - abs(edge) * .03, level) for edge, width, back, level in (
                (left, .055, .062, .32), (left, .078, .125, .1),
                (right, .078, .125, .1), (right, .055, .062, .32))], outfit.cloak)


def _head(outfit: Outfit) -> None:
    ball(0, -.005, .352, .032, SKIN, 1.08)
    ball(0, .008, .364, .033, outfit.hair)
    if outfit.hat:
        lathe(0, .004, .378, [(.058, 0), (.032, .012), (.02, .036)], outfit.hat, 10)
    if outfit.helmet:
        lathe(0, .004, .362, [(.041, 0), (.036, .022), (.022, .042), (0, .05)], outfit.helmet, 10)
        box(0, .022, .335, .066, .036, .03, outfit.helmet)
    if outfit.crest:
        box(0, 0, .4, .012, .02, .02, GOLD)
        with at(0, .008, .425, stretch=(.32, 1.25, .7)):
            ball(0, 0, 0, .04, outfit.crest)
