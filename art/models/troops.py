"""The fighters of a siege: four steps of marching, then one winding up and one striking."""
from kit.animals import BAY, SADDLE_HEIGHT, horse
from kit.arms import axe, bow, quiver, round_shield, spear, sword, tall_shield
from kit.mesh import at
from kit.palette import BRONZE, IRON, LEATHER, TEAM, Colour
from kit.people import HIP_HEIGHT, STANDING, WALK, Outfit, Stride, person
from kit.shapes import box
from kit.vehicles import catapult as catapult_frame
from models.facings import facing_all_ways

SCALE = 1.25
WIND_UP, STRIKE = len(WALK), len(WALK) + 1
STRIDES = (*WALK, STANDING, Stride(1))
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


def archer(step: int, outfit: Outfit = Outfit(TEAM, helmet=LEATHER), reach: float = .14) -> None:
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
            catapult_frame(rolled=step * 15)
        else:
            catapult_frame(-78 if step == WIND_UP else 12)


SPRITES = {
    "troop/levy": facing_all_ways(levy, len(STRIDES), SCALE),
    "troop/archer": facing_all_ways(archer, len(STRIDES), SCALE),
    "troop/pikeman": facing_all_ways(pikeman, len(STRIDES), SCALE),
    "troop/swordsman": facing_all_ways(swordsman, len(STRIDES), SCALE),
    "troop/horseman": facing_all_ways(horseman, len(STRIDES), SCALE),
    "troop/catapult": facing_all_ways(catapult, len(STRIDES), SCALE),
}
