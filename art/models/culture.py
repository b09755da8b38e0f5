"""Learning and the care of the body. Schools of every kind are blue, and medicine is green."""
from kit.classical import PALE_PAVING, dome, monument, podium, portico, rotunda, stoa, vault
from kit.facades import arch, awning, banner
from kit.gardens import cypress_at, hedge, jet, lawn, orange_tree, parterre, pool, stone_pine
from kit.mesh import at
from kit.palette import (BLUE, BRICK, BRONZE, DARK, GOLD, LAVENDER, LINEN, MARBLE, OCHRE, PLANK,
                         PLASTER, POPPY, ROSE, SAND, SLATE, TEAL, VERDIGRIS, WATER, WOOD)
from kit.people import Outfit, person
from kit.plants import olive_tree
from kit.props import amphora, flower_pot, washing_line
from kit.shapes import BOTH_SIDES, ball, box, disc, lathe, rod, spread
from kit.stonework import masonry, paving, steps
from kit.wings import STOREY, Style, doors, gabled, hipped, noble, rustic, shuttered, terraced, wing
from models.services import HERB_GREEN, serpent_staff
from pipeline.sprite import stages, variants

SCHOLARLY = Style(PLASTER.mix(MARBLE, .6), BLUE, SLATE.mix(BLUE, .25).shade(1.5), LAVENDER)
HEALING = Style(MARBLE, HERB_GREEN)


def bench(x: float, y: float, length: float = .3) -> None:
    box(x, y, .06, length, .07, .018, PLANK.shade(1.3))
    for side in BOTH_SIDES:
        box(x + side * length * .38, y, 0, .025, .06, .06, WOOD)


def barber() -> None:
    style = Style(ROSE.mix(PLASTER, .3), TEAL)
    paving(.96, .96)
    wing(-.04, .2, .78, .48, style, doors, gabled)
    with at(-.1, -.05):
        awning(0, .33, .56, POPPY, .2)
    bench(-.1, -.36, .14)
    with at(-.1, -.36, scale=.8):
        person(Outfit(LINEN, robe=True))
    for band in range(9):
        lathe(.36, -.34, band * .055, [(.028, 0), (.028, .055)], LINEN if band % 2 else POPPY, 8)
    ball(.36, -.34, .52, .04, GOLD)
    lathe(.16, -.33, 0, [(.04, 0), (.015, .03), (.015, .11), (.065, .15)], BRONZE)
    disc(.16, -.33, .152, .052, WATER)
    amphora(-.41, -.38)


def baths(full: int) -> None:
    style = Style(ROSE.mix(PLASTER, .5), TEAL)
    paving(1.96, 1.96, colour=PALE_PAVING)
    for x in (0, .6):
        with at(x, .55):
            masonry(.58, .72, .42, BRICK, course=.05, block=.11)
            vault(.6, .76, .42, MARBLE.shade(.8), style.wall)
            with at(y=-.37):
                arch(0, 0, .2, .33)
                arch(0, .45, .24, .13, TEAL.shade(.4))
    wing(-.6, .5, .64, .8, style, rustic, noble, terraced)
    with at(-.6, .5):
        dome(.28, 2 * STOREY, VERDIGRIS)
    box(-.9, -.42, 0, .06, 1.04, .4, style.wall)
    with at(-.87, -.42, turn=90):
        stoa(1.04, .3)
    pool(.15, -.42, 1.16, .8, bool(full))
    if full:
        for x, y in ((-.1, -.3), (.35, -.55)):
            with at(x, y, .01, scale=.75):
                person(Outfit(LINEN))
    monument(.85, .02, size=.65)
    flower_pot(.87, -.87, POPPY)


