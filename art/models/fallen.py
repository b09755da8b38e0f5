"""What a siege leaves on the field."""
from functools import partial
from random import uniform

from kit.animals import BAY, horse
from kit.arms import axe, bow, round_shield, spear, sword
from kit.mesh import Model, at
from kit.palette import BRONZE, IRON, LEATHER, PLANK, TEAM, WOOD
from kit.people import Outfit, Stride, person
from kit.props import wheel
from kit.shapes import box, rod, scatter
from kit.vehicles import bolt_thrower
from models.troops import CAPTAIN, SCALE
from pipeline.sprite import Sprite, numbered

DROPPED = (-.12, .05, .02)


def _lying(outfit: Outfit) -> None:
    with at(0, .2, .05, pitch=89):
        person(outfit, Stride(), (-.13, 0, uniform(.3, .4)), (.12, 0, uniform(.18, .3)))


def _dropped_shield() -> None:
    with at(.15, .08, .015, pitch=-90), at(turn=-35):
        round_shield((0, 0, 0), .06)


def levy() -> None:
    _lying(Outfit(TEAM, legs=LEATHER))
    axe(DROPPED, 90)
    _dropped_shield()


def archer() -> None:
    _lying(Outfit(TEAM, helmet=LEATHER))
    with at(-.16, 0, .012, pitch=90), at(turn=90):
        bow((0, 0, 0), .14)


def pikeman() -> None:
    _lying(Outfit(TEAM, helmet=IRON, legs=LEATHER, sleeves=IRON))
    spear(DROPPED, 90, .5)


def swordsman() -> None:
    _lying(Outfit(TEAM, helmet=IRON, crest=TEAM, armour=IRON))
    sword(DROPPED, 90)
    box(.15, .04, 0, .11, .2, .016, TEAM)


def horseman() -> None:
    with at(-.17, 0, .07, roll=90):
        horse(BAY, Stride(1))
        box(0, 0, .205, .142, .14, .108, TEAM)
    with at(.25, .08, turn=20):
        _lying(Outfit(TEAM, helmet=BRONZE))


def catapult() -> None:
    for x, y in scatter(.16, 8):
        with at(x, y, .02, turn=uniform(0, 180), pitch=uniform(0, 22)):
            rod((0, -.05, 0), (0, uniform(.12, .26), 0), .02, PLANK.mix(WOOD, uniform(0, 1)),
                facets=4)
    for x, y in scatter(.24, 3, .2):
        with at(x, y, .02, roll=80):
            wheel(0, 0, .08)
    box(.05, -.1, .05, .18, .1, .012, TEAM)


def siege_ballista() -> None:
    wheel(.2, .12, .06)
    with at(-.15, z=.12, roll=70):
        bolt_thrower(drawn=False)


def captain() -> None:
    _lying(CAPTAIN)
    rod((.18, .25, .01), (.12, -.3, .01), .007, WOOD)
    box(.14, -.2, .01, .13, .14, .012, TEAM)


def _strewn(model: Model, variant: int) -> None:
    with at(turn=20 + variant * 125, scale=SCALE):
        model()


def _fallen(model: Model) -> Sprite:
    return numbered(partial(_strewn, model), 3)


SPRITES = {f"fallen/{model.__name__}": _fallen(model) for model in (
    levy, archer, pikeman, swordsman, horseman, catapult, siege_ballista, captain)}
