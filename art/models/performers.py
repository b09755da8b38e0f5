"""Walkers of the stage and the arena, troublemakers, and the beasts of open country."""
from math import pi

from kit.animals import GREY, HOOF, Build, horse, lion, quadruped
from kit.arms import round_shield, sword
from kit.mesh import at
from kit.palette import BRONZE, DARK, GOLD, LEATHER, LINEN, POPPY, SKIN, WOOD, YELLOW, clean
from kit.people import STANDING, WALK, Outfit, person
from kit.props import flame
from kit.shapes import BOTH_SIDES, ball, box, rod, spread, tube
from kit.vehicles import chariot_car
from models.facings import facing_along_roads
from models.walkers import SCALE


def actor(step: int) -> None:
    hand = (-.09, -.07, .33)
    person(Outfit(YELLOW, robe=True, cloak=clean("c0408c"), hair=clean("b04820")), WALK[step], hand)
    rod(hand, (-.09, -.07, .4), .005, WOOD)
    ball(-.09, -.07, .43, .036, LINEN, 1.25)
    for side in BOTH_SIDES:
        ball(-.09 + side * .015, -.1, .44, .008, DARK)


def gladiator(step: int) -> None:
    hand, guard = (-.085, -.05, .22), (.06, -.055, .22)
    person(Outfit(POPPY, helmet=BRONZE, crest=POPPY, armour=SKIN, legs=BRONZE), WALK[step], hand,
           guard)
    sword(hand, 20)
    round_shield(guard, .066, GOLD)


def lion_tamer(step: int) -> None:
    with at(.1):
        person(Outfit(clean("2c7470"), sash=GOLD, hair=LINEN), WALK[step], (-.08, -.04, .22))
    rod((.02, -.04, .22), (-.1, -.1, .18), .004, LEATHER)
    with at(-.1):
        lion(WALK[step])


def charioteer(step: int) -> None:
    green = clean("48a058")
    for side in BOTH_SIDES:
        with at(side * .065, -.15, scale=.8):
            horse(GREY, WALK[(step + side) % len(WALK)])
    with at(y=.19):
        chariot_car(green)
        with at(z=.1, scale=.9):
            person(Outfit(green, helmet=BRONZE), STANDING, (-.04, -.1, .25), (.04, -.1, .25))


def protester(step: int) -> None:
    hand = (-.06, -.05, .3 + step % 2 * .02)
    person(Outfit(clean("80786c")), WALK[step], hand, (.08, -.03, .4))
    with at(*hand):
        rod((0, 0, -.05), (0, 0, .2), .006, WOOD)
        with at(z=.15, turn=20):
            box(0, 0, 0, .15, .01, .1, LINEN)
            box(0, 0, .04, .1, .014, .022, POPPY)


def rioter(step: int) -> None:
    hand = (-.085, -.04, .36)
    person(Outfit(clean("403834"), hair=POPPY, sash=POPPY), WALK[step], hand)
    rod(hand, (-.085, -.05, .45), .009, WOOD)
    flame(-.085, -.05, .44, .028, .12, step * pi / 2)


def sheep(step: int) -> None:
    quadruped(Build(.1, .045, .07, .008, (.06, .035), (.04, -.02), .024), clean("4c4038"),
              WALK[step])
    for y in spread(.17, 4):
        for x, z in ((-.026, .105), (.026, .105), (0, .135)):
            ball(x, y, z, .038, LINEN.varied(.12))


def zebra(step: int) -> None:
    with at(scale=.8):
        horse(LINEN, WALK[step])
        for y in spread(.29, 6):
            rod((0, y - .011, .24), (0, y + .011, .24), .072, HOOF, facets=10)
        for up in (.04, .08, .12):
            y, z = -.11 - up * .62, .24 + up
            rod((0, y, z), (0, y - .009, z + .015), .058 - up * .13, HOOF, facets=8)


def wolf(step: int) -> None:
    coat = clean("77746e")
    quadruped(Build(.15, .04, .1, .009, (.07, .035), (.07, -.012), .028), coat, WALK[step])
    ball(0, -.09, .135, .048, coat.shade(1.5))
    tube([(0, .1, .14), (0, .16, .12), (0, .22, .07)], .02, coat.shade(.6), .5)


SPRITES = {f"walker/{figure.__name__}": facing_along_roads(figure, len(WALK), SCALE) for figure in (
    actor, gladiator, lion_tamer, charioteer, protester, rioter, sheep, zebra, wolf)}
