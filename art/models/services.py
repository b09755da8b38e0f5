"""The buildings that keep a town safe, well, fed and taxed."""
from functools import partial
from random import choice, uniform

from kit.facades import arch, awning, banner, door, plaster_walls, timber_walls, window
from kit.mesh import Model, at
from kit.palette import (BLUE, BRICK, BRONZE, DARK, GOLD, LEAF, LINEN, MARBLE, OCHRE, ORANGE, PINK,
                         PLANK, PLASTER, POPPY, PURPLE, RED, SLATE, STONE, TEAL, WATER, WHEAT, WOOD,
                         Colour, srgb)
from kit.people import statue
from kit.plants import cypress
from kit.props import amphora, barrel, basket, crate, flower_pot, ladder, sack, trodden_earth
from kit.roofs import gable_roof, hip_roof, lean_to
from kit.shapes import (BOTH_SIDES, CORNERS, ball, box, circle, disc, facades, lathe, rod, spaced,
                        spread, tube)
from kit.stonework import column, masonry, paving, steps
from pipeline.sprite import numbered, variants

PRODUCE = (POPPY, WHEAT, LEAF.shade(2), ORANGE, PURPLE)
HERB_GREEN = srgb("3f8a4c")


def _mirrored(model: Model) -> None:
    """Swaps its left and right before it is lit, so the sun stays where it is."""
    with at(turn=-90, stretch=(1, -1, 1)):
        model()


def prefecture() -> None:
    paving(.96, .96)
    with at(.08, .12):
        plaster_walls(.66, .56, .42, RED.shade(1.25), dado=MARBLE)
        hip_roof(.66, .56, .42)
        with at(y=-.28):
            arch(.1, 0, .17, .3)
        with at(turn=90), at(y=-.33):
            window(-.12, .19, None)
            window(.12, .19, None)
    with at(-.24, -.14):
        masonry(.3, .3, .74, course=.06, block=.11)
        box(0, 0, .74, .37, .37, .03, MARBLE)
        for x, y in CORNERS:
            rod((x * .14, y * .14, .76), (x * .14, y * .14, .98), .015, WOOD)
        lathe(0, 0, .82, [(.06, 0), (.04, .03), (.03, .09), (0, .11)], GOLD)
        hip_roof(.3, .3, .98, pitch=.7)
        with at(y=-.14):
            banner(0, .64, .15, .34, POPPY)
    for x in (.06, .16, .26):
        lathe(x, -.39, .01, [(.026, 0), (.036, .065)], POPPY, 8)
        disc(x, -.39, .077, .029, WATER)
    barrel(.39, -.3)


def engineer_post() -> None:
    paving(.96, .96)
    with at(-.13, .16):
        plaster_walls(.6, .52, .4, PLASTER, dado=BLUE)
        gable_roof(.6, .52, .4, SLATE.shade(1.5))
        with at(y=-.26):
            door(-.13, BLUE)
            window(.12, .18, BLUE)
    peak = (.3, -.22, .92)
    for foot in ((.42, .1, 0), (.2, .02, 0)):
        rod(foot, peak, .018, PLANK.shade(1.3))
    rod((.33, .42, 0), peak, .005, LINEN)
    rod(peak, (.3, -.26, .42), .005, LINEN)
    ball(*peak, .03, BRONZE)
    box(.3, -.26, .33, .13, .11, .09, MARBLE)
    for x, y, z in ((.33, -.35, 0), (.18, -.35, 0), (.25, -.35, .08)):
        box(x, y, z, .13, .12, .08, STONE.shade(1.2).varied())
    for level in range(3):
        box(-.22, -.36 + uniform(-.01, .01), .015 + level * .02, .36, .1, .016, PLANK.varied(.3))


def serpent_staff() -> None:
    """The sign of Aesculapius."""
    column(0, 0, 0, .14, .035)
    rod((0, 0, .14), (0, 0, .52), .011, GOLD)
    tube([(x, y, .17 + step * .017) for step, (x, y) in enumerate(circle(.035, 6) * 3)], .011,
         HERB_GREEN)


