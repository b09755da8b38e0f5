"""Theatres, arenas and the racecourse, all made of bays of arches with seats behind them."""
from math import radians, tan
from random import choice, random, uniform
from typing import NamedTuple

from kit.animals import BAY, GREY, horse, lion
from kit.arms import round_shield, sword
from kit.classical import PALE_PAVING, colonnade, monument, portico
from kit.facades import arch
from kit.gardens import cypress_at, pool
from kit.mesh import Model, at
from kit.palette import (BLUE, BRICK, BRONZE, DARK, GOLD, LINEN, MARBLE, OCHRE, PLANK, POPPY,
                         PURPLE, RED, ROSE, SAND, SKIN, STONE, TEAL, WOOD, Colour)
from kit.people import Outfit, Stride, person
from kit.shapes import BOTH_SIDES, ball, box, disc, lathe, loft, rod, spread
from kit.stonework import paving
from kit.wings import Style, gilded, hipped, mirror, noble, rustic, shops, terraced, wing
from pipeline.sprite import numbered, variants

CROWD = (LINEN, LINEN, LINEN, POPPY, BLUE.shade(1.5), OCHRE, TEAL.shade(1.5))
TRAVERTINE = STONE.mix(MARBLE, .55)
PART = 5  # The side of each third of the hippodrome.


class Stands(NamedTuple):
    depth: float
    storeys: int
    storey: float
    stone: Colour
    lowest_seat: float
    pennant: Colour = POPPY


def _seats(stands: Stands, outer: float, inner: float) -> None:
    """Rows that fall and narrow from the wall at y = 0, `outer` and `inner` wide."""
    rows = round(stands.depth / .095)
    top = stands.storeys * stands.storey - .06
    for row in range(rows):
        edges = [(((inner - outer) * step / rows + outer) / 2, stands.depth * step / rows)
                 for step in (row, row + 1)]
        outline = [(-edges[0][0], edges[0][1]), edges[0], edges[1], (-edges[1][0], edges[1][1])]
        level = top + (stands.lowest_seat - top) * row / (rows - 1)
        loft([[(x, y, z) for x, y in outline] for z in (0, level)],
             MARBLE.shade(.85 if row % 2 else .62).varied(.06))
        for x in spread(edges[1][0] * 1.6, round(edges[1][0] / .04)):
            if random() < .42:
                y = edges[1][1] - .035
                lathe(x, y, level, [(.025, 0), (.017, .055)], choice(CROWD), 5)
                ball(x, y, level + .068, .015, SKIN.mix(DARK, uniform(0, .7)))
    box(0, stands.depth, 0, inner + .01, .025, stands.lowest_seat + .04, RED)


def _bay(stands: Stands, outer: float, inner: float, pennant: bool) -> None:
    height = stands.storeys * stands.storey
    box(0, .02, 0, outer + .005, .06, height + .05, stands.stone.varied(.08))
    for storey in range(stands.storeys):
        z = storey * stands.storey
        arch(0, z + .03 * bool(storey), outer * .5, stands.storey * .68, DARK.shade(2),
             stands.stone.shade(1.15))
        rod((outer / 2, -.02, z), (outer / 2, -.02, z + stands.storey), .022, MARBLE)
        box(0, 0, z + stands.storey - .03, outer + .02, .1, .028, MARBLE.varied(.08))
    if pennant:
        rod((0, 0, height), (0, 0, height + .32), .008, WOOD)
        box(.05, 0, height + .22, .1, .008, .09, stands.pennant)
    _seats(stands, outer, inner)


def _curve(stands: Stands, radius: float, degrees: float, bays: int) -> None:
    """An arc of stands whose middle is on +y."""
    widening = 2 * tan(radians(degrees / bays / 2))
    for index, angle in enumerate(spread(degrees, bays)):
        with at(turn=180 + angle), at(y=-radius):
            _bay(stands, radius * widening, (radius - stands.depth) * widening, index % 3 == 1)


def fighter(x: float, y: float, turn: float) -> None:
    with at(x, y, turn=turn, scale=.8):
        person(Outfit(POPPY, helmet=BRONZE, crest=POPPY, armour=SKIN), Stride(1), (-.07, -.1, .3),
               (.06, -.06, .22))
        sword((-.07, -.1, .3), 50)
        round_shield((.06, -.06, .22), .06, GOLD)


def theatre() -> None:
    paving(1.96, 1.96, colour=PALE_PAVING)
    with at(y=-.03):
        _curve(Stands(.56, 2, .27, TRAVERTINE, .08, PURPLE.shade(1.6)), .9, 190, 11)
        disc(0, 0, .02, .34, ROSE, 20)
    box(0, -.52, 0, 1.3, .52, .09, STONE)
    paving(1.34, .56, .09, PLANK.shade(1.4), .1)
    for side in BOTH_SIDES:
        with at(side * .66, -.52, .1, turn=90):
            colonnade(.46, .4)
            box(0, 0, .08, .42, .015, .32, POPPY.shade(.7))
            ball(0, 0, .5, .05, GOLD, 1.3)
        with at(side * .17, -.5, .1, turn=-side * 70, scale=.8):
            person(Outfit(LINEN if side > 0 else PURPLE.shade(1.6), robe=True),
                   right_hand=(-.1, -.06, .36))


