"""The fittings of yards where people work or drill."""
from kit.arms import spear
from kit.mesh import at
from kit.palette import BRONZE, GOLD, LINEN, PLANK, POPPY, THATCH, WOOD, Colour
from kit.props import wheel
from kit.roofs import hip_roof
from kit.shapes import BOTH_SIDES, CORNERS, ball, box, lathe, rod, spread


def shed(width: float, depth: float, tiles: Colour, height: float = .36) -> None:
    """A roof on four posts."""
    for x, y in CORNERS:
        rod((x * width / 2, y * depth / 2, 0), (x * width / 2, y * depth / 2, height), .018, WOOD)
    hip_roof(width, depth, height, tiles)


def crane(height: float) -> None:
    """Sheer legs that lean towards -y, worked by a treadwheel."""
    with at(scale=height):
        peak = (0, -.42, 1)
        for side in BOTH_SIDES:
            rod((side * .2, 0, 0), peak, .022, PLANK.shade(1.3))
            wheel(side * .07, .14, .2, PLANK)
        rod((0, .42, 0), peak, .006, LINEN)
        rod(peak, (0, -.42, .42), .006, LINEN)
        ball(*peak, .035, BRONZE)
        ball(0, -.42, .42, .025, BRONZE)


def haystack(x: float, y: float) -> None:
    lathe(x, y, 0, [(.15, 0), (.16, .12), (.1, .24), (0, .32)], THATCH.shade(1.4), 14, .25)


def practice_post(x: float, y: float) -> None:
    rod((x, y, 0), (x, y, .3), .018, WOOD)
    rod((x - .09, y, .25), (x + .09, y, .25), .012, PLANK)
    ball(x, y, .2, .045, THATCH.shade(1.4), 1.5)
    ball(x, y, .33, .03, BRONZE)


def weapon_rack(x: float, y: float) -> None:
    with at(x, y):
        for side in BOTH_SIDES:
            rod((side * .2, 0, 0), (side * .2, 0, .26), .012, WOOD)
        rod((-.2, 0, .23), (.2, 0, .23), .01, WOOD)
        for along in spread(.36, 5):
            spear((along, 0, .19), -6, .36)
        for along in spread(.39, 3):
            with at(along, -.07, pitch=-15):
                box(0, 0, 0, .105, .014, .17, POPPY)
                ball(0, -.008, .09, .018, GOLD)