def clinic() -> None:
    paving(.96, .96, colour=MARBLE.shade(.7))
    with at(-.05, .15):
        plaster_walls(.72, .54, .48, MARBLE, dado=HERB_GREEN)
        gable_roof(.72, .54, .48, wall=MARBLE)
        with at(y=-.27):
            arch(-.13, 0, .15, .27)
            awning(-.13, .37, .38, HERB_GREEN, .24)
            window(.22, .2, HERB_GREEN)
        with at(.36, turn=90):
            banner(0, .47, .2, .32, HERB_GREEN)
    with at(.33, -.33):
        serpent_staff()
    flower_pot(.1, -.38, LINEN)
    amphora(-.41, -.36)


def low_bridge(along_x: int) -> None:
    """The deck is at the height of the road, since walkers cross without climbing."""
    with at(turn=90 * along_x):
        for y in spread(1, 12):
            box(uniform(-.01, .01), y, .02, .78, .078, .025, PLANK.shade(1.25).varied(.25))
        for side in BOTH_SIDES:
            box(side * .34, 0, 0, .06, 1, .03, WOOD)
            for y in spread(1, 2):
                rod((side * .39, y, 0), (side * .39, y, .22), .026, WOOD)
            for level in (.11, .18):
                box(side * .38, 0, level, .02, 1.01, .022, PLANK)


def ship_bridge(along_x: int) -> None:
    """Of stone, with a tall pier on each side to mark the channel."""
    with at(turn=90 * along_x):
        box(0, 0, 0, .84, 1.01, .035, STONE.shade(.6))
        paving(.76, 1.01, .03, slab=.17)
        for side in BOTH_SIDES:
            with at(side * .41, turn=90):
                masonry(1, .07, .15)
                box(0, 0, .15, 1.01, .1, .022, MARBLE)
                masonry(.18, .17, .3, STONE.shade(1.2))
                box(0, 0, .3, .22, .21, .025, MARBLE)
                ball(0, 0, .37, .05, BRONZE)


def roadblock(along_x: int) -> None:
    with at(turn=90 * along_x):
        for side in BOTH_SIDES:
            lathe(side * .36, 0, 0, [(.07, 0), (.055, .03), (.05, .22), (0, .26)], MARBLE, 8)
        for band, x in enumerate(spread(.7, 7)):
            box(x, 0, .15, .1, .035, .045, LINEN if band % 2 else POPPY)


def _stall(cloth: Colour) -> None:
    box(0, -.2, 0, .44, .16, .13, PLANK)
    for turn in (0, 180):
        with at(turn=turn):
            awning(0, .44, .48, cloth)
    for x in spread(.42, 3):
        basket(x, -.23, .12, choice(PRODUCE), .062)
    amphora(.31, -.2)
    basket(.12, -.36, .01, choice(PRODUCE))
    crate(-.32, -.15)


def market() -> None:
    paving(1.96, 1.96)
    with at(0, .7):
        with at(y=.08):
            plaster_walls(1.8, .26, .48, OCHRE)
        hip_roof(1.8, .42, .48)
        for x in spread(1.98, 8):
            column(x, -.19, 0, .48, .03)
    for x, y, turn, cloth in ((-.52, .15, 0, RED), (.52, .13, 90, BLUE), (-.52, -.54, 0, OCHRE),
                              (.42, -.54, 0, TEAL)):
        with at(x, y, turn=turn):
            _stall(cloth)
    sack(.86, -.84)
    sack(.85, -.72)


