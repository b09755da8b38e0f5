"""The senate, and the governor's three homes, which fly the player's colours."""
from math import sqrt

from kit.animals import horse
from kit.classical import (PALE_PAVING, brazier, cloister, colonnade, dome, monument, podium,
                           portico, rotunda, stoa)
from kit.facades import banner
from kit.gardens import cypress_at, hedge, jet, lawn, orange_tree, parterre, pool, stone_pine
from kit.mesh import at, repainted
from kit.palette import BRONZE, GOLD, MARBLE, PLASTER, POPPY, PURPLE, RED, TERRACOTTA, VERDIGRIS
from kit.people import statue
from kit.props import flag
from kit.shapes import BOTH_SIDES, box, spread
from kit.stonework import masonry, paving, steps
from kit.wings import STOREY, Style, gabled, gilded, hipped, mirror, noble, rustic, terraced, wing
from pipeline.sprite import stages, variants

IMPERIAL = PURPLE.mix(RED, .4)
RESIDENCE = Style(RED.shade(1.35), MARBLE, TERRACOTTA, POPPY)


def senate() -> None:
    style, floor = Style(MARBLE, IMPERIAL), .3
    paving(4.96, 4.96, colour=PALE_PAVING, slab=.26)
    with at(y=.62):
        podium(4.6, 3.4, floor)
    with at(y=-1.1):
        steps(2, floor, 7, tread=.08)
    with at(z=floor):
        wing(0, 1, 4.1, 1.5, style, noble, noble, gilded)
        wing(0, .85, 2.1, 2.4, style._replace(wall=PLASTER), noble, noble, noble, noble, terraced)
        with at(0, .95, 4 * STOREY):
            rotunda(.8, .34, IMPERIAL, VERDIGRIS)
        with at(y=-.35):
            portico(2.1, .6, .98, IMPERIAL)
        for side in BOTH_SIDES:
            with at(side * 1.58, .25):
                stoa(1, .5, depth=.36)
            monument(side * 1.3, -.85, GOLD, 1.1)
            flag(side * 2.1, -.9, 0, .9, 1.4)
    for side in BOTH_SIDES:
        parterre(side * 1.75, -1.8, 1.1, 1, POPPY)
        cypress_at(side * 1.75, -1.8, .8)
        brazier(side * .9, -1.9)


def triumphal_arch(along_x: int) -> None:
    span, spring, top, depth = 1, .7, 1.35, .9
    with mirror(bool(along_x)):
        for side in BOTH_SIDES:
            with at(side * .95):
                paving(1, 2.96, colour=PALE_PAVING, slab=.2)
                masonry(.9, depth, top, MARBLE, course=.11, block=.26)
                box(0, -depth / 2, .75, .36, .05, .36, BRONZE)
                with at(y=-depth / 2 - .08):
                    colonnade(.66, top - .04, .66)
                monument(0, -1.1, GOLD)
        for x in spread(span, 14):
            soffit = spring + sqrt((span / 2) ** 2 - x ** 2)
            box(x, 0, soffit, span / 14, depth, top - soffit, MARBLE.varied(.08))
        box(0, 0, top, 2.94, depth + .3, .06, MARBLE)
        masonry(2.7, depth, .36, MARBLE, top + .06, .12, .3)
        box(0, -depth / 2, top + .13, 1.5, .05, .22, IMPERIAL)
        paving(2.8, depth + .1, top + .42, MARBLE, .25)
        with at(z=top + .43, scale=1.3), repainted(GOLD):
            for x in spread(.64, 4):
                with at(x, -.1):
                    horse()
            with at(0, .2, .1):
                statue(GOLD)


def _state_porch(x: float, y: float, width: float, height: float) -> None:
    with at(x, y):
        portico(width, .36, height, IMPERIAL)
        for side in BOTH_SIDES:
            banner(side * (width / 2 + .15), .6, .16, .42)
            flag(side * width / 2, -.55, 0, .62)


def governor_house() -> None:
    paving(2.96, 2.96, colour=PALE_PAVING, slab=.2)
    wing(.1, .85, 2.2, 1, RESIDENCE, rustic, noble, hipped)
    wing(-1.04, .3, .64, 1.7, RESIDENCE, rustic, gabled)
    _state_porch(.25, .35, .9, .56)
    parterre(1.02, -.8, .7, 1.1, POPPY)
    lawn(-.85, -1, 1, .7)
    pool(-.75, -1, .5, .4)
    monument(.25, -.85, BRONZE)
    cypress_at(-1.25, -1.25, .7)
    orange_tree(1.3, .1)


def governor_villa() -> None:
    paving(3.96, 3.96, colour=PALE_PAVING, slab=.22)
    wing(0, 1.36, 3.6, .94, RESIDENCE, rustic, noble, gilded)
    wing(0, 1.25, 1.3, 1.2, RESIDENCE, rustic, noble, noble, gilded)
    wing(-1.48, -.1, .7, 2.3, RESIDENCE, rustic, noble, gabled)
    _state_porch(0, .65, 1.06, .62)
    with at(1.7, -.45, turn=90):
        cloister(2.6)
    lawn(.15, -1, 2.3, 1.6)
    pool(0, -.95, .7, 1.2)
    jet(0, -.7)
    monument(0, -1.25, GOLD)
    parterre(.88, -1, .66, 1.3, POPPY)
    for y in (-1.5, -1, -.5):
        orange_tree(-.7, y)
    stone_pine(-1.55, -1.65)
    with at(.15, -1.88):
        hedge(2.3)


def governor_palace() -> None:
    paving(4.96, 4.96, colour=PALE_PAVING, slab=.26)
    wing(0, 1.75, 4, 1.1, RESIDENCE, rustic, noble, noble, gilded)
    wing(0, 1.45, 1.7, 1.7, RESIDENCE, rustic, noble, noble, terraced)
    with at(0, 1.45, 3 * STOREY):
        rotunda(.66, .38, IMPERIAL, GOLD)
    _state_porch(0, .6, 1.3, .8)
    for side in BOTH_SIDES:
        wing(side * 1.92, .85, .8, 2.9, RESIDENCE, rustic, noble, gilded)
        wing(side * 1.92, -.85, .86, .86, RESIDENCE, rustic, noble, noble, terraced)
        with at(side * 1.92, -.85):
            dome(.33, 3 * STOREY + .02, VERDIGRIS)
        with at(side * 1.5, -2.32):
            colonnade(1.6, .4)
        parterre(side * 1.6, -1.8, 1.4, .7, POPPY)
        monument(side * .5, -2.3, GOLD)
        for y in (-1.1, -.4):
            cypress_at(side * 1.1, y, .6)
    pool(0, -1.1, 1.1, 1.5)
    for y in (-1.5, -.75):
        jet(0, y, 1.3)


SPRITES = {f"building/{model.__name__}": variants(model) for model in (
    senate, governor_house, governor_villa, governor_palace)}
SPRITES["building/triumphal_arch"] = stages(triumphal_arch, 2)