def amphitheatre() -> None:
    paving(2.96, 2.96, slab=.2)
    _curve(Stands(.6, 2, .29, BRICK.mix(OCHRE, .35), .22), 1.38, 360, 26)
    disc(0, 0, .12, .8, SAND, 26)
    with at(z=.12):
        fighter(-.32, .05, 120)
        fighter(-.05, .28, -50)
    monument(1.3, -1.3, BRONZE, .8)
    cypress_at(-1.3, -1.3, .6)
    cypress_at(1.3, 1.3, .6)


def colosseum() -> None:
    paving(4.96, 4.96, colour=PALE_PAVING, slab=.26)
    _curve(Stands(1.1, 4, .33, TRAVERTINE, .56), 2.34, 360, 40)
    disc(0, 0, .42, 1.26, SAND, 40)
    with at(z=.42):
        fighter(-.55, .1, 110)
        with at(-.05, .42, turn=-55):
            lion()
    with at(turn=45), at(0, 1.62, .72):
        portico(.6, .26, .3, PURPLE, GOLD)
    monument(2.12, -2.12, GOLD, 1.9)
    for side in BOTH_SIDES:
        cypress_at(side * 2.2, side * 2.2, .8)


RACE_STANDS = Stands(.85, 2, .29, TRAVERTINE, .1, BLUE.shade(1.5))
RACE_RADIUS = PART / 2 - .1


def _straight(start: float, end: float) -> None:
    length = end - start
    bays = round(length / .36)
    with at((start + end) / 2):
        box(0, 0, 0, length + .02, RACE_RADIUS * 2, .02, SAND)
        for lane in (.55, .8, 1.05, 1.3):
            for side in BOTH_SIDES:
                box(0, side * lane, 0, length + .02, .03, .022, SAND.shade(.8))
        for turn in (0, 180):
            for index, x in enumerate(spread(length, bays)):
                with at(turn=turn), at(x, -RACE_RADIUS):
                    _bay(RACE_STANDS, length / bays, length / bays, index % 3 == 1)


def _spine(start: float, end: float) -> None:
    with at((start + end) / 2):
        box(0, 0, 0, end - start + .02, .46, .1, MARBLE.shade(.9))
        with at(z=.09):
            pool(0, 0, end - start - .3, .22)


def _turning_post(x: float) -> None:
    lathe(x, 0, 0, [(.3, 0), (.3, .16)], MARBLE, 16)
    for y in spread(.48, 3):
        lathe(x, y, .16, [(.07, 0), (.012, .55), (.03, .58), (0, .62)], GOLD, 8)


def _racer(x: float, y: float, colour: Colour) -> None:
    with at(x, y, .02, turn=-90, scale=.85):
        for side in BOTH_SIDES:
            with at(side * .07, -.3):
                horse(GREY if side > 0 else BAY, Stride(side * 1.4))
        box(0, .05, .05, .17, .15, .15, colour)
        with at(0, .08, .08):
            person(Outfit(colour, helmet=BRONZE))


def _starting_gates() -> None:
    style = Style(TRAVERTINE, RED)
    _straight(-1.7, PART / 2)
    wing(-2.08, 0, .6, 3.3, style, shops, terraced)
    wing(-2.08, 0, .7, .9, style, shops, noble, gilded)
    for side in BOTH_SIDES:
        wing(-2.05, side * 2.03, .8, .8, style, rustic, noble, noble, hipped)
        monument(-2.08, side * 1.05, BRONZE, z=.34)
    _spine(.4, PART / 2)
    _turning_post(.3)


def _middle() -> None:
    _straight(-PART / 2, PART / 2)
    _spine(-PART / 2, PART / 2)
    box(0, 0, 0, .42, .42, .3, MARBLE)
    with at(turn=45):
        lathe(0, 0, .3, [(.17, 0), (.1, 1.3)], ROSE, 4)
        lathe(0, 0, 1.6, [(.1, 0), (0, .18)], GOLD, 4)
    for side in BOTH_SIDES:
        monument(side * 1.4, 0, GOLD, z=.1)
    with at(0, 2.02, .36):
        box(0, -.1, -.3, 1, .7, .3, MARBLE)
        portico(1, .36, .44, PURPLE)
    _racer(-1, .8, POPPY)
    _racer(.9, 1.15, TEAL.shade(1.8))


def _bend() -> None:
    _straight(-PART / 2, 0)
    disc(0, 0, .018, RACE_RADIUS, SAND, 40)
    with at(turn=-90):
        _curve(RACE_STANDS, RACE_RADIUS, 180, 21)
    _spine(-PART / 2, -.3)
    _turning_post(-.2)
    for side in BOTH_SIDES:
        cypress_at(2.2, side * 2.2, .8)


THIRDS: tuple[Model, ...] = (_starting_gates, _middle, _bend)


def hippodrome_part(frame: int) -> None:
    """Square pieces sort in depth as a long one would not."""
    with mirror(frame >= len(THIRDS)):
        box(0, 0, 0, PART, PART - .04, .012, PALE_PAVING)
        THIRDS[frame % len(THIRDS)]()


def hippodrome() -> None:
    """The whole, in miniature."""
    for frame in range(len(THIRDS)):
        with at(scale=.16), at((frame - 1) * PART):
            hippodrome_part(frame)


SPRITES = {f"building/{model.__name__}": variants(model) for model in (
    theatre, amphitheatre, colosseum, hippodrome)}
SPRITES["building/hippodrome_part"] = numbered(hippodrome_part, 2 * len(THIRDS))
