"""The fighters of a siege: four steps of marching, then one winding up and one striking."""
from collections.abc import Sequence
from functools import partial

from kit import vehicles
from kit.animals import BAY, SADDLE_HEIGHT, horse
from kit.arms import axe, bow, quiver, round_shield, spear, sword, tall_shield
from kit.mesh import at
from kit.palette import BRONZE, GOLD, IRON, LEATHER, LINEN, PLANK, TEAM, WOOD, Colour
from kit.people import HIP_HEIGHT, STANDING, WALK, Outfit, Stride, person
from kit.props import wheel
from kit.shapes import CORNERS, ball, box, rod
from kit.vehicles import bolt_thrower
from models.facings import Figure, facing_all_ways, facing_along_roads

SCALE = 1.25
WIND_UP, STRIKE = len(WALK), len(WALK) + 1
STRIDES = (*WALK, STANDING, Stride(1))
TOPPLE = (25, 60)
CAPTAIN = Outfit(TEAM, helmet=GOLD, crest=LINEN, armour=GOLD, cloak=TEAM, legs=GOLD)
SHIELD_HAND = (.06, -.055, .22)

# Where the right hand is, and the pitch of its weapon.
Grip = tuple[tuple[float, float, float], float]
SWINGING: dict[int, Grip] = {WIND_UP: ((-.08, .02, .39), -40), STRIKE: ((-.045, -.13, .26), 85)}
THRUSTING: dict[int, Grip] = {WIND_UP: ((-.07, .04, .23), 82), STRIKE: ((-.05, -.12, .25), 88)}
BLADE_AT_REST: Grip = ((-.082, -.045, .21), 25)
SHAFT_AT_REST: Grip = ((-.078, -.04, .22), 5)


def levy(step: int) -> None:
    hand, pitch = SWINGING.get(step, BLADE_AT_REST)
    person(Outfit(TEAM, legs=LEATHER), STRIDES[step], hand, SHIELD_HAND)
    axe(hand, pitch)
    round_shield(SHIELD_HAND, .058)


def archer(step: int) -> None:
    outfit, reach = Outfit(TEAM, helmet=LEATHER), .14
    quiver()
    if step < WIND_UP:
        grip = (.075, -.06, .24)
        person(outfit, STRIDES[step], left_hand=grip)
        bow(grip, reach)
        return
    grip, string = (.015, -.15, .31), (-.03, 0 if step == WIND_UP else .05, .32)
    person(outfit, Stride(.8), string, grip)
    bow(grip, reach, string if step == WIND_UP else None)


def pikeman(step: int) -> None:
    hand, pitch = THRUSTING.get(step, SHAFT_AT_REST)
    person(Outfit(TEAM, hat=IRON, legs=LEATHER, sleeves=IRON), STRIDES[step], hand,
           (-.04, hand[1] - .04, .26))
    spear(hand, pitch, .62)


def swordsman(step: int) -> None:
    hand, pitch = SWINGING.get(step, BLADE_AT_REST)
    person(Outfit(TEAM, helmet=IRON, crest=TEAM, armour=IRON, cloak=TEAM), STRIDES[step], hand,
           SHIELD_HAND)
    sword(hand, pitch)
    tall_shield(SHIELD_HAND)


def horseman(step: int, outfit: Outfit = Outfit(TEAM, helmet=BRONZE, cloak=TEAM),
             coat: Colour = BAY) -> None:
    horse(coat, STRIDES[step])
    box(0, 0, SADDLE_HEIGHT - .11, .142, .14, .108, TEAM)
    hand, pitch = THRUSTING.get(step, (SHAFT_AT_REST[0], 18))
    with at(z=SADDLE_HEIGHT - HIP_HEIGHT + .015):
        person(outfit, right_hand=hand, left_hand=SHIELD_HAND, astride=True)
        spear(hand, pitch)
        round_shield(SHIELD_HAND, .06)


def catapult(step: int) -> None:
    with at(scale=1.15):
        if step < WIND_UP:
            vehicles.catapult(rolled=step * 15)
        else:
            vehicles.catapult(-78 if step == WIND_UP else 12)


def siege_ballista(step: int) -> None:
    box(0, 0, .07, .24, .36, .025, PLANK)
    for x, y in CORNERS:
        with at(x * .14, y * .13, .06, pitch=step * 15 * (step < WIND_UP)), at(z=-.06):
            wheel(0, 0, .06)
    with at(z=.08):
        bolt_thrower(drawn=step != STRIKE)


def captain(step: int) -> None:
    hand, pitch = SWINGING.get(step, BLADE_AT_REST)
    with at(scale=1.12):
        person(CAPTAIN, STRIDES[step], hand, (.08, -.03, .24))
        sword(hand, pitch, .2)
        rod((.08, -.03, .03), (.08, -.03, .66), .007, WOOD)
        box(.08, -.04, .47, .13, .012, .14, TEAM)
        ball(.08, -.03, .67, .026, GOLD)


def _toppling(troop: Figure, step: int) -> None:
    """A man falls on his back, and a horse or an engine on its side."""
    angle = TOPPLE[step]
    on_foot = troop not in (horseman, catapult, siege_ballista)
    with at(z=.03, pitch=-angle) if on_foot else at(z=.04, roll=angle * .8):
        troop(WIND_UP)


TROOPS: Sequence[Figure] = (levy, archer, pikeman, swordsman, horseman, catapult, siege_ballista,
                            captain)
SPRITES = {
    **{f"troop/{troop.__name__}": facing_all_ways(troop, len(STRIDES), SCALE) for troop in TROOPS},
    **{f"falling/{troop.__name__}":
       facing_along_roads(partial(_toppling, troop), len(TOPPLE), SCALE) for troop in TROOPS},
}
