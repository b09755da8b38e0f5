"""Weapons and tools. Each is built about the hand that holds it."""
from mathutils import Vector

from kit.mesh import Point, at
from kit.palette import BRONZE, GOLD, IRON, LEATHER, LINEN, PLANK, TEAM, WOOD, Colour
from kit.shapes import ball, box, lathe, rod, tube


def spear(hand: Point, pitch: float, length: float = .5) -> None:
    """A pitch of 0 points up and one of 90 points ahead."""
    with at(hand[0], hand[1], hand[2], pitch=pitch):
        tip = length - .19
        rod((0, 0, -.19), (0, 0, tip), .0065, PLANK.shade(1.2))
        lathe(0, 0, tip, [(.005, 0), (.015, .02), (0, .075)], IRON, 4)


def sword(hand: Point, pitch: float, length: float = .17) -> None:
    with at(hand[0], hand[1], hand[2], pitch=pitch):
        box(0, 0, .012, .02, .05, .012, GOLD)
        lathe(0, 0, .02, [(.013, 0), (.013, length * .8), (0, length)], IRON.shade(1.4), 4)


def axe(hand: Point, pitch: float) -> None:
    with at(hand[0], hand[1], hand[2], pitch=pitch):
        rod((0, 0, -.04), (0, 0, .17), .009, PLANK)
        with at(0, -.018, .14, turn=-30):
            box(0, 0, -.025, .014, .065, .055, IRON)


def hammer(hand: Point, pitch: float) -> None:
    with at(hand[0], hand[1], hand[2], pitch=pitch):
        rod((0, 0, -.03), (0, 0, .13), .008, PLANK)
        box(0, 0, .11, .034, .075, .036, IRON.shade(.6))


def pickaxe(hand: Point, pitch: float) -> None:
    with at(hand[0], hand[1], hand[2], pitch=pitch):
        rod((0, 0, -.05), (0, 0, .24), .008, PLANK)
        for side in (-1, 1):
            tube([(0, 0, .23), (side * .035, side * .035, .222), (side * .065, side * .065, .2)],
                 .013, IRON, .35)


def bow(hand: Point, reach: float, string: Point | None = None) -> None:
    """Drawn back to `string` with an arrow on it, if that is given."""
    grip = Vector(hand)
    stave = [grip + Vector((0, .05 * (step / 3) ** 2, reach * step / 3)) for step in range(-3, 4)]
    tube(stave, .008, WOOD.shade(1.5))
    tube([stave[0], string or stave[0].lerp(stave[-1], .5), stave[-1]], .003, LINEN)
    if string:
        rod(string, grip + Vector((0, -.05, 0)), .005, LINEN)


def quiver() -> None:
    rod((.025, .058, .2), (-.03, .058, .33), .019, LEATHER)
    rod((-.03, .058, .33), (-.045, .058, .365), .013, LINEN, 1.4)


def round_shield(hand: Point, radius: float = .075, paint: Colour = TEAM) -> None:
    with at(hand[0] + .008, hand[1] - .014, hand[2], turn=35, pitch=90):
        lathe(0, 0, 0, [(radius, 0), (radius, .008)], BRONZE, 14)
        lathe(0, 0, -.003, [(radius * .86, 0), (radius * .86, .014), (0, .026)], paint, 14)
        ball(0, 0, .022, .017, BRONZE)


def tall_shield(hand: Point) -> None:
    with at(hand[0], hand[1] - .018, hand[2] - .11, turn=30):
        box(0, 0, 0, .12, .012, .21, GOLD)
        box(0, 0, .01, .102, .02, .19, TEAM)
        ball(0, -.01, .105, .018, GOLD)