def granary() -> None:
    """Four stores about a crossing that walkers pass through, under one loft."""
    paving(2.96, 2.96, slab=.2)
    for x, y in CORNERS:
        with at(x * .78, y * .78):
            masonry(.8, .8, .72, BRICK, course=.055, block=.13)
            for _ in facades(.8, .8):
                box(.4, 0, 0, .09, .09, .72, STONE.shade(1.15))
                arch(0, 0, .24, .4, WOOD)
    box(0, 0, .72, 2.46, 2.46, .06, WOOD)
    timber_walls(2.36, 2.36, .42, PLASTER, .78)
    for length in facades(2.36, 2.36, .78):
        for x in spaced(length, .47):
            window(x, .14, OCHRE.shade(.7), .1, .13)
            box(x + .235, 0, 0, .03, .03, .42, WOOD)
    hip_roof(2.36, 2.36, 1.2, pitch=.42, eave=.08)
    timber_walls(.7, .7, .34, PLASTER, 1.52)
    for _ in facades(.7, .7, 1.52):
        for x in spread(.6, 3):
            box(x, 0, .13, .11, .03, .13, DARK)
    hip_roof(.7, .7, 1.86, eave=.08)
    lathe(0, 0, 2.08, [(.05, 0), (.02, .08), (.06, .17), (0, .22)], GOLD)
    rod((0, -1.1, 1.15), (0, -1.46, 1.15), .024, WOOD)
    rod((0, -1.42, 1.15), (0, -1.42, .86), .005, LINEN)
    with at(0, -1.42, .72, scale=1.4):
        sack(0, 0, 0, WHEAT)
    for turn in (0, 90):
        with at(turn=turn):
            for x in (-1.15, -1, -.62, .6, .74, 1.12):
                with at(x, -1.33 + uniform(-.04, .04), scale=1.5):
                    sack(0, 0, 0, choice((WHEAT, LINEN.shade(.7))))
    ladder((.95, -1.44, 0), (.95, -1.24, .8))


def forum() -> None:
    paving(1.96, 1.96, colour=MARBLE.shade(.72), slab=.2)
    with at(0, .52):
        masonry(1.8, .8, .1, MARBLE.shade(.8), block=.24)
        with at(y=.1):
            plaster_walls(1.68, .54, .74, PLASTER, .1, PURPLE.mix(RED, .5))
            hip_roof(1.68, .54, .84)
            for length in facades(1.68, .54, .1):
                for x in spaced(length, .28):
                    window(x, .55, None, .07, .09)
                    arch(x, 0, .13, .3)
        with at(y=-.42):
            steps(.7, .1, 3)
        with at(y=-.15, z=.1):
            for x in spread(.88, 4):
                column(x, -.2, 0, .56, .036)
            box(0, 0, .56, .8, .52, .06, MARBLE)
            with at(turn=90):
                gable_roof(.52, .8, .62, wall=PURPLE.mix(RED, .5), eave=.03, pitch=.45)
            ball(0, -.27, .69, .04, GOLD)
    with at(-.9, -.36, turn=90):
        box(0, 0, 0, 1.04, .06, .52, PLASTER)
        lean_to(1.1, .36, .4)
        for x in spread(1.16, 5):
            column(x, -.3, 0, .4, .026)
    with at(.2, -.48):
        box(0, 0, 0, .24, .24, .05, MARBLE)
        box(0, 0, 0, .16, .16, .2, MARBLE)
        with at(z=.2):
            statue(GOLD)
    with at(.82, -.1, scale=.6):
        cypress()
    flower_pot(.84, -.84, PINK)
    flower_pot(-.35, -.86, PINK)


def signpost() -> None:
    trodden_earth(.2)
    lathe(0, 0, 0, [(.09, 0), (.07, .06)], STONE, 7, .2)
    rod((0, 0, 0), (0, 0, .6), .02, WOOD.shade(1.4))
    for level, turn in ((.48, 20), (.37, 250)):
        with at(z=level, turn=turn):
            box(.07, -.02, 0, .3, .016, .075, PLANK.shade(1.9))
            with at(.22, -.02, .0375, roll=45):
                box(0, 0, -.027, .054, .016, .054, POPPY)
    for side in BOTH_SIDES:
        ball(side * .11, -.06, .025, .028, STONE.varied())


SPRITES = {f"building/{model.__name__}": variants(model) for model in (
    granary, forum, signpost)}
SPRITES |= {f"building/{model.__name__}": variants(model, partial(_mirrored, model)) for model in (
    prefecture, engineer_post, clinic, market)}
SPRITES |= {f"building/{model.__name__}": numbered(model, 2) for model in (
    low_bridge, ship_bridge, roadblock)}
