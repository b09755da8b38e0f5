"""Where performers train. Each yard shows its trade."""
from kit.animals import BAY, CHESTNUT, GREY, horse, lion
from kit.classical import colonnade, stoa
from kit.facades import arch, awning, banner
from kit.gardens import cypress_at, lawn, orange_tree
from kit.gear import haystack, practice_post, weapon_rack
from kit.goods import stock, timber
from kit.mesh import at
from kit.palette import (BLUE, BRICK, DARK, GOLD, LINEN, MARBLE, OCHRE, PINK, PLANK, PLASTER, POPPY,
                         PURPLE, RED, ROSE, SAND, SLATE, STONE, TEAL, YELLOW)
from kit.people import Outfit, person
from kit.plants import palm
from kit.props import barrel, boulder, fence, washing_line, wheel
from kit.shapes import BOTH_SIDES, ball, box, circle, disc, facades, rod, spaced, spread
from kit.stonework import masonry, paving
from kit.vehicles import chariot_car
from kit.wings import Style, doors, gabled, hipped, rustic, shops, shuttered, wing
from models.venues import fighter
from pipeline.sprite import variants


def _mask(x: float, z: float, smile: int) -> None:
    with at(x, -.03, z, stretch=(1, .4, 1)):
        ball(0, 0, 0, .1, GOLD if smile > 0 else MARBLE, 1.2)
        for side in BOTH_SIDES:
            ball(side * .04, -.09, .03, .022, DARK)
            rod((0, -.1, -.05 - smile * .015), (side * .05, -.08, -.05 + smile * .015), .016, DARK)


def actor_school() -> None:
    style = Style(ROSE, PURPLE, bloom=PINK)
    paving(2.96, 2.96, slab=.2)
    wing(-.55, 1.02, 1.6, .7, style, doors, shuttered, hipped)
    wing(-1.06, -.1, .58, 1.6, style._replace(wall=PLASTER), doors, gabled)
    with at(.85, .85):
        box(0, 0, 0, 1, .9, .14, PLANK.shade(1.3))
        box(0, .36, .14, .96, .03, .52, PURPLE.shade(1.5))
        with at(y=.3, z=.14):
            colonnade(.96, .52, .96)
        for side in BOTH_SIDES:
            with at(y=.32):
                _mask(side * .2, .48, side)
        with at(0, -.15, .14, turn=20, scale=.9):
            person(Outfit(YELLOW, robe=True, sash=POPPY), right_hand=(-.11, -.05, .38))
    lawn(.45, -.6, 1.8, 1.4)
    for y in (-.1, -.4):
        box(.85, y, 0, .8, .1, .09, MARBLE)
    with at(.3, -1.05):
        washing_line(1, (POPPY, YELLOW, PURPLE.shade(2), TEAL.shade(2), PINK))
    with at(-.76, -.1, turn=90):
        awning(0, .32, .8, PURPLE)
    cypress_at(-1.2, -1.25)
    orange_tree(1.2, -1.2)


def gladiator_school() -> None:
    style = Style(PLASTER.mix(BRICK, .35), RED)
    paving(2.96, 2.96, slab=.2)
    wing(0, 1.08, 2.7, .58, style, rustic, shuttered, hipped)
    wing(-1.1, -.28, .5, 2.16, style, rustic, gabled)
    with at(.28, .79):
        stoa(2.1, .3)
    with at(.32, -.45):
        disc(0, 0, .02, .92, SAND, 24)
        for turn in spread(360, 20):
            with at(turn=turn), at(y=-.92):
                box(0, 0, 0, .3, .05, .14, RED.shade(1.2).varied())
                box(0, 0, .14, .31, .07, .02, MARBLE)
        fighter(-.2, -.12, 110)
        fighter(.16, .02, -70)
        for x, y in circle(.6, 3, 1.6):
            practice_post(x, y)
    weapon_rack(-.55, -1.32)
    barrel(1.3, -1.3)


def lion_house() -> None:
    style = Style(OCHRE, TEAL)
    paving(2.96, 2.96, slab=.2)
    wing(-.98, .85, .8, 1.06, style, rustic, shuttered, hipped)
    with at(.42, 1.06):
        masonry(1.9, .62, .44, STONE.mix(OCHRE, .3))
        with at(z=.44):
            hipped(1.9, .62, style)
        for x in spread(1.8, 4):
            with at(x, -.31):
                arch(0, 0, .26, .34)
                for bar in spread(.26, 5):
                    rod((bar, -.03, 0), (bar, -.03, .3), .007, MARBLE.shade(.4))
    with at(.2, -.38):
        box(0, 0, 0, 2.3, 1.9, .02, SAND.mix(OCHRE, .3))
        for length in facades(2.3, 1.9):
            box(0, 0, 0, length + .06, .07, .08, STONE)
            box(0, 0, .34, length, .018, .018, DARK.shade(3))
            for x in spaced(length, .11):
                rod((x, 0, .08), (x, 0, .4), .007, DARK.shade(3), facets=4)
        boulder(-.7, .5, .26)
        boulder(-.4, .62, .16)
        for x, y, turn in ((-.35, -.15, 80), (.45, .3, -10), (.45, -.35, 190)):
            with at(x, y, .02, turn=turn, scale=1.25):
                lion()
    with at(-1.25, -1.1, scale=.8):
        palm()


def chariot_maker() -> None:
    style = Style(PLASTER, BLUE, SLATE.shade(1.6))
    paving(2.96, 2.96, slab=.2)
    wing(.3, 1.06, 2.1, .62, style, shops, gabled)
    wing(-1.02, .6, .7, 1.56, style, shops, shuttered, gabled)
    with at(-1.02, -.18):
        banner(0, .64, .2, .3, BLUE)
    with at(.8, -.35):
        box(0, 0, 0, 1.14, 2, .02, SAND.shade(.8))
        for length in facades(1.14, 2):
            fence(length, .18, LINEN.shade(.7))
        for x, y, turn, coat in ((-.1, .5, 80, GREY), (.2, -.05, 20, BAY), (-.1, -.55, 100,
                                                                            CHESTNUT)):
            with at(x, y, .02, turn=turn):
                horse(coat)
        haystack(.35, .78)
    for x, y, colour in ((-.25, .1, POPPY), (-.35, -.75, TEAL.shade(2))):
        with at(x, y, turn=15, scale=1.4):
            chariot_car(colour)
    for y in (-.5, -.75):
        wheel(-1.3, y, .13, PLANK)
    stock(timber, -1.05, -1.15, 1.7)


SPRITES = {f"building/{model.__name__}": variants(model) for model in (
    actor_school, gladiator_school, lion_house, chariot_maker)}
