"""The warehouse and its stacks, and what stands on a shore with its pier towards the water."""
from functools import partial
from math import sin
from random import uniform

from kit import goods
from kit.facades import plank_walls
from kit.gear import crane, shed
from kit.goods import GOODS, stock
from kit.mesh import Model, at
from kit.palette import (BLUE, CANVAS, DARK, IRON, OCHRE, PAVING, PLANK, PLASTER, STONE, TEAL,
                         THATCH, WOOD)
from kit.props import barrel, basket, crate
from kit.roofs import gable_roof
from kit.shapes import BOTH_SIDES, ball, box, facades, lathe, rod, spaced, spread, tube
from kit.stonework import masonry, paving
from kit.wings import Style, doors, gabled, hipped, shops, shuttered, wing
from pipeline.sprite import numbered, stages, variants

DECK = .07
# The order in which a bay fills, from the far corner.
QUARTERS = ((-.21, .22), (.21, .22), (-.21, -.22), (.21, -.22))


def warehouse() -> None:
    paving(2.96, 2.96, colour=PAVING.shade(.8), slab=.2)
    for x in (-1, 0, 1):
        for y in (-1, 0, 1):
            if (x, y) != (-1, 1):
                for along in spread(.86, 9):
                    box(x, y + along, 0, .86, .088, .026, PLANK.shade(.9).varied(.2))
    for length in facades(2.92, 2.92):
        box(0, 0, 0, length, .05, .05, STONE)
        for along in spread(length, 3):
            box(along + length / 6, 0, 0, .08, .08, .13, STONE.shade(1.2))
    wing(-1.02, 1.02, .76, .76, Style(OCHRE, TEAL), shops, shuttered, hipped)


def stack(good: Model, frame: int) -> None:
    for x, y in QUARTERS[:frame + 1]:
        with at(z=.018):
            stock(good, x, y, 1.9)


def _pier(x: float, y: float, width: float, depth: float) -> None:
    with at(x, y):
        for across in spaced(width, .08):
            box(across, uniform(-.01, .01), DECK - .025, .073, depth, .025,
                PLANK.shade(1.15).varied(.28))
        for across in spaced(width + .3, .45):
            rod((across, -depth / 2, 0), (across, -depth / 2, .17), .028, WOOD)


def _quay(side: float, pier: float) -> None:
    """Stone on the landward side, and planks for the last `pier` of the way to -y."""
    with at(y=pier / 2):
        masonry(side, side - pier, DECK - .015)
        paving(side, side - pier, DECK - .015, slab=.2)
    _pier(0, (pier - side) / 2, side, pier)


def dock() -> None:
    style = Style(PLASTER, BLUE)
    _quay(2.94, 1)
    with at(z=DECK):
        wing(-.35, 1, 2, .72, style, shops, shuttered, gabled)
        with at(1.05, 1):
            masonry(.5, .5, 1.05)
            with at(z=1.05):
                shed(.42, .42, style.tiles, .22)
                ball(0, 0, .1, .07, OCHRE.shade(1.6))
        with at(.5, -.85):
            crane(1.15)
        for good, x, y in ((goods.wine, -1.1, .1), (goods.wheat, -.7, .1), (goods.oil, -1.1, -.35),
                           (goods.timber, 1.1, 0), (goods.pottery, -.4, -.9)):
            stock(good, x, y, 1.6)
        for x, y, z in ((0, .2, 0), (.18, .22, 0), (.09, .2, .15), (-1.1, -1.1, 0)):
            crate(x, y, z, .16)
        lathe(1.15, -1.1, 0, [(.09, 0), (.08, .04)], CANVAS.shade(.6), 10)


def wharf() -> None:
    _quay(1.94, .9)
    with at(z=DECK):
        with at(-.4, .52):
            plank_walls(.9, .62, .36, PLANK.mix(TEAL, .45))
            gable_roof(.9, .62, .36, THATCH, PLANK, .7)
            for length in facades(.9, .62):
                box(length / 6, 0, 0, .14, .04, .25, DARK)
        for y in (.3, .7):
            _rack(.55, y, .6)
            for x in spread(.52, 6):
                ball(.55 + x, y, .23, .022, IRON.mix(BLUE, .2), 3)
        _rack(-.4, -.45, .8)
        for x in spread(.76, 16):
            rod((x - .4, -.45, .32), (x - .4, -.52, .04 + .03 * sin(x * 16)), .004, CANVAS)
        for level in spread(.24, 6):
            rod((-.78, -.49, level + .19), (-.02, -.49, level + .19), .004, CANVAS)
        for x, y in ((.35, -.4), (.55, -.62), (.3, -.68)):
            basket(x, y, 0, IRON, .08)
        barrel(.78, -.15)


def _rack(x: float, y: float, length: float) -> None:
    for side in BOTH_SIDES:
        rod((x + side * length / 2, y, 0), (x + side * length / 2, y, .35), .012, WOOD)
    rod((x - length / 2, y, .32), (x + length / 2, y, .32), .01, WOOD)


def _hull_in_frame() -> None:
    """Ribs, with the lowest planks on."""
    def rib(along: float, up: float, side: int) -> tuple[float, float, float]:
        return (side * (1 - along ** 2) * .3 * up ** .5, along * (.6 + up * .12),
                .08 + up * (.26 + .1 * along ** 2))

    stations = [step / 6 - 1 for step in range(13)]
    for side in BOTH_SIDES:
        for along in stations:
            tube([rib(along, up / 4, side) for up in range(5)], .014, PLANK.shade(2))
        for up in (.04, .14, .27, .42):
            tube([rib(along, up, side) for along in stations], .026, PLANK.varied(.3))
        for y in (-.3, .3):
            rod((side * .38, y, 0), (side * .22, y, .24), .012, WOOD)


def shipyard() -> None:
    _quay(1.94, .7)
    with at(z=DECK):
        wing(-.6, .5, .56, .8, Style(OCHRE, BLUE), doors, gabled)
        for side in BOTH_SIDES:
            box(.35 + side * .12, -.05, 0, .05, 1.8, .05, WOOD)
        with at(.35, -.05):
            _hull_in_frame()
        with at(-.45, -.3, turn=90):
            crane(.8)
        stock(goods.timber, -.7, -.65, 1.5)
        barrel(.82, .8)


def _on_shore(model: Model, side: int) -> None:
    """Sides count as a wall's joints do."""
    with at(turn=180 - 90 * side):
        model()


SPRITES = {
    "building/warehouse": variants(warehouse),
    **{f"building/{model.__name__}": stages(partial(_on_shore, model), 4)
       for model in (dock, wharf, shipyard)},
    **{f"goods/{good.__name__}": numbered(partial(stack, good), len(QUARTERS), shadow=False)
       for good in GOODS},
}