def school() -> None:
    style = SCHOLARLY._replace(wall=OCHRE.mix(PLASTER, .4))
    paving(1.96, 1.96)
    wing(.1, .6, 1.56, .58, style, doors, hipped)
    wing(-.62, .42, .56, .98, style, doors, shuttered, gabled)
    with at(.3, .31):
        stoa(1.14, .27, style.tiles)
    box(.15, -.45, 0, 1.5, .9, .018, SAND)
    for y in (-.28, -.52, -.76):
        with at(.3, y):
            bench(0, 0, .6)
            for x in spread(.6, 3):
                with at(x, 0, .02, turn=270, scale=.55):
                    person(Outfit(BLUE.shade(2).varied(.5)))
    with at(-.4, -.42, turn=70):
        box(0, 0, .13, .3, .02, .22, WOOD)
        box(0, 0, .15, .26, .026, .18, DARK.shade(3))
        for side in BOTH_SIDES:
            rod((side * .12, .02, 0), (side * .12, 0, .38), .01, WOOD)
    with at(-.74, -.72, scale=.7):
        olive_tree()


def library() -> None:
    style = SCHOLARLY
    paving(1.96, 1.96, colour=PALE_PAVING, slab=.2)
    with at(y=.2):
        podium(1.76, 1.44, .1)
    with at(z=.1):
        wing(0, .4, 1.6, .9, style, noble, noble, hipped)
        with at(0, .4):
            lathe(0, 0, .7, [(.32, 0), (.32, .24)], style.wall, 20)
            dome(.31, .94, style.tiles)
        with at(y=-.05):
            portico(.9, .38, .5, BLUE, style.tiles)
        for side in BOTH_SIDES:
            monument(side * .68, -.34, BRONZE, .75)
    with at(y=-.54):
        steps(.8, .1, 3)
    for side in BOTH_SIDES:
        with at(side * .7, -.82):
            hedge(.4)


def academy() -> None:
    style = SCHOLARLY
    paving(2.96, 2.96, colour=PALE_PAVING, slab=.2)
    wing(0, 1.02, 2.7, .74, style, rustic, noble, hipped)
    wing(-1.08, -.25, .56, 2.1, style, noble, gabled)
    with at(.2, .65):
        portico(1.2, .4, .66, BLUE, style.tiles)
    with at(-.8, -.35, turn=90):
        stoa(1.8, .28, style.tiles, .22)
    lawn(.45, -.65, 1.8, 1.4)
    box(.2, -.65, 0, .3, 1.44, .028, SAND)
    with at(.92, -.4, .02):
        rotunda(.3, .42, None, style.tiles)
        ball(0, 0, .16, .09, GOLD)
    monument(.2, -.75, MARBLE)
    for x in (-.2, .7):
        bench(x, -1.15)
    stone_pine(-.3, -.35, .7)
    cypress_at(1.33, .4, .75)
    cypress_at(-.65, -1.33)


def hospital() -> None:
    style = HEALING
    paving(2.96, 2.96, colour=PALE_PAVING, slab=.2)
    wing(0, 1.02, 2.7, .7, style, doors, shuttered, hipped)
    wing(-1.04, -.2, .62, 2.2, style, doors, shuttered, gabled)
    wing(1.08, 0, .54, 1.4, style, doors, gabled)
    with at(0, .67):
        portico(1, .36, .56, HERB_GREEN)
    for y in (-.8, -.26):
        with at(-.73, y, turn=90):
            banner(0, .62, .2, .36, HERB_GREEN)
    with at(1.08, -.71):
        awning(0, .31, .5, HERB_GREEN, .24)
    lawn(0, -.65, 1.1, 1.3)
    pool(0, -.3, .44, .44)
    jet(0, -.3, .8)
    with at(0, -1.05, scale=1.6):
        serpent_staff()
    parterre(1, -1.2, .8, .4, LAVENDER)
    with at(1.42, 0, turn=90):
        washing_line(1, (LINEN,) * 5)
    orange_tree(-.62, -1.36)


SPRITES = {f"building/{model.__name__}": variants(model) for model in (
    barber, school, library, academy, hospital)}
SPRITES["building/baths"] = stages(baths, 2)
